/* Laying out the page. Its colours, and the shapes that never change, are in assets/print. */
#include "report/ladders_svg.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "print_files.h"
#include "report/document.h"

/* In tenths of a millimetre. A4's width and Letter's height both leave a printer its margins. */
enum {
    PAGE_WIDTH = 1880,
    PAGE_HEIGHT = 2500,
    MARGIN = 20,
    HEADER = 250,
    FOOTER = 110,
    TITLE_SIZE = 110
};

/* In the board's own units, which are scaled to fit the page. */
enum {
    SQUARE = 100,
    START_LANE = 55,
    NUMBER_SIZE = 26,
    HALF_LADDER = 13,
    RUNG_SPACING = 24,
    HALF_SNAKE = 11,
    BEND_LENGTH = 115,
    BEND_WIDTH = 20,
    TAIL_LENGTH = 130,
    SPOT_SPACING = 24
};

enum {
    TINTS = 4,
    SKINS = 5,
    STEPS_IN_A_BEND = 16,
    MOST_BENDS = 24
};

static const double HALF_TURN = 3.14159265358979323846;

typedef struct point {
    double x, y;
} point;

typedef struct page {
    document out;
    const sp_ladders_board *board;
    int squares, columns, rows;
} page;

/* The straight line of a jump. It is drawn along the x axis, and then turned into place. */
typedef struct span {
    point from;
    double length;
    double degrees;
} span;

static point corner_of(const page *p, int square)
{
    const int level = (square - 1) / p->columns;
    const int along = (square - 1) % p->columns;
    return (point){SQUARE * (level % 2 == 0 ? along : p->columns - 1 - along),
                   SQUARE * (p->rows - 1 - level)};
}

/* A little off the centre, to keep clear of the number. */
static point spot_of(const page *p, int square)
{
    const point corner = corner_of(p, square);
    return (point){corner.x + 0.56 * SQUARE, corner.y + 0.57 * SQUARE};
}

static span span_of(const page *p, sp_ladders_jump jump)
{
    const point from = spot_of(p, jump.from);
    const point to = spot_of(p, jump.to);
    return (span){from, hypot(to.x - from.x, to.y - from.y),
                  atan2(to.y - from.y, to.x - from.x) * 180 / HALF_TURN};
}

static void add_escaped(page *p, const char *text)
{
    for (; *text != '\0'; text++) {
        switch (*text) {
        case '&': document_add(&p->out, "&amp;"); break;
        case '<': document_add(&p->out, "&lt;"); break;
        case '>': document_add(&p->out, "&gt;"); break;
        default: document_add(&p->out, "%c", *text);
        }
    }
}

static void add_part(page *p, const char *name, point at)
{
    document_add(&p->out, "<use xlink:href=\"#%s\" x=\"%g\" y=\"%g\"/>\n", name, at.x, at.y);
}

static void add_squares(page *p)
{
    for (int square = 1; square <= p->squares; square++) {
        const point at = corner_of(p, square);
        document_add(
            &p->out,
            "<rect class=\"square tint%d\" x=\"%g\" y=\"%g\" width=\"%d\" height=\"%d\"/>\n",
            square % TINTS, at.x, at.y, SQUARE, SQUARE);
    }
    /* The top row may be short, and then the edge steps round it. */
    const double first = corner_of(p, (p->rows - 1) * p->columns + 1).x;
    const double last = corner_of(p, p->squares).x;
    document_add(&p->out, "<path class=\"edge\" d=\"M0 %dH%gV0H%gV%dH%dV%dH0Z\"/>\n", SQUARE,
                 fmin(first, last), fmax(first, last) + SQUARE, SQUARE, p->columns * SQUARE,
                 p->rows * SQUARE);
    add_part(p, "start", (point){0.5 * SQUARE, p->rows * SQUARE + 0.3 * START_LANE});
}

