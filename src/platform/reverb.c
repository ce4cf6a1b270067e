#include "platform/reverb.h"

/* They are primes, so that the echoes do not line up and ring. */
static const int LENGTHS[REVERB_LINES] = {2113, 3079, 4177, REVERB_LONGEST};

static const float FEEDBACK = 0.72F;
static const float BRIGHTNESS = 0.35F; /* Each pass dulls what is above about 3 kHz. */
static const float WETNESS = 0.3F;
static const float FLOOR = 1e-12F; /* Keeps silence clear of subnormal numbers, which are slow. */

void reverb_render(reverb *restrict r, const float *restrict send, float *restrict mix)
{
    for (int s = 0; s < BLOCK_SAMPLES; s++) {
        float sum = 0;
        for (int i = 0; i < REVERB_LINES; i++) {
            r->dulled[i] += BRIGHTNESS * (r->lines[i][r->at[i]] - r->dulled[i]);
            sum += r->dulled[i];
        }
        /* A Householder reflection spreads each line over all of them, and adds no energy. */
        for (int i = 0; i < REVERB_LINES; i++) {
            r->lines[i][r->at[i]] =
                send[s] + FLOOR + FEEDBACK * (r->dulled[i] - sum * 2 / REVERB_LINES);
            r->at[i] = r->at[i] + 1 < LENGTHS[i] ? r->at[i] + 1 : 0;
        }
        mix[s] += WETNESS * sum;
    }
}
