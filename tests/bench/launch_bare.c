/*
 * The least that SDL needs to show a frame in the game's window, as a yardstick for launch time and
 * memory. It prints a line once the frame is up, and then stays until it is told to quit.
 */
#include <stdio.h>
#include <stdlib.h>

#include <SDL.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720
};

static SDL_Renderer *open_window(void)
{
    /* As in the game, or this program would load OpenGL for nothing and be too easy to beat. */
    const char *asked = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (asked != NULL && SDL_strcasecmp(asked, "software") == 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return NULL;
    }
    SDL_Window *window =
        SDL_CreateWindow("Bare", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, WIDTH, HEIGHT,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window == NULL) {
        return NULL;
    }
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    SDL_ShowWindow(window);
    return renderer;
}

int main(void)
{
    SDL_Renderer *renderer = open_window();
    if (renderer == NULL) {
        fprintf(stderr, "cannot open a window: %s\n", SDL_GetError());
        return EXIT_FAILURE;
    }
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    puts("shown");
    fflush(stdout);

    SDL_Event event;
    while (SDL_WaitEvent(&event) && event.type != SDL_QUIT) {
    }
    SDL_Quit();
    return EXIT_SUCCESS;
}
