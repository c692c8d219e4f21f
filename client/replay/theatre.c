#include "client/replay/theatre.h"

#include <math.h>
#include <stdlib.h>

#include "client/replay/cast.h"
#include "shared/base/memory.h"

static const double SLOWEST = 0.25;
static const double FASTEST = 16;

struct Theatre {
    Playback *playback;
    Buffer chapters; /* Of Chapter. */
    Playhead head;
    double stop; /* The tick that the playhead goes no farther than. */
    Cast cast;
    uint32_t chosen;   /* The seat that the viewer asked for, */
    uint32_t followed; /* and the one that is shown, which differs while that is empty. */
    Events events;
    bool cut;
};

/* The tick that the playhead is in the course of. */
static uint64_t wanted_tick(const Theatre *theatre)
{
    return (uint64_t)ceil(theatre->head.tick);
}

static const Chapter *wanted_chapter(const Theatre *theatre)
{
    const Chapter *chapter = &theatre->head.chapters[theatre->head.chapter_count - 1];
    while (chapter->ticks >= wanted_tick(theatre)) {
        chapter--;
    }
    return chapter;
}

static bool read_contents(Theatre *theatre, uint64_t most_ticks, Error *error)
{
    Playback *playback = theatre->playback;
    if (!playback_skim(playback, &theatre->chapters, error)) {
        return false;
    }
    if (playback->ticks == 0) {
        return FAIL(error, playback->whole ? "nobody played while it was recorded"
                                           : "it was cut short before anything was played");
    }
    theatre->stop = fmax(fmin((double)most_ticks, (double)playback->ticks), 1);
    theatre->head = (Playhead){
        .last = playback->ticks,
        .speed = 1,
        .cut_short = !playback->whole,
        .chapters = (const Chapter *)theatre->chapters.data,
        .chapter_count = playback->rounds,
    };
    theatre_seek(theatre, 1);
    return playback_approach(playback, wanted_chapter(theatre), 1, error);
}

Theatre *theatre_open(Bytes file, uint64_t most_ticks, Error *error)
{
    Theatre *theatre = memory_new(1, sizeof *theatre);
    theatre->playback = playback_open(file, error);
    if (!theatre->playback || !read_contents(theatre, most_ticks, error) ||
        !theatre_work(theatre, error)) {
        theatre_close(theatre);
        return NULL;
    }
    return theatre;
}

void theatre_close(Theatre *theatre)
{
    if (theatre) {
        playback_close(theatre->playback);
        buffer_free(&theatre->chapters);
        free(theatre);
    }
}

void theatre_advance(Theatre *theatre, Nanos elapsed)
{
    Playhead *head = &theatre->head;
    if (!head->paused && !theatre_is_behind(theatre)) {
        const double ticks = (double)elapsed * TICKS_PER_SECOND / (double)SECOND;
        head->tick = fmin(head->tick + head->speed * ticks, theatre->stop);
    }
}

bool theatre_is_behind(const Theatre *theatre)
{
    return theatre->playback->ticks != wanted_tick(theatre);
}

/* The first seat that is taken, going round from `seat` itself. With nobody there, that one. */
static uint32_t find_taken(const Round *round, uint32_t seat, bool forward)
{
    const uint32_t count = round->seat_count;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = (seat + (forward ? i : count - i)) % count;
        if (round->seats[index].taken) {
            return index;
        }
    }
    return seat < count ? seat : 0;
}

static void choose_subject(Theatre *theatre)
{
    const Round *round = &theatre->playback->round;
    const bool there = theatre->chosen < round->seat_count && round->seats[theatre->chosen].taken;
    const uint32_t seat = there ? theatre->chosen : find_taken(round, theatre->followed, true);
    theatre->cut |= seat != theatre->followed;
    theatre->followed = seat;
}

bool theatre_work(Theatre *theatre, Error *error)
{
    Playback *playback = theatre->playback;
    Playhead *head = &theatre->head;
    if (!theatre_is_behind(theatre)) {
        return true;
    }
    if (head->seeking &&
        !playback_approach(playback, wanted_chapter(theatre), wanted_tick(theatre), error)) {
        return false;
    }
    cast_remember(&theatre->cast, playback);
    /* It cannot run out, as the skim has counted the ticks. */
    if (playback_step(playback, error) != PLAYBACK_TICK) {
        return false;
    }
    choose_subject(theatre);
    const Seat *seat = &playback->round.seats[theatre->followed];
    theatre->events |= seat->taken && !head->seeking ? seat->events : 0;
    theatre->cut |= head->seeking || theatre->cast.rounds != playback->rounds;
    head->seeking &= theatre_is_behind(theatre);
    return true;
}

void theatre_toggle_pause(Theatre *theatre)
{
    const bool ended = theatre_has_ended(theatre);
    theatre->head.paused = !theatre->head.paused && !ended;
    if (ended) {
        theatre_seek(theatre, 1);
    }
}

void theatre_change_speed(Theatre *theatre, bool faster)
{
    Playhead *head = &theatre->head;
    head->speed = faster ? fmin(head->speed * 2, FASTEST) : fmax(head->speed / 2, SLOWEST);
}

void theatre_seek(Theatre *theatre, double tick)
{
    Playhead *head = &theatre->head;
    head->tick = fmin(fmax(round(tick), 1), theatre->stop);
    head->seeking = theatre_is_behind(theatre);
    theatre->events = 0;
}

void theatre_skip_round(Theatre *theatre, bool forward)
{
    const Chapter *chapter = wanted_chapter(theatre);
    if (!forward) {
        /* The tick before this round is in the one that is wanted. */
        theatre_seek(theatre, (double)chapter->ticks);
        theatre_seek(theatre, (double)wanted_chapter(theatre)->ticks + 1);
    } else if (chapter->rounds + 1 < theatre->head.chapter_count) {
        theatre_seek(theatre, (double)chapter[1].ticks + 1);
    }
}

void theatre_change_player(Theatre *theatre, bool forward)
{
    const Round *round = &theatre->playback->round;
    const uint32_t next = theatre->followed + (forward ? 1 : round->seat_count - 1);
    theatre->chosen = find_taken(round, next % round->seat_count, forward);
    choose_subject(theatre);
}

const Playhead *theatre_playhead(const Theatre *theatre)
{
    return &theatre->head;
}

const Playback *theatre_playback(const Theatre *theatre)
{
    return theatre->playback;
}

bool theatre_has_ended(const Theatre *theatre)
{
    return theatre->head.tick >= theatre->stop && !theatre_is_behind(theatre);
}

Scene theatre_scene(Theatre *theatre)
{
    const double to_come = (double)theatre->playback->ticks - theatre->head.tick;
    return cast_scene(&theatre->cast, theatre->playback, theatre->followed,
                      theatre_is_behind(theatre) ? 1 : (float)(1 - to_come));
}

Events theatre_take_events(Theatre *theatre)
{
    const Events events = theatre->events;
    theatre->events = 0;
    return events;
}

bool theatre_take_cut(Theatre *theatre)
{
    const bool cut = theatre->cut;
    theatre->cut = false;
    return cut;
}
