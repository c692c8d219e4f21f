#include "server/game/vote.h"

#include "shared/base/ascii.h"
#include "shared/base/memory.h"

#define WAY_BACK "hub"

enum { COUNT_TICKS = TICKS_PER_SECOND / 4 };

static const Rate CALL_RATE = { 3, 30 * SECOND };

void voting_open(Voting *voting)
{
    voting->electorate =
        (Electorate){ voting->config, voting->hooks, voting->members, &voting->match->round,
                      .voters = memory_new(voting->members->capacity, sizeof(Voter)) };
    address_limiter_init(&voting->calls);
}

void voting_close(Voting *voting)
{
    free(voting->electorate.voters);
}

static bool is_open(const Voting *voting)
{
    return voting->vote.poll.question[0] != '\0';
}

static bool is_allowed(const ServerConfig *config, Motion motion)
{
    return config->votes & 1U << motion;
}

VoteUsage vote_usage(const ServerConfig *config)
{
    static const char *const WORDINGS[MOTION_COUNT] = { "restart", "next", "WORLD", "kick WHO" };
    VoteUsage usage = { "" };
    if (config->rotation->campaign) {
        snprintf(usage.text, sizeof usage.text, "/vote " WAY_BACK ", ");
    }
    for (Motion motion = 0; motion < MOTION_COUNT; motion++) {
        const size_t used = strlen(usage.text);
        if (is_allowed(config, motion)) {
            snprintf(usage.text + used, sizeof usage.text - used, "/vote %s, ", WORDINGS[motion]);
        }
    }
    return usage;
}

static bool read_accused(const Voting *voting, const Member *caller, const char *who, Vote *vote,
                         Error *why_not)
{
    const Member *accused = members_find(voting->members, who);
    if (!accused) {
        return FAIL(why_not, "Use /vote kick and a name or a number from /who.");
    }
    if (member_has_key(caller, accused->key.bytes) ||
        key_is_staff(voting->hooks, accused->key.bytes)) {
        return FAIL(why_not, "You cannot vote to remove yourself, an admin or a moderator.");
    }
    vote->accused = member_person(accused);
    snprintf(vote->poll.question, CHAT_BYTES, "%s: remove %s?", caller->name, accused->name);
    return true;
}

/* No host can forbid that vote: with no time limit, a team could else be stuck for good. */
static bool is_way_back(const Voting *voting, const char *subject)
{
    return voting->config->rotation->campaign && ascii_same(subject, WAY_BACK);
}

static bool read_way_back(const Voting *voting, const Member *caller, Vote *vote, Error *why_not)
{
    const Itinerary itinerary = journey_itinerary(&voting->match->journey);
    *vote = (Vote){ .motion = MOTION_WORLD, .world = itinerary_way_back(&itinerary) };
    snprintf(vote->poll.question, CHAT_BYTES, "%s: go back to the hub?", caller->name);
    return vote->world != NO_PLACE || FAIL(why_not, "You are in the hub.");
}

/* Fills in what the vote is on. */
static bool read_motion(const Voting *voting, const Member *caller, const char *subject, Vote *vote,
                        Error *why_not)
{
    const Rotation *rotation = voting->config->rotation;
    const Itinerary itinerary = journey_itinerary(&voting->match->journey);
    const size_t size = strcspn(subject, " ");
    if (is_way_back(voting, subject)) {
        return read_way_back(voting, caller, vote, why_not);
    }
    if (ascii_same(subject, MOTION_NAMES[MOTION_RESTART])) {
        *vote = (Vote){ .motion = MOTION_RESTART, .world = voting->match->journey.at };
    } else if (ascii_same(subject, MOTION_NAMES[MOTION_NEXT])) {
        *vote = (Vote){ .motion = MOTION_NEXT, .world = itinerary_next(&itinerary) };
        if (rotation->campaign && vote->world == voting->match->journey.at) {
            return FAIL(why_not, "No other world is open yet.");
        }
    } else if (rotation_find(rotation, subject, &vote->world)) {
        vote->motion = vote->world == voting->match->journey.at ? MOTION_RESTART : MOTION_WORLD;
    } else if (size == strlen(MOTION_NAMES[MOTION_KICK]) &&
               ascii_same_n(subject, MOTION_NAMES[MOTION_KICK], size)) {
        vote->motion = MOTION_KICK;
    } else {
        return FAIL(why_not, "Use %sand see /worlds and /who.", vote_usage(voting->config).text);
    }
    const RoundKind kind = voting->match->kind;
    const bool restarts = ascii_same(subject, MOTION_NAMES[MOTION_RESTART]);
    if (kind != ROUND_ON_ROTATION && vote->motion == MOTION_RESTART && !restarts) {
        vote->motion = MOTION_WORLD; /* It named the rotation's world, which is not this one. */
    }
    if (kind >= ROUND_ON_DRAFT && vote->motion != MOTION_KICK &&
        !(kind == ROUND_ON_DRAFT && restarts)) {
        return FAIL(why_not, "While a world is being built, only the host changes it.");
    }
    if (!is_allowed(voting->config, vote->motion)) {
        return FAIL(why_not, "This server does not allow that vote. /help lists what it does.");
    }
    if (vote->motion == MOTION_KICK) {
        return read_accused(voting, caller, subject + size + (subject[size] == ' '), vote, why_not);
    }
    snprintf(
        vote->poll.question, CHAT_BYTES, "%s: %s %s?", caller->name,
        vote->motion == MOTION_RESTART ? "restart" : "play",
        (restarts ? match_entry(voting->match) : &rotation->entries[vote->world])->world->name);
    return itinerary_allows(&itinerary, vote->world, why_not);
}

