#include "snake/board.h"

/* The board is crowded once no more than one cell in this many is vacant. */
enum {
    CROWDED_ONE_IN = 4
};

static uint64_t area(const sp_snake_board *board)
{
    return (uint64_t)board->width * (uint64_t)board->height;
}

bool sp_board_init(sp_snake_board *board, const sp_snake_config *config)
{
    *board =
        (sp_snake_board){.width = config->width, .height = config->height, .wrap = config->wrap};
    board->open_count = area(board);
    return (config->level == NULL && !config->walls && !config->poison) ||
           sp_terrain_init(&board->terrain, config->width, config->height, config->level);
}

void sp_board_release(sp_snake_board *board)
{
    for (size_t i = 0; i < board->body_count; i++) {
        sp_body_release(&board->bodies[i]);
    }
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
    if (board->vacancies.cells != NULL || vacant > area(board) / CROWDED_ONE_IN + growth) {
        return true;
    }
    /*
     * A lone snake needs one spare place, because the tail's cell joins the list before the head's
     * leaves it. One of several may hand back its whole body.
     */
    const uint64_t capacity = board->body_count == 1 ? vacant + 1 : board->open_count;
    if (!sp_vacancies_init(&board->vacancies, board->width, board->height, capacity)) {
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

void sp_board_clear_body(sp_snake_board *board, size_t snake)
{
    while (sp_body_length(&board->bodies[snake]) > 0) {
        const sp_cell cell = sp_body_shrink(&board->bodies[snake]);
        if (board->vacancies.cells != NULL) {
            sp_vacancies_add(&board->vacancies, cell);
        }
    }
}

/* Opens the sealed cells that can be reached from `start`, and returns how many there were. */
static size_t flood(sp_snake_board *board, sp_cell start)
{
    sp_terrain *terrain = &board->terrain;
    size_t count = 0;
    terrain->ground[sp_terrain_index(terrain, start)] = SP_GROUND_OPEN;
    terrain->trail[count++] = start;
    for (size_t i = 0; i < count; i++) {
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            const sp_cell next = sp_snake_board_next(board, terrain->trail[i], dir);
            if (sp_board_contains(board, next) &&
                sp_terrain_at(terrain, next) == SP_GROUND_SEALED) {
                terrain->ground[sp_terrain_index(terrain, next)] = SP_GROUND_OPEN;
                terrain->trail[count++] = next;
            }
        }
    }
    return count;
}

static void drop_sealed_food(sp_snake_board *board)
{
    for (size_t i = board->servings.count; i-- > 0;) {
        sp_serving *serving = &board->servings.items[i];
        if (!sp_board_is_open(board, serving->apples[0])) {
            sp_servings_remove(&board->servings, serving);
        } else if (serving->twin == SP_TWIN_PLACED && !sp_board_is_open(board, serving->poison)) {
            serving->twin = SP_TWIN_DUE;
        }
    }
}

size_t sp_board_survey(sp_snake_board *board)
{
    for (size_t i = 0; i < area(board); i++) {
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
    drop_sealed_food(board);
    if (board->vacancies.cells != NULL) {
        list_vacancies(board);
    }
    return rooms;
}
