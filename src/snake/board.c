#include "snake/board.h"

/* The board is crowded once no more than one cell in this many is vacant. */
enum {
    CROWDED_ONE_IN = 4
};

bool sp_board_init(sp_snake_board *board, const sp_snake_config *config, bool mapped)
{
    *board =
        (sp_snake_board){.width = config->width, .height = config->height, .wrap = config->wrap};
    board->open_count = sp_board_area(board);
    return !mapped ||
           sp_terrain_init(&board->terrain, config->width, config->height, config->level);
}

/* Every part is copied even after one fails, so that the copy shares nothing when it is released.
 */
bool sp_board_copy(sp_snake_board *copy, const sp_snake_board *board)
{
    const size_t area = (size_t)sp_board_area(board);
    *copy = *board;
    bool whole = sp_vacancies_copy(&copy->vacancies, &board->vacancies, area);
    for (size_t i = 0; i < board->body_count; i++) {
        whole &= sp_body_copy(&copy->bodies[i], &board->bodies[i]);
    }
    whole &= sp_item_list_copy(&copy->items, &board->items);
    whole &= sp_item_list_copy(&copy->fixtures, &board->fixtures);
    return sp_terrain_copy(&copy->terrain, &board->terrain, area) && whole;
}

void sp_board_release(sp_snake_board *board)
{
    for (size_t i = 0; i < board->body_count; i++) {
        sp_body_release(&board->bodies[i]);
    }
    sp_item_list_release(&board->items);
    sp_item_list_release(&board->fixtures);
    sp_vacancies_release(&board->vacancies);
    sp_terrain_release(&board->terrain);
}

uint64_t sp_board_vacant_count(const sp_snake_board *board)
{
    uint64_t count = board->open_count;
    for (size_t i = 0; i < board->body_count; i++) {
        count -= sp_body_length(&board->bodies[i]);
    }
    return count;
}

static void list_vacancies(sp_snake_board *board)
{
    board->vacancies.count = 0;
    for (sp_cell cell = {0, 0}; cell.row < board->height; cell.row++) {
        for (cell.col = 0; cell.col < board->width; cell.col++) {
            if (sp_board_is_open(board, cell) && !sp_board_has_body(board, cell)) {
                sp_vacancies_add(&board->vacancies, cell);
            }
        }
    }
}

bool sp_board_prepare(sp_snake_board *board, size_t growth)
{
    const uint64_t vacant = sp_board_vacant_count(board);
    if (board->vacancies.cells != NULL || vacant > sp_board_area(board) / CROWDED_ONE_IN + growth) {
        return true;
    }
    if (!sp_vacancies_init(&board->vacancies, board->width, board->height)) {
        return false;
    }
    list_vacancies(board);
    return true;
}

void sp_board_add_wall(sp_snake_board *board, sp_cell cell)
{
    sp_terrain_add_wall(&board->terrain, cell);
    board->open_count--;
    if (board->vacancies.cells != NULL) {
        sp_vacancies_remove(&board->vacancies, cell);
    }
}

void sp_board_cut_body(sp_snake_board *board, size_t snake, size_t length)
{
    while (sp_body_length(&board->bodies[snake]) > length) {
        const sp_cell cell = sp_body_shrink(&board->bodies[snake]);
        if (board->vacancies.cells != NULL) {
            sp_vacancies_add(&board->vacancies, cell);
        }
    }
}

bool sp_board_is_tight(const sp_snake_board *board)
{
    return sp_board_vacant_count(board) <= board->open_count / CROWDED_ONE_IN;
}

static int64_t distance_along(int32_t a, int32_t b, int32_t size, bool wrap)
{
    const int64_t apart = MAX(a, b) - (int64_t)MIN(a, b);
    return wrap ? MIN(apart, size - apart) : apart;
}

int64_t sp_board_distance(const sp_snake_board *board, sp_cell a, sp_cell b)
{
    return distance_along(a.row, b.row, board->height, board->wrap) +
           distance_along(a.col, b.col, board->width, board->wrap);
}

static int32_t offset_along(int32_t from, int offset, int32_t size, bool wrap)
{
    const int64_t to = (int64_t)from + offset;
    return (int32_t)(wrap ? (to % size + size) % size : CLAMP(to, -1, size));
}

sp_cell sp_board_offset(const sp_snake_board *board, sp_cell from, int rows, int cols)
{
    return (sp_cell){offset_along(from.row, rows, board->height, board->wrap),
                     offset_along(from.col, cols, board->width, board->wrap)};
}

int64_t sp_board_head_distance(const sp_snake_board *board, sp_cell cell)
{
    int64_t nearest = INT64_MAX;
    for (const sp_body *body = board->bodies; body < board->bodies + board->body_count; body++) {
        const int64_t distance =
            sp_body_length(body) > 0 ? sp_board_distance(board, sp_body_head(body), cell) : nearest;
        nearest = MIN(nearest, distance);
    }
    return nearest;
}

/* Every move can be retraced, so the search goes outwards from the cell. */
bool sp_board_is_near_head(const sp_snake_board *board, sp_cell cell)
{
    bool near = sp_board_head_distance(board, cell) <= 2;
    for (sp_dir first = SP_DIR_UP; board->terrain.portal_count > 0 && first <= SP_DIR_LEFT;
         first++) {
        const sp_cell next = sp_snake_board_next(board, cell, first);
        for (sp_dir dir = SP_DIR_UP; sp_board_is_open(board, next) && dir <= SP_DIR_LEFT; dir++) {
            near = near || sp_board_head_distance(board, next) == 0 ||
                   sp_board_head_distance(board, sp_snake_board_next(board, next, dir)) == 0;
        }
    }
    return near;
}

int sp_board_exits(const sp_snake_board *board, sp_cell cell)
{
    if (sp_board_is_in_the_open(board, cell)) {
        return 4;
    }
    int exits = 0;
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        exits += sp_board_is_open(board, sp_board_next(board, cell, dir));
    }
    return exits;
}

/* Opens the sealed cells that can be reached from `start`, and returns how many there were. */
static size_t flood(sp_snake_board *board, sp_cell start)
{
    sp_terrain *terrain = &board->terrain;
    size_t count = 0;
    terrain->ground[sp_terrain_index(terrain, start)] = SP_GROUND_OPEN;
    terrain->scratch[count++] = start;
    for (size_t i = 0; i < count; i++) {
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            const sp_cell next = sp_snake_board_next(board, terrain->scratch[i], dir);
            if (sp_board_contains(board, next) &&
                sp_terrain_at(terrain, next) == SP_GROUND_SEALED) {
                terrain->ground[sp_terrain_index(terrain, next)] = SP_GROUND_OPEN;
                terrain->scratch[count++] = next;
            }
        }
    }
    return count;
}

size_t sp_board_survey(sp_snake_board *board)
{
    for (size_t i = 0; i < sp_board_area(board); i++) {
        if (board->terrain.ground[i] == SP_GROUND_OPEN) {
            board->terrain.ground[i] = SP_GROUND_SEALED;
        }
    }
    size_t rooms = 0;
    board->open_count = 0;
    for (size_t i = 0; i < board->body_count; i++) {
        const sp_body *body = &board->bodies[i];
        if (sp_body_length(body) > 0 && !sp_board_is_open(board, sp_body_head(body))) {
            board->open_count += flood(board, sp_body_head(body));
            rooms++;
        }
    }
    if (board->vacancies.cells != NULL) {
        list_vacancies(board);
    }
    return rooms;
}
