#include "server/replication/crowd_writer.h"

#include <assert.h>
#include <stdlib.h>

#include "server/replication/cache_prefetch.h"
#include "server/replication/table_writer.h"
#include "shared/base/memory.h"

/* Someone who enters a table is drawn late at first, and has to catch up. So the tables reach
 * farther than they must, by a margin that grows for as long as they stay within a budget. */
enum {
    MOST_MIDDLE_MARGIN = 28,
    NEAR_SHARE = 4, /* The near table grows by one for so many of those, and then by the rest. */
    MOST_NEAR_MARGIN = MIDDLE_PLAYERS - NEAR_PLAYERS,
    /* In a large game, more would grow in a countdown and be overspent once everyone moves. */
    CROWDED_NEAR_MARGIN = 8,
    /* Bytes for a snapshot's tables, on average. Each player past MIDDLE_PLAYERS adds one. */
    SMALL_GAME_BYTES = 67,
    LARGE_GAME_BYTES = 132,
    /* An older baseline makes every change longer, which a slow link is not to pay for twice. */
    USUAL_AGE = 6,
    BITS_AN_AGE = 96,
    BITS_A_STEP = 400,
    NEAR_SLACK = 2,
    MIDDLE_SLACK = 5,
};
static_assert(MIDDLE_PLAYERS + MOST_MIDDLE_MARGIN + MIDDLE_SLACK + 1 < MAX_NEIGHBOURS,
              "all who are chosen can be listed, and one who is watched");
static_assert(MIDDLE_PLAYERS + MOST_MIDDLE_MARGIN + MIDDLE_SLACK - NEAR_PLAYERS -
                      MOST_MIDDLE_MARGIN / NEAR_SHARE <=
                  MAX_TABLE_PLAYERS,
              "and fit in the middle table");
static_assert(NEAR_PLAYERS + MOST_MIDDLE_MARGIN / NEAR_SHARE + MOST_NEAR_MARGIN + NEAR_SLACK + 1 <=
                  MAX_TABLE_PLAYERS,
              "or in the near one");

enum {
    /* Middle tables are over half of MIDDLE_TICKS apart, so fewer are young enough to be wanted. */
    MIDDLE_HISTORY = BASELINE_TICKS / (MIDDLE_TICKS / 2 + 1),
    HICCUP_MIDDLES = 6, /* The places that half a second without an acknowledgement fills. */
};

void crowd_writer_init(CrowdWriter *crowd, uint32_t seat_count)
{
    crowd->middles = memory_new((size_t)MIDDLE_HISTORY * seat_count, sizeof(TableIds));
    memory_make_resident(crowd->middles, sizeof(TableIds) * HICCUP_MIDDLES * seat_count);
    pose_history_init(&crowd->history, seat_count);
    interest_init(&crowd->interest, seat_count);
    far_sweep_init(&crowd->sweep, &crowd->history);
}

void crowd_writer_free(CrowdWriter *crowd)
{
    far_sweep_free(&crowd->sweep);
    interest_free(&crowd->interest);
    pose_history_free(&crowd->history);
    free(crowd->middles);
}

void crowd_writer_capture(CrowdWriter *crowd, const Round *round, NetTick tick)
{
    crowd->round = round;
    pose_history_capture(&crowd->history, round, tick);
    interest_update(&crowd->interest, round);
    far_sweep_advance(&crowd->sweep, round, crowd->interest.span);
}

/* Once in each stretch of MIDDLE_TICKS, or in every snapshot if the next would be too late for that
 * rate. Clients' stretches are staggered to spread the work, but by groups, which share codes. */
static bool middle_is_due(const CrowdView *view, PlayerId client, uint32_t gap, NetTick tick)
{
    enum { GROUP_CLIENTS = 128 };
    const NetTick stagger = client / GROUP_CLIENTS;
    return view->middle_sent == 0 || 2 * gap > MIDDLE_TICKS ||
           (tick + stagger) / MIDDLE_TICKS != (view->middle_sent + stagger) / MIDDLE_TICKS;
}

static void leave_out(Neighbours *neighbours, PlayerId id)
{
    for (uint32_t i = 0; i < neighbours->count; i++) {
        if (neighbour_id(neighbours->ranks[i]) == id) {
            neighbours->ranks[i] = neighbours->ranks[--neighbours->count];
            return;
        }
    }
}

/* The middle table has no use for a margin past the last player. */
static uint32_t most_middle_margin(const CrowdWriter *crowd)
{
    const int32_t beyond = (int32_t)crowd->interest.present - 1 - MIDDLE_PLAYERS;
    return (uint32_t)clamp_i32(beyond, 0, MOST_MIDDLE_MARGIN);
}

/* `middle` is left empty unless it is due. */
static void choose(const CrowdWriter *crowd, CrowdView *view, const CrowdRequest *request,
                   bool middle_due, Neighbours *near, Neighbours *middle)
{
    const uint32_t most = most_middle_margin(crowd);
    const uint32_t margin = view->margin < most ? view->margin : most;
    const uint32_t near_margin =
        (uint32_t)min_i32((int32_t)(view->margin - margin), MOST_NEAR_MARGIN);
    const uint32_t near_count = NEAR_PLAYERS + margin / NEAR_SHARE + near_margin;
    const Quota near_quota = { near_count, near_count + NEAR_SLACK };
    middle->count = 0;
    if (middle_due) {
        const uint32_t count = MIDDLE_PLAYERS + margin;
        interest_find(&crowd->interest, request->centre, (Quota){ count, count + MIDDLE_SLACK },
                      &view->middle_boundary, middle);
        interest_split(middle, near_quota, &view->near_boundary, near);
    } else {
        interest_find(&crowd->interest, request->centre, near_quota, &view->near_boundary, near);
    }
    if (request->centre != request->seat) {
        leave_out(near, request->seat);
        leave_out(middle, request->seat);
        near->ranks[near->count++] = request->centre;
    }
}

