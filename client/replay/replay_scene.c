#include "client/replay/replay_scene.h"

#include <stdlib.h>
#include <string.h>

#include "client/session/figure_interpolation.h"

void replay_scene_remember(ReplayScene *replay_scene, const Playback *playback)
{
    const Round *round = &playback->round;
    replay_scene->rounds = playback->rounds;
    for (uint32_t i = 0; i < round->seat_count; i++) {
        replay_scene->seated[i] = round->seats[i].taken;
        if (replay_scene->seated[i]) {
            replay_scene->players[i] = round->seats[i].player;
        }
    }
}

/* Whoever has only just come has no past, and so stands where they are. */
static const Player *player_before(const ReplayScene *replay_scene, const Playback *playback,
                                   uint32_t seat)
{
    const bool known = replay_scene->rounds == playback->rounds && replay_scene->seated[seat];
    return known ? &replay_scene->players[seat] : &playback->round.seats[seat].player;
}

static Figure figure_in_seat(const ReplayScene *replay_scene, const Playback *playback,
                             uint32_t index, float fraction)
{
    const Seat *seat = &playback->round.seats[index];
    Figure figure = figure_between(player_before(replay_scene, playback, index), &seat->player,
                                   playback->world, fraction);
    figure.id = (uint16_t)index;
    figure.name = playback->names[index];
    figure.status = seat->taken ? figure.status : PLAYER_OUT; /* Which is not drawn. */
    return figure;
}

static int compare_standings(const void *left, const void *right)
{
    const Standing *a = left;
    const Standing *b = right;
    const int order =
        score_ranks_above(&b->score, &a->score) - score_ranks_above(&a->score, &b->score);
    return order != 0 ? order : a->id - b->id;
}

Scene replay_scene_build(ReplayScene *replay_scene, const Playback *playback, uint32_t seat,
                         float fraction)
{
    const Round *round = &playback->round;
    const Player *player = &round->seats[seat].player;
    /* While the clock stands still, as in the results, lifts must not go back over a tick. */
    const bool frozen = player_before(replay_scene, playback, seat)->clock == player->clock;
    Scene scene = {
        .stage = &round->stage,
        .world_serial = playback->world_serial,
        .moment = moment_of(playback->world, round_progress(round, seat), player->clock),
        .fraction = frozen ? 1 : fraction,
        .player = player,
        .me = figure_in_seat(replay_scene, playback, seat, fraction),
        .others = replay_scene->others,
        .own_id = (uint16_t)seat,
        .phase = round->phase,
        .outcome = round->outcome,
        .ticks_left = max_i32(round->ends - round->clock, 0),
        .standings = replay_scene->standings,
    };
    for (uint32_t i = 0; i < round->seat_count; i++) {
        const Seat *other = &round->seats[i];
        if (!other->taken) {
            continue;
        }
        Standing *row = &replay_scene->standings[scene.standing_count++];
        *row = (Standing){ .id = (uint16_t)i,
                           .score = seat_score(other),
                           .lives = other->player.lives };
        memcpy(row->name, playback->names[i], NAME_BYTES);
        if (i != seat) {
            replay_scene->others[scene.other_count++] =
                figure_in_seat(replay_scene, playback, i, fraction);
        }
    }
    scene.player_count = scene.standing_count;
    qsort(replay_scene->standings, scene.standing_count, sizeof(Standing), compare_standings);
    return scene;
}
