#include "snake/terrain.h"

#include "base/alloc.h"
#include "snake/level.h"

static void lay_out(sp_terrain *terrain, const sp_snake_level *level)
{
    for (sp_cell cell = {0, 0}; cell.row < level->height; cell.row++) {
        for (cell.col = 0; cell.col < level->width; cell.col++) {
            if (sp_snake_level_piece(level, cell) == SP_PIECE_WALL) {
                sp_terrain_add_wall(terrain, cell);
            }
        }
    }
    terrain->portal_count = level->portal_count;
    for (size_t pair = 0; pair < level->portal_count; pair++) {
        terrain->portals[pair] = level->portals[pair];
        for (size_t end = 0; end < 2; end++) {
            terrain->ground[sp_terrain_index(terrain, level->portals[pair].ends[end])] =
                (uint8_t)(SP_GROUND_PORTAL + 2 * pair + end);
        }
    }
}

bool sp_terrain_init(sp_terrain *terrain, int32_t width, int32_t height,
                     const sp_snake_level *level)
{
    const size_t area = (size_t)width * (size_t)height;
    *terrain = (sp_terrain){.ground = sp_alloc(area, sizeof(uint8_t)),
                            .loads = sp_alloc(area, sizeof(uint8_t)),
                            .width = (size_t)width,
                            .walls = sp_alloc(area, sizeof(sp_cell)),
                            .scratch = sp_alloc(area, sizeof(sp_cell))};
    if (terrain->ground == NULL || terrain->loads == NULL || terrain->walls == NULL ||
        terrain->scratch == NULL) {
        return false;
    }
    if (level != NULL) {
        lay_out(terrain, level);
    }
    return true;
}

bool sp_terrain_copy(sp_terrain *copy, const sp_terrain *terrain, size_t area)
{
    *copy = *terrain;
    copy->ground = sp_duplicate_part(terrain->ground, area, area, sizeof *terrain->ground);
    copy->loads = sp_duplicate_part(terrain->loads, area, area, sizeof(uint8_t));
    copy->walls = sp_duplicate_part(terrain->walls, terrain->wall_count, area, sizeof(sp_cell));
    copy->scratch = sp_duplicate_part(terrain->scratch, 0, area, sizeof(sp_cell));
    return terrain->ground == NULL || (copy->ground != NULL && copy->loads != NULL &&
                                       copy->walls != NULL && copy->scratch != NULL);
}

void sp_terrain_release(sp_terrain *terrain)
{
    sp_free(terrain->ground);
    sp_free(terrain->loads);
    sp_free(terrain->walls);
    sp_free(terrain->scratch);
    *terrain = (sp_terrain){0};
}

void sp_terrain_add_wall(sp_terrain *terrain, sp_cell cell)
{
    terrain->ground[sp_terrain_index(terrain, cell)] = SP_GROUND_WALL;
    terrain->walls[terrain->wall_count++] = cell;
}
