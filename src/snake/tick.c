/* One tick under any rules: carries out the snakes' moves, and what follows from them. */
#include "snake/game.h"

enum {
    APPLES_PER_WALL = 2
};

/*
 * The living snakes, ordered by where their heads are. The order of changes to the list of vacant
 * cells decides later food, so it must not be that of the seats.
 */
typedef struct lineup {
    size_t snakes[SP_SNAKE_MAX_SNAKES];
    size_t count;
} lineup;

static uint64_t rank(const sp_snake_board *board, size_t snake)
{
    const sp_cell head = sp_body_head(&board->bodies[snake]);
    return (uint64_t)head.row * (uint64_t)board->width + (uint64_t)head.col;
}

static lineup line_up(const sp_snake_game *game)
{
    const sp_snake_board *board = &game->board;
    lineup line = {0};
    for (size_t snake = 0; snake < board->body_count; snake++) {
        if (!game->seats[snake].crashed) {
            size_t place = line.count++;
            for (; place > 0 && rank(board, line.snakes[place - 1]) > rank(board, snake); place--) {
                line.snakes[place] = line.snakes[place - 1];
            }
            line.snakes[place] = snake;
        }
    }
    return line;
}

/* Every snake's apples count towards the next wall. */
static size_t walls_due(const sp_snake_game *game, const sp_snake_event *events)
{
    size_t apples = 0;
    int64_t eaten = 0;
    for (size_t i = 0; i < game->board.body_count; i++) {
        eaten += game->seats[i].score;
        apples += events[i].ate;
    }
    return game->config.walls ? ((size_t)(eaten % APPLES_PER_WALL) + apples) / APPLES_PER_WALL : 0;
}

/* Takes all the memory that the tick needs. Only the last part shows, so it cannot fail halfway. */
static bool reserve(sp_snake_board *board, const sp_snake_event *events, size_t walls)
{
    size_t growth = walls;
    for (size_t i = 0; i < board->body_count; i++) {
        if (events[i].moved && !sp_body_reserve(&board->bodies[i], events[i].ate)) {
            return false;
        }
        growth += events[i].ate;
    }
    return sp_board_prepare(board, growth);
}

/* All tails leave before any head arrives. */
static void update_vacancies(sp_snake_board *board, const lineup *line,
                             const sp_snake_event *events)
{
    for (size_t i = 0; i < line->count; i++) {
        const size_t snake = line->snakes[i];
        if (events[snake].moved && !events[snake].ate) {
            sp_vacancies_add(&board->vacancies, sp_body_tail(&board->bodies[snake]));
        }
    }
    for (size_t i = 0; i < line->count; i++) {
        if (events[line->snakes[i]].moved) {
            sp_vacancies_remove(&board->vacancies, events[line->snakes[i]].cell);
        }
    }
}

static void carry_out(sp_snake_game *game, size_t snake, const sp_snake_event *event)
{
    sp_snake_board *board = &game->board;
    sp_seat *seat = &game->seats[snake];
    seat->crashed = event->crash != SP_CRASH_NONE;
    if (!event->blocked) {
        seat->dir = event->dir;
    }
    if (event->moved) {
        const sp_addition result = sp_body_advance(&board->bodies[snake], event->cell, event->ate);
        assert(result == SP_ADDED);
        (void)result;
    }
    if (event->ate) {
        seat->score++;
        sp_servings_remove(&board->servings, sp_servings_find(&board->servings, event->meal));
    }
}

static sp_snake_state judge(const sp_snake_game *game)
{
    const size_t count = game->board.body_count;
    size_t living = 0;
    for (size_t i = 0; i < count; i++) {
        if (sp_game_reached_goal(game, i)) {
            return SP_SNAKE_WON;
        }
        living += !game->seats[i].crashed;
    }
    return living < MIN(count, 2) ? SP_SNAKE_OVER : SP_SNAKE_PLAYING;
}

static void clear_crashed(sp_snake_game *game, const lineup *line)
{
    bool cleared = false;
    for (size_t i = 0; i < line->count; i++) {
        const size_t snake = line->snakes[i];
        if (game->seats[snake].crashed) {
            game->seats[snake].last_head = sp_body_head(&game->board.bodies[snake]);
            sp_board_clear_body(&game->board, snake);
            cleared = true;
        }
    }
    if (cleared && game->divided) {
        sp_board_survey(&game->board); /* A room may have lost its last snake. */
    }
}

static sp_status play(sp_snake_game *game, const sp_dir *commands, sp_snake_event *events)
{
    sp_game_resolve(game, commands, events);
    const size_t walls = walls_due(game, events);
    if (!reserve(&game->board, events, walls)) {
        return SP_ERR_MEMORY;
    }
    const lineup line = line_up(game);
    if (game->board.vacancies.cells != NULL) {
        update_vacancies(&game->board, &line, events);
    }
    for (size_t i = 0; i < line.count; i++) {
        carry_out(game, line.snakes[i], &events[line.snakes[i]]);
    }
    game->tick++;
    game->state = judge(game);
    if (game->state == SP_SNAKE_PLAYING) {
        clear_crashed(game, &line);
        sp_game_serve(game, walls);
    }
    return SP_OK;
}

sp_status sp_game_tick(sp_snake_game *game, const sp_dir *commands, sp_snake_event *events)
{
    const size_t count = game->board.body_count;
    sp_status status = SP_OK;
    for (size_t i = 0; i < count; i++) {
        if ((unsigned)commands[i] > SP_DIR_LEFT) {
            status = SP_ERR_INVALID;
        }
    }
    sp_snake_event played[SP_SNAKE_MAX_SNAKES] = {0};
    if (status == SP_OK && game->state == SP_SNAKE_PLAYING) {
        status = play(game, commands, played);
    }
    for (size_t i = 0; events != NULL && i < count; i++) {
        events[i] = status == SP_OK ? played[i] : (sp_snake_event){0};
    }
    return status;
}
