/* Where the parts of a puzzle's screen lie: the tools beside the board, or under it. */
#ifndef SCREENS_PUZZLES_LAYOUT_H
#define SCREENS_PUZZLES_LAYOUT_H

#include "ui/ui.h"

typedef enum puzzle_tool {
    TOOL_UNDO,
    TOOL_REDO,
    TOOL_RESTART,
    TOOL_HINT,
    TOOL_LEAVE,
    TOOL_COUNT /* Also stands for none. */
} puzzle_tool;

typedef struct puzzle_layout {
    rect bar;
    rect row; /* What the title and the count may use of it. */
    rect board;
    rect tools[TOOL_COUNT];
    rect card;
    rect note;
} puzzle_layout;

/* As `entrance` goes from 0 to 1, the card slides in over the tools and the board makes room. */
puzzle_layout puzzle_layout_of(const ui_context *ui, float entrance);

#endif
