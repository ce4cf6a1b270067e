<!-- A square is 100 units wide. Every shape has a dark outline, so that the page prints in grey. -->
<style>
text { font-family: Nunito, 'Trebuchet MS', Verdana, sans-serif; font-weight: bold }
.title { fill: #26323f; text-anchor: middle }
.note { fill: #55616e; font-size: 36px; text-anchor: middle }
.square { stroke: #8b95a0; stroke-width: 1.2 }
.tint0 { fill: #ffffff }
.tint1 { fill: #fdf0cf }
.tint2 { fill: #ffffff }
.tint3 { fill: #dff0f7 }
.edge { fill: none; stroke: #26323f; stroke-width: 4; stroke-linejoin: round }
.numbers { fill: #26323f }
.halo { stroke: #ffffff; stroke-width: 7; stroke-linejoin: round }
.leads { font-size: 15px; text-anchor: end }
.wood-edge { fill: none; stroke: #4d3218; stroke-width: 9; stroke-linecap: round }
.wood { fill: none; stroke: #e9b872; stroke-width: 5; stroke-linecap: round }
.skin { stroke: #26323f; stroke-width: 2.2; stroke-linejoin: round }
.skin0 { fill: #56b56a }
.skin1 { fill: #ec7468 }
.skin2 { fill: #5aa7e0 }
.skin3 { fill: #b088dd }
.skin4 { fill: #f09a3e }
.spot { fill: #fffbe8; stroke: none }
</style>
<defs>
<!-- It looks to the left, and takes its colour from the snake. -->
<g id="head">
<path d="M-22 0H-33l-7-5m7 5l-7 5" fill="none" stroke="#c62839" stroke-width="3" stroke-linecap="round"/>
<path d="M-25 0C-25-11-10-19 3-19C15-19 21-10 21 0S15 19 3 19C-10 19-25 11-25 0Z"/>
<g fill="#ffffff" stroke-width="1.6"><circle cx="1" cy="-9" r="7"/><circle cx="1" cy="9" r="7"/></g>
<g fill="#26323f" stroke="none">
<circle cx="-1" cy="-8.5" r="3.5"/><circle cx="-1" cy="8.5" r="3.5"/>
<circle cx="-18" cy="-3.5" r="1.2"/><circle cx="-18" cy="3.5" r="1.2"/>
</g>
</g>
<path id="finish" d="M0-30l9 19 21 3-15 15 4 21-19-10-19 10 4-21-15-15 21-3z" fill="#ffd54a" stroke="#26323f" stroke-width="2.5" stroke-linejoin="round"/>
<g id="start">
<path d="M-24 32V12h-10L-16-8 2 12H-8v20z" fill="#56b56a" stroke="#26323f" stroke-width="2.5" stroke-linejoin="round"/>
<text x="10" y="29" font-size="26" fill="#26323f">Start</text>
</g>
</defs>
