#include "support/scratch.h"

#include <ftw.h>
#include <stdio.h>

#include "support/suite.h"

enum {
    MAX_OPEN_FOLDERS = 8
};

folder scratch_folder(void)
{
    folder f = {"/tmp/serpentine-test-XXXXXX"};
    require(mkdtemp(f.path) != NULL);
    return f;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place)
{
    (void)about, (void)kind, (void)place;
    return remove(path);
}

void scratch_remove(const folder *f)
{
    require(nftw(f->path, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0);
}
