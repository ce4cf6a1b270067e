#include "platform/window.h"

#include <assert.h>
#include <stdlib.h>

#include "base/fail.h"
#include "platform/input.h"
#include "platform/pads.h"
#include "platform/presenter.h"
#include "platform/renderer.h"
#include "platform/shape.h"

enum {
    USUAL_REFRESH_RATE = 60,
    MINIMISED_RATE = 10, /* The least at which a game that plays itself keeps its speed. */
    PAD_POLL_MS = 8
};

static const float ICON_ROUNDING = 0.2F;

struct window {
    SDL_Window *handle;
    presenter output;
    bool found_no_card;
    bool has_picture;
    shape_tracker tracker;
    bool screen_kept_on;
    input keys;
    SDL_Rect text_box; /* Where the input method was last told to be. */
    pads gamepads;
};

static sp_status fail_sdl(sp_error *error, const char *doing)
{
    return sp_fail(error, SP_ERR_SYSTEM, "cannot %s: %s", doing, SDL_GetError());
}

static void set_hints(void)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Serpentine");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); /* By name: older headers lack its macro. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
}

/* With no display SDL quietly picks a driver that shows nothing. That is fine only if asked for. */
static bool is_invisible(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    return (asked == NULL || asked[0] == '\0') &&
           (SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0 ||
            SDL_strcmp(driver, "evdev") == 0);
}

static void destroy_handle(window *w)
{
    presenter_release(&w->output);
    if (w->handle != NULL) {
        SDL_DestroyWindow(w->handle);
        w->handle = NULL;
    }
}

