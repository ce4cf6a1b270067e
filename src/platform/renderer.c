#include "platform/renderer.h"

#include <SDL_opengl.h>

#include "base/macros.h"

/* Elsewhere, as on Wayland, a window's surface is itself shown through OpenGL. */
static const char *const DRIVERS_WITH_SURFACES[] = {"x11", "windows"};

/* Parts of the names that OpenGL has when the processor does its work. */
static const char *const IMITATIONS[] = {"llvmpipe", "softpipe", "Software Rasterizer",
                                         "GDI Generic", "Basic Render Driver"};

static bool has_any(const char *text, const char *const *parts, size_t count)
{
    for (size_t i = 0; text != NULL && i < count; i++) {
        if (SDL_strstr(text, parts[i]) != NULL) {
            return true;
        }
    }
    return false;
}

static bool has_plain_surface(void)
{
    return has_any(SDL_GetCurrentVideoDriver(), DRIVERS_WITH_SURFACES,
                   COUNT_OF(DRIVERS_WITH_SURFACES));
}

/* Returns the renderer that SDL_RENDER_DRIVER names, or NULL. */
static const char *named_renderer(void)
{
    const char *name = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    return name != NULL && name[0] != '\0' ? name : NULL;
}

bool renderer_is_wanted(bool expect_card)
{
    const char *name = named_renderer();
    return name != NULL ? SDL_strcasecmp(name, "software") != 0
                        : expect_card || !has_plain_surface();
}

/* A renderer that has just been made has left its context current. */
static const char *opengl_name(void)
{
    const GLubyte *(APIENTRY * get_string)(GLenum) = NULL;
    const void *address = SDL_GL_GetProcAddress("glGetString");
    SDL_memcpy((void *)&get_string, (const void *)&address, sizeof get_string);
    return get_string != NULL ? (const char *)get_string(GL_RENDERER) : NULL;
}

bool renderer_is_needless(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    if (named_renderer() != NULL || !has_plain_surface() ||
        SDL_GetRendererInfo(renderer, &info) != 0) {
        return false;
    }
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0 ||
           (SDL_strstr(info.name, "opengl") != NULL &&
            has_any(opengl_name(), IMITATIONS, COUNT_OF(IMITATIONS)));
}

void renderer_forgo(void)
{
    if (has_plain_surface()) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
}
