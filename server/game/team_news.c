#include "server/game/team_news.h"

#include "shared/sim/mover_position.h"

enum { HATCHER_REACH = 3 * BLOCK / 2 }; /* A touch, and a tick's move since. */

static const Rate NEWS_RATE = { NEWS_BURST, SECOND };

static bool has_room(const TeamNews *news, NewsKind kind)
{
    return allowance_left(&news->allowances[kind], NEWS_RATE, news->messenger->clock->now);
}

static void publish(TeamNews *news, NewsItem item)
{
    if (!allowance_take(&news->allowances[item.kind], NEWS_RATE, news->messenger->clock->now)) {
        return;
    }
    Message message = { .type = MESSAGE_NEWS, .news = item };
    FOR_EACH_MEMBER (member, news->messenger->members) {
        if (member->presence == MEMBER_CONNECTED && member->link.watches) {
            send_to(news->messenger, member, &message);
        }
    }
}

/* Events do not say which key: it is the nearest of those that were taken on this tick. */
static void tell_of_key(TeamNews *news, PlayerId finder)
{
    const Round *round = news->round;
    const World *world = round->stage.world;
    const Moment now = moment_of(world, &round->team, round->clock);
    NewsItem item = { .kind = NEWS_KEY, .player = finder };
    int64_t least = INT64_MAX;
    for (uint32_t i = 0; i < world->object_count; i++) {
        const int32_t colour = (int32_t)world->objects[i].kind - OBJECT_KEY_RED;
        if (colour < 0 || colour >= KEY_COLOURS ||
            round->team.values[object_slot(i)] != round->clock) {
            continue;
        }
        const int64_t distance =
            vec3_distance_squared(object_position(&now, i), round->seats[finder].player.position);
        item.value = distance < least ? colour : item.value;
        least = distance < least ? distance : least;
    }
    publish(news, item);
}

/* An egg that hatches by itself, with nobody beside it, is no news. */
static void tell_of_hatching(TeamNews *news, PlayerId egg)
{
    const Round *round = news->round;
    PlayerId hatcher = egg;
    int64_t least = (int64_t)HATCHER_REACH * HATCHER_REACH;
    for (PlayerId id = 0; id < round->seat_count; id++) {
        const Seat *seat = &round->seats[id];
        if (!seat->taken || seat->player.status != PLAYER_PLAYING ||
            seat->events & EVENT_BIT(EVENT_HATCH)) {
            continue;
        }
        const int64_t distance =
            vec3_distance_squared(seat->player.position, round->seats[egg].player.position);
        hatcher = distance < least ? id : hatcher;
        least = distance < least ? distance : least;
    }
    if (hatcher != egg) {
        publish(news, (NewsItem){ .kind = NEWS_HATCHED, .player = hatcher, .other = egg });
    }
}

static void tell_of_seat(TeamNews *news, PlayerId id)
{
    const Seat *seat = &news->round->seats[id];
    const bool coop = news->round->stage.mode == MODE_COOP;
    if (coop && seat->events & EVENT_BIT(EVENT_KEY) && has_room(news, NEWS_KEY)) {
        tell_of_key(news, id);
    }
    if (seat->events & EVENT_BIT(EVENT_OUT)) {
        publish(news, (NewsItem){ .kind = NEWS_OUT, .player = id });
    }
    if (seat->events & EVENT_BIT(EVENT_HATCH) && has_room(news, NEWS_HATCHED)) {
        tell_of_hatching(news, id);
    }
    if (seat->events & EVENT_BIT(EVENT_EXIT)) {
        publish(news, (NewsItem){ NEWS_FINISHED, id, .value = seat->player.finish_time });
    }
}

void team_news_tick(TeamNews *news)
{
    const Round *round = news->round;
    for (PlayerId id = 0; id < round->seat_count; id++) {
        if (round->seats[id].taken && round->seats[id].events != 0) {
            tell_of_seat(news, id);
        }
    }
    if (round->all_outs > news->all_outs) {
        publish(news, (NewsItem){ .kind = NEWS_ALL_OUT });
    }
    news->all_outs = round->all_outs;
}
