#include "screens/snake/play_sound.h"

#include <stdio.h>

#include "options/rule_set.h"

/* A meal this soon after the last sounds a step higher. */
static const float STREAK_SECONDS = 3;

/* The length of snake at which the music has all of its layers. */
static const float FULLEST_LENGTH = 30;

static bool is_rival(const snake_match *m, size_t snake)
{
    return (int)sp_snake_get_info(m->game, snake).seat >= MAX(m->setup.players, 1);
}

/* Asks for the effect SUBJECT-EVENT, which is silent unless it has a file. */
static void cue_event(cues *sounds, const char *subject, const char *event)
{
    char name[64];
    snprintf(name, sizeof name, "%s-%s", subject, event);
    cues_add_named(sounds, name);
}

static void cue_item(cues *sounds, const sp_snake_change *change, const char *event)
{
    cue_event(sounds, change->item.kind->name, event);
}

static void cue_rules(cues *sounds, sp_snake_rules rules)
{
    for (const sp_snake_rule *rule; (rule = rule_set_take(&rules)) != NULL;) {
        cue_event(sounds, rule->name, "start");
    }
}

static void cue_meal(play *p, const sp_snake_change *change)
{
    if (!is_rival(&p->match, change->snake)) {
        p->streak = p->view.snakes[change->snake].since_meal < STREAK_SECONDS ? p->streak + 1 : 0;
        p->sounds->rise = p->streak;
        cues_add(p->sounds, SOUND_EAT);
        cue_item(p->sounds, change, "eaten");
    }
}

static void cue_change(play *p, const sp_snake_change *change)
{
    switch (change->kind) {
    case SP_CHANGE_SPAWNED: cue_item(p->sounds, change, "spawned"); break;
    case SP_CHANGE_EXPIRED: cue_item(p->sounds, change, "expired"); break;
    case SP_CHANGE_TAKEN: cue_item(p->sounds, change, "taken"); break;
    case SP_CHANGE_OPENED: cue_item(p->sounds, change, "opened"); break;
    case SP_CHANGE_MOVED: cue_item(p->sounds, change, "moved"); break;
    case SP_CHANGE_RETURNED: cues_add_named(p->sounds, "returned"); break;
    case SP_CHANGE_EATEN: cue_meal(p, change); break;
    case SP_CHANGE_TURNED: cues_add_named(p->sounds, "turned"); break;
    case SP_CHANGE_SHRANK: cues_add_named(p->sounds, "shrank"); break;
    default: break;
    }
}

void play_sound_tick(play *p)
{
    const snake_match *m = &p->match;
    const bool hurried = play_speed(p) > SNAKE_SPEED_MAX;
    if (sp_snake_get_tick(m->game) == 1) {
        cue_rules(p->sounds, sp_snake_get_rules(m->game));
    }
    for (size_t i = 0; !hurried && i < sp_snake_change_count(m->game); i++) {
        const sp_snake_change change = sp_snake_get_change(m->game, i);
        cue_change(p, &change);
    }
    for (size_t i = 0; i < sp_snake_count_all(m->game); i++) {
        if (m->events[i].crash != SP_CRASH_NONE) {
            cues_add(p->sounds, SOUND_CRASH);
        } else if (m->events[i].warped && m->events[i].moved && !hurried && !is_rival(m, i)) {
            cues_add_named(p->sounds, "teleport");
        }
    }
    const int winner = m->state != MATCH_PLAYING ? sp_snake_get_winner(m->game) : -1;
    const bool is_stage = snake_setup_stage(&m->setup) != NULL;
    if (is_stage ? m->state == MATCH_WON : winner >= 0 && winner < m->setup.players) {
        cues_add(p->sounds, SOUND_WIN);
    }
}

music play_sound_music(const play *p, const char *tune)
{
    const float length = (float)sp_snake_get_info(p->match.game, p->view.focus).length;
    return (music){.tune = tune,
                   .intensity = lesser(length / FULLEST_LENGTH, 1),
                   .paused = p->phase == PHASE_PAUSED || p->phase == PHASE_ENDED};
}
