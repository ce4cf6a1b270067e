#include "platform/shape.h"

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720,
    USUAL_DISPLAY_HEIGHT = 1080,
    MAXIMISE_LAG_MS = 100, /* The new size may come this long before the news of its cause. */
    SETTLE_MS = 500        /* How long a window manager may take over a change of shape. */
};

window_shape shape_fit(window_shape shape, int display_index)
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

shape_tracker shape_track(window_shape shape)
{
    return (shape_tracker){.shape = shape,
                           .settled_at = shape.fullscreen ? SDL_GetTicks64() + SETTLE_MS : 0};
}

/*
 * SDL does not report a window manager's own fullscreen. A change to or from the display's size
 * does.
 */
void shape_note(shape_tracker *t, SDL_Window *handle, const SDL_Event *event)
{
    const Uint32 flags = SDL_GetWindowFlags(handle);
    const uint64_t now = SDL_GetTicks64();
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_MAXIMIZED &&
        now < t->resized_at + MAXIMISE_LAG_MS) {
        t->shape = t->before_resize;
    }
    SDL_Rect display;
    if ((flags & SDL_WINDOW_MINIMIZED) != 0 ||
        SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(handle), &display) != 0) {
        return;
    }
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(handle, &width, &height);
    const bool covered = t->covers_display;
    t->covers_display = width == display.w && height == display.h;
    if (now < t->settled_at || (flags & SDL_WINDOW_MAXIMIZED) != 0) {
        return;
    }
    const bool resized = width != t->shape.width || height != t->shape.height;
    if (t->covers_display != covered) {
        t->shape.fullscreen = t->covers_display && resized;
    }
    if (resized && !t->covers_display && !t->shape.fullscreen) {
        t->before_resize = t->shape;
        t->resized_at = now;
        t->shape.width = MAX(width, WINDOW_LEAST_WIDTH);
        t->shape.height = MAX(height, WINDOW_LEAST_HEIGHT);
    }
}

/* SDL acts only on a change to the state that it knows of, which may be out of date. */
static bool set_fullscreen(SDL_Window *handle, bool on)
{
    const Uint32 wanted = on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    if ((SDL_GetWindowFlags(handle) & SDL_WINDOW_FULLSCREEN_DESKTOP) == wanted) {
        SDL_SetWindowFullscreen(handle, wanted ^ SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
    return SDL_SetWindowFullscreen(handle, wanted) == 0;
}

void shape_set(shape_tracker *t, SDL_Window *handle, window_shape shape)
{
    const window_shape old = t->shape;
    t->shape = shape_fit(shape, SDL_GetWindowDisplayIndex(handle));
    if (shape.fullscreen != old.fullscreen && !set_fullscreen(handle, shape.fullscreen)) {
        t->shape.fullscreen = old.fullscreen;
    }
    if (!t->shape.fullscreen &&
        (old.fullscreen || old.width != t->shape.width || old.height != t->shape.height)) {
        SDL_SetWindowSize(handle, t->shape.width, t->shape.height);
    }
    t->settled_at = SDL_GetTicks64() + SETTLE_MS;
}
