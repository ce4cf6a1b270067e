#include "support/headless.h"

#include "screens/screens.h"

headless *headless_create(void)
{
    headless *h = calloc(1, sizeof *h);
    require(h != NULL);
    app_init(&h->app, 1280, 720);
    h->app.shown = true;
    h->app.messages.said_unwritable = true; /* It has no data folder. */
    h->app.trace = &h->trace;
    h->frame_rate = 60;
    h->lines = json_array();
    require(h->lines != NULL);
    return h;
}

void headless_destroy(headless *h)
{
    app_release(&h->app);
    outbox_release(&h->trace);
    json_decref(h->lines);
    canvas_destroy(h->surface);
    free(h);
}

static void expect_no_error(const headless *h)
{
    if (h->app.error.status != SP_OK) {
        ck_abort_msg("the program failed: %s", h->app.error.message);
    }
}

void headless_show(headless *h, screen *shown)
{
    app_push(&h->app, shown);
    headless_frame(h, 0);
}

headless *headless_snake(const char *options)
{
    headless *h = headless_create();
    snake_setup setup = snake_setup_default();
    char *words = strdup(options);
    require(words != NULL);
    char *rest = NULL;
    for (char *name = strtok_r(words, ";", &rest); name != NULL;
         name = strtok_r(NULL, ";", &rest)) {
        char *equals = strchr(name, '=');
        require(equals != NULL);
        *equals = '\0';
        snake_setup_set(&setup, name, equals + 1, &h->app.error);
        expect_no_error(h);
    }
    free(words);
    headless_show(h, snake_game_screen_create(&h->app, &setup));
    snake_setup_release(&setup);
    return h;
}

void headless_resize(headless *h, int width, int height)
{
    app_resize(&h->app, width, height);
    headless_frame(h, 0);
}

void headless_send(headless *h, action act)
{
    app_handle(&h->app, &act);
    headless_frame(h, 0);
}

void headless_click(headless *h, vec point)
{
    headless_send(h, (action){.kind = ACTION_POINTER_DOWN, .pointer = point});
    headless_send(h, (action){.kind = ACTION_POINTER_UP, .pointer = point});
}

static action key_action(char key)
{
    switch (key) {
    case 'U': return (action){.kind = ACTION_ARROW, .arrow = ARROW_UP};
    case 'R': return (action){.kind = ACTION_ARROW, .arrow = ARROW_RIGHT};
    case 'D': return (action){.kind = ACTION_ARROW, .arrow = ARROW_DOWN};
    case 'L': return (action){.kind = ACTION_ARROW, .arrow = ARROW_LEFT};
    case '\n': return (action){.kind = ACTION_CONFIRM};
    case '\t': return (action){.kind = ACTION_NEXT};
    case '\033': return (action){.kind = ACTION_BACK};
    case ' ': return (action){.kind = ACTION_CONFIRM, .letter = key};
    case 'p': return (action){.kind = ACTION_PAUSE, .letter = key};
    default: return (action){.kind = ACTION_LETTER, .letter = key};
    }
}

void headless_keys(headless *h, const char *keys)
{
    for (; *keys != '\0'; keys++) {
        headless_send(h, key_action(*keys));
    }
}

void headless_frame(headless *h, int64_t elapsed)
{
    h->now += elapsed;
    app_advance(&h->app, h->now);
    autosave_flush(&h->app.store); /* The disk takes no time on this clock. */
    h->moving = h->app.moving;
    expect_no_error(h);
}

void headless_run(headless *h, int64_t duration)
{
    const int64_t end = h->now + duration;
    while (h->now < end) {
        headless_frame(h, MIN(NS_PER_SECOND / h->frame_rate, end - h->now));
    }
}

bool headless_settle(headless *h, int64_t limit)
{
    const int64_t end = h->now + limit;
    while (h->moving && h->now < end) {
        headless_frame(h, NS_PER_SECOND / h->frame_rate);
    }
    return !h->moving;
}

void headless_finish_work(headless *h)
{
    headless_settle(h, INT64_MAX / 2);
}

picture headless_draw(headless *h)
{
    require(app_running(&h->app));
    if (h->surface == NULL) {
        h->surface = canvas_create(&h->app.error);
        expect_no_error(h);
    }
    picture frame = {0};
    app_draw(&h->app, h->surface, &frame);
    expect_no_error(h);
    return frame;
}

uint64_t headless_checksum(headless *h, int top)
{
    const picture frame = headless_draw(h);
    uint64_t sum = 0;
    for (int i = frame.width * top; i < frame.width * frame.height; i++) {
        sum = sum * 31 + frame.pixels[i];
    }
    return sum;
}

json_t *headless_trace(headless *h)
{
    for (size_t parsed = 0; parsed < h->trace.size;) {
        const char *line = h->trace.bytes + parsed;
        const char *end = memchr(line, '\n', h->trace.size - parsed);
        const size_t length = (size_t)(end - line);
        require(json_array_append_new(h->lines, json_loadb(line, length, 0, NULL)) == 0);
        parsed += length + 1;
    }
    h->trace.size = 0;
    return h->lines;
}

json_t *headless_latest(headless *h, const char *key)
{
    json_t *lines = headless_trace(h);
    return json_object_get(json_array_get(lines, json_array_size(lines) - 1), key);
}