static TableIds *middle_at(const CrowdWriter *crowd, uint32_t place, PlayerId client)
{
    return &crowd->middles[(size_t)place * crowd->history.seat_count + client];
}

/* Writes the flag, and the table if there is room. Returns who is in it, or NULL. */
static const TableIds *write_middle(CrowdWriter *crowd, CrowdView *view, PlayerId client,
                                    TablePlan plan, BitWriter *writer)
{
    const NetTick tick = crowd->history.tick;
    const NetTick age = tick - view->middle_acknowledged;
    const uint32_t place =
        baselines_free_place(&view->middles, MIDDLE_HISTORY, tick, view->middle_acknowledged);
    view->middles.ticks[place] = 0;
    const uint32_t base = age < BASELINE_TICKS
                              ? baselines_find(&view->middles, view->middle_acknowledged)
                              : NO_BASELINE;
    plan.age = base == NO_BASELINE ? 0 : (uint32_t)age;
    plan.base = base == NO_BASELINE ? NULL : middle_at(crowd, base, client);
    const size_t least = 1 + AGE_BITS + table_least_bits(&plan);
    if (!bits_put_flag(writer, bits_written(writer) + least <= plan.limit)) {
        return NULL;
    }
    TableIds *sent = middle_at(crowd, place, client);
    bits_put(writer, plan.age, AGE_BITS);
    table_write(writer, &crowd->history, &plan, sent);
    view->middles.ticks[place] = view->middle_sent = tick;
    return sent;
}

static void note_followed(CrowdView *view, const TableIds *near, const TableIds *middle)
{
    memcpy(view->followed.ids, near->ids, near->count * sizeof(PlayerId));
    memcpy(view->followed.ids + near->count, middle->ids, middle->count * sizeof(PlayerId));
    view->followed.count = (uint32_t)near->count + middle->count;
}

/* A player more or fewer, each time that so many bits have been saved or overspent. */
static void adjust_margin(const CrowdWriter *crowd, CrowdView *view, uint32_t age, size_t bits)
{
    const int32_t slowness = clamp_i32((int32_t)age - USUAL_AGE, 0, 2 * USUAL_AGE);
    const int32_t bytes = SMALL_GAME_BYTES + (int32_t)crowd->interest.present - MIDDLE_PLAYERS;
    const int32_t budget = 8 * clamp_i32(bytes, SMALL_GAME_BYTES, LARGE_GAME_BYTES);
    view->savings += budget + BITS_AN_AGE * slowness - (int32_t)bits;
    const int32_t step = view->savings / BITS_A_STEP;
    view->savings -= step * BITS_A_STEP;
    const int32_t middle = (int32_t)most_middle_margin(crowd);
    const int32_t most =
        middle + (middle < MOST_MIDDLE_MARGIN ? MOST_NEAR_MARGIN : CROWDED_NEAR_MARGIN);
    view->margin = (uint32_t)clamp_i32((int32_t)view->margin + step, 0, most);
}

Bytes crowd_write(CrowdWriter *crowd, CrowdView *view, const CrowdRequest *request, TableIds *near)
{
    enum { FLAGS = 2 };
    const Seat *seats = crowd->round->seats;
    const bool was_told = view->middle_sent != 0;
    const bool middle_due = middle_is_due(view, request->client, request->gap, crowd->history.tick);
    Neighbours nearest;
    Neighbours next_nearest;
    choose(crowd, view, request, middle_due, &nearest, &next_nearest);

    BitWriter writer = { .bytes = crowd->bytes };
    TablePlan plan = { &nearest,
                       request->base,
                       request->age,
                       table_origin(&seats[request->seat].player),
                       8 * request->room - FLAGS,
                       crowd->wanted };
    table_write(&writer, &crowd->history, &plan, near);

    plan.chosen = &next_nearest;
    plan.limit++;
    const TableIds *middle =
        middle_due ? write_middle(crowd, view, request->client, plan, &writer) : NULL;
    if (middle) {
        note_followed(view, near, middle);
    } else if (!middle_due) {
        bits_put_flag(&writer, false);
    }

    if (was_told && view->followed.count + 1 < crowd->interest.present) {
        far_sweep_write(&crowd->sweep, &writer, 8 * request->room,
                        seats[request->centre].player.position, &view->next_far_seat);
    } else {
        bits_put_flag(&writer, false);
        view->next_far_seat = crowd->sweep.cursor;
    }
    adjust_margin(crowd, view, request->age, bits_written(&writer));
    return bits_finish(&writer);
}

Bytes crowd_write_nobody(TableIds *near)
{
    static const uint8_t NO_TABLES = 0;
    near->count = near->kept = near->age = 0;
    return (Bytes){ &NO_TABLES, 1 };
}

void crowd_prefetch(const CrowdWriter *crowd, const CrowdView *view, PlayerId client)
{
    enum { USUAL_PLACES = 2 };
    __builtin_prefetch(&view->followed.count);
    if (middle_is_due(view, client, SNAPSHOT_INTERVAL, crowd->history.tick)) {
        cache_prefetch_bytes(view, sizeof *view);
        for (uint32_t place = 0; place < USUAL_PLACES; place++) {
            cache_prefetch_bytes(middle_at(crowd, place, client), sizeof(TableIds));
        }
    }
}

void crowd_view_acknowledge(CrowdView *view, NetTick tick)
{
    if (tick > view->middle_acknowledged && baselines_find(&view->middles, tick) != NO_BASELINE) {
        view->middle_acknowledged = tick;
    }
}
