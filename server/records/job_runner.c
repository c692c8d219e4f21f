#include "server/records/job_runner.h"

#include <string.h>

#include "server/records/listings.h"
#include "server/records/removal.h"
#include "server/store/schema.h"
#include "shared/platform/clock.h"

enum {
    LARGEST_SHARE = 4,   /* One replay may take a quarter of the budget. */
    BRIEF_WAIT_MS = 250, /* For a lock, when it can be tried again and other jobs may be waiting. */
    LAST_WAIT_MS = 3000,
    REST_PER_WORK = 2, /* Between the steps of a removal, so that others get the lock. */
};

static const Nanos RETRY_TIME = SECOND;

static Sql *begin(JobRunner *runner, int32_t patience_ms)
{
    Database *connection = &runner->connection;
    connection_begin(connection, patience_ms);
    if (connection->emptied) {
        connection_warn_of_loss(connection, &runner->config.log);
    }
    return &connection->sql;
}

/* Returns whether all since `begin` has worked. */
static bool end(JobRunner *runner)
{
    connection_end(&runner->connection);
    return !runner->connection.sql.failed;
}

static void refresh_view(JobRunner *runner, int32_t patience_ms)
{
    BoardView view = { .round = runner->course.round.id };
    tables_read_view(begin(runner, patience_ms), &runner->course.board, &view);
    runner->view_is_stale = !end(runner);
    if (runner->view_is_stale) {
        board_view_free(&view);
    } else {
        runner->view = view;
        runner->has_view = true;
    }
}

static void note_trouble(JobRunner *runner)
{
    const Sql *sql = &runner->connection.sql;
    const bool locked = sql->fault == FAULT_LOCKED;
    runner->excuse = locked ? "another program has locked the server's database"
                            : "the server's disk is full, or its database is damaged";
    Error trouble;
    error_set(&trouble, "best times cannot be saved in %s: %s", runner->config.database.text,
              sql->error.text);
    if (strcmp(runner->trouble.text, trouble.text) != 0) {
        runner->trouble = trouble;
        log_write(&runner->config.log, locked ? LOG_WARNING : LOG_ERROR, "%s. They wait in memory",
                  trouble.text);
    }
}

/* Returns whether it could. */
static bool save_oldest(JobRunner *runner)
{
    Sql *sql = begin(runner, BRIEF_WAIT_MS);
    /* It may have waited for one step of trimming already, and need not take another. */
    const int64_t budget = runner->trimming ? INT64_MAX : runner->config.budget;
    bool over = backlog_save(&runner->backlog, sql, budget, &runner->done);
    if (sql->failed && sql->fault == FAULT_OTHER && !runner->trimming) {
        end(runner); /* A disk that is nearly full may have room for the time alone. */
        sql = begin(runner, BRIEF_WAIT_MS);
        over = removal_bytes_used(sql) > budget;
        backlog_save(&runner->backlog, sql, INT64_MAX, &runner->done);
    }
    if (!end(runner)) {
        note_trouble(runner);
        return false;
    }
    runner->trouble.text[0] = '\0';
    runner->trimming |= over;
    runner->view_is_stale = true;
    return true;
}

static void save_all(JobRunner *runner)
{
    const uint32_t lost = backlog_close(&runner->backlog, begin(runner, LAST_WAIT_MS));
    if (!end(runner)) {
        log_write(&runner->config.log, LOG_ERROR,
                  "best times that could not be saved are lost: %u (%s)", lost,
                  runner->connection.sql.error.text);
    }
}

/* If the database cannot say, it may. */
static bool may_be_best(JobRunner *runner, Job *job)
{
    const BoardName *board = &runner->course.board;
    if (job->claim_count == 1 && backlog_has_better(&runner->backlog, board, job->claims)) {
        job->claims[0].is_best = false;
    }
    const bool any = tables_judge(begin(runner, 0), board, job);
    end(runner);
    return any;
}

static void settle_claims(JobRunner *runner, Job *job)
{
    Backlog *backlog = &runner->backlog;
    if (runner->hurried && backlog_is_full(backlog)) {
        save_all(runner);
    }
    Buffer replay = { 0 };
    job->refusal = "too many times are waiting for the server's database";
    if (!may_be_best(runner, job) || backlog_is_full(backlog) ||
        !course_prove(&runner->course, job, runner->config.budget / LARGEST_SHARE, &replay)) {
        buffer_free(&replay);
        job_push(&runner->done, job);
        return;
    }
    backlog_add(backlog, job, &runner->course.board, replay);
    if (!runner->hurried && (backlog->count > 1 || !save_oldest(runner))) {
        backlog_excuse(backlog, runner->excuse, &runner->done);
    }
}

static void delete_record(Sql *sql, Job *job)
{
    database_begin(sql);
    if (removal_delete(sql, job->number)) {
        answer_line(&job->answer, "deleted record %lld", (long long)job->number);
    } else {
        answer_failure(&job->answer, "there is no record %lld", (long long)job->number);
    }
    query_script(sql, "COMMIT");
}

/* One step. It has an answer once there are no more. */
static void purge(Sql *sql, Job *job)
{
    database_begin(sql);
    const int64_t count = removal_purge(sql, &job->key);
    query_script(sql, "COMMIT");
    job->purged += count;
    if (count < REMOVAL_STEP) {
        answer_line(&job->answer, "deleted %lld time%s of %s", (long long)job->purged,
                    job->purged == 1 ? "" : "s", key_to_text(job->key.bytes).text);
    }
}

