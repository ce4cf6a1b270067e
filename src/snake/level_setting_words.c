#include "snake/level_setting_words.h"

const level_key SP_LEVEL_SETTINGS[SETTING_COUNT] = {
    [SETTING_ID] = {"id", "id back-door", false},
    [SETTING_IDEA] = {"idea", "idea Go round the back.", false},
    [SETTING_WORLD] = {"world", "world desert", false},
    [SETTING_RULES] = {"rules", "rules crates, bonus", false},
    [SETTING_LENGTH] = {"length", "length 3", false},
    [SETTING_SPEED] = {"speed", "speed 7", false},
    [SETTING_WRAP] = {"wrap", "wrap on", false},
    [SETTING_FOOD] = {"food", "food 2", false},
    [SETTING_SEED] = {"seed", "seed 12", false},
    [SETTING_GOAL] = {"goal", "goal eat 10", false},
    [SETTING_LIMIT] = {"limit", "limit 90", false},
    [SETTING_PAR] = {"par", "par 14", false},
    [SETTING_STAR] = {"star", "star time 30", true},
    [SETTING_RIVAL] = {"rival", "rival hard Fang", true},
};

const level_choice SP_LEVEL_GOALS[] = {[SP_GOAL_EAT - 1] = {"eat", 1, LEVEL_MAX_AMOUNT},
                                       [SP_GOAL_SURVIVE - 1] = {"survive", 1, LEVEL_MAX_SECONDS},
                                       [SP_GOAL_EXIT - 1] = {"exit", 0, LEVEL_MAX_AMOUNT},
                                       [SP_GOAL_OUTLAST - 1] = {"outlast", 0, 0},
                                       [SP_GOAL_RACE - 1] = {"race", 1, LEVEL_MAX_AMOUNT}};

const level_choice SP_LEVEL_STARS[] = {[SP_STAR_TIME] = {"time", 1, LEVEL_MAX_SECONDS},
                                       [SP_STAR_EAT] = {"eat", 1, LEVEL_MAX_AMOUNT},
                                       [SP_STAR_DIET] = {"diet", 0, LEVEL_MAX_AMOUNT},
                                       [SP_STAR_TURNS] = {"turns", 0, LEVEL_MAX_AMOUNT},
                                       [SP_STAR_TAKE] = {"take", 1, LEVEL_MAX_AMOUNT},
                                       [SP_STAR_POINTS] = {"points", 1, LEVEL_MAX_AMOUNT},
                                       [SP_STAR_LEAD] = {"lead", 1, LEVEL_MAX_AMOUNT},
                                       [SP_STAR_PUSHES] = {"pushes", 0, LEVEL_MAX_AMOUNT},
                                       [SP_STAR_WARPS] = {"warps", 0, LEVEL_MAX_AMOUNT}};

const level_choice SP_LEVEL_STRENGTHS[] = {{.word = "easy"}, {.word = "normal"}, {.word = "hard"}};
