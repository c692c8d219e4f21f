/* The latest news of the team. */
#pragma once
#include "client/session/remote_players.h"

enum { NEWS_LINES = 8 };

/* All zero is none. */
typedef struct NewsFeed {
    uint32_t count;
    NewsLine lines[NEWS_LINES]; /* Oldest first. */
    Nanos arrivals[NEWS_LINES];
} NewsFeed;

/* The names are those of now, as a seat may change hands while the line is shown. */
void news_feed_add(NewsFeed *feed, const NewsItem *item, const RemotePlayers *roster, Nanos now);
void news_feed_draw(NewsFeed *feed, const RemotePlayers *roster, Nanos now, Scene *scene);
