#include "store/own_levels.h"

#include <stdlib.h>
#include <string.h>

#include <serpentine/snake_puzzle.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "base/text.h"
#include "draft/text.h"

static void open_level(void *item, const shelf_text *file)
{
    own_level *own = item;
    memcpy(own->path, file->path, sizeof own->path);
    own->problem = file->problem;
    if (file->text != NULL) {
        own->level = sp_snake_level_parse(file->text, file->size, file->name, &own->problem);
        own->unfinished = own->level == NULL ? draft_open(file->text, file->name, NULL) : NULL;
    }
    const char *title = own->unfinished != NULL ? own->unfinished->title : "";
    title = own->level != NULL ? own->level->title : title;
    const bool titled = title[0] != '\0';
    sp_utf8_copy(own->title, sizeof own->title, titled ? title : sp_quote(file->name).text);
    char *extension = strrchr(own->title, '.');
    if (!titled && own_level_opens(own) && extension != NULL) {
        *extension = '\0';
    }
}

static void close_level(const own_level *own)
{
    sp_snake_level_destroy(own->level);
    draft_destroy(own->unfinished);
}

own_levels own_levels_read(const folder *f)
{
    own_levels levels;
    levels.list = shelf_read_all(f, &LEVEL_SHELF, sizeof *levels.list, open_level, &levels.count);
    return levels;
}

own_levels own_levels_read_puzzles(const folder *f)
{
    own_levels levels = own_levels_read(f);
    size_t kept = 0;
    for (size_t i = 0; i < levels.count; i++) {
        sp_snake_level *level = levels.list[i].level;
        if (level != NULL && sp_puzzle_fault(level) == NULL) {
            levels.list[kept++] = levels.list[i];
        } else {
            close_level(&levels.list[i]);
        }
    }
    levels.count = kept;
    return levels;
}

void own_levels_release(own_levels *levels)
{
    for (size_t i = 0; i < levels->count; i++) {
        close_level(&levels->list[i]);
    }
    free(levels->list);
    *levels = (own_levels){0};
}

static draft *open_draft(const char *path, shelf_file *file, sp_error *error)
{
    char *text = NULL;
    if (shelf_read(&LEVEL_SHELF, path, file, &text, error) == SP_OK && text == NULL) {
        sp_fail(error, SP_ERR_SYSTEM, "%s: the file has gone", sp_quote(path).text);
    }
    draft *d = text != NULL ? draft_open(text, path, error) : NULL;
    free(text);
    return d;
}

sp_status own_levels_rename(const folder *f, char path[FOLDER_PATH_SIZE], const char *title,
                            sp_error *error)
{
    shelf_file file;
    draft *d = open_draft(path, &file, error);
    if (d == NULL) {
        return error->status;
    }
    draft_set_title(d, title);
    char *text = draft_text(d);
    sp_status status = text != NULL ? shelf_save(f, &LEVEL_SHELF, &file, d->title, text, error)
                                    : sp_fail_memory(error);
    status = status == SP_OK ? shelf_rename(f, &LEVEL_SHELF, &file, d->title, error) : status;
    memcpy(path, file.path, sizeof file.path);
    sp_free(text);
    draft_destroy(d);
    return status;
}
