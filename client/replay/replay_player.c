#include "client/replay/replay_player.h"

#include <math.h>
#include <stdlib.h>

#include "client/replay/replay_scene.h"
#include "client/session/mover_view.h"
#include "shared/base/memory.h"

static const double SLOWEST = 0.25;
static const double FASTEST = 16;

struct ReplayPlayer {
    Playback *playback;
    Buffer chapters; /* Of Chapter. */
    Playhead head;
    double stop; /* The tick that the playhead goes no farther than. */
    ReplayScene replay_scene;
    MoverView movers;
    uint32_t chosen;   /* The seat that the viewer asked for, */
    uint32_t followed; /* and the one that is shown, which differs while that is empty. */
    Events events;
    bool cut;
};

/* The tick that the playhead is in the course of. */
static uint64_t wanted_tick(const ReplayPlayer *replay_player)
{
    return (uint64_t)ceil(replay_player->head.tick);
}

static const Chapter *wanted_chapter(const ReplayPlayer *replay_player)
{
    const Chapter *chapter = &replay_player->head.chapters[replay_player->head.chapter_count - 1];
    while (chapter->ticks >= wanted_tick(replay_player)) {
        chapter--;
    }
    return chapter;
}

static bool read_contents(ReplayPlayer *replay_player, uint64_t most_ticks, Error *error)
{
    Playback *playback = replay_player->playback;
    if (!playback_skim(playback, &replay_player->chapters, error)) {
        return false;
    }
    if (playback->ticks == 0) {
        return FAIL(error, playback->whole ? "nobody played while it was recorded"
                                           : "it was cut short before anything was played");
    }
    replay_player->stop = fmax(fmin((double)most_ticks, (double)playback->ticks), 1);
    replay_player->head = (Playhead){
        .last = playback->ticks,
        .speed = 1,
        .cut_short = !playback->whole,
        .chapters = (const Chapter *)replay_player->chapters.data,
        .chapter_count = playback->rounds,
    };
    replay_player_seek(replay_player, 1);
    return playback_approach(playback, wanted_chapter(replay_player), 1, error);
}

ReplayPlayer *replay_player_open(Bytes file, uint64_t most_ticks, Error *error)
{
    ReplayPlayer *replay_player = memory_new(1, sizeof *replay_player);
    replay_player->playback = playback_open(file, error);
    if (!replay_player->playback || !read_contents(replay_player, most_ticks, error) ||
        !replay_player_work(replay_player, error)) {
        replay_player_close(replay_player);
        return NULL;
    }
    return replay_player;
}

void replay_player_close(ReplayPlayer *replay_player)
{
    if (replay_player) {
        playback_close(replay_player->playback);
        buffer_free(&replay_player->chapters);
        free(replay_player);
    }
}

void replay_player_advance(ReplayPlayer *replay_player, Nanos elapsed)
{
    Playhead *head = &replay_player->head;
    if (!head->paused && !replay_player_is_behind(replay_player)) {
        const double ticks = (double)elapsed * TICKS_PER_SECOND / (double)SECOND;
        head->tick = fmin(head->tick + head->speed * ticks, replay_player->stop);
    }
}

