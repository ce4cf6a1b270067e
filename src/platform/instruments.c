#include "platform/instruments.h"

#include <string.h>

#include "base/macros.h"

/* clang-format off */
static const instrument INSTRUMENTS[] = {
    /* Held notes. Partials that are slightly out of tune beat, like several players. */
    {"flute",   0.035F, 0.12F, .partials = {{1, 0.72F, 0.3F}, {2, 0.20F, 0.6F}, {3, 0.07F, 1}, {4, 0.02F, 2}},
     .vibrato = 0.12F},
    {"reed",    0.060F, 0.15F, .partials = {{1, 0.60F, 0.2F}, {2, 0.08F, 0.2F}, {3, 0.26F, 0.4F}, {5, 0.09F, 0.6F}},
     .vibrato = 0.16F},
    {"horn",    0.028F, 0.10F, .partials = {{1, 0.55F, 0.4F}, {2, 0.36F, 0.8F}, {3, 0.20F, 1.4F}, {4, 0.10F, 2.4F}},
     .vibrato = 0.07F},
    {"pad",     0.350F, 0.45F, .partials = {{1, 0.55F, 0.1F}, {1.004F, 0.22F, 0.1F}, {1.997F, 0.18F, 0.2F}, {3.005F, 0.06F, 0.3F}}},

    /* Struck and plucked. */
    {"piano",   0.005F, 0.25F, .partials = {{1, 0.75F, 1.5F}, {2, 0.26F, 2.6F}, {3, 0.08F, 4}, {7, 0.025F, 16}}},
    {"harp",    0.005F, 0.45F, .partials = {{1, 0.70F, 3}, {2, 0.24F, 5}, {3, 0.10F, 8}, {4, 0.04F, 12}}},
    {"lute",    0.004F, 0.18F, .partials = {{1, 0.60F, 2.2F}, {2, 0.42F, 3.5F}, {3, 0.28F, 5}, {5, 0.14F, 9}},
     .drop = 0.3F},
    {"marimba", 0.004F, 0.20F, .partials = {{1, 0.90F, 7}, {4, 0.18F, 24}, {9.2F, 0.03F, 55}}},
    {"kalimba", 0.004F, 0.40F, .partials = {{1, 0.90F, 2.8F}, {2, 0.10F, 5}, {5.9F, 0.09F, 28}}},
    {"bell",    0.004F, 0.70F, .partials = {{1, 0.65F, 1.7F}, {1.003F, 0.15F, 1.2F}, {3, 0.12F, 4.5F}, {4.2F, 0.05F, 9}}},
    {"bass",    0.009F, 0.08F, .partials = {{1, 0.70F, 1.2F}, {2, 0.36F, 2.2F}, {3, 0.15F, 4}, {4, 0.06F, 7}}},
    {"blip",    0.004F, 0.04F, .partials = {{1, 0.80F, 9}, {2, 0.22F, 18}}},

    /* Percussion. */
    {"kick",    0.004F, 0.15F, .partials = {{1, 1, 14}, {2, 0.15F, 30}}, .drop = 16, .pitch = 33},
    {"tom",     0.004F, 0.25F, .partials = {{1, 0.85F, 10}, {1.6F, 0.22F, 20}}, .drop = 6, .pitch = 43,
     .noise = {0.15F, 45, 700}},
    {"bongo",   0.003F, 0.10F, .partials = {{1, 0.75F, 26}, {2.3F, 0.20F, 45}}, .drop = 3, .pitch = 62,
     .noise = {0.20F, 80, 1800}},
    {"block",   0.003F, 0.05F, .partials = {{1, 0.80F, 55}, {2.6F, 0.20F, 90}}, .pitch = 79},
    {"snare",   0.003F, 0.12F, .partials = {{1, 0.45F, 30}}, .drop = 4, .pitch = 55,
     .noise = {1.80F, 22, 1900}},
    {"shaker",  0.010F, 0.05F, .noise = {2.20F, 38, 5000}},
    {"drip",    0.003F, 0.10F, .partials = {{1, 0.90F, 26}}, .drop = -9, .pitch = 86},
    {"hiss",    0.040F, 0.15F, .noise = {1.30F, 4, 3200}},
    {"rumble",  0.005F, 0.12F, .noise = {1, 10, 450}},
};
/* clang-format on */

const instrument *instrument_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(INSTRUMENTS); i++) {
        if (strcmp(name, INSTRUMENTS[i].name) == 0) {
            return &INSTRUMENTS[i];
        }
    }
    return NULL;
}
