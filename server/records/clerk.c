#include "server/records/clerk.h"

#include <stdlib.h>
#include <string.h>

#include "server/records/listings.h"
#include "shared/base/memory.h"

enum { LARGEST_SHARE = 4 }; /* One replay may take a quarter of the budget. */

static void begin_round(Clerk *clerk, Job *job)
{
    clerk->round = job->round;
    if (job->bytes.size > 0) {
        buffer_free(&clerk->packed.bytes);
        clerk->packed = (PackedWorld){ job->round.world, job->bytes };
        job->bytes = (Buffer){ 0 };
        world_destroy(clerk->world);
        Error error;
        clerk->world =
            world_unpack(&clerk->packed.label, buffer_bytes(&clerk->packed.bytes), &error);
        clerk->board = (BoardName){ .title = "" };
        if (clerk->world) {
            clerk->board.world = course_hash(clerk->world);
            clerk->board.title = clerk->world->name;
        }
    }
    clerk->board.mode = job->round.mode;
    clerk->board.movement = job->round.movement;
}

static bool prove(const Clerk *clerk, const Job *job, Buffer *replay)
{
    const RoundTerms *terms = &clerk->round;
    const Stage stage = stage_of(clerk->world, terms->movement, terms->mode);
    const bool solo = terms->mode == MODE_RACE;
    Finish *finishes = memory_new(job->claim_count, sizeof *finishes);
    for (uint32_t i = 0; i < job->claim_count; i++) {
        finishes[i] = (Finish){ solo ? 0 : job->claims[i].player.id, job->claims[i].ticks };
    }
    Bytes journal = buffer_bytes(&job->bytes);
    Buffer made = { 0 };
    if (solo) {
        made = journal_of_run(journal, job->claims[0].ticks, job->claims[0].name);
        journal = buffer_bytes(&made);
    }
    Round round;
    round_init(&round, &stage, solo ? 1 : terms->seat_count, terms->time_limit);
    const bool proved =
        journal_to_replay(journal, &round, &clerk->packed, finishes, job->claim_count, replay);
    round_free(&round);
    buffer_free(&made);
    free(finishes);
    return proved;
}

/* Returns whether the board may have changed. */
static bool settle_claims(Clerk *clerk, Job *job)
{
    if (!tables_judge(&clerk->connection.sql, &clerk->board, job) || clerk->connection.sql.failed) {
        return false;
    }
    Buffer replay = { 0 };
    if (job->bytes.size == 0) {
        job->refusal = "the server had no room to keep so long a recording";
    } else if (!clerk->world || !prove(clerk, job, &replay)) {
        job->refusal = "playing it again did not give the same result";
    } else if ((int64_t)replay.size > clerk->config.budget / LARGEST_SHARE) {
        job->refusal = "its replay is too large";
    } else {
        tables_store(&clerk->connection.sql, &clerk->board, job, buffer_bytes(&replay),
                     clerk->config.budget);
        job->refusal = "the server's room for replays is taken by times that rank higher";
    }
    buffer_free(&replay);
    return true;
}

static void delete_record(Sql *sql, Job *job)
{
    if (tables_delete(sql, job->number)) {
        answer_line(&job->answer, "deleted record %lld", (long long)job->number);
    } else {
        answer_failure(&job->answer, "there is no record %lld", (long long)job->number);
    }
}

/* Returns whether the board may have changed. */
static bool dispatch(Clerk *clerk, Job *job)
{
    Sql *sql = &clerk->connection.sql;
    switch (job->kind) {
    case JOB_ROUND:
        begin_round(clerk, job);
        return true;
    case JOB_CLAIMS:
        return settle_claims(clerk, job);
    case JOB_DELETE:
        delete_record(sql, job);
        return true;
    case JOB_LIST_TIMES:
        list_times(sql, job->number ? job->number : tables_find_board(sql, &clerk->board), job);
        break;
    case JOB_LIST_BOARDS:
        list_boards(sql, tables_find_board(sql, &clerk->board), job);
        break;
    case JOB_EXPORT:
        export_replay(sql, clerk->config.exports.text, job);
        break;
    }
    return false;
}

static void give_up(Clerk *clerk, Job *job)
{
    const Sql *sql = &clerk->connection.sql;
    job->refusal = sql->fault == FAULT_LOCKED
                       ? "another program has locked the server's database"
                       : "the server's disk is full, or its database is damaged";
    job->answer.text.size = 0;
    answer_failure(&job->answer, "cannot use %s: %s", clerk->config.database.text, sql->error.text);
    Error trouble;
    error_set(&trouble, "best times cannot be saved in %s: %s", clerk->config.database.text,
              sql->error.text);
    if (job->kind == JOB_CLAIMS && strcmp(clerk->trouble.text, trouble.text) != 0) {
        clerk->trouble = trouble;
        log_write(&clerk->config.log, LOG_ERROR, "%s", trouble.text);
    }
}

void clerk_init(Clerk *clerk, const ArchiveConfig *config)
{
    *clerk = (Clerk){ .config = *config };
    clerk->connection =
        (Connection){ .path = clerk->config.database.text, .doubts = config->doubts };
}

bool clerk_do(Clerk *clerk, Job *job, BoardView *view)
{
    Sql *sql = &clerk->connection.sql;
    connection_begin(&clerk->connection);
    const bool changed = dispatch(clerk, job);
    if (changed) {
        view->round = clerk->round.id;
        tables_read_view(sql, &clerk->board, view);
    }
    connection_end(&clerk->connection);
    if (sql->failed) {
        give_up(clerk, job);
    } else if (changed && job->kind == JOB_CLAIMS) {
        clerk->trouble.text[0] = '\0';
    }
    return changed && !sql->failed;
}

void clerk_free(Clerk *clerk)
{
    database_close(&clerk->connection.sql);
    world_destroy(clerk->world);
    buffer_free(&clerk->packed.bytes);
}
