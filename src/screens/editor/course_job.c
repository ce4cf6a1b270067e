#include "screens/editor/course_job.h"

static void work_out(void *context)
{
    course_job *j = context;
    j->course = j->question != NULL ? sp_ladders_course_create(j->question, &j->rules, NULL) : NULL;
}

bool course_job_poll(course_job *j, const sp_ladders_board *board)
{
    if (job_collect(&j->worker)) {
        j->mean = j->course != NULL ? sp_ladders_course_mean_turns(j->course) : 0;
    }
    if (!j->is_asked && !j->worker.busy) {
        course_job_release(j);
        j->is_asked = true;
        j->question = sp_ladders_board_copy(board, NULL);
        job_start(&j->worker, work_out, j);
    }
    return !j->worker.busy;
}

void course_job_release(course_job *j)
{
    job_cancel(&j->worker);
    sp_ladders_board_destroy(j->question);
    sp_ladders_course_destroy(j->course);
    j->question = NULL;
    j->course = NULL;
}
