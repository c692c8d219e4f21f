#include "server/records/clerk.h"

#include <string.h>

#include "server/records/listings.h"
#include "server/records/removal.h"

enum {
    LARGEST_SHARE = 4,   /* One replay may take a quarter of the budget. */
    BRIEF_WAIT_MS = 250, /* For a lock, when it can be tried again and other jobs may be waiting. */
    LAST_WAIT_MS = 1000,
    REST_PER_WORK = 2, /* Between the steps of a removal, so that others get the lock. */
};

static const Nanos RETRY_TIME = SECOND;

static Sql *begin(Clerk *clerk, int32_t patience_ms)
{
    Connection *connection = &clerk->connection;
    connection_begin(connection, patience_ms);
    if (connection->emptied) {
        connection_warn_of_loss(connection, &clerk->config.log);
    }
    return &connection->sql;
}

/* Returns whether all since `begin` has worked. */
static bool end(Clerk *clerk)
{
    connection_end(&clerk->connection);
    return !clerk->connection.sql.failed;
}

static void refresh_view(Clerk *clerk, int32_t patience_ms)
{
    BoardView view = { .round = clerk->course.round.id };
    tables_read_view(begin(clerk, patience_ms), &clerk->course.board, &view);
    clerk->view_is_stale = !end(clerk);
    if (clerk->view_is_stale) {
        board_view_free(&view);
    } else {
        clerk->view = view;
        clerk->has_view = true;
    }
}

static void note_trouble(Clerk *clerk)
{
    const Sql *sql = &clerk->connection.sql;
    const bool locked = sql->fault == FAULT_LOCKED;
    clerk->excuse = locked ? "another program has locked the server's database"
                           : "the server's disk is full, or its database is damaged";
    Error trouble;
    error_set(&trouble, "best times cannot be saved in %s: %s", clerk->config.database.text,
              sql->error.text);
    if (strcmp(clerk->trouble.text, trouble.text) != 0) {
        clerk->trouble = trouble;
        log_write(&clerk->config.log, locked ? LOG_WARNING : LOG_ERROR, "%s. They wait in memory",
                  trouble.text);
    }
}

/* Returns whether it could. */
static bool save_oldest(Clerk *clerk)
{
    Sql *sql = begin(clerk, BRIEF_WAIT_MS);
    /* It may have waited for one step of trimming already, and need not take another. */
    const int64_t budget = clerk->trimming ? INT64_MAX : clerk->config.budget;
    const bool over = backlog_save(&clerk->backlog, sql, budget, &clerk->done);
    if (!end(clerk)) {
        note_trouble(clerk);
        return false;
    }
    clerk->trouble.text[0] = '\0';
    clerk->trimming |= over;
    clerk->view_is_stale = true;
    return true;
}

static void save_all(Clerk *clerk)
{
    const uint32_t lost = backlog_close(&clerk->backlog, begin(clerk, LAST_WAIT_MS));
    if (!end(clerk)) {
        log_write(&clerk->config.log, LOG_ERROR,
                  "best times that could not be saved are lost: %u (%s)", lost,
                  clerk->connection.sql.error.text);
    }
}

/* If the database cannot say, it may. */
static bool may_be_best(Clerk *clerk, Job *job)
{
    const BoardName *board = &clerk->course.board;
    if (job->claim_count == 1 && backlog_has_better(&clerk->backlog, board, job->claims)) {
        job->claims[0].is_best = false;
    }
    const bool any = tables_judge(begin(clerk, 0), board, job);
    end(clerk);
    return any;
}

