#include "screens/ladders/roll_animation.h"

#include "ui/ui.h"

/* In seconds. Long rolls and long chains hurry, to fit the longest time. */
static const float TUMBLE = 0.8F;
static const float HOP = 0.21F;
static const float RUNG = 0.11F;
static const float LONGEST_WALK = 1.8F;
static const float LONGEST_CHAIN = 3.5F;
static const float BALK = 0.55F;
static const float RETURN = 0.7F;
static const float FOCUS_RATE = 6; /* The view closes on the token at this rate a second. */

/* In squares. */
static const float MOST_LAG = 2.5F; /* Of the view, behind a moving token. */

/* Shares of an act. */
static const float FLIGHT = 0.72F; /* Of a hop. The rest is its landing. */
static const float GULP = 0.22F;   /* Of a snake's jump, as is the next. */
static const float POP = 0.14F;

static int last_square(const roll_animation *anim)
{
    return sp_ladders_board_squares(anim->layout.board);
}

int roll_animation_steps(const roll_animation *anim)
{
    const sp_ladders_roll *roll = &anim->roll;
    switch (roll->motion) {
    case SP_MOTION_ADVANCED: return roll->landed - roll->from;
    case SP_MOTION_BOUNCED: return 2 * last_square(anim) - roll->from - roll->landed;
    default: return 0;
    }
}

int roll_animation_step(const roll_animation *anim, int count)
{
    return MIN(anim->roll.from + count, 2 * last_square(anim) - anim->roll.from - count);
}

static void begin_act(roll_animation *anim, roll_animation_act act, float duration, int target)
{
    anim->act = act;
    anim->duration = duration;
    anim->target = target;
    if (act == ROLL_ACT_JUMP) {
        cues_add(&anim->heard,
                 target > anim->shown.squares[anim->roll.seat] ? SOUND_LADDER : SOUND_SNAKE);
    } else {
        static const sound SOUNDS[] = {[ROLL_ACT_TUMBLE] = SOUND_DICE,
                                       [ROLL_ACT_HOP] = SOUND_HOP,
                                       [ROLL_ACT_BALK] = SOUND_TURN,
                                       [ROLL_ACT_RETURN] = SOUND_CRASH};
        cues_add(&anim->heard, SOUNDS[act]);
        anim->heard.rise = MAX(anim->hops - 1, 0);
    }
}

static float jump_seconds(const grid *g, sp_ladders_jump jump)
{
    const float length = vec_length(vec_sub(grid_spot(g, jump.to), grid_spot(g, jump.from)));
    return jump.to > jump.from ? 0.2F + RUNG * (float)grid_rungs(g, jump) : 1.1F + 0.15F * length;
}

static void next_act(roll_animation *anim)
{
    const sp_ladders_roll *roll = &anim->roll;
    const int hops = roll_animation_steps(anim);
    const int square = anim->shown.squares[roll->seat] = anim->target;
    if (anim->waits) {
        anim->act = ROLL_ACT_WAIT;
    } else if (anim->hops < hops) {
        anim->hops++;
        begin_act(anim, ROLL_ACT_HOP, lesser(HOP, LONGEST_WALK / (float)hops),
                  roll_animation_step(anim, anim->hops));
    } else if (anim->jumps < roll->jumps) {
        const int target = sp_ladders_board_follow(anim->layout.board, square);
        const float usual = jump_seconds(&anim->layout, (sp_ladders_jump){square, target});
        anim->jumps++;
        begin_act(anim, ROLL_ACT_JUMP, lesser(usual, LONGEST_CHAIN / (float)roll->jumps), target);
    } else if (anim->act == ROLL_ACT_TUMBLE && square == roll->to) {
        begin_act(anim, ROLL_ACT_BALK, BALK, square);
    } else if (anim->act != ROLL_ACT_RETURN && (square != roll->to || roll->bumped != 0)) {
        begin_act(anim, ROLL_ACT_RETURN, RETURN, roll->to);
    } else {
        roll_animation_skip(anim);
    }
}

void roll_animation_reset(roll_animation *anim, const sp_ladders_game *game)
{
    *anim =
        (roll_animation){.layout = grid_of(sp_ladders_course_board(sp_ladders_get_course(game))),
                         .goal = sp_ladders_get_position(game)};
    for (size_t i = 0; i < COUNT_OF(anim->roll.faces); i++) {
        anim->roll.faces[i] = 1;
    }
    roll_animation_skip(anim);
    anim->focus = roll_animation_pose(anim, anim->shown.next).at;
}

