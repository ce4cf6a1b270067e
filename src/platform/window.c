#include "platform/window.h"

#include <stdlib.h>

#include "base/fail.h"
#include "platform/input.h"

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720,
    LEAST_WIDTH = 480,
    LEAST_HEIGHT = 360,
    USUAL_DISPLAY_HEIGHT = 1080,
    USUAL_REFRESH_RATE = 60,
    STRIP_HEIGHT = 32
};

struct window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    bool in_software;
    SDL_Texture *texture; /* The last picture or a strip of it. NULL until one is needed. */
    int texture_width, texture_height;
};

static sp_status fail_sdl(sp_error *error, const char *doing)
{
    return sp_fail(error, SP_ERR_SYSTEM, "cannot %s: %s", doing, SDL_GetError());
}

static void set_hints(void)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Serpentine");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); /* By name: older headers lack its macro. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* Otherwise the software renderer's frames would still go through OpenGL, many times slower. */
    const char *renderer = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (renderer != NULL && SDL_strcasecmp(renderer, "software") == 0) {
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

/* The usual size, multiplied up on a dense display and cut down on a small one. */
static SDL_Point first_size(void)
{
    SDL_Rect display;
    if (SDL_GetDisplayUsableBounds(0, &display) != 0) {
        return (SDL_Point){USUAL_WIDTH, USUAL_HEIGHT};
    }
    const int scale = MAX(1, (display.h + USUAL_DISPLAY_HEIGHT / 4) / USUAL_DISPLAY_HEIGHT);
    return (SDL_Point){MIN(USUAL_WIDTH * scale, display.w), MIN(USUAL_HEIGHT * scale, display.h)};
}

static sp_status create(window *w, bool fullscreen, sp_error *error)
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
    const SDL_Point size = first_size();
    /* It stays hidden until it has a renderer, because making one may replace the window. */
    w->handle = SDL_CreateWindow(
        "Serpentine", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
            (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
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
    SDL_SetWindowMinimumSize(w->handle, LEAST_WIDTH, LEAST_HEIGHT);
    SDL_ShowWindow(w->handle);
    return SP_OK;
}

window *window_open(bool fullscreen, sp_error *error)
{
    window *w = calloc(1, sizeof *w);
    if (w == NULL) {
        sp_fail_memory(error);
    } else if (create(w, fullscreen, error) != SP_OK) {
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

bool window_next_action(window *w, bool wait, action *result)
{
    SDL_Event event;
    while (wait ? SDL_WaitEvent(&event) : SDL_PollEvent(&event)) {
        if (event.type == SDL_RENDER_DEVICE_RESET) {
            drop_texture(w);
        }
        if (input_translate(&event, density(w), result)) {
            return true;
        }
    }
    return false;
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
    SDL_DisplayMode mode;
    const bool known =
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(w->handle), &mode) == 0 &&
        mode.refresh_rate > 0;
    return known ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

void window_toggle_fullscreen(window *w)
{
    const bool full = (SDL_GetWindowFlags(w->handle) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(w->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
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
    return SP_OK;
}
