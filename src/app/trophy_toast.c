#include "app/trophy_toast.h"

#include "app/player.h"
#include "app/timing.h"
#include "ui/art.h"

static const float STRIP = 38; /* In units. */

/* In seconds. */
static const float READING_TIME = 4;
static const float GLANCE_TIME = 1.5F; /* One that is displaced sooner comes again. */
static const float SLIDE_TIME = 0.25F;
static const float POP_TIME = 0.5F;

static void earn(void *context, int64_t profile_id, const char *key, int64_t value)
{
    app_context *app = context;
    trophy_toasts *t = &app->trophy_news;
    autosave_change(&app->store, change_of_mark(profile_id, PROGRESS_TROPHIES, key, value));
    const trophy *won = trophy_find(key);
    if (won != NULL && trophy_is_earned(won, progress_find(&app->store.people, profile_id)) &&
        t->count < COUNT_OF(t->queue)) {
        t->queue[t->count++] = (award){.won = won};
    }
}

trophy_sink app_trophy_sink(app_context *app)
{
    return (trophy_sink){.people = &app->store.people, .earn = earn, .context = app};
}

static void drop_first(trophy_toasts *t)
{
    for (size_t i = 1; i < t->count; i++) {
        t->queue[i - 1] = t->queue[i];
    }
    t->count--;
    t->showing = false;
}

static void queue_unlocks(trophy_toasts *t, const profile *who)
{
    const cosmetic *thing = NULL;
    while (t->count < COUNT_OF(t->queue) && (thing = wardrobe_watch(&t->unlocks, who)) != NULL) {
        t->queue[t->count++] = (award){.unlocked = thing};
    }
}

bool app_update_trophies(app_context *app, int64_t now)
{
    trophy_toasts *t = &app->trophy_news;
    if (!app->in_play) {
        const trophy_sink sink = app_trophy_sink(app);
        trophies_read_marks(&sink, os_today());
    }
    queue_unlocks(t, app_profile(app));
    if (t->showing &&
        timing_seconds(now - t->shown_at) >= (t->displaced ? GLANCE_TIME : READING_TIME)) {
        drop_first(t);
    }
    t->showing &= !t->displaced;
    if (!t->showing && t->count > 0 && !t->held && !t->displaced) {
        t->showing = true;
        t->shown_at = now;
        cues_add_named(&app->sounds, "trophy");
    }
    t->age = t->showing ? timing_seconds(now - t->shown_at) : 0;
    return t->showing;
}

rect trophy_toast_area(const ui_context *ui)
{
    const float height = floorf(STRIP * ui->unit);
    return (rect){0, ui->size.y - height, ui->size.x, height};
}

void trophy_toasts_draw(canvas *c, const ui_context *ui, const trophy_toasts *t)
{
    if (!t->showing) {
        return;
    }
    const trophy *won = t->queue[0].won;
    char title[COSMETIC_TITLE_SIZE];
    if (won == NULL) {
        cosmetic_write_title(t->queue[0].unlocked, title, sizeof title);
    }
    const char *label = won != NULL ? "Trophy: " : "Unlocked: ";
    const char *name = won != NULL ? won->name : title;
    const char *detail = won != NULL ? won->how : "Find it in the wardrobe";
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const float slid = ease_out(lesser(t->age, READING_TIME - t->age) / SLIDE_TIME);
    const rect strip = trophy_toast_area(ui);
    const rect band = rect_shift(strip, (vec){0, ui->reduced_motion ? 0 : (1 - slid) * strip.h});
    const text_style bold = ui_bold(ui, TEXT_BODY + 2, colors->on_primary, ALIGN_LEFT);
    const text_style plain = ui_plain(ui, TEXT_SMALL + 1, colors->on_primary, ALIGN_LEFT);
    const float gap = 12 * u;
    const float width = band.h + text_width(c, bold, label) + text_width(c, bold, name) +
                        text_width(c, plain, detail) + 2 * gap;
    vec at = {(band.w - width) / 2 + band.h / 2, rect_centre(band).y};
    canvas_clip(c, strip);
    canvas_rect(c, band, colors->primary);
    shape_disc(c, at, 0.47F * band.h, colors->panel);
    const rect icon = rect_around(at, 0.8F * band.h, 0.8F * band.h);
    if (won != NULL) {
        art_sprite(c, colors, won->icon, icon,
                   ui->reduced_motion ? 1 : ease_pop(t->age / POP_TIME));
    } else {
        cosmetic_draw(c, ui, icon, t->queue[0].unlocked);
    }
    at.x += band.h / 2 + gap;
    at.x += text_draw(c, at, bold, label);
    at.x += text_draw(c, at, bold, name) + gap;
    text_draw(c, at, plain, detail);
    canvas_unclip(c);
}
