#include "server/game/electorate.h"

#include <stdlib.h>

#include "shared/base/memory.h"

typedef struct Enrolment {
    Member *member;
    uint32_t host; /* The lowest that its key came from. */
} Enrolment;

static int compare_keys(const Enrolment *a, const Enrolment *b)
{
    return memcmp(a->member->key.bytes, b->member->key.bytes, KEY_BYTES);
}

static int compare_hosts(const Enrolment *a, const Enrolment *b)
{
    return (a->host > b->host) - (a->host < b->host);
}

static int by_key(const void *a, const void *b)
{
    const int order = compare_keys(a, b);
    return order != 0 ? order : compare_hosts(a, b);
}

static int by_host(const void *a, const void *b)
{
    const int order = compare_hosts(a, b);
    return order != 0 ? order : compare_keys(a, b);
}

void electorate_enrol(Electorate *electorate)
{
    Enrolment *list = memory_new(electorate->members->capacity, sizeof *list);
    size_t count = 0;
    FOR_EACH_MEMBER (member, electorate->members) {
        if (member->presence != MEMBER_NONE) {
            list[count++] = (Enrolment){ member, member->first_host };
        }
    }
    qsort(list, count, sizeof *list, by_key);
    for (size_t i = 1; i < count; i++) {
        list[i].host = compare_keys(&list[i - 1], &list[i]) == 0 ? list[i - 1].host : list[i].host;
    }
    qsort(list, count, sizeof *list, by_host);

    electorate->count = 0;
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || compare_keys(&list[i - 1], &list[i]) != 0) {
            electorate->voters[electorate->count++] =
                (Voter){ .host = list[i].host, .joined = list[i].member->joined };
        }
        list[i].member->voter = &electorate->voters[electorate->count - 1];
    }
    free(list);
}

/* Those still on their way into a new round count too, or the first one in would rule alone. Bots
 * never vote unasked, so they count only if they do, and so do spectators. */
static bool has_a_say(const Electorate *electorate, const Member *member)
{
    const Seat *seat = &electorate->round->seats[member->id];
    const bool arriving = !seat->taken && electorate->round->clock < IDLE_TICKS;
    return member->presence == MEMBER_CONNECTED && member->voter &&
           (seat_counts(seat) || arriving || member->spectating) &&
           (!(member->automated || member->spectating) || member->voter->ballot != BALLOT_NONE) &&
           !member_is_muted(electorate->hooks, member);
}

static void add(Tally *tally, Ballot ballot)
{
    tally->ballots[ballot]++;
    tally->total++;
}

static Ballot verdict_of(const Tally *household)
{
    if (2 * household->ballots[BALLOT_YES] > household->total) {
        return BALLOT_YES;
    }
    return 2 * household->ballots[BALLOT_NO] >= household->total ? BALLOT_NO : BALLOT_NONE;
}

Tally electorate_count(Electorate *electorate)
{
    Voter *const end = electorate->voters + electorate->count;
    for (Voter *voter = electorate->voters; voter < end; voter++) {
        voter->counts = voter->accused;
    }
    FOR_EACH_MEMBER (member, electorate->members) {
        if (has_a_say(electorate, member)) {
            member->voter->counts = true;
        }
    }
    Tally keys = { .total = 0 };
    Tally households = { .total = 0 };
    Tally household = { .total = 0 };
    Tally senior = { .total = 0 }; /* The household that has been here longest. */
    Nanos earliest = INT64_MAX;
    bool is_senior = false;
    for (const Voter *voter = electorate->voters; voter < end; voter++) {
        if (voter->counts) {
            add(&keys, voter->ballot);
            add(&household, voter->ballot);
            is_senior |= voter->joined < earliest;
            earliest = voter->joined < earliest ? voter->joined : earliest;
        }
        const bool last = voter + 1 == end || voter[1].host != voter->host ||
                          !host_is_limited(electorate->config, voter->host);
        if (last && household.total > 0) {
            add(&households, verdict_of(&household));
            senior = is_senior ? household : senior;
            is_senior = false;
            household = (Tally){ .total = 0 };
        }
    }
    /* Or one visitor could outvote a whole family. A newcomer's spare keys cannot earn this. */
    if (households.total % 2 == 0 && 2 * senior.total > keys.total) {
        add(&households, verdict_of(&senior));
    }
    return households.total > 1 ? households : keys;
}
