/* Filling in an sp_error. */
#ifndef BASE_FAIL_H
#define BASE_FAIL_H

#include <serpentine/error.h>

#include "base/macros.h"

/* Records a failure, if `error` is not NULL, and returns `status`. Quote outside text first. */
sp_status sp_fail(sp_error *error, sp_status status, const char *format, ...) PRINTF_LIKE(3, 4);

/* Records that an allocation failed, and returns SP_ERR_MEMORY. */
sp_status sp_fail_memory(sp_error *error);

/* Puts "context: " before the message of a failure already recorded. */
void sp_fail_context(sp_error *error, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
