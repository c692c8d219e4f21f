#include "server/game/vote.h"

#include "server/game/admission.h"
#include "server/game/dismissal.h"
#include "server/game/electorate.h"
#include "server/game/match.h"
#include "server/game/naming.h"
#include "server/game/outbox.h"
#include "shared/base/ascii.h"

enum { COUNT_TICKS = TICKS_PER_SECOND / 4 };

const char *const MOTION_NAMES[MOTION_COUNT] = { "restart", "next", "world", "kick" };

static const Rate CALL_RATE = { 3, 30 * SECOND };

static bool is_open(const Server *server)
{
    return server->vote.poll.question[0] != '\0';
}

static bool is_allowed(const Server *server, Motion motion)
{
    return server->config.votes & 1U << motion;
}

VoteUsage vote_usage(const Server *server)
{
    static const char *const FORMS[MOTION_COUNT] = { "restart", "next", "WORLD", "kick WHO" };
    VoteUsage usage = { "" };
    for (Motion motion = 0; motion < MOTION_COUNT; motion++) {
        const size_t used = strlen(usage.text);
        if (is_allowed(server, motion)) {
            snprintf(usage.text + used, sizeof usage.text - used, "/vote %s, ", FORMS[motion]);
        }
    }
    return usage;
}

static bool read_accused(const Server *server, const Member *caller, const char *who, Vote *vote,
                         Error *why_not)
{
    const Member *accused = naming_find(server, who);
    if (!accused) {
        return FAIL(why_not, "Use /vote kick and a name or a number from /who.");
    }
    if (member_has_key(caller, accused->key.bytes) || key_is_staff(server, accused->key.bytes)) {
        return FAIL(why_not, "You cannot vote to remove yourself, an admin or a moderator.");
    }
    vote->accused = member_person(accused);
    snprintf(vote->poll.question, CHAT_BYTES, "%s: remove %s?", caller->name, accused->name);
    return true;
}

/* Fills in what the vote is on. */
static bool read_motion(const Server *server, const Member *caller, const char *subject, Vote *vote,
                        Error *why_not)
{
    const Rotation *rotation = server->config.rotation;
    const size_t size = strcspn(subject, " ");
    if (ascii_same(subject, MOTION_NAMES[MOTION_RESTART])) {
        *vote = (Vote){ .motion = MOTION_RESTART, .world = server->world };
    } else if (ascii_same(subject, MOTION_NAMES[MOTION_NEXT])) {
        *vote = (Vote){ .motion = MOTION_NEXT, .world = (server->world + 1) % rotation->count };
    } else if (rotation_find(rotation, subject, &vote->world)) {
        vote->motion = vote->world == server->world ? MOTION_RESTART : MOTION_WORLD;
    } else if (size == strlen(MOTION_NAMES[MOTION_KICK]) &&
               ascii_same_n(subject, MOTION_NAMES[MOTION_KICK], size)) {
        vote->motion = MOTION_KICK;
    } else {
        return FAIL(why_not, "Use %sand see /worlds and /who.", vote_usage(server).text);
    }
    if (!is_allowed(server, vote->motion)) {
        return FAIL(why_not, "This server does not allow that vote. /help lists what it does.");
    }
    if (vote->motion == MOTION_KICK) {
        return read_accused(server, caller, subject + size + (subject[size] == ' '), vote, why_not);
    }
    snprintf(vote->poll.question, CHAT_BYTES, "%s: %s %s?", caller->name,
             vote->motion == MOTION_RESTART ? "restart" : "play",
             rotation->entries[vote->world].world->name);
    return true;
}

static bool may_call(const Server *server, const Member *caller, Error *why_not)
{
    if (server->config.votes == 0) {
        return FAIL(why_not, "This server does not allow votes.");
    }
    if (member_is_muted(server, caller)) {
        return FAIL(why_not, "You cannot call a vote while you are muted.");
    }
    if (is_open(server)) {
        return FAIL(why_not, "A vote is under way: answer with /yes or /no.");
    }
    return member_seat(server, caller)->taken ||
           FAIL(why_not, "Only those who are playing can call a vote.");
}