static bool may_call(const Voting *voting, const Member *caller, const char *subject,
                     Error *why_not)
{
    if (voting->config->votes == 0 && !is_way_back(voting, subject)) {
        return FAIL(why_not, "This server does not allow votes.");
    }
    if (member_is_muted(voting->hooks, caller)) {
        return FAIL(why_not, "You cannot call a vote while you are muted.");
    }
    if (is_open(voting)) {
        return FAIL(why_not, "A vote is under way: answer with /yes or /no.");
    }
    return match_seat(voting->match, caller)->taken ||
           (caller->link.visit.building && !caller->spectating) ||
           FAIL(why_not, "Only those who are playing can call a vote.");
}

void vote_call(Voting *voting, Member *caller, const char *subject)
{
    Vote vote = { .world = 0 };
    Error why_not;
    if (!may_call(voting, caller, subject, &why_not) ||
        !read_motion(voting, caller, subject, &vote, &why_not)) {
        tell(voting->messenger, caller, "%s", why_not.text);
        return;
    }
    const bool goes_back_alone = is_way_back(voting, subject) && voting->members->connected == 1;
    if (!goes_back_alone && !allowance_take(address_allowance(&voting->calls, caller->first_host),
                                            CALL_RATE, voting->clock->now)) {
        tell(voting->messenger, caller, "Wait a little before you call another vote.");
        return;
    }
    electorate_enrol(&voting->electorate);
    caller->voter->ballot = BALLOT_YES;
    if (vote.motion == MOTION_KICK) {
        /* They count even if they fall idle or leave, so nobody can remove another alone. */
        Voter *accused = voting->members->all[vote.accused.id].voter;
        accused->accused = true;
        accused->ballot = BALLOT_NO;
    }
    voting->vote = vote;
    voting->vote.round = voting->match->round_id;
    voting->vote.caller = caller->first_host;
    voting->vote.ends = voting->clock->tick + VOTE_TICKS;
    log_news(voting->messenger, "vote called by %s", vote.poll.question);
}

void vote_cast(Voting *voting, Member *member, Ballot ballot)
{
    if (!is_open(voting)) {
        tell(voting->messenger, member, "There is no vote. /vote calls one.");
    } else if (!member->voter) {
        tell(voting->messenger, member, "This vote is for those who were here when it was called.");
    } else if (member->voter->accused) {
        tell(voting->messenger, member, "You count as a no already.");
    } else if (member_is_muted(voting->hooks, member)) {
        tell(voting->messenger, member, "You cannot vote while you are muted.");
    } else {
        member->voter->ballot = ballot;
    }
}

void vote_show(Voting *voting, const Member *member)
{
    if (is_open(voting)) {
        send_to(voting->messenger, member,
                &(Message){ .type = MESSAGE_POLL, .poll = voting->vote.poll });
    }
}

static void publish(Voting *voting, Poll poll)
{
    voting->vote.poll = poll;
    send_to_all(voting->messenger, &(Message){ .type = MESSAGE_POLL, .poll = poll });
}

void vote_cancel(Voting *voting)
{
    if (is_open(voting)) {
        publish(voting, (Poll){ .yes = 0 });
    }
}

static void conclude(Voting *voting, bool passed)
{
    vote_cancel(voting);
    tell(voting->messenger, NULL, "The vote %s.", passed ? "passed" : "failed");
    log_news(voting->messenger, "the vote %s", passed ? "passed" : "failed");
    /* After a vote that others have let run out, someone else gets the chance to call one. */
    Allowance *calls = address_allowance(&voting->calls, voting->vote.caller);
    if (!passed && voting->clock->tick >= voting->vote.ends) {
        allowance_spend(calls, CALL_RATE, voting->clock->now);
    }
}

const Vote *vote_tick(Voting *voting)
{
    if (voting->vote.motion != MOTION_KICK && voting->vote.round != voting->match->round_id) {
        vote_cancel(voting);
    }
    if (!is_open(voting) || voting->clock->tick % COUNT_TICKS != 0) {
        return NULL;
    }
    const Poll *before = &voting->vote.poll;
    const Tally tally = electorate_count(&voting->electorate);
    Poll poll = *before;
    poll.yes = tally.ballots[BALLOT_YES];
    poll.no = tally.ballots[BALLOT_NO];
    poll.needed = tally.total / 2 + 1;
    const bool passed = poll.yes >= poll.needed;
    if (passed || tally.total - poll.no < poll.needed || voting->clock->tick >= voting->vote.ends) {
        conclude(voting, passed);
    } else if (poll.yes != before->yes || poll.no != before->no || poll.needed != before->needed) {
        publish(voting, poll);
    }
    return passed ? &voting->vote : NULL;
}
