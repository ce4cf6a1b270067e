/*
 * A bot's answers: each move and each forfeit is the one that the protocol calls for. No command
 * runs, because this file stands in for os/child.h. The input is the bot's output, and the byte
 * PAUSE holds the rest of it back until the next tick.
 */
#include <string.h>

#include "bots/bot.h"
#include "fuzz/fuzz.h"
#include "os/child.h"
#include "store/levels.h"

enum {
    PAUSE = 0xFF,
    LONGEST_LINE = 80,
    MOST_TICKS = 40
};

/* The output that is still to come, and what the protocol makes of the part that has been read. */
struct os_child {
    const uint8_t *rest, *end;
    bool running, broke_protocol;
    int answers;
    sp_dir answer, line_move;
    size_t line_size, line_moves;
};

static os_child program; /* os_child_start() is given nothing by which to find it. */

static void judge(os_child *child, char byte)
{
    static const char MOVES[] = "URDLurdl"; /* In the order of sp_dir. */
    static const char BLANKS[] = " \t\v\f\r,";
    static const char BOM[] = "\xEF\xBB\xBF";
    if (byte == '\n') {
        child->broke_protocol |= child->line_moves != 1 || child->line_move == SP_DIR_NONE;
        child->answer = child->line_move;
        child->answers++;
        child->line_size = child->line_moves = 0;
        return;
    }
    const size_t at = child->line_size++;
    child->broke_protocol |= child->line_size > LONGEST_LINE;
    const bool in_bom = child->line_moves == 0 && at < strlen(BOM) && byte == BOM[at];
    if (!in_bom && memchr(BLANKS, byte, sizeof BLANKS - 1) == NULL) {
        const char *move = memchr(MOVES, byte, sizeof MOVES - 1);
        child->line_move = move != NULL ? (sp_dir)(SP_DIR_UP + (move - MOVES) % 4) : SP_DIR_NONE;
        child->line_moves++;
    }
}

os_child *os_child_start(const char *command)
{
    (void)command;
    program.running = true;
    return &program;
}

os_ending os_child_stop(os_child *child, int64_t patience)
{
    (void)patience;
    expect(child->running);
    child->running = false;
    return (os_ending){.by_itself = true};
}

ptrdiff_t os_child_write(os_child *child, const char *bytes, size_t size)
{
    expect(child->running && bytes[size - 1] == '\n');
    return (ptrdiff_t)size;
}

ptrdiff_t os_child_read(os_child *child, char *buffer, size_t size)
{
    expect(child->running);
    if (child->rest == child->end) {
        child->broke_protocol = true;
        return -1;
    }
    size_t count = 0;
    for (; count < size && child->rest < child->end && *child->rest != PAUSE; count++) {
        buffer[count] = (char)*child->rest++;
        judge(child, buffer[count]);
    }
    child->rest += child->rest < child->end && *child->rest == PAUSE;
    return (ptrdiff_t)count;
}

bool os_child_has_read(const os_child *child)
{
    return child->running;
}

void os_child_wait(const os_child *child, bool writing, int64_t patience)
{
    expect(child->running && !writing && patience <= 0);
}

static snake_match started_match(void)
{
    snake_setup setup = snake_setup_default();
    setup.has_seed = true;
    snake_match m = {0};
    expect(levels_prepare(&setup, NULL) == SP_OK && match_start(&m, &setup, NULL) == SP_OK);
    snake_setup_release(&setup);
    return m;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    program = (os_child){.rest = data, .end = data + size};
    snake_match m = started_match();
    bot *b = bot_create("input", NULL);
    for (int asked = 1; asked <= MOST_TICKS && bot_fault(b) == NULL; asked++) {
        expect(bot_send(b, &m, 0, NULL) == SP_OK);
        bot_wait(b, 0);
        const sp_dir move = bot_take(b);
        const int owed = asked - program.answers;
        const bool forfeits = program.broke_protocol || owed < 0 || owed >= BOT_MOST_BEHIND;
        expect((bot_fault(b) != NULL) == forfeits && program.running == !forfeits);
        expect(move == (forfeits || owed > 0 ? SP_DIR_NONE : program.answer));
    }
    if (bot_fault(b) != NULL) {
        expect(bot_fault(b)[0] != '\0');
        expect_printable(bot_fault(b));
    }
    bot_destroy(b);
    expect(!program.running);
    match_release(&m);
    return 0;
}
