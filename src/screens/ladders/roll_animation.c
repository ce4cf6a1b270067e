#include "screens/ladders/roll_animation.h"

#include "ui/ui.h"

/* In seconds. Long rolls and long chains hurry, to fit the longest time. */
static const float TUMBLE = 0.6F;
static const float HOP = 0.17F;
static const float LONGEST_WALK = 1.8F;
static const float LONGEST_CHAIN = 3.5F;
static const float BALK = 0.55F;
static const float RETURN = 0.7F;
static const float FOCUS_RATE = 6; /* The view closes on the token at this rate a second. */

/* In squares. */
static const float TOKEN_RADIUS = 0.27F;
static const float MOST_LAG = 2.5F; /* Of the view, behind a moving token. */

static int last_square(const roll_animation *s)
{
    return sp_ladders_board_squares(s->layout.board);
}

static int hop_count(const roll_animation *s)
{
    const sp_ladders_roll *roll = &s->roll;
    switch (roll->motion) {
    case SP_MOTION_ADVANCED: return roll->landed - roll->from;
    case SP_MOTION_BOUNCED: return 2 * last_square(s) - roll->from - roll->landed;
    default: return 0;
    }
}

static void begin_act(roll_animation *s, roll_animation_act act, float duration, int target)
{
    s->act = act;
    s->duration = duration;
    s->target = target;
    if (act == ROLL_ACT_JUMP) {
        cues_add(&s->heard, target > s->shown.squares[s->roll.seat] ? SOUND_LADDER : SOUND_SNAKE);
    } else {
        static const sound SOUNDS[] = {[ROLL_ACT_TUMBLE] = SOUND_DICE,
                                       [ROLL_ACT_HOP] = SOUND_HOP,
                                       [ROLL_ACT_BALK] = SOUND_TURN,
                                       [ROLL_ACT_RETURN] = SOUND_CRASH};
        cues_add(&s->heard, SOUNDS[act]);
        s->heard.rise = MAX(s->hops - 1, 0);
    }
}

static void next_act(roll_animation *s)
{
    const sp_ladders_roll *roll = &s->roll;
    const int hops = hop_count(s);
    const int square = s->shown.squares[roll->seat] = s->target;
    if (s->hops < hops) {
        const int counted = roll->from + ++s->hops;
        begin_act(s, ROLL_ACT_HOP, lesser(HOP, LONGEST_WALK / (float)hops),
                  MIN(counted, 2 * last_square(s) - counted));
    } else if (s->jumps < roll->jumps) {
        const int target = sp_ladders_board_follow(s->layout.board, square);
        const float length =
            vec_length(vec_sub(grid_spot(&s->layout, target), grid_spot(&s->layout, square)));
        s->jumps++;
        begin_act(s, ROLL_ACT_JUMP,
                  lesser(0.5F + 0.13F * length, LONGEST_CHAIN / (float)roll->jumps), target);
    } else if (s->act == ROLL_ACT_TUMBLE && square == roll->to) {
        begin_act(s, ROLL_ACT_BALK, BALK, square);
    } else if (s->act != ROLL_ACT_RETURN && (square != roll->to || roll->bumped != 0)) {
        begin_act(s, ROLL_ACT_RETURN, RETURN, roll->to);
    } else {
        roll_animation_skip(s);
    }
}

void roll_animation_reset(roll_animation *s, const sp_ladders_game *game)
{
    *s = (roll_animation){.layout = grid_of(sp_ladders_course_board(sp_ladders_get_course(game))),
                          .goal = sp_ladders_get_position(game)};
    for (size_t i = 0; i < COUNT_OF(s->roll.faces); i++) {
        s->roll.faces[i] = 1;
    }
    roll_animation_skip(s);
    s->focus = roll_animation_pose(s, s->shown.next).at;
}

void roll_animation_begin(roll_animation *s, const sp_ladders_game *game,
                          const sp_ladders_roll *roll)
{
    roll_animation_skip(s);
    s->goal = sp_ladders_get_position(game);
    s->roll = *roll;
    s->hops = s->jumps = 0;
    begin_act(s, ROLL_ACT_TUMBLE, TUMBLE, roll->from);
}

void roll_animation_skip(roll_animation *s)
{
    s->shown = s->goal;
    s->act = ROLL_ACT_AT_REST;
    s->time = 0;
}

