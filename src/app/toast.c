#include "app/toast.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/macros.h"
#include "os/os.h"
#include "report/output.h"

static const int64_t READING_TIME = 6 * NS_PER_SECOND;

static void warn(toasts *t, const char *line)
{
    for (size_t i = 0; i < t->queue.count; i++) {
        if (strcmp(t->queue.lines[i], line) == 0) {
            return;
        }
    }
    output_say("%s", line);
    notes_add(&t->queue, "%s", line);
}

void toasts_warn(toasts *t, notes *warnings)
{
    for (size_t i = 0; i < warnings->count; i++) {
        warn(t, warnings->lines[i]);
    }
    if (warnings->unwritable[0] != '\0' && !t->said_unwritable) {
        t->said_unwritable = true;
        warn(t, warnings->unwritable);
    }
    warnings->count = 0;
    warnings->unwritable[0] = '\0';
}

void toasts_say(toasts *t, const char *format, ...)
{
    char line[SP_ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    notes_add(&t->queue, "%s", line);
}

void toasts_update(toasts *t, int64_t now)
{
    notes *queue = &t->queue;
    if (t->shown_at != 0 && now - t->shown_at >= READING_TIME) {
        memmove(queue->lines, queue->lines + 1, --queue->count * sizeof *queue->lines);
        t->shown_at = 0;
    }
    if (t->shown_at == 0 && queue->count > 0) {
        t->shown_at = now;
    }
}

int64_t toasts_time_left(const toasts *t, int64_t now)
{
    return t->shown_at != 0 ? MAX(t->shown_at + READING_TIME - now, 0) : -1;
}

void toasts_draw(canvas *c, const ui_context *ui, const toasts *t)
{
    if (t->queue.count == 0) {
        return;
    }
    const float u = ui->unit;
    const char *text = t->queue.lines[0];
    const text_style style =
        ui_within(ui_plain(ui, TEXT_SMALL, ui->theme->panel, ALIGN_CENTRE), 770 * u);
    const float width = lesser(text_width(c, style, text), style.max_width) + 44 * u;
    const float height = text_paragraph_height(c, style, text) + 20 * u;
    /* At the top it hides neither the line of keys nor, on most screens, the buttons. */
    const float top = t->at_foot ? ui->size.y - height - 2 * u : 10 * u;
    const rect card = {(ui->size.x - width) / 2, top, width, height};
    canvas_rounded(c, rect_grow(card, 2 * u), 22 * u, ui->theme->panel);
    canvas_rounded(c, card, 20 * u, ui->theme->text);
    text_paragraph(c, (vec){ui->size.x / 2, card.y + 20.5F * u}, style, text);
}