void roll_animation_begin(roll_animation *anim, const sp_ladders_game *game,
                          const sp_ladders_roll *roll)
{
    roll_animation_skip(anim);
    anim->goal = sp_ladders_get_position(game);
    anim->roll = *roll;
    anim->hops = anim->jumps = anim->watched = 0;
    begin_act(anim, ROLL_ACT_TUMBLE, TUMBLE, roll->from);
}

void roll_animation_end_tumble(roll_animation *anim)
{
    anim->act = ROLL_ACT_TUMBLE;
    anim->time = 0;
    next_act(anim);
}

static bool is_acting(const roll_animation *anim)
{
    return anim->act != ROLL_ACT_AT_REST && anim->act != ROLL_ACT_WAIT;
}

void roll_animation_skip(roll_animation *anim)
{
    anim->waits = false;
    anim->shown = anim->goal;
    anim->act = ROLL_ACT_AT_REST;
    anim->time = 0;
}

bool roll_animation_advance(roll_animation *anim, float seconds)
{
    anim->time += is_acting(anim) ? seconds : 0;
    while (is_acting(anim) && anim->time >= anim->duration) {
        anim->time -= anim->duration;
        next_act(anim);
    }
    const vec wanted = anim->act == ROLL_ACT_WAIT && anim->watched > 0
                           ? grid_centre(&anim->layout, anim->watched)
                           : roll_animation_pose(anim, roll_animation_active_seat(anim)).at;
    const float rate = anim->act == ROLL_ACT_AT_REST ? FOCUS_RATE : 2 * FOCUS_RATE;
    const vec lag = vec_scale(vec_sub(anim->focus, wanted), expf(-rate * seconds));
    const bool travelling = is_acting(anim) && anim->act != ROLL_ACT_TUMBLE;
    anim->focus =
        vec_along(wanted, vec_unit(lag), lesser(vec_length(lag), travelling ? MOST_LAG : INFINITY));
    return is_acting(anim) || vec_length(vec_sub(wanted, anim->focus)) > 0.02F;
}

int roll_animation_active_seat(const roll_animation *anim)
{
    return anim->act != ROLL_ACT_AT_REST ? anim->roll.seat : anim->shown.next;
}

float roll_animation_tumble(const roll_animation *anim)
{
    return anim->act == ROLL_ACT_TUMBLE && !anim->reduced_motion ? 1 - anim->time / anim->duration
                                                                 : 0;
}

/* Returns a seat's place on a square. Tokens that share one stand in a ring, a little smaller. */
static pose stand(const roll_animation *anim, const sp_ladders_position *position, int seat,
                  int square)
{
    if (square == 0) {
        const float pitch = grid_start_pitch(&anim->layout, position->players);
        return (pose){.at = grid_start(&anim->layout, position->players, seat),
                      .radius = lesser(TOKEN_RADIUS, 0.43F * pitch)};
    }
    int sharing = 1;
    int before = 0;
    for (int other = 0; other < position->players; other++) {
        const bool here = other != seat && position->squares[other] == square;
        sharing += here;
        before += here && other < seat;
    }
    static const float RADII[] = {TOKEN_RADIUS, 0.23F, 0.21F, 0.2F, 0.17F, 0.16F};
    static const float RINGS[] = {0, 0.21F, 0.22F, 0.25F, 0.27F, 0.3F};
    const vec way = vec_from_angle(PI + 2 * PI * (float)before / (float)sharing);
    return (pose){.at = vec_along(grid_spot(&anim->layout, square), way, RINGS[sharing - 1]),
                  .radius = RADII[sharing - 1]};
}

static pose glide(pose from, pose to, float t)
{
    return (pose){.at = vec_lerp(from.at, to.at, t), .radius = lerp(from.radius, to.radius, t)};
}

/* A token stretches in the air, and is squashed as it lands. */
static pose leap(pose from, pose to, float t, float height)
{
    const float flown = lesser(t / FLIGHT, 1);
    pose token = glide(from, to, flown);
    token.lift = height * ease_pulse(flown);
    token.squash = ease_pulse((t - FLIGHT) / (1 - FLIGHT)) - 0.6F * ease_pulse(flown);
    token.lean = 0.2F * clamp(to.at.x - from.at.x, -1, 1) * ease_pulse(flown);
    return token;
}

