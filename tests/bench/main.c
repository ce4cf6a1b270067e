/* Runs the sections named on the command line, or all of them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "bench/bench.h"

typedef struct section {
    const char *name;
    const char *title;
    void (*run)(void);
} section;

static const section SECTIONS[] = {
    {"body", "A step of the body, back and forth", bench_body},
    {"move", "The whole public move, back and forth", bench_move},
    {"paths", "The whole public move on other paths", bench_paths},
    {"memory", "Memory a segment at length 1,000,000, back and forth", bench_memory},
    {"food", "Placing random food", bench_food},
    {"rules", "A tick and a copy on 24x16, against their time budgets", bench_rules},
    {"pilot", "The autopilot's thinking", bench_pilot},
    {"rivals", "The computer snakes, each against the strength below", bench_rivals},
    {"skill", "The hard rival alone on 20x14, under each rule", bench_skill},
    {"arena", "The arena's own time, with one piped bot on 24x16", bench_arena},
    {"stages", "The adventure, model-played: the share of runs that clear each stage",
     bench_stages},
    {"puzzles", "The solver, on each puzzle that ships and at its limit", bench_puzzles},
    {"frames", "Whole frames at 1280x720, with the software renderer", bench_frames},
    {"scenes", "The worst frame at 3840x2160, with no graphics card", bench_scenes},
    {"hurry", "The worst frame of a game that cannot keep up, against 60 Hz", bench_hurry},
    {"launch", "The program's time and memory, against a bare one's and its budgets", bench_launch},
    {"idle", "The share of a core used at rest, with sound off", bench_idle},
    {"ladders", "The odds of Snakes and Ladders, against their time budgets", bench_ladders},
    {"records", "Reading and checking a record of so many moves", bench_records},
    {"soak", "The heap over an hour of the autopilot, drawn and saved", bench_soak},
};

static const section *find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        if (strcmp(SECTIONS[i].name, name) == 0) {
            return &SECTIONS[i];
        }
    }
    return NULL;
}

static void run(const section *chosen)
{
    printf("%s: %s\n", chosen->name, chosen->title);
    fflush(stdout);
    chosen->run();
    putchar('\n');
}

static int refuse(const char *name)
{
    fprintf(stderr, "bench: there is no section '%s'. The sections are:\n", name);
    for (size_t i = 0; i < COUNT_OF(SECTIONS); i++) {
        fprintf(stderr, "  %-8s %s\n", SECTIONS[i].name, SECTIONS[i].title);
    }
    return 2;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (find(argv[i]) == NULL) {
            return refuse(argv[i]);
        }
    }
    for (int i = 1; i < argc; i++) {
        run(find(argv[i]));
    }
    for (size_t i = 0; argc == 1 && i < COUNT_OF(SECTIONS); i++) {
        run(&SECTIONS[i]);
    }
    return EXIT_SUCCESS;
}
