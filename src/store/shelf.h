/* A shelf is a folder in the data folder, for the player's texts of one kind, such as levels. */
#ifndef STORE_SHELF_H
#define STORE_SHELF_H

#include "store/folder.h"

enum {
    SHELF_NAME_SIZE = 256
};

typedef struct shelf {
    const char *name; /* Of its folder. */
    size_t limit;     /* The bytes in one text. */
} shelf;

extern const shelf LEVEL_SHELF, BOARD_SHELF;

typedef struct shelf_entry {
    char name[SHELF_NAME_SIZE];
    int64_t written;
} shelf_entry;

typedef struct shelf_listing {
    shelf_entry *entries; /* In order of name. Free them. */
    size_t count, capacity;
} shelf_listing;

/* Lists every file but the hidden ones and editors' backups. It opens none. */
shelf_listing shelf_list(const folder *f, const shelf *s);

/* Writes the path of a file that was listed. */
bool shelf_path(const folder *f, const shelf *s, const char *name, char path[FOLDER_PATH_SIZE]);

/* A file that was listed, and what it holds. */
typedef struct shelf_text {
    const char *name;
    char path[FOLDER_PATH_SIZE];
    char *text; /* NULL if it cannot be read. */
    size_t size;
    sp_error problem; /* Why not. */
} shelf_text;

/*
 * Returns an array to be freed, with an item of `item_size` bytes for each file that is listed.
 * `fill` is given each item as zeros, and a text that lasts only until it returns.
 */
void *shelf_read_all(const folder *f, const shelf *s, size_t item_size,
                     void (*fill)(void *item, const shelf_text *file), size_t *count);

/* Where a text belongs, on a shelf or elsewhere. Zero stands for a text that has no file yet. */
typedef struct shelf_file {
    char path[FOLDER_PATH_SIZE];
    uint64_t digest; /* Of what it held when it was last read or saved, or 0 if it was absent. */
} shelf_file;

/*
 * Reads a file into `*text`, which is to be freed. For a file that is absent it succeeds with NULL.
 * A failure begins with the path, and for what is not text with the line too.
 */
sp_status shelf_read(const shelf *s, const char *path, shelf_file *file, char **text,
                     sp_error *error);

/*
 * Replaces the file whole, but only if it still holds what was last read or saved. Otherwise, or if
 * there is no file yet, the text goes to a new file on the shelf, and `file` becomes that. Its name
 * has only the letters and digits of the title, and a number if need be.
 */
sp_status shelf_save(const folder *f, const shelf *s, shelf_file *file, const char *title,
                     const char *text, sp_error *error);

/* Writes a new file that is named in the same way, but ends in `extension`, such as "csv". */
sp_status shelf_add(const folder *f, const shelf *s, shelf_file *file, const char *title,
                    const char *extension, const char *text, sp_error *error);

/* Gives a file on the shelf the name that a new one with this title would have. */
sp_status shelf_rename(const folder *f, const shelf *s, shelf_file *file, const char *title,
                       sp_error *error);

sp_status shelf_delete(const char *path, sp_error *error);

#endif
