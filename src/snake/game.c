/* The game: turns a command into a move, a meal or a crash. */
#include <inttypes.h>

#include <serpentine/snake.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "snake/board.h"

struct sp_snake_game {
    sp_snake_board board;
    sp_food_source food;
    sp_reverse reverse;
    sp_snake_state state;
    sp_dir dir;
    int64_t score;
    uint64_t tick;
};

static sp_status validate(const sp_snake_config *config, const sp_food_source *food,
                          sp_error *error)
{
    if (config->width < 1 || config->height < 1) {
        return sp_fail(error, SP_ERR_INVALID,
                       "a board cannot be %" PRId32 "x%" PRId32 ": each side must be 1 or more",
                       config->width, config->height);
    }
    const sp_cell start = config->start;
    if (start.row < 0 || start.row >= config->height || start.col < 0 ||
        start.col >= config->width) {
        return sp_fail(error, SP_ERR_INVALID,
                       "the start %" PRId32 ",%" PRId32 " is off the %" PRId32 "x%" PRId32 " board",
                       start.row, start.col, config->width, config->height);
    }
    if ((unsigned)config->reverse > SP_REVERSE_CRASH) {
        return sp_fail(error, SP_ERR_INVALID, "%d is not a reversal rule", (int)config->reverse);
    }
    if (food->peek == NULL || food->consume == NULL) {
        return sp_fail(error, SP_ERR_INVALID, "a food source needs both peek and consume");
    }
    return SP_OK;
}

static void serve_food(sp_snake_game *game)
{
    sp_cell cell = {0, 0};
    const sp_food_offer offer = game->food.peek(game->food.context, &game->board, &cell);
    if (offer == SP_FOOD_BOARD_FULL) {
        game->state = SP_SNAKE_WON;
    } else if (offer == SP_FOOD_READY && sp_board_contains(&game->board, cell)) {
        game->board.food = cell;
        game->board.has_food = true;
        game->food.consume(game->food.context);
    }
}

static void release_food(const sp_food_source *food)
{
    if (food->destroy != NULL) {
        food->destroy(food->context);
    }
}

static sp_status set_up(sp_snake_game *game, const sp_snake_config *config, sp_error *error)
{
    const sp_status status = validate(config, &game->food, error);
    if (status != SP_OK) {
        return status;
    }
    if (!sp_board_init(&game->board, config)) {
        return sp_fail_memory(error);
    }
    return game->food.check != NULL ? game->food.check(game->food.context, &game->board, error)
                                    : SP_OK;
}

sp_snake_game *sp_snake_create(const sp_snake_config *config, sp_food_source food, sp_error *error)
{
    sp_snake_game *game = sp_alloc(1, sizeof *game);
    if (game == NULL) {
        release_food(&food);
        sp_fail_memory(error);
        return NULL;
    }
    *game = (sp_snake_game){.food = food, .reverse = config->reverse, .dir = SP_DIR_RIGHT};
    if (set_up(game, config, error) != SP_OK) {
        sp_snake_destroy(game);
        return NULL;
    }
    serve_food(game);
    return game;
}

void sp_snake_destroy(sp_snake_game *game)
{
    if (game != NULL) {
        release_food(&game->food);
        sp_board_release(&game->board);
        sp_free(game);
    }
}

/* Works out where a command sends the head, and any crash that does not depend on the body. */
static ALWAYS_INLINE sp_snake_event aim(const sp_snake_game *game, sp_dir command)
{
    const sp_snake_board *board = &game->board;
    sp_snake_event event = {.dir = command == SP_DIR_NONE ? game->dir : command};
    if (UNLIKELY(event.dir == sp_dir_opposite(game->dir)) && sp_body_length(&board->body) > 1) {
        if (game->reverse == SP_REVERSE_IGNORE) {
            event.dir = game->dir;
        } else if (game->reverse == SP_REVERSE_CRASH) {
            event.crash = SP_CRASH_REVERSED;
        }
    }
    event.cell = sp_cell_step(sp_body_head(&board->body), event.dir);
    if (UNLIKELY(!sp_board_contains(board, event.cell))) {
        if (board->wrap) {
            event.cell = sp_board_wrap(board, event.cell);
        } else {
            event.crash = SP_CRASH_EDGE;
        }
    }
    return event;
}

/* Inlined into both public forms, so that sp_snake_move() does not pay for the event. */
static ALWAYS_INLINE sp_status step(sp_snake_game *game, sp_dir command, sp_snake_event *report)
{
    *report = (sp_snake_event){0};
    if (UNLIKELY((unsigned)command > SP_DIR_LEFT)) {
        return SP_ERR_INVALID;
    }
    if (UNLIKELY(game->state != SP_SNAKE_PLAYING)) {
        return SP_OK;
    }
    sp_snake_event event = aim(game, command);
    if (event.crash == SP_CRASH_NONE) {
        const bool eating = sp_board_has_food(&game->board, event.cell);
        const sp_addition result = sp_board_advance(&game->board, event.cell, eating);
        if (UNLIKELY(result == SP_NO_ROOM)) {
            return SP_ERR_MEMORY;
        }
        event.moved = result == SP_ADDED;
        event.ate = event.moved && eating;
        event.crash = event.moved ? SP_CRASH_NONE : SP_CRASH_SELF;
    }
    game->tick++;
    game->dir = event.dir;
    if (UNLIKELY(event.ate)) {
        game->score++;
        game->board.has_food = false;
    }
    if (UNLIKELY(event.crash != SP_CRASH_NONE)) {
        game->state = SP_SNAKE_OVER;
    } else if (!game->board.has_food) {
        serve_food(game);
    }
    *report = event;
    return SP_OK;
}

sp_status sp_snake_step(sp_snake_game *game, const sp_dir *commands, sp_snake_event *events)
{
    sp_snake_event unwanted;
    return step(game, commands[0], events != NULL ? events : &unwanted);
}

int64_t sp_snake_move(sp_snake_game *game, sp_dir dir)
{
    sp_snake_event unwanted;
    const sp_status status = step(game, dir, &unwanted);
    if (UNLIKELY(status != SP_OK)) {
        return status == SP_ERR_MEMORY ? SP_MOVE_NO_MEMORY : SP_MOVE_INVALID;
    }
    return game->state == SP_SNAKE_OVER ? SP_MOVE_GAME_OVER : game->score;
}

sp_snake_state sp_snake_get_state(const sp_snake_game *game)
{
    return game->state;
}

uint64_t sp_snake_get_tick(const sp_snake_game *game)
{
    return game->tick;
}

const sp_snake_board *sp_snake_get_board(const sp_snake_game *game)
{
    return &game->board;
}

size_t sp_snake_count(const sp_snake_game *game)
{
    (void)game;
    return 1;
}

sp_snake_info sp_snake_get_info(const sp_snake_game *game, size_t snake)
{
    assert(snake < sp_snake_count(game));
    (void)snake;
    return (sp_snake_info){.head = sp_body_head(&game->board.body),
                           .dir = game->dir,
                           .length = sp_body_length(&game->board.body),
                           .score = game->score,
                           .alive = game->state != SP_SNAKE_OVER};
}

sp_cell sp_snake_get_segment(const sp_snake_game *game, size_t snake, size_t index)
{
    assert(snake < sp_snake_count(game));
    (void)snake;
    return sp_deque_at(&game->board.body.order, index);
}