static void add_ladder(page *p, double length)
{
    static const char *const LAYERS[] = {"wood-edge", "wood"};
    const int rungs = (int)(length / RUNG_SPACING);
    for (size_t layer = 0; layer < COUNT_OF(LAYERS); layer++) {
        document_add(&p->out, "<path class=\"%s\" d=\"M0 %dh%.1fM0 %dh%.1f", LAYERS[layer],
                     -HALF_LADDER, length, HALF_LADDER, length);
        for (int rung = 0; rung < rungs; rung++) {
            document_add(&p->out, "M%.1f %dv%d", (rung + 0.5) * length / rungs, -HALF_LADDER,
                         2 * HALF_LADDER);
        }
        document_add(&p->out, "\"/>\n");
    }
}

/* A slice across a snake's body. */
typedef struct slice {
    point centre;
    double angle; /* Of the spine. */
    double half_width;
} slice;

/* A whole number of bends brings both ends back on to their squares. */
static int bends_in(double length)
{
    const int bends = (int)lround(length / BEND_LENGTH);
    return CLAMP(bends, 2, MOST_BENDS);
}

static slice slice_at(double length, double x)
{
    const double bend = length / bends_in(length);
    const double width = BEND_WIDTH * fmin(bend / BEND_LENGTH, 1);
    const double phase = HALF_TURN * x / bend;
    const double tail = fmin((length - x) / fmin(TAIL_LENGTH, 0.7 * length), 1);
    return (slice){{x, width * sin(phase)},
                   atan(width * HALF_TURN / bend * cos(phase)),
                   1 + (HALF_SNAKE - 1) * tail * (2 - tail)};
}

static void add_snake(page *p, double length)
{
    /* The outline runs down one side to the tail, and back up the other. */
    const int steps = STEPS_IN_A_BEND * bends_in(length);
    document_add(&p->out, "<polygon points=\"");
    for (int side = 1; side >= -1; side -= 2) {
        for (int i = 0; i <= steps; i++) {
            const slice s = slice_at(length, length * (side > 0 ? i : steps - i) / steps);
            document_add(&p->out, "%.1f,%.1f ", s.centre.x - side * s.half_width * sin(s.angle),
                         s.centre.y + side * s.half_width * cos(s.angle));
        }
    }
    document_add(&p->out, "\"/>\n");
    const int spots = MIN((int)(length / SPOT_SPACING), steps);
    for (int spot = 1; spot < spots - 1; spot++) {
        const slice s = slice_at(length, (spot + 0.4) * length / spots);
        document_add(&p->out, "<circle class=\"spot\" cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"/>",
                     s.centre.x, s.centre.y, 0.42 * s.half_width);
    }
    document_add(&p->out, "\n<use xlink:href=\"#head\" transform=\"rotate(%.1f)\"/>\n",
                 slice_at(length, 0).angle * 180 / HALF_TURN);
}

static void add_jumps(page *p, bool snakes)
{
    int drawn = 0;
    for (size_t i = 0; i < sp_ladders_board_jump_count(p->board); i++) {
        const sp_ladders_jump jump = sp_ladders_board_jump(p->board, i);
        if ((jump.to < jump.from) != snakes) {
            continue;
        }
        const span line = span_of(p, jump);
        document_add(&p->out, "<g transform=\"translate(%g %g) rotate(%.2f)\"", line.from.x,
                     line.from.y, line.degrees);
        if (snakes) {
            document_add(&p->out, " class=\"snake skin skin%d\">\n", drawn++ % SKINS);
            add_snake(p, line.length);
        } else {
            document_add(&p->out, " class=\"ladder\">\n");
            add_ladder(p, line.length);
        }
        document_add(&p->out, "</g>\n");
    }
}

