/* A folder that lasts for one test. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "store/folder.h"

folder scratch_folder(void);

/* Removes it, with all that it holds. */
void scratch_remove(const folder *f);

#endif
