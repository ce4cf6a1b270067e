/* The window on SDL's dummy display, with the test in the part of the desktop. */
#include <signal.h>

#include <SDL.h>

#include "os/os.h"
#include "os/program.h"
#include "platform/window.h"
#include "support/suite.h"

static window *open_window(window_shape shape)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", "software", 1);
    sp_error error = {0};
    window *w = window_open(shape, false, &error);
    ck_assert_msg(w != NULL, "%s", error.message);
    return w;
}

static SDL_Window *handle(void)
{
    SDL_Window *found = NULL;
    for (Uint32 id = 1; found == NULL; id++) {
        found = SDL_GetWindowFromID(id);
    }
    return found;
}

static void drain(window *w)
{
    action act;
    while (window_next_action(w, 0, &act)) {
    }
}

static action await(window *w, action_kind kind)
{
    action act;
    do {
        require(window_next_action(w, WINDOW_WAIT_FOREVER, &act));
    } while (act.kind != kind);
    return act;
}

static void expect_shape(window *w, bool fullscreen, int width, int height)
{
    drain(w);
    const window_shape shape = window_get_shape(w);
    ck_assert_int_eq(shape.fullscreen, fullscreen);
    ck_assert_int_eq(shape.width, width);
    ck_assert_int_eq(shape.height, height);
}

/* Draws a background with a dot, in the window's own pixels or not, and checks that both arrived.
 */
static size_t show_on(window *w, canvas *c, bool borrow, color background, color dot)
{
    int width = 0;
    int height = 0;
    window_size(w, &width, &height);
    canvas_borrow(c, borrow ? window_framebuffer(w) : (framebuffer){0});
    canvas_begin(c, width, height, background);
    canvas_rect(c, (rect){0, 0, 1, 1}, dot);
    picture frame = {0};
    require(canvas_finish(c, &frame, NULL) == SP_OK && window_show(w, &frame, NULL) == SP_OK);
    const color *seen = SDL_GetWindowSurface(handle())->pixels;
    ck_assert_int_eq(frame.pixels == seen, borrow);
    ck_assert_uint_eq(seen[0] | BLACK, dot);
    ck_assert_uint_eq(seen[width * height - 1] | BLACK, background);
    return frame.change_count;
}

static void show(window *w, color paint)
{
    canvas *c = canvas_create(NULL);
    show_on(w, c, true, paint, paint);
    canvas_destroy(c);
}

START_TEST(only_changes_are_painted_until_the_surface_is_replaced)
{
    window *w = open_window((window_shape){false, 640, 480});
    canvas *c = canvas_create(NULL);
    for (int borrow = 0; borrow <= 1; borrow++) {
        show_on(w, c, borrow, WHITE, BLACK);
        ck_assert_uint_eq(show_on(w, c, borrow, WHITE, BLACK), 0);
        ck_assert_uint_eq(show_on(w, c, borrow, WHITE, RGB(0xFF0000U)), 1);
        SDL_SetWindowSize(handle(), 700, 500);
        SDL_SetWindowSize(handle(), 640, 480);
        show_on(w, c, borrow, WHITE, BLACK);
    }
    canvas_destroy(c);
    window_close(w);
}

START_TEST(a_stored_size_is_fitted_to_the_display)
{
    window *w = open_window((window_shape){false, 30000, 2});
    SDL_Rect display;
    ck_assert_int_eq(SDL_GetDisplayUsableBounds(0, &display), 0);
    expect_shape(w, false, display.w, 360);
    window_close(w);
}

START_TEST(the_windowed_size_outlasts_fullscreen_and_late_answers)
{
    window *w = open_window((window_shape){false, 640, 480});
    SDL_SetWindowSize(handle(), 700, 500);
    expect_shape(w, false, 700, 500);
    window_set_shape(w, (window_shape){true, 700, 500});
    expect_shape(w, true, 700, 500);
    window_set_shape(w, (window_shape){true, 800, 600});
    window_set_shape(w, (window_shape){false, 800, 600});
    int width = 0;
    SDL_GetWindowSize(handle(), &width, NULL);
    ck_assert_int_eq(width, 800);
    SDL_Rect display;
    SDL_GetDisplayBounds(0, &display);
    SDL_SetWindowSize(handle(), display.w, display.h);
    expect_shape(w, false, 800, 600);
    window_close(w);
}

