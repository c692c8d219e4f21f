#include "client/session/news_feed.h"

void news_feed_add(NewsFeed *feed, const NewsItem *item, const RemotePlayers *roster, Nanos now)
{
    if (feed->count == NEWS_LINES) {
        feed->count--;
        memmove(feed->lines, feed->lines + 1, feed->count * sizeof *feed->lines);
        memmove(feed->arrivals, feed->arrivals + 1, feed->count * sizeof *feed->arrivals);
    }
    feed->arrivals[feed->count] = now;
    feed->lines[feed->count++] = (NewsLine){ .kind = item->kind,
                                             .player = remote_players_mention(roster, item->player),
                                             .other = remote_players_mention(roster, item->other),
                                             .value = item->value };
}

/* In a crowd, news of someone may come before their name does. */
static void complete(Mention *mention, const RemotePlayers *roster)
{
    if (mention->name[0] == '\0') {
        *mention = remote_players_mention(roster, mention->id);
    }
}

void news_feed_draw(NewsFeed *feed, const RemotePlayers *roster, Nanos now, Scene *scene)
{
    for (uint32_t i = 0; i < feed->count; i++) {
        complete(&feed->lines[i].player, roster);
        complete(&feed->lines[i].other, roster);
        feed->lines[i].age = age_in_seconds(feed->arrivals[i], now);
    }
    scene->news = feed->lines;
    scene->news_count = feed->count;
}