bool replay_player_is_behind(const ReplayPlayer *replay_player)
{
    return replay_player->playback->ticks != wanted_tick(replay_player);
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

/* Returns whether it is another. */
static bool choose_subject(ReplayPlayer *replay_player)
{
    const Round *round = &replay_player->playback->round;
    const bool there =
        replay_player->chosen < round->seat_count && round->seats[replay_player->chosen].taken;
    const uint32_t seat =
        there ? replay_player->chosen : find_taken(round, replay_player->followed, true);
    const bool changed = seat != replay_player->followed;
    replay_player->followed = seat;
    return changed;
}

static Moment followed_moment(const ReplayPlayer *replay_player)
{
    const Round *round = &replay_player->playback->round;
    return moment_of(round->stage.world, round_progress(round, replay_player->followed),
                     round->seats[replay_player->followed].player.clock);
}

static void cut_view(ReplayPlayer *replay_player)
{
    const Moment now = followed_moment(replay_player);
    mover_view_cut(&replay_player->movers, &now);
    replay_player->cut = true;
}

bool replay_player_work(ReplayPlayer *replay_player, Error *error)
{
    Playback *playback = replay_player->playback;
    Playhead *head = &replay_player->head;
    if (!replay_player_is_behind(replay_player)) {
        return true;
    }
    if (head->seeking && !playback_approach(playback, wanted_chapter(replay_player),
                                            wanted_tick(replay_player), error)) {
        return false;
    }
    replay_scene_remember(&replay_player->replay_scene, playback);
    /* It cannot run out, as the skim has counted the ticks. */
    if (playback_step(playback, error) != PLAYBACK_TICK) {
        return false;
    }
    if (choose_subject(replay_player) || head->seeking ||
        replay_player->replay_scene.rounds != playback->rounds) {
        cut_view(replay_player);
    } else {
        const Moment now = followed_moment(replay_player);
        mover_view_step(&replay_player->movers, &now);
    }
    const Seat *seat = &playback->round.seats[replay_player->followed];
    replay_player->events |= seat->taken && !head->seeking ? seat->events : 0;
    head->seeking &= replay_player_is_behind(replay_player);
    return true;
}

void replay_player_toggle_pause(ReplayPlayer *replay_player)
{
    const bool ended = replay_player_has_ended(replay_player);
    replay_player->head.paused = !replay_player->head.paused && !ended;
    if (ended) {
        replay_player_seek(replay_player, 1);
    }
}

void replay_player_change_speed(ReplayPlayer *replay_player, bool faster)
{
    Playhead *head = &replay_player->head;
    head->speed = faster ? fmin(head->speed * 2, FASTEST) : fmax(head->speed / 2, SLOWEST);
}

void replay_player_seek(ReplayPlayer *replay_player, double tick)
{
    Playhead *head = &replay_player->head;
    head->tick = fmin(fmax(round(tick), 1), replay_player->stop);
    head->seeking = replay_player_is_behind(replay_player);
    replay_player->events = 0;
}

void replay_player_skip_round(ReplayPlayer *replay_player, bool forward)
{
    const Chapter *chapter = wanted_chapter(replay_player);
    if (!forward) {
        /* The tick before this round is in the one that is wanted. */
        replay_player_seek(replay_player, (double)chapter->ticks);
        replay_player_seek(replay_player, (double)wanted_chapter(replay_player)->ticks + 1);
    } else if (chapter->rounds + 1 < replay_player->head.chapter_count) {
        replay_player_seek(replay_player, (double)chapter[1].ticks + 1);
    }
}

void replay_player_change_player(ReplayPlayer *replay_player, bool forward)
{
    const Round *round = &replay_player->playback->round;
    const uint32_t next = replay_player->followed + (forward ? 1 : round->seat_count - 1);
    replay_player->chosen = find_taken(round, next % round->seat_count, forward);
    if (choose_subject(replay_player)) {
        cut_view(replay_player);
    }
}

const Playhead *replay_player_playhead(const ReplayPlayer *replay_player)
{
    return &replay_player->head;
}

const Playback *replay_player_playback(const ReplayPlayer *replay_player)
{
    return replay_player->playback;
}

bool replay_player_has_ended(const ReplayPlayer *replay_player)
{
    return replay_player->head.tick >= replay_player->stop &&
           !replay_player_is_behind(replay_player);
}

Scene replay_player_scene(ReplayPlayer *replay_player)
{
    const double to_come = (double)replay_player->playback->ticks - replay_player->head.tick;
    Scene scene = replay_scene_build(
        &replay_player->replay_scene, replay_player->playback, replay_player->followed,
        replay_player_is_behind(replay_player) ? 1 : (float)(1 - to_come));
    mover_view_draw(&replay_player->movers, &scene);
    return scene;
}

Events replay_player_take_events(ReplayPlayer *replay_player)
{
    const Events events = replay_player->events;
    replay_player->events = 0;
    return events;
}

bool replay_player_take_cut(ReplayPlayer *replay_player)
{
    const bool cut = replay_player->cut;
    replay_player->cut = false;
    return cut;
}
