<?xml version="1.0" encoding="UTF-8"?>
<!-- AppStream requires a domain and a home page. The project has neither, so these are reserved names. -->
<component type="desktop-application">
  <id>org.example.serpentine</id>
  <url type="homepage">https://example.org/serpentine</url>
  <name>Serpentine</name>
  <summary>Snake, and Snakes and Ladders</summary>
  <developer_name>The Serpentine authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Steer a growing snake to its food, on an open board or in a maze, alone or against friends and
      computer rivals. Or roll the dice in Snakes and Ladders, and watch each player's chances change.
    </p>
    <p>Games are saved as you play, and the best can be watched again.</p>
  </description>
  <launchable type="desktop-id">serpentine.desktop</launchable>
  <provides>
    <binary>serpentine</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
