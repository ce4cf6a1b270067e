/* One tick under any rules: carries out the snakes' moves, and what follows from them. */
#include "snake/changes.h"

enum {
    CHANGES_PER_SNAKE = 2 /* It may grow, and leave. */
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
        if (game->snakes[snake].cause == NULL) {
            size_t place = line.count++;
            for (; place > 0 && rank(board, line.snakes[place - 1]) > rank(board, snake); place--) {
                line.snakes[place] = line.snakes[place - 1];
            }
            line.snakes[place] = snake;
        }
    }
    return line;
}

/* Only the last step shows in the game, so this cannot fail halfway. */
bool sp_game_reserve(sp_snake_game *game, const sp_move *moves)
{
    sp_snake_board *board = &game->board;
    sp_needs all = {.items = (size_t)game->config.foods};
    const sp_active_rule *active = NULL;
    SP_EACH_RULE_WITH (plan, game, active) {
        const sp_needs needs = active->rule->plan(game, moves);
        all = (sp_needs){all.items + needs.items, all.fixtures + needs.fixtures,
                         all.changes + needs.changes};
    }
    size_t growth = all.fixtures;
    for (size_t i = 0; i < board->body_count; i++) {
        if (moves[i].going && !sp_body_reserve(&board->bodies[i], moves[i].growing)) {
            return false;
        }
        growth += moves[i].growing;
    }
    const size_t changes = all.changes + all.fixtures + CHANGES_PER_SNAKE * board->body_count +
                           board->items.count + all.items;
    return sp_item_list_reserve(&board->items, all.items) &&
           sp_item_list_reserve(&board->fixtures, all.fixtures) &&
           sp_game_reserve_changes(game, changes) && sp_board_prepare(board, growth);
}

/* All tails leave before any head arrives. */
static void update_vacancies(sp_snake_board *board, const lineup *line, const sp_move *moves)
{
    for (size_t i = 0; i < line->count; i++) {
        const size_t snake = line->snakes[i];
        if (moves[snake].going && !moves[snake].growing) {
            sp_vacancies_add(&board->vacancies, sp_body_tail(&board->bodies[snake]));
        }
    }
    for (size_t i = 0; i < line->count; i++) {
        if (moves[line->snakes[i]].going) {
            sp_vacancies_remove(&board->vacancies, moves[line->snakes[i]].landing);
        }
    }
}

static void carry_out(sp_snake_game *game, size_t snake, const sp_move *move)
{
    sp_snake *self = &game->snakes[snake];
    self->cause = move->cause;
    self->obstacle = move->cause != NULL ? move->obstacle : -1;
    if (!move->event.blocked) {
        self->dir = move->event.dir;
    }
    if (move->going) {
        const sp_addition result =
            sp_body_advance(&game->board.bodies[snake], move->landing, move->growing);
        assert(result == SP_ADDED);
        (void)result;
    }
    if (move->growing) {
        sp_game_log(game, (sp_snake_change){.kind = SP_CHANGE_GREW, .snake = snake, .count = 1});
        self->growth -= !move->fed;
    }
    if (move->eating) {
        sp_game_feed(game, snake, move->entry);
    } else if (move->going) {
        sp_game_take_prize(game, snake, move->landing);
    }
}

/* A twin takes its seat down with it. */
static void share_crashes(sp_snake_game *game, sp_move *moves)
{
    for (size_t twin = (size_t)game->config.snakes; twin < game->board.body_count; twin++) {
        const size_t seat = game->snakes[twin].seat;
        if (game->snakes[twin].cause != NULL && game->snakes[seat].cause == NULL) {
            sp_game_kill(game, seat, moves, &SP_TWIN_CRASHED);
        }
    }
}

static sp_snake_state judge(const sp_snake_game *game)
{
    const size_t seats = (size_t)game->config.snakes;
    size_t living = 0;
    for (size_t i = 0; i < seats; i++) {
        if (game->cleared || sp_game_reached_goal(game, i)) {
            return SP_SNAKE_WON;
        }
        living += game->snakes[i].cause == NULL;
    }
    if (living < MIN(seats, 2) && game->config.comeback == 0) {
        return SP_SNAKE_OVER;
    }
    return game->tick == game->config.time_limit ? SP_SNAKE_WON : SP_SNAKE_PLAYING;
}

static void remove_sealed_items(sp_snake_game *game)
{
    const sp_item_list *list = &game->board.items;
    for (size_t i = 0; i < list->count;) {
        if (list->items[i].pictured || sp_board_is_open(&game->board, list->items[i].cell)) {
            i++;
        } else {
            sp_game_clear_cell(game, list->items[i].cell);
        }
    }
}

static void clear_crashed(sp_snake_game *game, const lineup *line)
{
    bool cleared = false;
    for (size_t i = 0; i < line->count; i++) {
        const size_t snake = line->snakes[i];
        if (game->snakes[snake].cause != NULL) {
            const sp_active_rule *active = NULL;
            SP_EACH_RULE_WITH (depart, game, active) {
                active->rule->depart(game, snake);
            }
            game->snakes[snake].last_head = sp_body_head(&game->board.bodies[snake]);
            sp_board_cut_body(&game->board, snake, 0);
            sp_game_log(game, (sp_snake_change){.kind = SP_CHANGE_LEFT, .snake = snake});
            cleared = true;
        }
    }
    /* A room may have lost its last snake for good. */
    if (cleared && game->divided && game->config.comeback == 0) {
        sp_board_survey(&game->board);
        remove_sealed_items(game);
    }
}

static sp_status play(sp_snake_game *game, const sp_dir *commands, sp_move *moves)
{
    sp_game_resolve(game, commands, moves);
    if (!sp_game_reserve(game, moves)) {
        return SP_ERR_MEMORY;
    }
    game->tick++;
    const lineup line = line_up(game);
    if (game->board.vacancies.cells != NULL) {
        update_vacancies(&game->board, &line, moves);
    }
    for (size_t i = 0; i < line.count; i++) {
        carry_out(game, line.snakes[i], &moves[line.snakes[i]]);
    }
    const sp_active_rule *active = NULL;
    SP_EACH_RULE_WITH (act, game, active) {
        active->rule->act(game, moves);
    }
    share_crashes(game, moves);
    game->state = judge(game);
    if (game->state == SP_SNAKE_PLAYING) {
        clear_crashed(game, &line);
        SP_EACH_RULE_WITH (react, game, active) {
            active->rule->react(game, moves);
        }
        sp_game_serve(game);
    }
    game->plain = sp_game_is_plain(game);
    return SP_OK;
}

sp_status sp_game_tick(sp_snake_game *game, const sp_dir *commands, sp_snake_event *events,
                       size_t reported)
{
    sp_status status = SP_OK;
    for (int seat = 0; seat < game->config.snakes; seat++) {
        if ((unsigned)commands[seat] > SP_DIR_LEFT) {
            status = SP_ERR_INVALID;
        }
    }
    sp_move moves[SP_SNAKE_MAX_SNAKES];
    const bool playing = status == SP_OK && game->state == SP_SNAKE_PLAYING;
    status = playing ? play(game, commands, moves) : status;
    for (size_t i = 0; events != NULL && i < reported; i++) {
        events[i] = playing && status == SP_OK ? moves[i].event : (sp_snake_event){0};
    }
    return status;
}
