#include "report/ladders_title.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "os/paths.h"
#include "store/boards.h"

/* A file goes without its folder and extension. */
static ladders_title name_of(const ladders_setup *setup)
{
    ladders_title title;
    const char *name = os_base_name(setup->board);
    const char *dot = strrchr(name, '.');
    sp_utf8_tidy(title.text, sizeof title.text, name,
                 dot != NULL && dot > name ? (size_t)(dot - name) : strlen(name));
    if (boards_is_built_in(setup)) {
        title.text[0] = (char)toupper((unsigned char)title.text[0]);
    }
    return title;
}

ladders_title ladders_title_of(const ladders_setup *setup, const sp_ladders_board *board)
{
    ladders_title title;
    if (sp_ladders_board_title(board)[0] != '\0') {
        snprintf(title.text, sizeof title.text, "%s", sp_ladders_board_title(board));
    } else if (ladders_setup_is_random(setup)) {
        snprintf(title.text, sizeof title.text, "Random board %" PRIu64, setup->seed);
    } else {
        title = name_of(setup);
    }
    return title;
}
