#include "support/scratch.h"

#include <direct.h>
#include <inttypes.h>
#include <io.h>
#include <stdio.h>

#include "os/os.h"
#include "support/suite.h"

folder scratch_folder(void)
{
    folder f;
    require(getenv("TEMP") != NULL);
    snprintf(f.path, sizeof f.path, "%s/serpentine-test-%08" PRIx32, getenv("TEMP"),
             (uint32_t)os_fresh_seed());
    for (char *slash = f.path; (slash = strchr(slash, '\\')) != NULL;) {
        *slash = '/';
    }
    require(_mkdir(f.path) == 0);
    return f;
}

/* NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as the folders. */
void scratch_remove(const folder *f)
{
    folder inner;
    struct _finddata_t entry;
    require(folder_path(f, "*", inner.path));
    const intptr_t listing = _findfirst(inner.path, &entry);
    require(listing != -1);
    do {
        require(folder_path(f, entry.name, inner.path));
        if ((entry.attrib & _A_SUBDIR) == 0) {
            require(remove(inner.path) == 0);
        } else if (strcmp(entry.name, ".") != 0 && strcmp(entry.name, "..") != 0) {
            scratch_remove(&inner);
        }
    } while (_findnext(listing, &entry) == 0);
    _findclose(listing);
    require(_rmdir(f->path) == 0);
}
