/* Folders, the files in them, locks and dates. A function that fails leaves the cause in errno. */
#ifndef OS_FOLDERS_H
#define OS_FOLDERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

enum {
    OS_DATE_SIZE = 16,
    OS_TIME_SIZE = 24
};

/* Makes one folder, for this user alone. It succeeds if the folder is already there. */
bool os_make_folder(const char *path);

/* Returns whether there is certainly nothing at `path`. */
bool os_is_absent(const char *path);

bool os_same_file(const char *a, const char *b);

/* The bytes come as they are stored. */
FILE *os_open_to_read(const char *path);

bool os_remove(const char *path);

/* Renames a file. It fails with EEXIST if the new name is taken. */
bool os_rename_to_new(const char *from, const char *to);

/* Stamps a file as modified now. The system's own stamps are too coarse to order quick writes. */
void os_touch(const char *path);

/* `modified` is in nanoseconds since 1970. */
typedef void os_visitor(void *context, const char *name, int64_t modified);

/* Visits each regular file in a folder, in no order. A folder that does not open has none. */
void os_list_files(const char *path, os_visitor *visit, void *context);

/* It shuts out other threads as well as other processes, and ends with its process. */
typedef struct os_lock {
    bool held;
    union {
        int descriptor;
        void *handle;
    } file;
} os_lock;

/*
 * Locks a file, which it creates if need be, and which its holder may remove. After `patience`
 * nanoseconds it gives up, with EAGAIN.
 */
bool os_lock_take(os_lock *lock, const char *path, int64_t patience);

/* Does nothing to a lock that is zero. */
void os_lock_release(os_lock *lock);

/* Each writes YYYY-MM-DD: today's date where the player is, or that of a day since 1970-01-01. */
void os_local_date(char date[OS_DATE_SIZE]);
void os_date_of_day(int day, char date[OS_DATE_SIZE]);

/* Returns the year, month, day of the month and weekday of a day since 1970-01-01. */
struct tm os_calendar_of_day(int day);

/* Writes "YYYY-MM-DD HH:MM" where the player is, for a time in nanoseconds since 1970. */
void os_local_time(int64_t moment, char text[OS_TIME_SIZE]);

#endif