bool roll_animation_advance(roll_animation *s, float seconds)
{
    s->time += s->act != ROLL_ACT_AT_REST ? seconds : 0;
    while (s->act != ROLL_ACT_AT_REST && s->time >= s->duration) {
        s->time -= s->duration;
        next_act(s);
    }
    const vec wanted = roll_animation_pose(s, roll_animation_active_seat(s)).at;
    const float rate = s->act == ROLL_ACT_AT_REST ? FOCUS_RATE : 2 * FOCUS_RATE;
    const vec lag = vec_scale(vec_sub(s->focus, wanted), expf(-rate * seconds));
    const bool travelling = s->act != ROLL_ACT_AT_REST && s->act != ROLL_ACT_TUMBLE;
    s->focus =
        vec_along(wanted, vec_unit(lag), lesser(vec_length(lag), travelling ? MOST_LAG : INFINITY));
    return s->act != ROLL_ACT_AT_REST || vec_length(vec_sub(wanted, s->focus)) > 0.02F;
}

int roll_animation_active_seat(const roll_animation *s)
{
    const bool won = s->goal.squares[s->roll.seat] == last_square(s);
    return s->act != ROLL_ACT_AT_REST || won ? s->roll.seat : s->shown.next;
}

float roll_animation_tumble(const roll_animation *s)
{
    return s->act == ROLL_ACT_TUMBLE && !s->reduced_motion ? 1 - s->time / s->duration : 0;
}

/* Returns a seat's place on a square. Tokens that share one stand in a ring, a little smaller. */
static pose stand(const roll_animation *s, const sp_ladders_position *position, int seat,
                  int square)
{
    if (square == 0) {
        const float pitch = lesser(0.62F, (float)s->layout.columns / (float)position->players);
        return (pose){{((float)seat + 0.5F) * pitch, (float)s->layout.rows + 0.56F * GRID_LANE},
                      lesser(TOKEN_RADIUS, 0.45F * pitch)};
    }
    int sharing = 1;
    int before = 0;
    for (int other = 0; other < position->players; other++) {
        const bool here = other != seat && position->squares[other] == square;
        sharing += here;
        before += here && other < seat;
    }
    static const float RADII[] = {TOKEN_RADIUS, 0.22F, 0.2F, 0.19F, 0.17F, 0.16F};
    static const float RINGS[] = {0, 0.21F, 0.22F, 0.25F, 0.27F, 0.3F};
    const vec way = vec_from_angle(PI + 2 * PI * (float)before / (float)sharing);
    return (pose){vec_along(grid_spot(&s->layout, square), way, RINGS[sharing - 1]),
                  RADII[sharing - 1]};
}

static pose leap(pose from, pose to, float t, float height)
{
    const float lift = height * ease_pulse(t);
    const vec ground = vec_lerp(from.at, to.at, t);
    return (pose){{ground.x, ground.y - lift}, lerp(from.radius, to.radius, t) * (1 + 0.5F * lift)};
}

/* A token takes a ladder rung by rung, and gathers speed down a snake. */
static pose ride(const roll_animation *s, pose from, pose to, sp_ladders_jump jump, float t)
{
    const float rungs = roundf(s->duration * 7);
    const float progress = jump.to > jump.from && rungs > 0
                               ? t - sinf(2 * PI * rungs * t) / (2 * PI * rungs)
                               : ease_in_out(t * (0.4F + 0.6F * t));
    const vec astray = vec_lerp(vec_sub(from.at, grid_spot(&s->layout, jump.from)),
                                vec_sub(to.at, grid_spot(&s->layout, jump.to)), progress);
    return (pose){vec_add(grid_along_jump(&s->layout, jump, progress), astray),
                  lerp(from.radius, to.radius, progress)};
}

pose roll_animation_pose(const roll_animation *s, int seat)
{
    const int square = s->shown.squares[seat];
    pose from = stand(s, &s->shown, seat, square);
    if (s->act == ROLL_ACT_AT_REST || (seat != s->roll.seat && s->act != ROLL_ACT_RETURN)) {
        return from;
    }
    const float t = s->time / s->duration;
    const pose to = stand(s, &s->shown, seat, s->target);
    const int home = s->goal.squares[seat];
    switch (s->act) {
    case ROLL_ACT_HOP: return leap(from, to, t, s->reduced_motion ? 0 : 0.3F);
    case ROLL_ACT_JUMP: return ride(s, from, to, (sp_ladders_jump){square, s->target}, t);
    case ROLL_ACT_RETURN:
        return leap(from, stand(s, &s->goal, seat, home), ease_in_out(t),
                    home != square && !s->reduced_motion ? 1 : 0);
    case ROLL_ACT_BALK:
        from.at.x += s->reduced_motion ? 0 : 0.12F * (1 - t) * sinf(6 * PI * t);
        return from;
    default: return from;
    }
}