/* They lie over the jumps, on a white copy of themselves, so that none is ever hidden. */
static void add_numbers(page *p)
{
    document_add(&p->out,
                 "<use xlink:href=\"#numbers\" class=\"halo\"/>\n"
                 "<g id=\"numbers\" class=\"numbers\" font-size=\"%d\">\n",
                 NUMBER_SIZE);
    for (int square = 1; square <= p->squares; square++) {
        const point at = corner_of(p, square);
        document_add(&p->out, "<text x=\"%g\" y=\"%g\">%d</text>\n", at.x + 7,
                     at.y + NUMBER_SIZE + 2, square);
        const int to = sp_ladders_board_follow(p->board, square);
        if (to != square) {
            document_add(&p->out, "<text class=\"leads\" x=\"%g\" y=\"%g\">to %d</text>\n",
                         at.x + SQUARE - 6, at.y + SQUARE - 7, to);
        }
    }
    document_add(&p->out, "</g>\n");
}

/* The font is the reader's, so the size allows for a wide one. */
static double title_size(const char *title)
{
    double ems = 0;
    for (; *title != '\0'; title++) {
        const unsigned char byte = (unsigned char)*title;
        const bool wide = byte >= 0xE0 || strchr("MWmw@%", byte) != NULL;
        const bool continues = byte >= 0x80 && byte < 0xC0;
        if (!continues) {
            ems += wide ? 1.1 : 0.75;
        }
    }
    return fmin(TITLE_SIZE, (PAGE_WIDTH - 2 * MARGIN) / fmax(ems, 1));
}

static void add_words(page *p, const char *title, double top, double bottom)
{
    document_add(&p->out, "<text class=\"title\" x=\"%d\" y=\"%.0f\" font-size=\"%.0f\">",
                 PAGE_WIDTH / 2, top - 0.5 * HEADER, title_size(title));
    add_escaped(p, title);
    document_add(&p->out,
                 "</text>\n<text class=\"note\" x=\"%d\" y=\"%.0f\">Snakes and Ladders</text>\n"
                 "<text class=\"note\" x=\"%d\" y=\"%.0f\">Climb the ladders. Slide down the "
                 "snakes. The first to reach %d wins.</text>\n",
                 PAGE_WIDTH / 2, top - 0.22 * HEADER, PAGE_WIDTH / 2, bottom + 0.7 * FOOTER,
                 p->squares);
}

static void open_page(page *p, const char *title)
{
    document_add(&p->out,
                 "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                 "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                 "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%dmm\" height=\"%dmm\" "
                 "viewBox=\"0 0 %d %d\">\n<title>",
                 PAGE_WIDTH / 10, PAGE_HEIGHT / 10, PAGE_WIDTH, PAGE_HEIGHT);
    add_escaped(p, title);
    document_add(&p->out, "</title>\n%.*s<rect width=\"%d\" height=\"%d\" fill=\"#ffffff\"/>\n",
                 (int)PRINT_FILES[0].size, (const char *)PRINT_FILES[0].bytes, PAGE_WIDTH,
                 PAGE_HEIGHT);
}

char *ladders_svg(const sp_ladders_board *board, const char *title, sp_error *error)
{
    page p = {.board = board,
              .squares = sp_ladders_board_squares(board),
              .columns = sp_ladders_board_columns(board)};
    p.rows = (p.squares + p.columns - 1) / p.columns;
    const point size = {p.columns * SQUARE, p.rows * SQUARE + START_LANE};
    const double room = PAGE_HEIGHT - HEADER - FOOTER;
    const double scale = fmin((PAGE_WIDTH - 2 * MARGIN) / size.x, room / size.y);
    const double top = HEADER + (room - scale * size.y) / 2;
    char tidy[SP_LADDERS_TITLE_SIZE];
    sp_utf8_tidy(tidy, sizeof tidy, title, strlen(title));

    open_page(&p, tidy);
    add_words(&p, tidy, top, top + scale * size.y);
    document_add(&p.out, "<g transform=\"translate(%.1f %.1f) scale(%.5f)\">\n",
                 (PAGE_WIDTH - scale * size.x) / 2, top, scale);
    add_squares(&p);
    add_jumps(&p, false);
    add_part(&p, "finish", spot_of(&p, p.squares));
    add_jumps(&p, true);
    add_numbers(&p);
    document_add(&p.out, "</g>\n</svg>\n");
    return document_finish(&p.out, error);
}
