#include "server/records/unsaved_times.h"

#include <stdlib.h>
#include <string.h>

#include "server/records/removal.h"
#include "server/store/database.h"
#include "shared/base/memory.h"

static size_t size_of(const Unsaved *unsaved)
{
    const Job *job = &unsaved->job;
    return unsaved->replay.capacity + job->bytes.capacity + job->claim_count * sizeof(Claim);
}

static bool is_of(const Claim *claim, const PublicKey *key)
{
    return claim->is_best && memcmp(claim->player.key.bytes, key->bytes, KEY_BYTES) == 0;
}

bool backlog_is_full(const Backlog *backlog)
{
    return backlog->count >= MAX_UNSAVED || backlog->bytes >= MAX_UNSAVED_BYTES;
}

bool backlog_has_better(const Backlog *backlog, const BoardName *board, const Claim *claim)
{
    for (const Unsaved *unsaved = backlog->first; unsaved; unsaved = unsaved->next) {
        const Claim *other = unsaved->job.claims;
        if (unsaved->job.claim_count > 0 && is_of(other, &claim->player.key) &&
            other->league == claim->league && other->ticks <= claim->ticks &&
            unsaved->board.mode == board->mode && unsaved->board.movement == board->movement &&
            strcmp(unsaved->board.world.text, board->world.text) == 0) {
            return true;
        }
    }
    return false;
}

void backlog_add(Backlog *backlog, const Job *job, const BoardName *board, Buffer replay)
{
    Unsaved *unsaved = memory_new(1, sizeof *unsaved);
    *unsaved = (Unsaved){ .job = *job, .board = *board, .replay = replay };
    if (board->mode != MODE_RACE) {
        buffer_free(&unsaved->job.bytes); /* Only a racer's inputs are stored beside the replay. */
    }
    *(backlog->first ? &backlog->last->next : &backlog->first) = unsaved;
    backlog->last = unsaved;
    backlog->count++;
    backlog->bytes += size_of(unsaved);
}

void backlog_excuse(Backlog *backlog, const char *cause, JobQueue *done)
{
    Job *job = &backlog->last->job;
    const Job excuse = { .kind = JOB_CLAIMS,
                         .claims = memory_new(job->claim_count, sizeof(Claim)),
                         .claim_count = job->claim_count,
                         .refusal = cause,
                         .waits = true };
    memcpy(excuse.claims, job->claims, job->claim_count * sizeof(Claim));
    job_push(done, &excuse);
    memcpy(job->title, backlog->last->board.title, WORLD_NAME_BYTES);
}

int64_t backlog_purge(Backlog *backlog, const PublicKey *key)
{
    int64_t count = 0;
    for (Unsaved *unsaved = backlog->first; unsaved; unsaved = unsaved->next) {
        Job *job = &unsaved->job;
        for (Claim *claim = job->claims; claim < job->claims + job->claim_count; claim++) {
            count += is_of(claim, key);
            claim->is_best &= !is_of(claim, key);
        }
    }
    return count;
}

static int64_t store(Sql *sql, Unsaved *unsaved)
{
    return tables_store(sql, &unsaved->board, &unsaved->job, buffer_bytes(&unsaved->replay));
}

static Job take_oldest(Backlog *backlog)
{
    Unsaved *oldest = backlog->first;
    const Job job = oldest->job;
    backlog->first = oldest->next;
    backlog->count--;
    backlog->bytes -= size_of(oldest);
    buffer_free(&oldest->replay);
    free(oldest);
    return job;
}

bool backlog_save(Backlog *backlog, Sql *sql, int64_t budget, JobQueue *done)
{
    Unsaved *oldest = backlog->first;
    database_begin(sql);
    const int64_t replay = store(sql, oldest);
    const bool over = removal_trim(sql, budget, REMOVAL_STEP);
    tables_place(sql, &oldest->board, replay, &oldest->job);
    query_script(sql, "COMMIT");
    if (sql->failed) {
        for (uint32_t i = 0; i < oldest->job.claim_count; i++) {
            oldest->job.claims[i].place = 0;
        }
        return false;
    }
    Job job = take_oldest(backlog);
    job.refusal = "the server's room for replays is taken by times that rank higher";
    job_push(done, &job);
    return over;
}

uint32_t backlog_close(Backlog *backlog, Sql *sql)
{
    database_begin(sql);
    for (Unsaved *unsaved = backlog->first; unsaved; unsaved = unsaved->next) {
        store(sql, unsaved);
    }
    query_script(sql, "COMMIT");
    uint32_t lost = 0;
    while (backlog->first) {
        Job job = take_oldest(backlog);
        for (uint32_t i = 0; sql->failed && i < job.claim_count; i++) {
            lost += job.claims[i].is_best;
        }
        job_free(&job);
    }
    return lost;
}
