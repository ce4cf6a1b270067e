/* Telling when jammed crates have put a stage's goal out of reach. */
#ifndef MATCH_JAM_H
#define MATCH_JAM_H

#include <serpentine/snake.h>

/* Returns whether too few crates can still reach a mark. When in doubt, it returns false. */
bool jam_has_lost_stage(const sp_level_settings *stage, const sp_snake_game *game);

#endif
