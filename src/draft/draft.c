#include "draft/draft.h"

#include <string.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "base/text.h"
#include "options/worlds.h"
#include "snake/level_settings.h"

static char *copy_text(const char *text)
{
    return sp_duplicate(text, strlen(text) + 1, 1);
}

draft *draft_copy(const draft *d)
{
    draft *copy = sp_duplicate(d, 1, sizeof *d);
    if (copy == NULL) {
        return NULL;
    }
    copy->tiles = sp_duplicate(d->tiles, draft_area(d), sizeof *d->tiles);
    copy->above = copy_text(d->above);
    copy->below = copy_text(d->below);
    if (copy->tiles == NULL || copy->above == NULL || copy->below == NULL) {
        draft_destroy(copy);
        return NULL;
    }
    return copy;
}

draft *draft_create(int32_t width, int32_t height)
{
    char no_lines[] = "";
    draft empty = {.settings = sp_level_usual_settings(), .above = no_lines, .below = no_lines};
    empty.settings.food = DRAFT_USUAL_FOOD;
    draft *d = draft_copy(&empty);
    if (d != NULL && !draft_resize(d, width, height)) {
        draft_destroy(d);
        return NULL;
    }
    return d;
}

void draft_destroy(draft *d)
{
    if (d != NULL) {
        sp_free(d->tiles);
        sp_free(d->above);
        sp_free(d->below);
        sp_free(d);
    }
}

static bool is_on_edge(const draft *d, sp_cell cell)
{
    return cell.row == 0 || cell.col == 0 || cell.row == d->height - 1 || cell.col == d->width - 1;
}

static bool is_walled(const draft *d)
{
    bool walled = MIN(d->width, d->height) > 2;
    for (size_t i = 0; walled && i < draft_area(d); i++) {
        walled = d->tiles[i] == SP_PIECE_WALL || !is_on_edge(d, draft_cell(d, i));
    }
    return walled;
}

bool draft_resize(draft *d, int32_t width, int32_t height)
{
    draft sized = *d;
    sized.width = CLAMP(width, DRAFT_MIN_WIDTH, SP_LEVEL_MAX_SIDE);
    sized.height = CLAMP(height, DRAFT_MIN_HEIGHT, SP_LEVEL_MAX_SIDE);
    sized.tiles = sp_alloc(draft_area(&sized), sizeof *sized.tiles);
    if (sized.tiles == NULL) {
        return false;
    }
    const bool walled = is_walled(d);
    for (size_t i = 0; i < draft_area(&sized); i++) {
        const sp_cell cell = draft_cell(&sized, i);
        if (walled && is_on_edge(&sized, cell)) {
            sized.tiles[i] = SP_PIECE_WALL;
        } else if (draft_contains(d, cell) && !(walled && is_on_edge(d, cell))) {
            sized.tiles[i] = draft_at(d, cell);
        }
    }
    sp_free(d->tiles);
    *d = sized;
    return true;
}

void draft_set_title(draft *d, const char *title)
{
    char clean[SP_LEVEL_TITLE_SIZE] = "";
    size_t length = 0;
    for (size_t left = strlen(title); left > 0;) {
        uint32_t character = 0;
        const size_t size = sp_utf8_decode(title, left, &character);
        if (length + size >= sizeof clean) {
            break;
        }
        if (size > 0 && !sp_is_control(character) && (length > 0 || character != ' ')) {
            memcpy(clean + length, title, size);
            length += size;
        }
        title += MAX(size, 1);
        left -= MAX(size, 1);
    }
    while (length > 0 && clean[length - 1] == ' ') {
        clean[--length] = '\0';
    }
    memcpy(d->title, clean, sizeof clean);
}

void draft_set_world(draft *d, const char *word)
{
    const bool chosen = strcmp(word, WORLD_WORDS[WORLD_AUTO].name) != 0;
    sp_utf8_copy(d->settings.world, sizeof d->settings.world, chosen ? word : "");
}

void draft_set_rule(draft *d, sp_snake_rules rule, bool on)
{
    sp_snake_rules *rules = &d->settings.rules;
    for (sp_snake_rules rest = *rules; on && rest != 0; rest &= rest - 1) {
        const sp_snake_rules other = rest & ~(rest - 1);
        if (sp_snake_rules_clash(other, rule) != NULL) {
            *rules &= ~other;
        }
    }
    *rules = on ? *rules | rule : *rules & ~rule;
}

void draft_set_length(draft *d, int length)
{
    d->settings.length = CLAMP(length, 1, SP_LEVEL_MAX_SIDE * SP_LEVEL_MAX_SIDE);
}

void draft_set_goal(draft *d, sp_level_goal goal)
{
    d->settings.goal = sp_level_goal_in_range(goal);
}

static uint64_t digest_puzzle(const draft *d)
{
    const sp_level_settings *s = &d->settings;
    const uint64_t numbers[] = {(uint64_t)d->width, s->rules, (uint64_t)s->length, s->wrap};
    uint64_t digest = 0;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        digest = sp_hash_add(digest, numbers[i]);
    }
    for (size_t i = 0; i < draft_area(d); i++) {
        digest = sp_hash_add(digest, d->tiles[i]);
    }
    return digest;
}

void draft_set_par(draft *d, int par)
{
    d->settings.par = par;
    d->par_digest = digest_puzzle(d);
}

int draft_par(const draft *d)
{
    return d->settings.par > 0 && d->par_digest == digest_puzzle(d) ? d->settings.par : 0;
}

size_t draft_count(const draft *d, draft_tile tile)
{
    size_t count = 0;
    for (size_t i = 0; i < draft_area(d); i++) {
        count += d->tiles[i] == tile;
    }
    return count;
}
