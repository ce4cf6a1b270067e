#include "screens/snake/card.h"

#include "screens/snake/draw.h"
#include "screens/snake/ghost.h"
#include "screens/snake/overlay.h"
#include "screens/snake/result.h"

static dialog_button way_on(const play *live)
{
    return live->match.state == MATCH_BETWEEN_ROUNDS
               ? (dialog_button){CARD_NEXT_ROUND, "Go on", "Space", 0}
               : (dialog_button){CARD_RESTART, "Play again", "Space", 'r'};
}

void card_arrange(dialog *card, const ui_context *ui, const play *live)
{
    dialog_button buttons[] = {
        {CARD_RESUME, "Resume", "Esc", 0},     {CARD_RESTART, "Restart", "R", 'r'},
        {CARD_SETTINGS, "Settings", "T", 't'}, {CARD_HELP, "Help", "?", '/'},
        {CARD_SETUP, "Set-up", "U", 'u'},      {CARD_HOME, "Home", "H", 'h'},
        {CARD_QUIT, "Quit", "Q", 'q'}};
    const camera view = camera_aim(&live->view, snake_board_room(ui), ui->unit);
    const bool ended = live->phase == PHASE_ENDED;
    float extra_height = 0;
    if (ended) {
        buttons[0] = way_on(live);
        buttons[1] = (dialog_button){CARD_LAST_SECONDS, "Slow motion", "O", 'o'};
        buttons[2] = (dialog_button){CARD_RACE, "Race this run", "G", 'g'};
        buttons[3] = (dialog_button){CARD_SCORES, "Scores", "B", 'b'};
        extra_height = result_describe(card, live);
    } else {
        snprintf(card->title, sizeof card->title, "Snake");
        snprintf(card->detail, sizeof card->detail, "If you leave, this game will wait for you");
    }
    dialog_arrange(card, ui, buttons, COUNT_OF(buttons), extra_height,
                   overlay_head_area(ui, &view, &live->view));
    card->buttons.widgets[2].disabled = ended && !ghost_can_race(&live->match);
}

int card_choose(dialog *card, app_context *app, const play *live, const action *act)
{
    const bool ended = live->phase == PHASE_ENDED;
    if (act->repeat) {
        return 0;
    }
    if (act->kind == ACTION_BACK) {
        return ended ? CARD_HOME : CARD_RESUME;
    }
    if (ended && act->letter == ' ') {
        return way_on(live).id; /* As its label says, wherever the focus is. */
    }
    return app_form(app, &card->buttons, act).id;
}
