/* What a snake notices round its head, which its face and the marks on the board then show. */
#ifndef SCREENS_SNAKE_SENSES_H
#define SCREENS_SNAKE_SENSES_H

#include <serpentine/snake.h>

/* A way through a maze's portal or a pair of apples. */
typedef struct passage {
    bool near;
    sp_cell entrance, exit;
} passage;

/* Returns whether food is two moves away or less, and not behind the head. */
bool senses_food(const sp_snake_game *game, size_t snake);

/* Returns whether going straight on would hit a wall, the edge or a body within two moves. */
bool senses_danger(const sp_snake_game *game, size_t snake);

/* Returns the nearest passage that is a few moves away, and not behind the head. */
passage senses_passage(const sp_snake_game *game, size_t snake);

#endif
