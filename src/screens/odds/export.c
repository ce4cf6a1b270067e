#include "screens/odds/export.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/characters.h"
#include "base/fail.h"
#include "base/text.h"
#include "os/paths.h"
#include "report/ladders_svg.h"

enum {
    BUTTON_OK = 1,
    BUTTON_COPY,
    PATH_LINES = 3,
    PROBLEM_LINES = 6
};

static const shelf ODDS_SHELF = {.name = "odds"};

static const float LINE_HEIGHT = 23; /* In units. */

/* It frees `text`, which is NULL if memory ran out. */
static void save(odds_export *e, const char *name, const char *extension, char *text)
{
    if (text == NULL) {
        sp_fail_memory(&e->problem);
    } else if (shelf_add(e->data, &ODDS_SHELF, &e->saved[e->count], name, extension, text,
                         &e->problem) == SP_OK) {
        e->count++;
    }
    free(text);
}

static void write_files(void *context)
{
    odds_export *e = context;
    const sp_ladders_board *board = sp_ladders_course_board(e->source->course);
    if (e->kind == EXPORT_PAGE) {
        save(e, e->title, "svg", ladders_svg(board, e->title, NULL));
        return;
    }
    for (ladders_table table = 0; table < LADDERS_TABLE_COUNT && e->problem.status == SP_OK;
         table++) {
        char name[SHELF_NAME_SIZE]; /* A long name is cut short, so the table's part is first. */
        snprintf(name, sizeof name, "%s %s", LADDERS_TABLES[table].name, e->title);
        save(e, name, "csv", ladders_csv(table, board, &e->source->figures, e->title, NULL));
    }
}

void export_start(odds_export *e, export_kind kind, const folder *data, const char *title,
                  const study *source)
{
    e->shown = true;
    if (e->worker.busy) {
        return;
    }
    e->card.buttons = (form){.focus = BUTTON_OK};
    e->kind = kind;
    e->data = data;
    e->title = title;
    e->source = source;
    e->count = 0;
    e->problem = (sp_error){0};
    job_start(&e->worker, write_files, e);
}

static const char *name_of(const shelf_file *file)
{
    return os_base_name(file->path);
}

static void find_folder(const odds_export *e, char path[FOLDER_PATH_SIZE])
{
    snprintf(path, FOLDER_PATH_SIZE, "%.*s", (int)(name_of(e->saved) - 1 - e->saved->path),
             e->saved->path);
}

void export_handle(odds_export *e, app_context *app, const action *act)
{
    if (e->worker.busy) {
        e->shown = act->kind != ACTION_BACK;
        return;
    }
    const form_event event = app_form(app, &e->card.buttons, act);
    if (event.id == BUTTON_COPY) {
        char path[FOLDER_PATH_SIZE];
        find_folder(e, path);
        app_copy(app, path);
    }
    e->shown = event.id == 0 && act->kind != ACTION_BACK;
}

bool export_update(odds_export *e, const ui_context *ui)
{
    static const dialog_button BUTTONS[] = {{BUTTON_OK, "OK", NULL, 0},
                                            {BUTTON_COPY, "Copy the folder's path", NULL, 0}};
    job_collect(&e->worker);
    if (!e->shown || e->worker.busy) {
        return e->worker.busy;
    }
    const bool failed = e->problem.status != SP_OK;
    const char *saved = e->kind == EXPORT_PAGE ? "Open it in a web browser to print it."
                                               : "They open in any spreadsheet.";
    snprintf(e->card.title, sizeof e->card.title, "%s",
             !failed        ? "Saved"
             : e->count > 0 ? "Not all were saved"
                            : "Not saved");
    snprintf(e->card.detail, sizeof e->card.detail, "%s", failed ? "This went wrong:" : saved);
    const size_t lines = failed ? PROBLEM_LINES : e->count + 1 + PATH_LINES;
    dialog_arrange(&e->card, ui, BUTTONS, failed ? 1 : 2, (float)lines * LINE_HEIGHT + 6,
                   (rect){0});
    return false;
}

/* Draws text that may hold a long path, in lines that break at a space or a slash if they can. */
static void draw_wrapped(canvas *c, vec at, text_style style, float pitch, int lines,
                         const char *text)
{
    char rest[FOLDER_PATH_SIZE];
    sp_utf8_copy(rest, sizeof rest, text);
    for (char *line = rest; *line != '\0' && lines-- > 0; at.y += pitch) {
        size_t fits = 0;
        size_t gap = 0;
        char part[FOLDER_PATH_SIZE] = "";
        while (line[fits] != '\0') {
            const size_t next = sp_character_after(line, fits);
            memcpy(part + fits, line + fits, next - fits);
            if (fits > 0 && lines > 0 && text_width(c, style, part) > style.max_width) {
                fits = gap > fits / 2 ? gap : fits;
                break;
            }
            fits = next;
            gap = line[fits - 1] == ' ' || os_is_separator(line[fits - 1]) ? fits : gap;
        }
        part[fits] = '\0';
        text_draw(c, at, style, part);
        line += fits;
    }
}

void export_draw(canvas *c, const ui_context *ui, const odds_export *e)
{
    if (!e->shown) {
        return;
    }
    dialog_draw_veil(c, ui);
    if (e->worker.busy) {
        return;
    }
    const rect area = e->card.extra;
    const float pitch = LINE_HEIGHT * ui->unit;
    const text_style name =
        ui_within(ui_bold(ui, TEXT_BODY, ui->theme->text, ALIGN_CENTRE), area.w);
    text_style plain = ui_within(ui_plain(ui, TEXT_SMALL, ui->theme->text, ALIGN_CENTRE), area.w);
    vec at = {rect_centre(area).x, area.y + 4 * ui->unit};
    dialog_draw(c, ui, &e->card);
    if (e->problem.status != SP_OK) {
        plain.paint = ui->theme->danger;
        draw_wrapped(c, at, plain, pitch, PROBLEM_LINES, e->problem.message);
        return;
    }
    for (size_t i = 0; i < e->count; i++) {
        text_draw(c, at, name, name_of(&e->saved[i]));
        at.y += pitch;
    }
    char path[FOLDER_PATH_SIZE];
    find_folder(e, path);
    text_draw(c, (vec){at.x, at.y + 6 * ui->unit},
              ui_plain(ui, TEXT_SMALL, ui->theme->muted, ALIGN_CENTRE), "in the folder");
    draw_wrapped(c, (vec){at.x, at.y + pitch + 4 * ui->unit}, plain, pitch, PATH_LINES, path);
}

void export_finish(odds_export *e)
{
    job_wait(&e->worker);
}