void vote_call(Server *server, Member *caller, const char *subject)
{
    Vote vote = { .world = 0 };
    Error why_not;
    if (!may_call(server, caller, &why_not) ||
        !read_motion(server, caller, subject, &vote, &why_not)) {
        tell(server, caller, "%s", why_not.text);
        return;
    }
    if (!allowance_take(address_allowance(&server->vote_calls, caller->first_host), CALL_RATE,
                        server->now)) {
        tell(server, caller, "Wait a little before you call another vote.");
        return;
    }
    electorate_enrol(server);
    caller->voter->ballot = BALLOT_YES;
    if (vote.motion == MOTION_KICK) {
        /* They count even if they fall idle or leave, so nobody can remove another alone. */
        Voter *accused = server->members[vote.accused.id].voter;
        accused->accused = true;
        accused->ballot = BALLOT_NO;
    }
    server->vote = vote;
    server->vote.round = server->round_id;
    server->vote.caller = caller->first_host;
    server->vote.ends = server->tick + VOTE_TICKS;
    log_news(server, "vote called by %s", vote.poll.question);
}

void vote_cast(Server *server, Member *member, Ballot ballot)
{
    if (!is_open(server)) {
        tell(server, member, "There is no vote. /vote calls one.");
    } else if (!member->voter) {
        tell(server, member, "This vote is for those who were here when it was called.");
    } else if (member->voter->accused) {
        tell(server, member, "You count as a no already.");
    } else if (member_is_muted(server, member)) {
        tell(server, member, "You cannot vote while you are muted.");
    } else {
        member->voter->ballot = ballot;
    }
}

void vote_show(Server *server, const Member *member)
{
    if (is_open(server)) {
        send_to(server, member, &(Message){ .type = MESSAGE_POLL, .poll = server->vote.poll });
    }
}

static void publish(Server *server, Poll poll)
{
    server->vote.poll = poll;
    send_to_all(server, &(Message){ .type = MESSAGE_POLL, .poll = poll });
}

void vote_cancel(Server *server)
{
    if (is_open(server)) {
        publish(server, (Poll){ .yes = 0 });
    }
}

static void remove_accused(Server *server, const Person *accused)
{
    if (key_is_staff(server, accused->key.bytes)) { /* Since the call. */
        return;
    }
    const Parting parting = parting_of(FAREWELL_VOTED_OUT, "");
    FOR_EACH_MEMBER (member, server) {
        if (member_has_key(member, accused->key.bytes)) {
            admission_dismiss(server, member, &parting);
        }
    }
    if (server->hooks.voted_out) {
        server->hooks.voted_out(server->hooks.context, accused);
    }
}

static void conclude(Server *server, bool passed)
{
    vote_cancel(server);
    tell(server, NULL, "The vote %s.", passed ? "passed" : "failed");
    log_news(server, "the vote %s", passed ? "passed" : "failed");
    /* After a vote that others have let run out, someone else gets the chance to call one. */
    Allowance *calls = address_allowance(&server->vote_calls, server->vote.caller);
    if (!passed && server->tick >= server->vote.ends) {
        allowance_spend(calls, CALL_RATE, server->now);
    }
    if (passed && server->vote.motion == MOTION_KICK) {
        remove_accused(server, &server->vote.accused);
    } else if (passed) {
        match_start(server, server->vote.world);
    }
}

void vote_tick(Server *server)
{
    if (server->vote.motion != MOTION_KICK && server->vote.round != server->round_id) {
        vote_cancel(server);
    }
    if (!is_open(server) || server->tick % COUNT_TICKS != 0) {
        return;
    }
    const Poll *before = &server->vote.poll;
    const Tally tally = electorate_count(server);
    Poll poll = *before;
    poll.yes = tally.ballots[BALLOT_YES];
    poll.no = tally.ballots[BALLOT_NO];
    poll.needed = tally.total / 2 + 1;
    const bool passed = poll.yes >= poll.needed;
    if (passed || tally.total - poll.no < poll.needed || server->tick >= server->vote.ends) {
        conclude(server, passed);
    } else if (poll.yes != before->yes || poll.no != before->no || poll.needed != before->needed) {
        publish(server, poll);
    }
}
