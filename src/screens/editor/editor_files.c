#include "screens/editor/editor_files.h"

#include "base/hash.h"

static shelf_file file_of(const editor_files *f, snapshot now)
{
    return f->pinned || now.work == f->work ? f->file : (shelf_file){0};
}

void editor_files_adopt(editor_files *f, const shelf_file *file, snapshot now)
{
    f->file = *file;
    f->work = now.work;
    f->clean = sp_hash_text(0, now.text);
}

void editor_files_follow(editor_files *f, snapshot now, notes *n)
{
    const shelf_file file = file_of(f, now);
    f->is_unsaved = sp_hash_text(0, now.text) != f->clean;
    if (f->is_unsaved) {
        unsaved_writer_post(&f->unsaved, &file, now.text);
    } else {
        unsaved_writer_discard(&f->unsaved, n);
    }
}

void editor_files_flush(editor_files *f, notes *n)
{
    while (unsaved_writer_update(&f->unsaved, n)) {
        job_wait(&f->unsaved.worker);
    }
}

sp_status editor_files_save(editor_files *f, snapshot now, const char *title, sp_error *error)
{
    shelf_file file = file_of(f, now);
    const sp_status status =
        shelf_save(f->unsaved.data, f->unsaved.files, &file, title, now.text, error);
    if (status == SP_OK) {
        editor_files_adopt(f, &file, now);
    }
    return status;
}
