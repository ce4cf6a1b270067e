/* Taking a record of a match. */
#include "record/record.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"

record_result record_result_of_snake(const snake_match *m)
{
    record_result result = {.finished = m->state == MATCH_OVER || m->state == MATCH_WON,
                            .winner = m->state == MATCH_WON ? 0 : m->winner,
                            .round = m->round,
                            .stage = m->stage,
                            .time = sp_snake_get_tick(m->game),
                            .scores = {match_score(m)}};
    result.points = m->format->unit == SCORE_POINTS ? match_figure(m) : 0;
    for (size_t seat = 1; seat < sp_snake_count(m->game); seat++) {
        result.scores[seat] = sp_snake_get_info(m->game, seat).score;
    }
    return result;
}

record_result record_result_of_ladders(const ladders_match *m)
{
    record_result result = {.finished = sp_ladders_is_over(m->game),
                            .winner = sp_ladders_get_winner(m->game),
                            .time = sp_ladders_get_turns(m->game)};
    result.winner_turns = m->setup.places ? (int64_t)sp_ladders_get_places(m->game).turns[0] : 0;
    const sp_ladders_position position = sp_ladders_get_position(m->game);
    for (int seat = 0; seat < position.players; seat++) {
        result.scores[seat] = position.squares[seat];
    }
    return result;
}

/* Replaces `r` with a deep copy of `view`, with `course` as its course. Both may be borrowed. */
static sp_status take_copy(record *r, const record *view, const sp_ladders_course *course,
                           sp_error *error)
{
    record copy = *view;
    copy.replayed = (snake_match){0};
    const sp_status status = snake_setup_copy(&copy.snake, &view->snake, NULL);
    copy.course = course != NULL ? sp_ladders_course_copy(course, NULL) : NULL;
    copy.commands = malloc(view->count + 1);
    if (status != SP_OK || (course != NULL && copy.course == NULL) || copy.commands == NULL) {
        record_release(&copy);
        return sp_fail_memory(error);
    }
    if (view->count > 0) {
        memcpy(copy.commands, view->commands, view->count);
    }
    record_release(r);
    *r = copy;
    return SP_OK;
}

sp_status record_of_snake(record *r, const snake_match *m, bool assisted, sp_error *error)
{
    const record view = {.kind = RECORD_SNAKE,
                         .snake = m->setup,
                         .commands = m->journal.ticks,
                         .count = m->journal.count,
                         .assisted = assisted,
                         .rewound = m->rewound,
                         .replay_cost = m->replay_cost,
                         .result = record_result_of_snake(m)};
    return take_copy(r, &view, NULL, error);
}

sp_status record_of_ladders(record *r, const ladders_match *m, sp_error *error)
{
    const record view = {.kind = RECORD_LADDERS,
                         .ladders = m->setup,
                         .commands = m->faces,
                         .count = m->count,
                         .assisted = ladders_match_is_assisted(m),
                         .rewound = m->rewound,
                         .result = record_result_of_ladders(m)};
    return take_copy(r, &view, sp_ladders_get_course(m->game), error);
}

sp_status record_copy(record *copy, const record *r, sp_error *error)
{
    return take_copy(copy, r, r->course, error);
}

void record_release(record *r)
{
    snake_setup_release(&r->snake);
    sp_ladders_course_destroy(r->course);
    match_release(&r->replayed);
    free(r->commands);
    *r = (record){0};
}

size_t record_length(const record *r)
{
    return r->kind == RECORD_SNAKE ? r->count : r->count / ladders_setup_throw_size(&r->ladders);
}

int record_seats(const record *r)
{
    return r->kind == RECORD_SNAKE ? snake_setup_snakes(&r->snake)
                                   : r->ladders.people + r->ladders.computers;
}

void record_commands(const record *r, size_t step, sp_dir commands[SP_SNAKE_MAX_SNAKES])
{
    for (size_t seat = 0; seat < SP_SNAKE_MAX_SNAKES; seat++) {
        commands[seat] = match_unpack(r->commands[step], seat);
    }
}

/* Writes the first part of a set-up's description, such as "Walls". */
static void write_heading(const snake_setup *setup, char *text, size_t size)
{
    snake_setup_title(setup, text, size);
    char *details = strstr(text, " · ");
    if (details != NULL) {
        *details = '\0';
    }
}

static void describe_snake(const record *r, char *text, size_t size)
{
    const sp_snake_level *level = snake_setup_maze(&r->snake, r->result.stage);
    sp_snake_level_info board = {
        .title = "", .width = r->snake.rules.width, .height = r->snake.rules.height};
    if (level != NULL) {
        board = sp_snake_level_get_info(level);
    }
    char sides[sizeof "2147483647 × 2147483647" + 2];
    snprintf(sides, sizeof sides, "%" PRId32 " × %" PRId32, board.width, board.height);
    const bool match = record_seats(r) > 1 && snake_setup_stage(&r->snake) == NULL;
    write_heading(&r->snake, text, size);
    sp_append(text, size, " · %s · ", board.title[0] != '\0' ? board.title : sides);
    if (snake_setup_puzzle(&r->snake) != NULL) {
        sp_append(text, size, "move %" PRIu64, r->result.time);
    } else {
        sp_append(text, size, "%s %" PRId64, match ? "round" : "score",
                  match ? r->result.round + 1 : r->result.scores[0]);
    }
}

uint64_t record_own_turns(const record *r)
{
    const uint64_t seats = (uint64_t)record_seats(r);
    return r->result.winner_turns > 0 ? (uint64_t)r->result.winner_turns
                                      : (r->result.time + seats - 1) / seats;
}

static void describe_ladders(const record *r, char *text, size_t size)
{
    text[0] = '\0';
    for (int seat = 0; seat < record_seats(r); seat++) {
        char name[SP_LADDERS_NAME_SIZE];
        ladders_setup_name(&r->ladders, seat, name);
        sp_append(text, size, "%s%s", seat > 0 ? ", " : "", name);
    }
    sp_append(text, size, " · %d squares · turn %" PRIu64,
              sp_ladders_board_squares(sp_ladders_course_board(r->course)), record_own_turns(r));
}

void record_describe(const record *r, char *text, size_t size)
{
    if (r->kind == RECORD_SNAKE) {
        describe_snake(r, text, size);
    } else {
        describe_ladders(r, text, size);
    }
    sp_utf8_drop_broken_tail(text);
}