/* Returns a token that is `progress` of the way along a jump. */
static pose ride(const grid *g, pose from, pose to, sp_ladders_jump jump, float progress)
{
    pose token = glide(from, to, progress);
    const vec straight = vec_lerp(grid_spot(g, jump.from), grid_spot(g, jump.to), progress);
    token.at = vec_add(token.at, vec_sub(grid_along_jump(g, jump, progress), straight));
    return token;
}

/* A token pauses on each rung, and sways from foot to foot. */
static pose climb(const grid *g, pose from, pose to, sp_ladders_jump ladder, float t)
{
    const float half_turns = PI * (float)grid_rungs(g, ladder);
    pose token = ride(g, from, to, ladder, t - sinf(2 * half_turns * t) / (2 * half_turns));
    token.lean = 0.2F * sinf(half_turns * t);
    return token;
}

/* Returns how far down a snake a token is. It gathers speed between the gulp and the pop. */
static float slid(float t)
{
    const float sliding = clamp((t - GULP) / (1 - GULP - POP), 0, 1);
    return ease_in_out(sliding * (0.5F + 0.5F * sliding));
}

static float swallowed(float t)
{
    return lesser(ease_in_out(t / GULP), ease_in_out((1 - t) / POP));
}

/* A token shrinks into the mouth, rolls down inside the snake, and pops out at the tail. */
static pose slide(const grid *g, pose from, pose to, sp_ladders_jump snake, float t)
{
    const float inside = swallowed(t);
    pose token = ride(g, from, to, snake, slid(t));
    token.at = vec_lerp(token.at, grid_along_jump(g, snake, slid(t)), inside);
    token.radius = lerp(token.radius, 0.55F * TOKEN_RADIUS, inside);
    token.lift = 0.45F * ease_pulse(t / GULP) + 0.3F * ease_pulse((1 - t) / POP);
    token.lean = 4 * PI * slid(t);
    token.swallowed = inside;
    return token;
}

static pose act_out(const roll_animation *anim, int seat)
{
    const int square = anim->shown.squares[seat];
    pose from = stand(anim, &anim->shown, seat, square);
    if (anim->act == ROLL_ACT_AT_REST ||
        (seat != anim->roll.seat && anim->act != ROLL_ACT_RETURN)) {
        return from;
    }
    const float t = anim->time / anim->duration;
    const pose to = stand(anim, &anim->shown, seat, anim->target);
    const sp_ladders_jump jump = {square, anim->target};
    const int home = anim->goal.squares[seat];
    switch (anim->act) {
    case ROLL_ACT_HOP: return leap(from, to, t, 0.38F);
    case ROLL_ACT_JUMP:
        return jump.to > jump.from ? climb(&anim->layout, from, to, jump, t)
                                   : slide(&anim->layout, from, to, jump, t);
    case ROLL_ACT_RETURN:
        return home != square ? leap(from, stand(anim, &anim->goal, seat, home), t, 1)
                              : glide(from, stand(anim, &anim->goal, seat, home), t);
    case ROLL_ACT_BALK: from.lean = 0.4F * (1 - t) * sinf(6 * PI * t); return from;
    default: return from;
    }
}

pose roll_animation_pose(const roll_animation *anim, int seat)
{
    const pose token = act_out(anim, seat);
    return anim->reduced_motion
               ? (pose){.at = token.at, .radius = token.radius, .swallowed = token.swallowed}
               : token;
}

appetite roll_animation_appetite(const roll_animation *anim, sp_dice_shape dice)
{
    const int square = anim->shown.squares[roll_animation_active_seat(anim)];
    if (anim->act == ROLL_ACT_JUMP && anim->target < square) {
        const float t = anim->time / anim->duration;
        return t < GULP ? (appetite){.first = square, .last = square}
                        : (appetite){.fed = square, .along = slid(t), .bulge = swallowed(t)};
    }
    const int from = anim->act == ROLL_ACT_AT_REST ? square : anim->roll.from;
    return (appetite){.first = from + dice.count, .last = from + dice.count * dice.sides};
}
