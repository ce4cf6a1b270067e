#include "options/worlds.h"

const option_word WORLD_WORDS[] = {{"auto", .title = "Automatic"},
                                   {"meadow", .title = "Meadow"},
                                   {"desert", .title = "Desert"},
                                   {"glacier", .title = "Glacier"},
                                   {"cave", .title = "Cave"},
                                   {"volcano", .title = "Volcano"},
                                   {0}};
