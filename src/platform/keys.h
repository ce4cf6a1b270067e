/* Keys by name. A name such as "W" or "Keypad 8" stands for a position on the keyboard. */
#ifndef PLATFORM_KEYS_H
#define PLATFORM_KEYS_H

/* Returns why a key cannot steer, because it is unknown or has another job, or NULL. */
const char *keys_check(const char *name);

#endif
