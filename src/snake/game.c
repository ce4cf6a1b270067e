/* The game's public face, and the short way through a tick that a plain game takes. */
#include "snake/game.h"

#include "base/alloc.h"
#include "base/fail.h"
#include "snake/changes.h"

static void release_food(const sp_food_source *food)
{
    if (food->destroy != NULL) {
        food->destroy(food->context);
    }
}

static sp_status check_food(const sp_snake_game *game, sp_error *error)
{
    const sp_food_source *food = &game->food;
    if (food->peek == NULL || food->consume == NULL) {
        return sp_fail(error, SP_ERR_INVALID, "a food source needs both peek and consume");
    }
    return food->check != NULL ? food->check(food->context, &game->board, error) : SP_OK;
}

sp_snake_game *sp_snake_create(const sp_snake_config *config, sp_food_source food, sp_error *error)
{
    const sp_rule *rules[SP_MOST_ACTIVE_RULES];
    sp_snake_game *game = sp_alloc(1, sp_game_size(sp_config_list_rules(config, rules)));
    if (game == NULL) {
        release_food(&food);
        sp_fail_memory(error);
        return NULL;
    }
    game->food = food;
    if (sp_game_set_up(game, config, error) != SP_OK || check_food(game, error) != SP_OK) {
        sp_snake_destroy(game);
        return NULL;
    }
    sp_game_serve(game);
    return game;
}

void sp_snake_destroy(sp_snake_game *game)
{
    if (game != NULL) {
        release_food(&game->food);
        sp_board_release(&game->board);
        sp_obstacles_release(&game->obstacles);
        sp_free(game->log.changes);
        sp_free(game);
    }
}

/* Works out where a command sends the head, and any crash that does not depend on the body. */
static ALWAYS_INLINE sp_snake_event aim_plain(const sp_snake_game *game, sp_dir command)
{
    const sp_snake_board *board = &game->board;
    sp_snake_event event = sp_game_steer(game, 0, command);
    event.cell = sp_cell_step(sp_body_head(&board->bodies[0]), event.dir);
    if (UNLIKELY(!sp_board_contains(board, event.cell))) {
        if (board->wrap) {
            event.cell = sp_board_wrap(board, event.cell);
        } else {
            event.crash = SP_CRASH_EDGE;
        }
    }
    return event;
}

static void eat_plain(sp_snake_game *game, sp_cell cell)
{
    sp_game_log(game, (sp_snake_change){.kind = SP_CHANGE_GREW, .count = 1});
    sp_game_feed(game, 0, cell);
    if (sp_game_reached_goal(game, 0)) {
        sp_game_end(game, SP_SNAKE_WON);
    } else {
        sp_game_serve(game);
    }
}

/*
 * Does what sp_game_tick() would, for a plain game and a valid command. It is inlined into both
 * public forms, so that sp_snake_move() does not pay for the event.
 */
static ALWAYS_INLINE sp_status tick_plain(sp_snake_game *game, sp_dir command,
                                          sp_snake_event *report)
{
    const sp_item_list *food = &game->board.items;
    sp_snake *snake = &game->snakes[0];
    sp_snake_event event = aim_plain(game, command);
    if (event.crash == SP_CRASH_NONE) {
        const bool eating = food->count > 0 && sp_cell_equal(food->items[0].cell, event.cell);
        const sp_addition result = sp_board_advance(&game->board, event.cell, eating);
        if (UNLIKELY(result == SP_NO_ROOM)) {
            *report = (sp_snake_event){0};
            return SP_ERR_MEMORY;
        }
        event.moved = result == SP_ADDED;
        event.ate = event.moved && eating;
        event.crash = event.moved ? SP_CRASH_NONE : SP_CRASH_SELF;
    }
    game->tick++;
    snake->dir = event.dir;
    if (UNLIKELY(event.crash != SP_CRASH_NONE)) {
        snake->cause = sp_cause_of(event.crash);
        sp_game_end(game, SP_SNAKE_OVER);
    } else if (UNLIKELY(event.ate)) {
        event.meal = event.cell;
        eat_plain(game, event.cell);
    } else if (food->count == 0) {
        sp_game_serve(game);
    }
    *report = event;
    return SP_OK;
}

sp_status sp_snake_step(sp_snake_game *game, const sp_dir *commands, sp_snake_event *events)
{
    if (UNLIKELY(!game->plain || (unsigned)commands[0] > SP_DIR_LEFT)) {
        return sp_game_tick(game, commands, events, sp_snake_count(game));
    }
    sp_snake_event unwanted;
    return tick_plain(game, commands[0], events != NULL ? events : &unwanted);
}

