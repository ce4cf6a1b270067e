/* How the library reports failure. It never prints, exits or aborts on bad input. */
#ifndef SP_ERROR_H
#define SP_ERROR_H

/** The kind of a failure. */
typedef enum sp_status {
    SP_OK = 0,
    SP_ERR_INVALID, /**< The input breaks a rule or a stated limit. */
    SP_ERR_MEMORY,  /**< An allocation failed. Nothing was changed or leaked. */
    SP_ERR_SYSTEM   /**< The operating system refused something. The rules never report this. */
} sp_status;

/** The size of an error's message, with its terminator. */
#define SP_ERROR_SIZE 512

/**
 * A failure and its cause. A function that takes an `sp_error *` fills it only when it fails, and
 * accepts NULL from a caller that does not need the details.
 */
typedef struct sp_error {
    sp_status status;
    char message[SP_ERROR_SIZE]; /**< One line of UTF-8 that is safe to print on a terminal. */
} sp_error;

#endif