/* It is hidden at first, because making a renderer may replace it. */
static sp_status create_handle(window *w, window_shape shape, bool with_renderer, sp_error *error)
{
    if (!with_renderer) {
        renderer_forgo();
    }
    w->handle = SDL_CreateWindow(
        "Serpentine", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, shape.width, shape.height,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
            (shape.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    if (w->handle == NULL) {
        return fail_sdl(error, "open a window");
    }
    w->output.handle = w->handle;
    if (with_renderer) {
        w->output.renderer = SDL_CreateRenderer(w->handle, -1, SDL_RENDERER_PRESENTVSYNC);
        if (w->output.renderer == NULL) {
            return fail_sdl(error, "draw in the window");
        }
    }
    return SP_OK;
}

static sp_status create(window *w, window_shape shape, bool expect_card, sp_error *error)
{
    set_hints();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return fail_sdl(error, "open a display");
    }
    if (is_invisible()) {
        return sp_fail(error, SP_ERR_SYSTEM,
                       "no display found: set DISPLAY or WAYLAND_DISPLAY, or use a command that "
                       "needs no window, such as 'serpentine snake run'");
    }
    shape = shape_fit(shape, 0);
    w->keys = (input){.steering = input_usual_bindings(), .layout = keyboard_current()};
    sp_status status = create_handle(w, shape, renderer_is_wanted(expect_card), error);
    w->found_no_card = w->output.renderer != NULL && renderer_is_needless(w->output.renderer);
    if (w->found_no_card) {
        destroy_handle(w);
        status = create_handle(w, shape, false, error);
    }
    if (status != SP_OK) {
        return status;
    }
    SDL_SetWindowMinimumSize(w->handle, WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT);
    SDL_StopTextInput(); /* SDL starts with it on. */
    SDL_ShowWindow(w->handle);
    w->tracker = shape_track(shape);
    return SP_OK;
}

window *window_open(window_shape shape, bool expect_card, sp_error *error)
{
    window *w = calloc(1, sizeof *w);
    if (w == NULL) {
        sp_fail_memory(error);
    } else if (create(w, shape, expect_card, error) != SP_OK) {
        window_close(w);
        return NULL;
    }
    return w;
}

bool window_found_no_card(const window *w)
{
    return w->found_no_card;
}

void window_close(window *w)
{
    if (w == NULL) {
        return;
    }
    pads_close(&w->gamepads);
    destroy_handle(w);
    SDL_Quit();
    free(w);
}

static float density(const window *w)
{
    int units = 0;
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(w->handle, &units, NULL);
    window_size(w, &width, &height);
    return (float)width / (float)MAX(units, 1);
}

static bool translate(window *w, const SDL_Event *event, action *result)
{
    if (event->type == SDL_KEYMAPCHANGED || event->type == SDL_KEYDOWN) {
        w->keys.layout = keyboard_current(); /* Not every change of layout is announced. */
    }
    presenter_note(&w->output, event);
    shape_note(&w->tracker, w->handle, event);
    return pads_translate(&w->gamepads, event, SDL_GetTicks64(), result) ||
           input_translate(&w->keys, event, density(w), result);
}

/* Returns what is left of a wait that began at `start`. */
static int wait_left(int wait_ms, Uint64 start)
{
    const Uint64 waited = SDL_GetTicks64() - start;
    return wait_ms > 0 ? wait_ms - (int)SDL_min(waited, (Uint64)wait_ms) : wait_ms;
}

bool window_next_action(window *w, int wait_ms, action *result)
{
    if (w->has_picture) {
        pads_start(&w->gamepads);
    }
    const Uint64 start = SDL_GetTicks64();
    for (;;) {
        const int left = wait_left(wait_ms, start);
        /* With a pad plugged in, SDL's own wait would wake a thousand times a second. */
        const bool block = left != 0 && !pads_present();
        SDL_Event event;
        if (block ? SDL_WaitEventTimeout(&event, left) : SDL_PollEvent(&event)) {
            if (translate(w, &event, result)) {
                return true;
            }
        } else if (pads_repeat(&w->gamepads, SDL_GetTicks64(), result)) {
            return true;
        } else if (left != 0 && !block) {
            SDL_Delay(PAD_POLL_MS);
        } else {
            return false;
        }
    }
}

void window_wake(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

void window_size(const window *w, int *width, int *height)
{
    if (!presenter_size(&w->output, width, height) || *width < 1 || *height < 1) {
        *width = 1;
        *height = 1;
    }
}

int window_refresh_rate(const window *w)
{
    if ((SDL_GetWindowFlags(w->handle) & SDL_WINDOW_MINIMIZED) != 0) {
        return MINIMISED_RATE;
    }
    SDL_DisplayMode mode;
    const bool known =
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(w->handle), &mode) == 0 &&
        mode.refresh_rate > 0;
    return known ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

window_shape window_get_shape(const window *w)
{
    return w->tracker.shape;
}

void window_set_shape(window *w, window_shape shape)
{
    shape_set(&w->tracker, w->handle, shape);
}

void window_keep_screen_on(window *w, bool on)
{
    if (on != w->screen_kept_on) {
        w->screen_kept_on = on;
        (on ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
    }
}

void window_bind(window *w, int key_set, arrow way, const char *name)
{
    assert(key_set >= 0 && key_set < KEY_SETS);
    w->keys.steering.keys[key_set][way] = SDL_GetScancodeFromName(name);
}

const keyboard *window_keyboard(const window *w)
{
    return &w->keys.layout;
}

static void place_input_method(window *w, rect area)
{
    const float scale = 1 / density(w);
    SDL_Rect box = {(int)(area.x * scale), (int)(area.y * scale), (int)(area.w * scale),
                    (int)(area.h * scale)};
    if (!SDL_RectEquals(&box, &w->text_box)) {
        w->text_box = box;
        SDL_SetTextInputRect(&box);
    }
}

void window_set_text_box(window *w, const rect *area)
{
    if (area != NULL) {
        place_input_method(w, *area);
    }
    if (w->keys.typing != (area != NULL)) {
        w->keys.typing = area != NULL;
        (w->keys.typing ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

void window_read_clipboard(void (*take)(void *context, const char *text), void *context)
{
    char *text = SDL_GetClipboardText();
    take(context, text != NULL ? text : "");
    SDL_free(text);
}

void window_set_clipboard(const char *text)
{
    SDL_SetClipboardText(text);
}

/* Returns how much of a pixel is inside the icon's rounded outline: 1 or more for all of it. */
static float icon_cover(const picture *icon, int x, int y)
{
    const float radius = ICON_ROUNDING * (float)MIN(icon->width, icon->height);
    const vec at = {(float)x + 0.5F, (float)y + 0.5F};
    const vec core = {clamp(at.x, radius, (float)icon->width - radius),
                      clamp(at.y, radius, (float)icon->height - radius)};
    return radius + 0.5F - vec_length(vec_sub(at, core));
}

void window_set_icon(window *w, const picture *icon)
{
    SDL_Surface *copy =
        SDL_CreateRGBSurfaceWithFormat(0, icon->width, icon->height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (copy == NULL) {
        return; /* The desktop's own icon will do. */
    }
    for (int y = 0; y < icon->height; y++) {
        color *row = (void *)((char *)copy->pixels + (size_t)y * (size_t)copy->pitch);
        for (int x = 0; x < icon->width; x++) {
            row[x] = color_fade(icon->pixels[y * icon->width + x], icon_cover(icon, x, y));
        }
    }
    SDL_SetWindowIcon(w->handle, copy);
    SDL_FreeSurface(copy);
}

framebuffer window_framebuffer(window *w)
{
    return presenter_framebuffer(&w->output);
}

sp_status window_show(window *w, const picture *frame, sp_error *error)
{
    if (!presenter_show(&w->output, frame)) {
        return fail_sdl(error, "draw in the window");
    }
    w->has_picture = true;
    return SP_OK;
}
