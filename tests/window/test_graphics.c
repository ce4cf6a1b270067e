/* Choosing how to show pictures on an X server that has no graphics card, and showing them. */
#include <SDL.h>

#include "app/graphics.h"
#include "support/process.h"
#include "support/suite.h"

enum {
    WIDTH = 640,
    HEIGHT = 480,
    TODAY = 20000
};

static const window_shape SHAPE = {false, WIDTH, HEIGHT};

typedef struct server {
    process xvfb;
    folder screens; /* Where it keeps the screen's pixels, in a file. */
} server;

static void start(server *s)
{
    s->screens = scratch_folder();
    process_start(&s->xvfb, "Xvfb",
                  WORDS("-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp",
                        "-noreset", "-fbdir", s->screens.path),
                  NULL);
    char name[16];
    snprintf(name, sizeof name, ":%s", process_read_line(&s->xvfb));
    setenv("DISPLAY", name, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    unsetenv("SDL_RENDER_DRIVER");
}

static void stop(server *s)
{
    process_terminate(&s->xvfb);
    scratch_remove(&s->screens);
}

typedef enum route {
    SOFTWARE_AT_ONCE,
    SOFTWARE_AFTER_LOOKING,
    OPENGL
} route;

static route launch(settings *prefs, os_machine machine, int today)
{
    window *w = graphics_open_window(SHAPE, prefs, &machine, today, NULL);
    require(w != NULL);
    const route software = window_found_no_card(w) ? SOFTWARE_AFTER_LOOKING : SOFTWARE_AT_ONCE;
    const route taken = window_framebuffer(w).pixels != NULL ? software : OPENGL;
    window_close(w);
    return taken;
}

START_TEST(without_a_device_opengl_is_used_only_if_named)
{
    server s;
    start(&s);
    settings prefs = settings_default();
    ck_assert_int_eq(launch(&prefs, (os_machine){false, "a"}, TODAY), SOFTWARE_AT_ONCE);
    setenv("SDL_RENDER_DRIVER", "opengl", 1);
    ck_assert_int_eq(launch(&prefs, (os_machine){false, "a"}, TODAY), OPENGL);
    ck_assert_str_eq(prefs.graphics, "");
    stop(&s);
}

START_TEST(an_imitated_card_is_remembered_for_one_machine_and_one_week)
{
    server s;
    start(&s);
    settings prefs = settings_default();
    ck_assert_int_eq(launch(&prefs, (os_machine){true, "a"}, TODAY), SOFTWARE_AFTER_LOOKING);
    ck_assert_int_eq(launch(&prefs, (os_machine){true, "a"}, TODAY), SOFTWARE_AT_ONCE);
    ck_assert_int_eq(launch(&prefs, (os_machine){true, "b"}, TODAY), SOFTWARE_AFTER_LOOKING);
    ck_assert_int_eq(launch(&prefs, (os_machine){true, "b"}, TODAY + 7), SOFTWARE_AFTER_LOOKING);
    stop(&s);
}

static int count_on_screen(const server *s, color wanted)
{
    char path[sizeof s->screens.path + 16];
    snprintf(path, sizeof path, "%s/Xvfb_screen0", s->screens.path);
    FILE *file = fopen(path, "rb");
    require(file != NULL);
    int count = 0;
    for (color pixel = 0; fread(&pixel, sizeof pixel, 1, file) == 1;) {
        count += (pixel | BLACK) == wanted;
    }
    fclose(file);
    return count;
}

static void show(window *w, canvas *c, color paint)
{
    action act;
    while (window_next_action(w, 0, &act)) {
    }
    canvas_borrow(c, window_framebuffer(w));
    canvas_begin(c, WIDTH, HEIGHT, paint);
    picture frame;
    require(canvas_finish(c, &frame, NULL) == SP_OK && window_show(w, &frame, NULL) == SP_OK);
}

START_TEST(an_uncovered_window_gets_its_whole_picture_again)
{
    const color paint = RGB(0x123456U);
    server s;
    start(&s);
    window *w = window_open(SHAPE, false, NULL);
    canvas *c = canvas_create(NULL);
    show(w, c, paint);
    ck_assert_int_eq(count_on_screen(&s, paint), (intmax_t)WIDTH * HEIGHT);
    SDL_Window *cover = SDL_CreateWindow("Cover", 200, 200, 100, 100, 0);
    SDL_FillRect(SDL_GetWindowSurface(cover), NULL, WHITE);
    SDL_UpdateWindowSurface(cover);
    show(w, c, paint);
    ck_assert_int_lt(count_on_screen(&s, paint), (intmax_t)WIDTH * HEIGHT);
    SDL_DestroyWindow(cover);
    while (count_on_screen(&s, paint) < WIDTH * HEIGHT) {
        show(w, c, paint);
    }
    canvas_destroy(c);
    window_close(w);
    stop(&s);
}

SUITE(without_a_device_opengl_is_used_only_if_named,
      an_imitated_card_is_remembered_for_one_machine_and_one_week,
      an_uncovered_window_gets_its_whole_picture_again)
