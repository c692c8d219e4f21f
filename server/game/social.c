#include "server/game/social.h"

#include "server/game/send_turn.h"
#include "server/game/snapshot_feed.h"
#include "server/game/spectators.h"
#include "shared/base/memory.h"

enum { SNAPSHOTS_A_TURN = 2 };

static const Rate PLAYER_DRESSING_RATE = { 4, 2 * SECOND };
static const Rate SERVER_DRESSING_RATE = { 48, SECOND / 12 };

void social_open(Social *social, Match *match, const AdminHooks *hooks)
{
    *social = (Social){
        .match = match,
        .gestures = { match->messenger, hooks, &match->round,
                      .latest = memory_new(match->members->capacity, sizeof(LatestGestures)) },
        .news = { match->messenger, .round = &match->round },
        .ghosts = { match->messenger, .keeper = &match->config->best_times },
    };
    race_placings_init(&social->placings, match->messenger, &match->round);
}

void social_close(Social *social)
{
    own_ghosts_free(&social->ghosts);
    race_placings_free(&social->placings);
    free(social->gestures.latest);
}

bool social_receive(Social *social, Member *member, const Message *message)
{
    switch (message->type) {
    case MESSAGE_APPEARANCE:
        member->wanted_appearance = message->appearance;
        return true;
    case MESSAGE_GESTURE:
        gesture_relay_take(&social->gestures, member, message->gesture);
        return true;
    case MESSAGE_SPECTATE:
        spectators_ask(social->match, member, message->spectates);
        return true;
    case MESSAGE_FOLLOW:
        member->active = social->match->clock->now;
        snapshot_feed_follow(member, message->follow);
        return true;
    default:
        return false;
    }
}

/* A change that comes too soon is put off and not lost, so the last choice always shows. */
static void dress(Social *social, Member *member)
{
    const Nanos now = social->match->clock->now;
    if (!appearance_equal(member->appearance, member->wanted_appearance) &&
        allowance_left(&member->dressings, PLAYER_DRESSING_RATE, now) &&
        allowance_take(&social->dressings, SERVER_DRESSING_RATE, now)) {
        allowance_take(&member->dressings, PLAYER_DRESSING_RATE, now);
        member->appearance = member->wanted_appearance;
        roster_note_change(&social->match->roster, member);
    }
}

void social_tick(Social *social)
{
    Match *match = social->match;
    const bool race = match->round.stage.mode == MODE_RACE;
    team_news_tick(&social->news);
    if (race) {
        race_placings_tick(&social->placings);
    }
    own_ghosts_tick(&social->ghosts, match->round_id);
    spectators_tick(match);
    const SendTurn turn = send_turn_of(match->clock, SNAPSHOTS_A_TURN);
    for (uint32_t id = send_turn_first(turn); id < match->members->capacity;
         id = send_turn_next(turn, id)) {
        Member *member = &match->members->all[id];
        if (member->presence != MEMBER_CONNECTED) {
            continue;
        }
        dress(social, member);
        gesture_relay_serve(&social->gestures, member);
        if (race) {
            race_placings_serve(&social->placings, member);
            own_ghosts_serve(&social->ghosts, match->round_id, member);
        }
    }
}
