#include "platform/presenter.h"

enum {
    MOST_BOXES = 512 /* With more changes than this, the whole picture is sent. */
};

static const Uint32 PICTURE_FORMAT = SDL_PIXELFORMAT_RGB888;

static void drop_texture(presenter *p)
{
    if (p->texture != NULL) {
        SDL_DestroyTexture(p->texture);
        p->texture = NULL;
    }
}

void presenter_release(presenter *p)
{
    drop_texture(p);
    if (p->renderer != NULL) {
        SDL_DestroyRenderer(p->renderer);
    }
    *p = (presenter){0};
}

void presenter_note(presenter *p, const SDL_Event *event)
{
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        drop_texture(p);
    } else if (event->type == SDL_WINDOWEVENT) {
        p->screen_is_filled &= event->window.event != SDL_WINDOWEVENT_EXPOSED;
        p->surface_is_filled &= event->window.event != SDL_WINDOWEVENT_SIZE_CHANGED;
    }
}

bool presenter_size(const presenter *p, int *width, int *height)
{
    if (p->renderer != NULL) {
        return SDL_GetRendererOutputSize(p->renderer, width, height) == 0;
    }
    const SDL_Surface *surface = SDL_GetWindowSurface(p->handle);
    if (surface != NULL) {
        *width = surface->w;
        *height = surface->h;
    }
    return surface != NULL;
}

/* SDL may replace the surface before it reports why. A new one is known by its lack of our mark. */
static SDL_Surface *take_surface(presenter *p)
{
    SDL_Surface *surface = SDL_GetWindowSurface(p->handle);
    if (surface != NULL && surface->userdata != p) {
        surface->userdata = p;
        p->surface_is_filled = false;
    }
    return surface;
}

framebuffer presenter_framebuffer(presenter *p)
{
    const SDL_Surface *surface = p->renderer == NULL ? take_surface(p) : NULL;
    if (surface == NULL || surface->format->format != PICTURE_FORMAT ||
        surface->pitch != surface->w * (int)sizeof(color)) {
        return (framebuffer){0};
    }
    return (framebuffer){surface->pixels, surface->w, surface->h, !p->surface_is_filled};
}

/* Lists the parts of a picture to send, within `limit`, and returns how many there are. */
static int list_boxes(const picture *frame, bool all, pixel_box limit, SDL_Rect boxes[MOST_BOXES])
{
    const pixel_box whole = {0, 0, frame->width, frame->height};
    all |= frame->change_count > MOST_BOXES;
    int count = 0;
    for (size_t i = 0; i < (all ? 1 : frame->change_count); i++) {
        const pixel_box box = box_intersect(all ? whole : frame->changes[i], limit);
        if (!box_is_empty(box)) {
            boxes[count++] =
                (SDL_Rect){box.left, box.top, box.right - box.left, box.bottom - box.top};
        }
    }
    return count;
}

static const uint32_t *first_pixel(const picture *frame, SDL_Rect box)
{
    return frame->pixels + (size_t)box.y * (size_t)frame->width + box.x;
}

static void copy_to_surface(SDL_Surface *surface, const picture *frame, SDL_Rect box)
{
    char *to = (char *)surface->pixels + (size_t)box.y * (size_t)surface->pitch +
               (size_t)box.x * surface->format->BytesPerPixel;
    SDL_ConvertPixels(box.w, box.h, PICTURE_FORMAT, first_pixel(frame, box),
                      frame->width * (int)sizeof(color), surface->format->format, to,
                      surface->pitch);
}

static bool show_on_surface(presenter *p, const picture *frame)
{
    SDL_Surface *surface = take_surface(p);
    if (surface == NULL) {
        return false;
    }
    SDL_Rect boxes[MOST_BOXES];
    const int count = list_boxes(frame, !p->surface_is_filled || !p->screen_is_filled,
                                 (pixel_box){0, 0, surface->w, surface->h}, boxes);
    for (int i = 0; frame->pixels != surface->pixels && i < count; i++) {
        copy_to_surface(surface, frame, boxes[i]);
    }
    p->surface_is_filled = true;
    p->screen_is_filled = count == 0 || SDL_UpdateWindowSurfaceRects(p->handle, boxes, count) == 0;
    return true;
}

static bool show_by_renderer(presenter *p, const picture *frame)
{
    int width = 0;
    int height = 0;
    const bool renew = p->texture == NULL ||
                       SDL_QueryTexture(p->texture, NULL, NULL, &width, &height) != 0 ||
                       width != frame->width || height != frame->height;
    if (renew) {
        drop_texture(p);
        p->texture = SDL_CreateTexture(p->renderer, PICTURE_FORMAT, SDL_TEXTUREACCESS_STATIC,
                                       frame->width, frame->height);
        if (p->texture == NULL) {
            return false;
        }
    }
    SDL_Rect boxes[MOST_BOXES];
    const int count =
        list_boxes(frame, renew, (pixel_box){0, 0, frame->width, frame->height}, boxes);
    for (int i = 0; i < count; i++) {
        SDL_UpdateTexture(p->texture, &boxes[i], first_pixel(frame, boxes[i]),
                          frame->width * (int)sizeof(color));
    }
    SDL_RenderCopy(p->renderer, p->texture, NULL, NULL);
    SDL_RenderPresent(p->renderer);
    return true;
}

bool presenter_show(presenter *p, const picture *frame)
{
    return p->renderer != NULL ? show_by_renderer(p, frame) : show_on_surface(p, frame);
}
