#include "server/records/run_proof.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

void course_begin_round(Course *course, Job *job)
{
    if (job->bytes.size > 0) {
        course_free(course);
        *course = (Course){ .packed = { job->round.world, job->bytes } };
        job->bytes = (Buffer){ 0 };
        Error error;
        course->world =
            world_unpack(&course->packed.label, buffer_bytes(&course->packed.bytes), &error);
        if (course->world) {
            course->board.world = course_hash(course->world);
            memcpy(course->board.title, course->world->name, WORLD_NAME_BYTES);
        }
    }
    course->round = job->round;
    course->board.mode = job->round.mode;
    course->board.movement = job->round.movement;
}

void course_free(Course *course)
{
    world_destroy(course->world);
    buffer_free(&course->packed.bytes);
}

static bool play_again(const Course *course, const Job *job, Buffer *replay)
{
    const RoundTerms *terms = &course->round;
    const Stage stage = stage_of(course->world, terms->movement, terms->mode);
    const bool solo = terms->mode == MODE_RACE;
    Finish *finishes = memory_new(job->claim_count, sizeof *finishes);
    for (uint32_t i = 0; i < job->claim_count; i++) {
        finishes[i] = (Finish){ solo ? 0 : job->claims[i].player.id, job->claims[i].ticks };
    }
    Bytes input_log = buffer_bytes(&job->bytes);
    Buffer made = { 0 };
    if (solo) {
        made = input_log_of_run(input_log, job->claims[0].ticks, job->claims[0].name);
        input_log = buffer_bytes(&made);
    }
    Round round;
    round_init(&round, &stage, solo ? 1 : terms->seat_count, terms->time_limit);
    const bool proved =
        input_log_to_replay(input_log, &round, &course->packed, finishes, job->claim_count, replay);
    round_free(&round);
    buffer_free(&made);
    free(finishes);
    return proved;
}

bool course_prove(const Course *course, Job *job, int64_t limit, Buffer *replay)
{
    if (job->bytes.size == 0) {
        job->refusal = "the server had no room to keep so long a recording";
    } else if (!course->world || !play_again(course, job, replay)) {
        job->refusal = "playing it again did not give the same result";
    } else if ((int64_t)replay->size > limit) {
        job->refusal = "its replay is too large";
    } else {
        return true;
    }
    return false;
}