sp_status sp_snake_step_all(sp_snake_game *game, const sp_dir *commands, sp_snake_event *events)
{
    return game->plain ? sp_snake_step(game, commands, events)
                       : sp_game_tick(game, commands, events, sp_snake_count_all(game));
}

static int64_t move_result(const sp_snake_game *game, sp_status status)
{
    if (UNLIKELY(status != SP_OK)) {
        return status == SP_ERR_MEMORY ? SP_MOVE_NO_MEMORY : SP_MOVE_INVALID;
    }
    return game->snakes[0].cause != NULL ? SP_MOVE_GAME_OVER : game->snakes[0].score;
}

int64_t sp_snake_move(sp_snake_game *game, sp_dir dir)
{
    if (UNLIKELY(!game->plain || (unsigned)dir > SP_DIR_LEFT)) {
        const sp_dir commands[SP_SNAKE_MAX_SNAKES] = {dir};
        return move_result(game, sp_game_tick(game, commands, NULL, 0));
    }
    sp_snake_event unwanted;
    return move_result(game, tick_plain(game, dir, &unwanted));
}

void sp_snake_end(sp_snake_game *game, bool won)
{
    sp_game_end(game, won ? SP_SNAKE_WON : SP_SNAKE_OVER);
}

sp_snake_state sp_snake_get_state(const sp_snake_game *game)
{
    return game->state;
}

/* The snakes that saw the last tick still have bodies. Among them the living come first. */
int sp_snake_get_winner(const sp_snake_game *game)
{
    const size_t count = sp_snake_count(game);
    if (game->state == SP_SNAKE_PLAYING || (count == 1 && game->state == SP_SNAKE_OVER)) {
        return -1;
    }
    bool escape = false;
    for (size_t i = 0; i < count; i++) {
        escape |= game->snakes[i].escaped;
    }
    int winner = -1;
    int64_t best = -1;
    for (size_t i = 0; i < count; i++) {
        const sp_snake_info info = sp_snake_get_info(game, i);
        if (info.alive && game->state == SP_SNAKE_OVER) {
            return (int)i;
        }
        if ((info.length > 0 || game->config.comeback > 0) && info.escaped == escape &&
            info.score >= best) {
            winner = info.score > best ? (int)i : -1;
            best = info.score;
        }
    }
    return winner;
}

sp_snake_config sp_snake_get_config(const sp_snake_game *game)
{
    return sp_config_spread_switches(game->config);
}

sp_snake_rules sp_snake_get_rules(const sp_snake_game *game)
{
    return game->config.rules;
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
    return (size_t)game->config.snakes;
}

size_t sp_snake_count_all(const sp_snake_game *game)
{
    return game->board.body_count;
}

sp_snake_info sp_snake_get_info(const sp_snake_game *game, size_t snake)
{
    assert(snake < sp_snake_count_all(game));
    const sp_body *body = &game->board.bodies[snake];
    const sp_snake *self = &game->snakes[snake];
    return (sp_snake_info){.head = sp_body_length(body) > 0 ? sp_body_head(body) : self->last_head,
                           .dir = self->dir,
                           .length = sp_body_length(body),
                           .score = self->score,
                           .alive = self->cause == NULL,
                           .points = self->points,
                           .growth = self->growth,
                           .seat = self->seat,
                           .cause = self->cause,
                           .obstacle = self->obstacle,
                           .keys = game->snakes[self->seat].keys,
                           .escaped = game->snakes[self->seat].escaped};
}

size_t sp_snake_get_gauges(const sp_snake_game *game, size_t snake,
                           sp_snake_gauge gauges[SP_SNAKE_MAX_GAUGES])
{
    size_t count = 0;
    const sp_active_rule *active = NULL;
    SP_EACH_RULE_WITH (gauge, game, active) {
        if (sp_game_is_alive(game, snake) && game->snakes[snake].seat == snake) {
            count += active->rule->gauge(game, snake, gauges + count);
        }
    }
    assert(count <= SP_SNAKE_MAX_GAUGES);
    return count;
}

int sp_snake_get_pace(const sp_snake_game *game)
{
    int pace = 100;
    const sp_active_rule *active = NULL;
    SP_EACH_RULE_WITH (pace, game, active) {
        pace = pace * active->rule->pace(game) / 100;
    }
    return pace;
}

sp_cell sp_snake_get_segment(const sp_snake_game *game, size_t snake, size_t index)
{
    assert(snake < sp_snake_count_all(game));
    return sp_deque_at(&game->board.bodies[snake].order, index);
}