static void obey(JobRunner *runner, Job *job)
{
    Sql *sql = begin(runner, runner->hurried ? 0 : LOCK_WAIT_MS);
    const int64_t board = tables_find_board(sql, &runner->course.board);
    if (job->kind == JOB_LIST_TIMES) {
        list_times(sql, job->number ? job->number : board, job);
    } else if (job->kind == JOB_LIST_BOARDS) {
        list_boards(sql, board, job);
    } else if (job->kind == JOB_EXPORT) {
        export_replay(sql, runner->config.exports.text, job);
    } else {
        (job->kind == JOB_DELETE ? delete_record : purge)(sql, job);
        runner->view_is_stale = true;
    }
    if (!end(runner)) {
        job->answer.text.size = 0;
        answer_failure(&job->answer, "cannot use %s: %s", runner->config.database.text,
                       sql->error.text);
    }
    job_push(job->answer.text.size > 0 ? &runner->done : &runner->purges, job);
}

static bool trim(JobRunner *runner)
{
    Sql *sql = begin(runner, BRIEF_WAIT_MS);
    database_begin(sql);
    const bool over = removal_trim(sql, runner->config.budget, runner->trim_step);
    query_script(sql, "COMMIT");
    if (!end(runner)) {
        runner->trim_step = max_i32(runner->trim_step / 4, 1);
        return false;
    }
    runner->trim_step = min_i32(runner->trim_step + 1, REMOVAL_STEP);
    if (!over) {
        log_write(&runner->config.log, LOG_INFO, "the replays are within replay-budget again");
    }
    runner->trimming = over;
    runner->view_is_stale = true;
    return true;
}

/* Nothing goes before the next time is stored, which leaves a host the chance to mend a slip. */
static void warn_of_excess(JobRunner *runner)
{
    Sql *sql = begin(runner, BRIEF_WAIT_MS);
    const int64_t used = removal_bytes_used(sql);
    const bool outdated = schema_check(sql) < SCHEMA_VERSION;
    if (!end(runner)) {
        return;
    }
    if (outdated) {
        log_write(&runner->config.log, LOG_WARNING,
                  "%s could not be upgraded, so replay-budget is not kept: make room on its disk, "
                  "and restart",
                  runner->config.database.text);
    } else if (used > runner->config.budget) {
        log_write(&runner->config.log, LOG_WARNING,
                  "the replays take %.1f MiB, which is over replay-budget: the lowest places will "
                  "go after the next finish that is stored",
                  (double)used / (1 << 20));
    }
}

void job_runner_init(JobRunner *runner, const ArchiveConfig *config)
{
    *runner = (JobRunner){ .config = *config, .trim_step = REMOVAL_STEP };
    runner->connection =
        (Database){ .path = runner->config.database.text, .doubts = config->doubts };
}

void job_runner_do(JobRunner *runner, Job *job)
{
    if (job->kind == JOB_ROUND) {
        if (!runner->course.world) {
            warn_of_excess(runner);
        }
        course_begin_round(&runner->course, job);
        job_free(job);
        runner->view_is_stale = true;
    } else if (job->kind == JOB_CLAIMS) {
        settle_claims(runner, job);
    } else if (job->kind == JOB_OWN_RUN) {
        tables_read_own_run(begin(runner, 0), &runner->course.board, &job->own_run);
        end(runner);
        job_push(&runner->done, job);
    } else {
        job->purged = job->kind == JOB_PURGE ? backlog_purge(&runner->backlog, &job->key) : 0;
        obey(runner, job);
    }
    if (runner->view_is_stale && !runner->hurried) {
        refresh_view(runner, job->kind == JOB_ROUND ? BRIEF_WAIT_MS : 0);
    }
}

bool job_runner_next_chore(const JobRunner *runner, Nanos *due)
{
    *due = runner->chore_due;
    return runner->backlog.first || runner->purges.first || runner->trimming ||
           runner->view_is_stale;
}

void job_runner_do_chore(JobRunner *runner)
{
    const Nanos began = clock_now();
    bool worked = true;
    Job job;
    if (job_pop(&runner->purges, &job)) {
        obey(runner, &job);
    } else if (runner->backlog.first) {
        worked = save_oldest(runner);
    } else if (runner->trimming) {
        worked = trim(runner);
    }
    if (runner->view_is_stale) {
        refresh_view(runner, 0);
    }
    const Nanos now = clock_now();
    const Nanos rest = (now - began) * REST_PER_WORK;
    runner->chore_due =
        now + (worked && !runner->view_is_stale && rest < RETRY_TIME ? rest : RETRY_TIME);
}

void job_runner_close(JobRunner *runner)
{
    if (runner->backlog.first) {
        save_all(runner);
    }
    for (Job job; job_pop(&runner->purges, &job); job_free(&job)) {
        log_write(&runner->config.log, LOG_WARNING,
                  "not all times of %s are deleted: purge it again",
                  key_to_text(job.key.bytes).text);
    }
    for (Job job; job_pop(&runner->done, &job);) {
        job_free(&job);
    }
    database_close(&runner->connection.sql);
    course_free(&runner->course);
}
