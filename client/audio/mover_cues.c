#include "client/audio/mover_cues.h"

#include "client/render/coordinates.h"
#include "shared/sim/blasts.h"
#include "shared/sim/homing_mines.h"

enum {
    SCRAPE_TICKS = DURATION(15), /* A team-mate's crate moves only when a snapshot says so. */
    LEAST_FALL_TICKS = DURATION(10),
    STALE_TICKS = DURATION(50), /* A blast that we learn of later than this is not played. */
};

static void hear_crate(HeardCrate *heard, Ears *ears, const Mover *crate)
{
    const Moment *moment = &ears->scene->moment;
    const Vec3 position = mover_position(moment, crate);
    const Vec3 last = heard->position;
    const int32_t step = abs(position.x - last.x) + abs(position.z - last.z);
    const bool home = vec3_equal(position, crate->home);
    const bool was_sliding = heard->sliding < SCRAPE_TICKS;
    const bool leapt = home && (!was_sliding || step > HALF_BLOCK); /* And was not pushed there. */
    const bool falling = mover_value(moment, crate, MOVER_STATE) != 0;
    heard->position = position;
    ears_notice(ears, &heard->sliding, ears->continuous && step > 0 && !leapt, 0);
    const bool landed = ears_notice(ears, &heard->resting, !falling, LEAST_FALL_TICKS);
    if (ears_notice(ears, &heard->home, home, SETTLED_TICKS) && (leapt || landed)) {
        ears_hear_at(ears, SOUND_CRATE_HOME, point_of(last));
        ears_hear_at(ears, SOUND_CRATE_HOME, point_of(position));
    } else if (landed) {
        ears_hear_at(ears, SOUND_CRATE_LAND, point_of(position));
    }
    if (heard->sliding < SCRAPE_TICKS && !falling && !mover_is_destroyed(moment, crate)) {
        ears_hear_loop_at(ears, (LoopCue){ LOOP_SCRAPE, crate->object, 1, 1, 1 },
                          point_of(position));
    }
}

/* The count only rises, so a blast is heard once however the clock or the lighting is corrected. */
static void hear_stick(HeardStick *heard, Ears *ears, const Mover *stick)
{
    const Moment *moment = &ears->scene->moment;
    const int32_t lit = moment->progress->values[object_slot(stick->object)];
    if (lit <= 0) {
        return;
    }
    const int32_t age = ticks_since(moment, object_slot(stick->object));
    const bool fresh = age < BLASTS[0].age / 2 || abs(lit - heard->lit) > LAST_BLAST_TICKS;
    *heard = (HeardStick){ lit, fresh ? 0 : heard->blasts };
    for (; heard->blasts < BLAST_COUNT && BLASTS[heard->blasts].age <= age; heard->blasts++) {
        const Blast *blast = &BLASTS[heard->blasts];
        Vec3 centres[2];
        const bool news = ears->continuous && age - blast->age < STALE_TICKS;
        for (uint32_t i = news ? blast_centres(moment, stick, blast, centres) : 0; i-- > 0;) {
            ears_hear_at(ears, SOUND_BLAST, point_of(centres[i]));
        }
    }
    if (age < BLASTS[0].age) {
        const float pitch = 0.8F + 0.5F * (float)age / (float)BLASTS[0].age;
        ears_hear_loop_at(ears, (LoopCue){ LOOP_FUSE, stick->object, 1, 1, pitch },
                          point_of(mover_position(moment, stick)));
    }
}

void mover_cues_hear(MoverCues *cues, Ears *ears)
{
    const Moment *moment = &ears->scene->moment;
    const MoverList *lists = moment->world->movers.of;
    for (uint32_t i = 0; i < lists[MOVER_CRATE].count; i++) {
        hear_crate(&cues->crates[i], ears, &lists[MOVER_CRATE].items[i]);
    }
    for (uint32_t i = 0; i < lists[MOVER_MINE].count; i++) {
        const Mover *mine = &lists[MOVER_MINE].items[i];
        if (ears_notice(ears, &cues->awake[i], mine_is_awake(moment, mine), SETTLED_TICKS)) {
            ears_hear_at(ears, SOUND_MINE_WAKE, ears_object_place(ears, mine->object));
        }
    }
    for (uint32_t i = 0; i < lists[MOVER_DYNAMITE].count; i++) {
        hear_stick(&cues->sticks[i], ears, &lists[MOVER_DYNAMITE].items[i]);
    }
}
