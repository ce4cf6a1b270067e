#include "platform/window.h"

#include <assert.h>
#include <stdlib.h>

#include "base/fail.h"
#include "platform/input.h"
#include "platform/pads.h"

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720,
    USUAL_DISPLAY_HEIGHT = 1080,
    USUAL_REFRESH_RATE = 60,
    MINIMISED_RATE = 10, /* The least at which a game that plays itself keeps its speed. */
    STRIP_HEIGHT = 32,
    PAD_POLL_MS = 8,
    MAXIMISE_LAG_MS = 100, /* The new size may come this long before the news of its cause. */
    SETTLE_MS = 500        /* How long a window manager may take over a change of shape. */
};

static const float ICON_ROUNDING = 0.2F;

struct window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    bool in_software;
    SDL_Texture *texture; /* The last picture or a strip of it. NULL until one is needed. */
    int texture_width, texture_height;
    window_shape shape;
    uint64_t settled_at;        /* Until then the window's size may be a stale or passing one. */
    window_shape before_resize; /* For when a new size turns out to be the maximised one. */
    uint64_t resized_at;
    bool covers_display;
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

/*
 * The software renderer's frames would still go through OpenGL, many times slower. Only X11 and
 * Windows have a way to show them without it.
 */
static void prefer_plain_framebuffer(void)
{
    const char *renderer = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    const char *driver = SDL_GetCurrentVideoDriver();
    if (renderer != NULL && SDL_strcasecmp(renderer, "software") == 0 &&
        (SDL_strcmp(driver, "x11") == 0 || SDL_strcmp(driver, "windows") == 0)) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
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

/* Fits a shape to a display. The usual size is multiplied up on a dense one. */
static window_shape fit(window_shape shape, int display_index)
{
    SDL_Rect display;
    if (SDL_GetDisplayUsableBounds(display_index, &display) != 0) {
        display = (SDL_Rect){0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    }
    const int scale = MAX(1, (display.h + USUAL_DISPLAY_HEIGHT / 4) / USUAL_DISPLAY_HEIGHT);
    const int width = shape.width > 0 ? shape.width : USUAL_WIDTH * scale;
    const int height = shape.height > 0 ? shape.height : USUAL_HEIGHT * scale;
    return (window_shape){shape.fullscreen, CLAMP(width, WINDOW_LEAST_WIDTH, display.w),
                          CLAMP(height, WINDOW_LEAST_HEIGHT, display.h)};
}

static sp_status create(window *w, window_shape shape, sp_error *error)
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
    prefer_plain_framebuffer();
    w->shape = fit(shape, 0);
    w->keys = (input){.steering = input_usual_bindings(), .layout = keyboard_current()};
    /* It stays hidden until it has a renderer, because making one may replace the window. */
    w->handle =
        SDL_CreateWindow("Serpentine", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         w->shape.width, w->shape.height,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                             (shape.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
    if (w->handle == NULL) {
        return fail_sdl(error, "open a window");
    }
    w->renderer = SDL_CreateRenderer(w->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (w->renderer == NULL) {
        return fail_sdl(error, "draw in the window");
    }
    SDL_RendererInfo info;
    w->in_software =
        SDL_GetRendererInfo(w->renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE) != 0;
    SDL_SetWindowMinimumSize(w->handle, WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT);
    SDL_StopTextInput(); /* SDL starts with it on. */
    SDL_ShowWindow(w->handle);
    w->settled_at = shape.fullscreen ? SDL_GetTicks64() + SETTLE_MS : 0;
    return SP_OK;
}

window *window_open(window_shape shape, sp_error *error)
{
    window *w = calloc(1, sizeof *w);
    if (w == NULL) {
        sp_fail_memory(error);
    } else if (create(w, shape, error) != SP_OK) {
        window_close(w);
        return NULL;
    }
    return w;
}

static void drop_texture(window *w)
{
    if (w->texture != NULL) {
        SDL_DestroyTexture(w->texture);
        w->texture = NULL;
    }
}

void window_close(window *w)
{
    if (w == NULL) {
        return;
    }
    pads_close(&w->gamepads);
    drop_texture(w);
    if (w->renderer != NULL) {
        SDL_DestroyRenderer(w->renderer);
    }
    if (w->handle != NULL) {
        SDL_DestroyWindow(w->handle);
    }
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

/*
 * Follows what the player does through the window manager. SDL does not report the manager's own
 * fullscreen, so that is known by a change to or from the display's size.
 */
static void note_shape(window *w, const SDL_Event *event)
{
    const Uint32 flags = SDL_GetWindowFlags(w->handle);
    const uint64_t now = SDL_GetTicks64();
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_MAXIMIZED &&
        now < w->resized_at + MAXIMISE_LAG_MS) {
        w->shape = w->before_resize;
    }
    SDL_Rect display;
    if ((flags & SDL_WINDOW_MINIMIZED) != 0 ||
        SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(w->handle), &display) != 0) {
        return;
    }
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(w->handle, &width, &height);
    const bool covered = w->covers_display;
    w->covers_display = width == display.w && height == display.h;
    if (now < w->settled_at || (flags & SDL_WINDOW_MAXIMIZED) != 0) {
        return;
    }
    const bool resized = width != w->shape.width || height != w->shape.height;
    if (w->covers_display != covered) {
        w->shape.fullscreen = w->covers_display && resized;
    }
    if (resized && !w->covers_display && !w->shape.fullscreen) {
        w->before_resize = w->shape;
        w->resized_at = now;
        w->shape.width = MAX(width, WINDOW_LEAST_WIDTH);
        w->shape.height = MAX(height, WINDOW_LEAST_HEIGHT);
    }
}

static bool translate(window *w, const SDL_Event *event, action *result)
{
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        drop_texture(w);
    } else if (event->type == SDL_KEYMAPCHANGED || event->type == SDL_KEYDOWN) {
        w->keys.layout = keyboard_current(); /* Not every change of layout is announced. */
    }
    note_shape(w, event);
    return pads_translate(&w->gamepads, event, SDL_GetTicks64(), result) ||
           input_translate(&w->keys, event, density(w), result);
}

bool window_next_action(window *w, bool wait, action *result)
{
    for (;;) {
        /* With a pad plugged in, SDL's own wait would wake a thousand times a second. */
        const bool block = wait && !pads_present();
        SDL_Event event;
        if (block ? SDL_WaitEvent(&event) : SDL_PollEvent(&event)) {
            if (translate(w, &event, result)) {
                return true;
            }
        } else if (pads_repeat(&w->gamepads, SDL_GetTicks64(), result)) {
            return true;
        } else if (wait && !block) {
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
    if (SDL_GetRendererOutputSize(w->renderer, width, height) != 0 || *width < 1 || *height < 1) {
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
    return w->shape;
}

/* SDL acts only on a change to the state that it knows of, which may be out of date. */
static bool set_fullscreen(const window *w, bool on)
{
    const Uint32 wanted = on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    if ((SDL_GetWindowFlags(w->handle) & SDL_WINDOW_FULLSCREEN_DESKTOP) == wanted) {
        SDL_SetWindowFullscreen(w->handle, wanted ^ SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
    return SDL_SetWindowFullscreen(w->handle, wanted) == 0;
}

void window_set_shape(window *w, window_shape shape)
{
    const window_shape old = w->shape;
    w->shape = fit(shape, SDL_GetWindowDisplayIndex(w->handle));
    if (shape.fullscreen != old.fullscreen && !set_fullscreen(w, shape.fullscreen)) {
        w->shape.fullscreen = old.fullscreen;
    }
    if (!w->shape.fullscreen &&
        (old.fullscreen || old.width != w->shape.width || old.height != w->shape.height)) {
        SDL_SetWindowSize(w->handle, w->shape.width, w->shape.height);
    }
    w->settled_at = SDL_GetTicks64() + SETTLE_MS;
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

/* Copies a box of the picture to `place` in the texture. */
static void upload(const window *w, const picture *frame, pixel_box box, SDL_Point place)
{
    const SDL_Rect area = {place.x, place.y, box.right - box.left, box.bottom - box.top};
    const uint32_t *first = frame->pixels + (size_t)box.top * (size_t)frame->width + box.left;
    SDL_UpdateTexture(w->texture, &area, first, frame->width * (int)sizeof *first);
}

/* A graphics card keeps the whole picture, so only the changes are sent to it. */
static void copy_changes(const window *w, const picture *frame, bool texture_is_new)
{
    const pixel_box whole = {0, 0, frame->width, frame->height};
    const pixel_box *boxes = texture_is_new ? &whole : frame->changes;
    for (size_t i = 0; i < (texture_is_new ? 1 : frame->change_count); i++) {
        upload(w, frame, boxes[i], (SDL_Point){boxes[i].left, boxes[i].top});
    }
    SDL_RenderCopy(w->renderer, w->texture, NULL, NULL);
}

/*
 * In software a whole texture would only be a second copy in memory, and slow to set up. A strip
 * stays in the processor's cache, so passing everything through it costs no more.
 */
static void copy_in_strips(const window *w, const picture *frame)
{
    for (int top = 0; top < frame->height; top += STRIP_HEIGHT) {
        const int height = MIN(STRIP_HEIGHT, frame->height - top);
        upload(w, frame, (pixel_box){0, top, frame->width, top + height}, (SDL_Point){0, 0});
        SDL_RenderCopy(w->renderer, w->texture, &(SDL_Rect){0, 0, frame->width, height},
                       &(SDL_Rect){0, top, frame->width, height});
    }
}

sp_status window_show(window *w, const picture *frame, sp_error *error)
{
    const int height = w->in_software ? STRIP_HEIGHT : frame->height;
    const bool renew =
        w->texture == NULL || frame->width != w->texture_width || height != w->texture_height;
    if (renew) {
        drop_texture(w);
        w->texture = SDL_CreateTexture(w->renderer, SDL_PIXELFORMAT_RGB888,
                                       SDL_TEXTUREACCESS_STATIC, frame->width, height);
        if (w->texture == NULL) {
            return fail_sdl(error, "draw in the window");
        }
        w->texture_width = frame->width;
        w->texture_height = height;
    }
    if (w->in_software) {
        copy_in_strips(w, frame);
    } else {
        copy_changes(w, frame, renew);
    }
    SDL_RenderPresent(w->renderer);
    pads_start(&w->gamepads);
    return SP_OK;
}
