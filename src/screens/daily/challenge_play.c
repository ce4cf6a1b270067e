#include "screens/daily/challenge_play.h"

#include <inttypes.h>

#include "app/player.h"
#include "base/text.h"
#include "options/rule_set.h"
#include "screens/daily/medal_art.h"

static medal medal_of_game(const play *live)
{
    return play_counts(live) ? medal_earned(&live->medals, match_score(&live->match)) : MEDAL_NONE;
}

medal challenge_medal_of_day(const app_context *app, int day)
{
    const int64_t mark = app_mark(app, PROGRESS_MEDALS, progress_date(day).text);
    return (medal)MIN(mark, MEDAL_GOLD);
}

void challenge_award(app_context *app, const play *live)
{
    const snake_match *m = &live->match;
    if (!m->format->has_medals || !play_counts(live)) {
        return;
    }
    const progress_key date = progress_date(m->setup.day);
    if (medal_of_game(live) > challenge_medal_of_day(app, m->setup.day)) {
        app_earn(app, PROGRESS_MEDALS, date.text, medal_of_game(live));
        cues_add_named(&app->sounds, "new-best");
    }
    if (match_score(m) > app_mark(app, PROGRESS_CHALLENGES, date.text)) {
        app_earn(app, PROGRESS_CHALLENGES, date.text, match_score(m));
    }
}

void challenge_write_targets(const play *live, char *text, size_t size)
{
    if (live->medals.highest != MEDAL_NONE) {
        text[0] = '\0';
    }
    for (medal m = MEDAL_BRONZE; m <= live->medals.highest; m++) {
        sp_append(text, size, "%s%s %d", m > MEDAL_BRONZE ? " · " : "", medal_title(m),
                  live->medals.apples[m]);
    }
}

float challenge_draw_next(canvas *c, const ui_context *ui, const play *live, vec at)
{
    if (live->medals.highest == MEDAL_NONE || !play_counts(live)) {
        return at.x;
    }
    const float u = ui->unit;
    const medal next = medal_next(&live->medals, match_score(&live->match));
    if (next != MEDAL_NONE) {
        const color paint = snake_view_world(ui, &live->view)->muted_on_bar;
        at.x += text_drawf(c, (vec){at.x, at.y + 5 * u}, ui_bold(ui, 23, paint, ALIGN_LEFT),
                           " / %d", live->medals.apples[next]);
    }
    medal_draw(c, ui, (vec){at.x + 24 * u, at.y}, 42 * u,
               next != MEDAL_NONE ? next : live->medals.highest, 1);
    return at.x + 42 * u;
}

void challenge_write_title(const play *live, char *text, size_t size)
{
    if (medal_of_game(live) != MEDAL_NONE) {
        snprintf(text, size, "%s medal!", medal_title(medal_of_game(live)));
    }
}

void challenge_draw_result(canvas *c, const ui_context *ui, rect area, const play *live)
{
    area.h = (CHALLENGE_RESULT_HEIGHT - 14) * ui->unit;
    medal_draw_targets(c, ui, area, &live->medals, medal_of_game(live));
}

void challenge_copy_result(app_context *app, const play *live)
{
    const snake_match *m = &live->match;
    const int64_t apples = match_score(m);
    char line[TEXT_BOX_SIZE] = "";
    const size_t size = sizeof line;
    snprintf(line, size, "Serpentine %s: %s, %" PRId64 " apple%s", progress_date(m->setup.day).text,
             medal_title(medal_of_game(live)), apples, apples == 1 ? "" : "s");
    sp_snake_rules rules = snake_setup_rules(&m->setup);
    const char *joint = " (";
    for (const sp_snake_rule *rule; (rule = rule_set_take(&rules)) != NULL; joint = " + ") {
        sp_append(line, size, "%s%s", joint, rule->title);
    }
    if (m->setup.speed != SNAKE_SPEED_NORMAL) {
        sp_append(line, size, ", speed %d", m->setup.speed);
    }
    sp_append(line, size, ")");
    app_copy(app, line);
    toasts_say(&app->messages, "Copied: %s", line);
}
