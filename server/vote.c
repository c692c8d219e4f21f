#include "server/vote.h"

#include <strings.h>

#include "server/match.h"
#include "server/outbox.h"

enum { COUNT_TICKS = TICKS_PER_SECOND / 4 };

static const Rate CALL_RATE = { 3, 30 * SECOND };

static bool is_open(const Server *server)
{
    return server->vote.poll.question[0] != '\0';
}

void vote_call(Server *server, Member *caller, const char *subject)
{
    const Rotation *rotation = server->config.rotation;
    const bool restart = strcasecmp(subject, "restart") == 0;
    uint32_t world = restart ? server->world : (server->world + 1) % rotation->count;
    if (is_open(server)) {
        tell(server, caller, "A vote is under way: answer with /yes or /no.");
    } else if (!restart && strcasecmp(subject, "next") != 0 &&
               !rotation_find(rotation, subject, &world)) {
        tell(server, caller, "Use /vote restart, /vote next, or /vote and one of the /worlds.");
    } else if (!member_seat(server, caller)->taken) {
        tell(server, caller, "Only those who are playing can call a vote.");
    } else if (!allowance_take(address_allowance(&server->vote_calls, caller->first_host),
                               CALL_RATE, server->now)) {
        tell(server, caller, "Wait a little before you call another vote.");
    } else {
        FOR_EACH_MEMBER (member, server) {
            member->ballot = member == caller ? BALLOT_YES : BALLOT_NONE;
        }
        server->vote = (Vote){ .world = world, .ends = server->tick + VOTE_TICKS };
        snprintf(server->vote.poll.question, CHAT_BYTES, "%s: %s %s?", caller->name,
                 restart ? "restart" : "play", rotation->entries[world].world->name);
        log_news(server, "vote called by %s", server->vote.poll.question);
    }
}

void vote_cast(Server *server, Member *member, Ballot ballot)
{
    if (is_open(server)) {
        member->ballot = ballot;
    } else {
        tell(server, member, "There is no vote. /vote calls one.");
    }
}

void vote_cancel(Server *server)
{
    if (is_open(server)) {
        Message message = { .type = MESSAGE_POLL, .poll = { .yes = 0 } };
        server->vote.poll = message.poll;
        send_to_all(server, &message);
    }
}

/* Those still on their way into a new round count too, or the first one in would rule alone. */
static bool has_a_say(const Server *server, const Member *member)
{
    const Seat *seat = member_seat(server, member);
    return seat_counts(seat) || (member->presence == MEMBER_CONNECTED && !seat->taken &&
                                 server->round.clock < IDLE_TICKS);
}

/* Bots never vote unasked, so they count only if they do. Returns the number of voters. */
static uint16_t count_ballots(const Server *server, Poll *poll)
{
    uint16_t voters = 0;
    uint16_t ballots[BALLOT_NO + 1] = { 0 };
    FOR_EACH_MEMBER (member, server) {
        if (has_a_say(server, member) && (!member->automated || member->ballot != BALLOT_NONE)) {
            voters++;
            ballots[member->ballot]++;
        }
    }
    poll->yes = ballots[BALLOT_YES];
    poll->no = ballots[BALLOT_NO];
    poll->needed = voters / 2 + 1;
    return voters;
}

void vote_tick(Server *server)
{
    Vote *vote = &server->vote;
    if (!is_open(server) || server->tick % COUNT_TICKS != 0) {
        return;
    }
    Message message = { .type = MESSAGE_POLL, .poll = vote->poll };
    Poll *poll = &message.poll;
    const uint16_t voters = count_ballots(server, poll);
    const bool passed = poll->yes >= poll->needed;
    if (passed || voters - poll->no < poll->needed || server->tick >= vote->ends) {
        *poll = (Poll){ .yes = 0 };
        tell(server, NULL, "The vote %s.", passed ? "passed" : "failed");
        log_news(server, "the vote %s", passed ? "passed" : "failed");
    }
    if (poll->question[0] == '\0' || poll->yes != vote->poll.yes || poll->no != vote->poll.no ||
        poll->needed != vote->poll.needed) {
        vote->poll = *poll;
        send_to_all(server, &message);
    }
    if (passed) {
        match_start(server, vote->world);
    }
}