static void settle_claims(Clerk *clerk, Job *job)
{
    Backlog *backlog = &clerk->backlog;
    if (clerk->hurried && backlog_is_full(backlog)) {
        save_all(clerk);
    }
    Buffer replay = { 0 };
    job->refusal = "too many times are waiting for the server's database";
    if (!may_be_best(clerk, job) || backlog_is_full(backlog) ||
        !course_prove(&clerk->course, job, clerk->config.budget / LARGEST_SHARE, &replay)) {
        buffer_free(&replay);
        job_push(&clerk->done, job);
        return;
    }
    backlog_add(backlog, job, &clerk->course.board, replay);
    if (!clerk->hurried && (backlog->count > 1 || !save_oldest(clerk))) {
        backlog_excuse(backlog, clerk->excuse, &clerk->done);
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

static void obey(Clerk *clerk, Job *job)
{
    Sql *sql = begin(clerk, clerk->hurried ? 0 : LOCK_WAIT_MS);
    const int64_t board = tables_find_board(sql, &clerk->course.board);
    if (job->kind == JOB_LIST_TIMES) {
        list_times(sql, job->number ? job->number : board, job);
    } else if (job->kind == JOB_LIST_BOARDS) {
        list_boards(sql, board, job);
    } else if (job->kind == JOB_EXPORT) {
        export_replay(sql, clerk->config.exports.text, job);
    } else {
        (job->kind == JOB_DELETE ? delete_record : purge)(sql, job);
        clerk->view_is_stale = true;
    }
    if (!end(clerk)) {
        job->answer.text.size = 0;
        answer_failure(&job->answer, "cannot use %s: %s", clerk->config.database.text,
                       sql->error.text);
    }
    job_push(job->answer.text.size > 0 ? &clerk->done : &clerk->purges, job);
}

static bool trim(Clerk *clerk)
{
    Sql *sql = begin(clerk, BRIEF_WAIT_MS);
    database_begin(sql);
    const bool over = removal_trim(sql, clerk->config.budget);
    query_script(sql, "COMMIT");
    if (!end(clerk)) {
        return false;
    }
    if (!over) {
        log_write(&clerk->config.log, LOG_INFO, "the replays are within replay-budget again");
    }
    clerk->trimming = over;
    clerk->view_is_stale = true;
    return true;
}

/* Nothing goes before the next time is stored, which leaves a host the chance to mend a slip. */
static void warn_of_excess(Clerk *clerk)
{
    const int64_t used = removal_bytes_used(begin(clerk, BRIEF_WAIT_MS));
    if (end(clerk) && used > clerk->config.budget) {
        log_write(&clerk->config.log, LOG_WARNING,
                  "the replays take %.1f MiB, which is over replay-budget: the lowest places will "
                  "go after the next finish that is stored",
                  (double)used / (1 << 20));
    }
}

void clerk_init(Clerk *clerk, const ArchiveConfig *config)
{
    *clerk = (Clerk){ .config = *config };
    clerk->connection =
        (Connection){ .path = clerk->config.database.text, .doubts = config->doubts };
}

void clerk_do(Clerk *clerk, Job *job)
{
    if (job->kind == JOB_ROUND) {
        if (!clerk->course.world) {
            warn_of_excess(clerk);
        }
        course_begin_round(&clerk->course, job);
        job_free(job);
        clerk->view_is_stale = true;
    } else if (job->kind == JOB_CLAIMS) {
        settle_claims(clerk, job);
    } else {
        job->purged = job->kind == JOB_PURGE ? backlog_purge(&clerk->backlog, &job->key) : 0;
        obey(clerk, job);
    }
    if (clerk->view_is_stale && !clerk->hurried) {
        refresh_view(clerk, job->kind == JOB_ROUND ? BRIEF_WAIT_MS : 0);
    }
}

bool clerk_next_chore(const Clerk *clerk, Nanos *due)
{
    *due = clerk->chore_due;
    return clerk->backlog.first || clerk->purges.first || clerk->trimming || clerk->view_is_stale;
}

void clerk_do_chore(Clerk *clerk)
{
    const Nanos began = clock_now();
    bool worked = true;
    Job job;
    if (job_pop(&clerk->purges, &job)) {
        obey(clerk, &job);
    } else if (clerk->backlog.first) {
        worked = save_oldest(clerk);
    } else if (clerk->trimming) {
        worked = trim(clerk);
    }
    if (clerk->view_is_stale) {
        refresh_view(clerk, 0);
    }
    const Nanos now = clock_now();
    const Nanos rest = (now - began) * REST_PER_WORK;
    clerk->chore_due =
        now + (worked && !clerk->view_is_stale && rest < RETRY_TIME ? rest : RETRY_TIME);
}

void clerk_close(Clerk *clerk)
{
    if (clerk->backlog.first) {
        save_all(clerk);
    }
    for (Job job; job_pop(&clerk->purges, &job); job_free(&job)) {
        log_write(&clerk->config.log, LOG_WARNING,
                  "not all times of %s are deleted: purge it again",
                  key_to_text(job.key.bytes).text);
    }
    for (Job job; job_pop(&clerk->done, &job);) {
        job_free(&job);
    }
    database_close(&clerk->connection.sql);
    course_free(&clerk->course);
}
