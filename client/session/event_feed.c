#include "client/session/event_feed.h"

#include <string.h>

/* A correction may take back what has only just been given, and have it happen a moment later.
 * Within this time that is the same event. After it, it is another, and must not be swallowed. */
enum { ECHO_TICKS = 6 };

void event_feed_start(EventFeed *feed, const EventTally *tally)
{
    *feed = (EventFeed){ .given = *tally, .waiting = feed->waiting };
}

void event_feed_follow(EventFeed *feed, const EventTally *tally, NetTick tick)
{
    if (memcmp(tally, &feed->given, sizeof *tally) == 0) {
        return;
    }
    const Events news = event_tally_news(tally, &feed->given);
    const Events taken_back = event_tally_news(&feed->given, tally);
    feed->given = *tally;
    feed->waiting |= news;
    for (Event event = 0; event < EVENT_COUNT; event++) {
        if (news & EVENT_BIT(event)) {
            feed->when[event] = tick;
        } else if (taken_back & EVENT_BIT(event) && tick - feed->when[event] < ECHO_TICKS) {
            event_tally_add(&feed->given, EVENT_BIT(event));
        }
    }
}
