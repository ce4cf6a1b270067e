/* Every trophy, in the order in which they are shown. */
#include <assert.h>

#include "base/macros.h"
#include "trophies/readers.h"

const char *const TROPHY_GROUP_TITLES[TROPHY_GROUPS] = {
    [TROPHIES_SNAKE] = "Snake",
    [TROPHIES_LADDERS] = "Snakes and Ladders",
    [TROPHIES_JOURNEY] = "Adventure and Daily",
    [TROPHIES_PUZZLES] = "Puzzles",
};

#define TICK(reader) .group = TROPHIES_SNAKE, .on_tick = (reader)
#define COLLECT(reader) .group = TROPHIES_SNAKE, .collect = (reader)
#define ROLL(reader) .group = TROPHIES_LADDERS, .on_roll = (reader)
#define MARKS(reader) .group = TROPHIES_JOURNEY, .on_marks = (reader)
#define PUZZLES(grade) .group = TROPHIES_PUZZLES, .on_marks = read_puzzles, .least = (grade)
#define SKILL .skill = true

static const trophy TROPHIES[] = {
    {"appetiser", "Appetiser", "Eat 5 apples in one game", "items/apple", 5, TICK(read_apples)},
    {"ouroboros", "Ouroboros", "Run into your own body", "trophies/ouroboros", 1, TICK(read_crash),
     .subject = "self"},
    {"square-meal", "Square Meal", "Eat 25 apples in one game", "trophies/plate", 25,
     TICK(read_apples), SKILL},
    {"long-story", "Long Story", "Eat 50 apples in one game", "trophies/book", 50,
     TICK(read_apples), SKILL},
    {"centipede", "Centipede", "Eat 100 apples in one game", "trophies/centipede", 100,
     TICK(read_apples), SKILL},
    {"no-vacancy", "No Vacancy", "Fill 100% of the board with snake", "trophies/full", 100,
     TICK(read_board_filled), SKILL},
    {"fast-food", "Fast Food", "Eat 20 apples in one game at fast speed", "trophies/bolt", 20,
     TICK(read_apples_at_speed), .least = SNAKE_SPEED_FAST, SKILL},
    {"always-right", "Always Right", "Eat 10 apples in a row with no left turn", "trophies/right",
     10, TICK(read_apples_since_left), SKILL},
    {"dizzy", "Dizzy", "Chase your tail for 16 moves, at length 8 or more", "trophies/spiral", 16,
     TICK(read_tail_chase), .least = 8},
    {"dine-and-dash", "Dine and Dash", "Finish a sprint", "menu/stopwatch", SNAKE_GOAL_SHORT,
     TICK(read_sprint), SKILL},
    {"globetrotter", "Globetrotter", "Wrap round the edge 10 times in one game", "mix/wrap", 10,
     TICK(read_wraps)},
    {"frequent-flyer", "Frequent Flyer", "Go through 10 portals in one game", "rules/portals", 10,
     TICK(read_warps)},
    {"who-needs-a-cat", "Who Needs a Cat?", "Catch 3 mice in one game of Bonus", "items/mouse", 3,
     TICK(read_prizes), .subject = "mouse", SKILL},
    {"midnight-snack", "Midnight Snack", "Eat 20 apples in one game of Dark", "rules/dark", 20,
     TICK(read_apples), .subject = "dark", SKILL},
    {"cold-cuts", "Cold Cuts", "Eat 20 apples in one game of Ice", "rules/ice", 20,
     TICK(read_apples), .subject = "ice", SKILL},
    {"table-for-two", "Table for Two", "Eat 15 apples in one game of Mirror", "rules/mirror", 15,
     TICK(read_apples), .subject = "mirror", SKILL},
    {"home-delivery", "Home Delivery", "Eat 10 apples in one game of Crates", "items/crate", 10,
     TICK(read_apples), .subject = "crates", SKILL},
    {"close-shave", "Close Shave", "Lose your tail to a mine, and live", "items/mine", 1,
     TICK(read_blast_survived)},
    {"kitchen-sink", "Kitchen Sink", "Eat 15 apples in one game with 4 rules on", "mix/shuffle", 15,
     TICK(read_apples_under_rules), .least = 4, SKILL},
    {"tasting-menu", "Tasting Menu", "Eat an apple under 12 different rules", "rules/feast", 12,
     COLLECT(collect_rules)},
    {"magpie", "Magpie", "Pick up 4 different power-ups or prizes", "items/magnet", 4,
     COLLECT(collect_prizes)},
    {"crash-course", "Crash Course", "Crash in 6 different ways", "items/helmet", 6,
     COLLECT(collect_crashes)},
    {"roadblock", "Roadblock", "Make a rival run into you", "trophies/cone", 1,
     TICK(read_rival_blocked), SKILL},
    {"apex-predator", "Apex Predator", "Win a match against a hard rival", "board/crown", 1,
     TICK(read_rivals_beaten), .least = SP_RIVAL_HARD, SKILL},

    {"leg-up", "Leg Up", "Climb a ladder", "trophies/ladder", 1, ROLL(read_ladders)},
    {"king-of-the-castle", "King of the Castle", "Win a game against anyone", "ladders/castle", 1,
     ROLL(read_win), SKILL},
    {"social-climber", "Social Climber", "Climb 4 ladders in one game", "trophies/ladders", 4,
     ROLL(read_ladders), SKILL},
    {"dish-of-the-day", "Dish of the Day", "Slide down 5 snakes in one game", "trophies/cloche", 5,
     ROLL(read_snakes)},
    {"long-way-down", "Long Way Down", "Slide back 40 squares in one move", "trophies/parachute",
     40, ROLL(read_fall)},
    {"so-near", "So Near", "Meet a snake within 5 squares of the finish", "board/sweat", 1,
     ROLL(read_late_fall), .least = 5},
    {"deja-vu", "Déjà Vu", "Roll the same number 3 times in a row", "trophies/dice", 3,
     ROLL(read_same_rolls)},
    {"after-you", "After You", "Bump another player back to the start", "board/impact", 1,
     ROLL(read_bump)},
    {"boing", "Boing", "Bounce back from the last square", "ladders/frog", 1, ROLL(read_bounce)},
    {"snake-charmer", "Snake Charmer", "Win without meeting a snake", "trophies/notes", 1,
     ROLL(read_win_without_snakes), SKILL},
    {"grand-entrance", "Grand Entrance", "Win by a ladder to the last square", "ladders/crown", 1,
     ROLL(read_win_by_ladder), SKILL},
    {"hare-today", "Hare Today", "Win after being 40 squares behind", "ladders/rabbit", 1,
     ROLL(read_win_from_behind), .least = 40, SKILL},

    {"starstruck", "Starstruck", "Earn all three stars of a stage", "board/star", 1,
     MARKS(read_perfect_stages)},
    {"rising-star", "Rising Star", "Earn 30 stars in the adventure", "trophies/comet", 30,
     MARKS(read_stars)},
    {"constellation", "Constellation", "Earn 100 stars in the adventure", "trophies/constellation",
     100, MARKS(read_stars)},
    {"on-the-podium", "On the Podium", "Win a daily medal", "trophies/podium", 1,
     MARKS(read_medals), .least = 1},
    {"gold-digger", "Gold Digger", "Win 5 gold medals", "trophies/medal", 5, MARKS(read_medals),
     .least = 3},
    {"an-apple-a-day", "An Apple a Day", "Keep a daily streak for 7 days", "trophies/calendar", 7,
     MARKS(read_streak)},

    {"food-for-thought", "Food for Thought", "Solve a puzzle", "puzzle/tick", 1,
     PUZZLES(PUZZLE_SOLVED)},
    {"bright-spark", "Bright Spark", "Solve 12 puzzles", "trophies/bulb", 12,
     PUZZLES(PUZZLE_SOLVED)},
    {"untangled", "Untangled", "Solve 30 puzzles", "trophies/jigsaw", 30, PUZZLES(PUZZLE_SOLVED)},
    {"par-for-the-course", "Par for the Course", "Solve 6 puzzles in par", "trophies/flag", 6,
     PUZZLES(PUZZLE_CROWNED)},
    {"king-cobra", "King Cobra", "Solve 30 puzzles in par", "trophies/cushion", 30,
     PUZZLES(PUZZLE_CROWNED)},
};

static_assert(COUNT_OF(TROPHIES) <= TROPHY_MAX, "a watch has a tally for each trophy");

size_t trophy_count(void)
{
    return COUNT_OF(TROPHIES);
}

const trophy *trophy_at(size_t index)
{
    assert(index < COUNT_OF(TROPHIES));
    return &TROPHIES[index];
}