START_TEST(it_draws_after_a_lost_device_and_at_one_pixel)
{
    window *w = open_window((window_shape){false, 640, 480});
    show(w, WHITE);
    drain(w);
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    await(w, ACTION_REDRAW);
    drain(w);
    show(w, RGB(0x123456U));
    SDL_SetWindowMinimumSize(handle(), 1, 1);
    SDL_SetWindowSize(handle(), 1, 1);
    expect_shape(w, false, 480, 360);
    show(w, RGB(0x654321U));
    window_close(w);
}

START_TEST(a_bound_key_steers)
{
    window *w = open_window((window_shape){0});
    window_bind(w, 2, ARROW_LEFT, "Home");
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_HOME}});
    const action act = await(w, ACTION_ARROW);
    ck_assert(act.key_set == 2 && act.arrow == ARROW_LEFT);
    window_close(w);
}

START_TEST(text_input_is_on_only_in_a_text_box_where_the_clipboard_pastes)
{
    window *w = open_window((window_shape){0});
    ck_assert(!SDL_IsTextInputActive());
    window_set_text_box(w, &(rect){10, 10, 200, 40});
    ck_assert(SDL_IsTextInputActive());
    window_set_clipboard("Zoë");
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_V, .mod = KMOD_LCTRL}}});
    const action pasted = await(w, ACTION_TEXT);
    ck_assert_str_eq(pasted.text, "Zoë");
    window_set_text_box(w, NULL);
    ck_assert(!SDL_IsTextInputActive());
    window_close(w);
}

START_TEST(pads_start_after_the_first_picture_and_repeat_during_a_wait)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    window *w = open_window((window_shape){0});
    drain(w);
    show(w, WHITE);
    ck_assert_uint_eq(SDL_WasInit(SDL_INIT_JOYSTICK), 0);
    drain(w);
    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    drain(w);
    SDL_JoystickSetVirtualButton(
        SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)),
        SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_PRESSED);
    ck_assert(!await(w, ACTION_ARROW).repeat);
    ck_assert(await(w, ACTION_ARROW).repeat);
    SDL_JoystickDetachVirtual(device);
    await(w, ACTION_UNPLUGGED);
    window_close(w);
}

START_TEST(signals_quit_even_if_they_began_ignored)
{
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    os_heed_stop_signals();
    window *w = open_window((window_shape){0});
    raise(SIGINT);
    await(w, ACTION_QUIT);
    raise(SIGTERM);
    await(w, ACTION_QUIT);
    window_close(w);
}

START_TEST(a_wait_with_no_action_ends_when_its_time_is_up)
{
    window *w = open_window((window_shape){false, 640, 480});
    drain(w);
    action act;
    const int64_t start = os_now();
    ck_assert(!window_next_action(w, 30, &act));
    ck_assert_int_ge(os_now() - start, 25 * NS_PER_MS);
    window_wake();
    ck_assert(window_next_action(w, 60000, &act));
    window_close(w);
}

SUITE(only_changes_are_painted_until_the_surface_is_replaced,
      a_stored_size_is_fitted_to_the_display,
      the_windowed_size_outlasts_fullscreen_and_late_answers,
      it_draws_after_a_lost_device_and_at_one_pixel, a_bound_key_steers,
      text_input_is_on_only_in_a_text_box_where_the_clipboard_pastes,
      pads_start_after_the_first_picture_and_repeat_during_a_wait,
      a_wait_with_no_action_ends_when_its_time_is_up,
      POSIX_ONLY(signals_quit_even_if_they_began_ignored, "it raises signals"))
