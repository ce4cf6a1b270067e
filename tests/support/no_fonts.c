#include "support/no_fonts.h"

#include <stdio.h>
#include <sys/stat.h>

#include "support/scratch.h"
#include "support/suite.h"

enum {
    PATH_SIZE = FOLDER_PATH_SIZE + 16
};

folder no_fonts_begin(void)
{
    const folder f = scratch_folder();
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/fonts.conf", f.path);
    FILE *file = fopen(path, "w");
    require(file != NULL);
    fprintf(file, "<fontconfig><dir>%s</dir><cachedir>%s/cache</cachedir></fontconfig>\n", f.path,
            f.path);
    require(fclose(file) == 0 && setenv("FONTCONFIG_FILE", path, 1) == 0);
    return f;
}

/* Fontconfig makes its cache when it first reads the folder. */
bool no_fonts_end(const folder *f)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/cache", f->path);
    const bool looked = stat(path, &(struct stat){0}) == 0;
    unsetenv("FONTCONFIG_FILE");
    scratch_remove(f);
    return looked;
}
