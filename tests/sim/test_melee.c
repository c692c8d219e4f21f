/* What holds whatever several players do, with everything in play. */
#include "shared/sim/hash.h"
#include "shared/sim/object_kinds.h"
#include "shared/sim/sensors.h"
#include "shared/sim/signals.h"
#include "tests/sim/melee.h"

enum { SEEDS = 60, TICKS = 2400 }; /* Each view, contacts, profile and mode comes in 60 seeds. */

#define REQUIRE(condition, melee, seed)                                               \
    if (!(condition)) {                                                               \
        ck_abort_msg("seed %d, clock %d: %s", seed, (melee).round.clock, #condition); \
    }

static bool body_is_clear(const Melee *melee, uint32_t seat)
{
    const Player *player = &melee->round.seats[seat].player;
    Moment now = melee_moment(melee, seat);
    now.clock += player->hold; /* A newcomer may wait in a door that is sliding open. */
    now.passes = form_passes(player->form);
    return !player_has_body(player) ||
           !box_overlaps_solid(&now, player_box(&melee->round.stage, player));
}

static bool crates_are_clear(const Moment *now)
{
    const MoverList *crates = &now->world->movers.of[MOVER_CRATE];
    bool clear = true;
    for (const Mover *crate = crates->items; crate < crates->items + crates->count; crate++) {
        if (!mover_is_displaced(now, crate) || mover_is_destroyed(now, crate)) {
            continue;
        }
        clear &= !box_overlaps_blocks(now, crate_box(now, crate));
        for (const Mover *other = crates->items; other < crates->items + crates->count; other++) {
            clear &= other == crate || mover_is_destroyed(now, other) ||
                     !boxes_overlap(crate_box(now, crate), crate_box(now, other));
        }
    }
    return clear;
}

/* Each signal counts its senders that are on, and each gate and lift has answered. */
static bool wiring_is_settled(const Moment *now)
{
    const Wiring *wiring = &now->world->wiring;
    int32_t senders[MAX_SIGNALS] = { 0 };
    bool settled = true;
    for (uint32_t i = 0; i < now->world->object_count; i++) {
        const Sender *sender = wiring_sender(wiring, &now->world->objects[i]);
        senders[sender ? sender->signal : 0] += sender && sender_is_on(now, sender);
    }
    for (uint32_t i = 0; i < wiring->signal_count; i++) {
        settled &= senders[i] == now->progress->values[signal_slot(wiring, (SignalId)i)];
    }
    for (const SignalGate *gate = wiring->gates; gate < wiring->gates + wiring->gate_count;
         gate++) {
        settled &=
            gate_is_open(now, gate) == needs_are_met(now, &gate->needs) ||
            (gate_is_open(now, gate) && now->progress->values[gate_sensor_slot(wiring, gate)]);
    }
    for (uint32_t i = 0; i < wiring->lift_count; i++) {
        const SignalLift *lift = &wiring->lifts[i];
        settled &= lift_is_running(now, lift) == needs_are_met(now, &lift->needs);
    }
    return settled;
}

START_TEST(no_body_or_crate_overlaps_a_block_or_a_crate_and_every_state_is_in_range)
{
    int32_t openings = 0;
    int32_t forms[FORM_COUNT] = { 0 };
    int32_t actions[ACTION_COUNT] = { 0 };
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        SCOPED_MELEE melee = melee_open(seed);
        for (int32_t tick = 0; tick < TICKS; tick++) {
            melee_step(&melee);
            for (uint32_t i = 0; i < MELEE_SEATS; i++) {
                Player *player = &melee.round.seats[i].player;
                const PlayerWords words = player_to_words(player);
                REQUIRE(player_from_words(&words, player), melee, seed)
                REQUIRE(!melee.round.seats[i].taken || body_is_clear(&melee, i), melee, seed)
                forms[player_form(player)]++;
                actions[player->action]++;
            }
            const Moment now = melee_moment(&melee, 0);
            REQUIRE(crates_are_clear(&now), melee, seed)
            REQUIRE(wiring_is_settled(&now), melee, seed)
            openings += gate_age(&now, &melee.world->wiring.gates[0]) == 0;
        }
    }
    for (Form form = 0; form < FORM_COUNT; form++) {
        ck_assert_msg(forms[form] > 1000, "too tame: %d ticks as %s", forms[form],
                      FORMS[form].name);
    }
    ck_assert_int_gt(openings, 100);
    ck_assert(actions[ACTION_PUSH] > 1000 && actions[ACTION_PULL] > 1000);
}
END_TEST

/* Players go through their words, as in a snapshot or a keyframe. */
static void restore(Melee *to, const Melee *from)
{
    to->random = from->random;
    to->round.phase = from->round.phase;
    to->round.outcome = from->round.outcome;
    to->round.clock = from->round.clock;
    to->round.ends = from->round.ends;
    progress_copy(&to->round.team, &from->round.team);
    const StateLayout *layout = &from->round.stage.rules->layout;
    for (uint32_t i = 0; i < MELEE_SEATS; i++) {
        const Seat *saved = &from->round.seats[i];
        Seat *seat = &to->round.seats[i];
        *seat = (Seat){ .taken = saved->taken,
                        .kept = saved->kept,
                        .input = saved->input,
                        .own = seat->own,
                        .idle = saved->idle };
        const PlayerWords words = layout_pack_player(layout, &saved->player);
        if (!layout_unpack_player(layout, &words, &seat->player)) {
            ck_abort_msg("the state at clock %d was refused", from->round.clock);
        }
        if (from->round.stage.mode == MODE_RACE) {
            progress_copy(&seat->own, &saved->own);
        }
    }
}

static uint64_t step_and_hash(Melee *melee)
{
    melee_step(melee);
    uint64_t hash = 0;
    for (uint32_t i = 0; i < MELEE_SEATS; i++) {
        const Seat *seat = &melee->round.seats[i];
        Player player = seat->player;
        player.tally = (EventTally){ { 0 } }; /* Which no rule reads, and no keyframe holds. */
        const PlayerWords words = player_to_words(&player);
        hash += round_progress(&melee->round, i)->fingerprint + (seat->taken ? seat->events : 0);
        hash = hash_words(hash, words.at, PLAYER_WORDS);
    }
    return hash;
}

/* A step reads nothing but the state, so one that agrees from every tick agrees for ever. */
START_TEST(the_state_of_any_tick_restores_and_plays_on_to_the_same_bits)
{
    for (int32_t seed = SEEDS; seed < SEEDS + SEEDS / 3; seed++) {
        SCOPED_MELEE original = melee_open(seed);
        SCOPED_MELEE restored = melee_open(seed);
        for (int32_t tick = 0; tick < TICKS; tick++) {
            restore(&restored, &original);
            REQUIRE(step_and_hash(&restored) == step_and_hash(&original), original, seed)
            melee_step(&restored); /* On ahead, as a prediction runs. */
        }
    }
}
END_TEST

/* Without its map of what is nearby, a world is searched everywhere on every tick. */
START_TEST(skipping_what_is_not_nearby_changes_nothing)
{
    for (int32_t seed = 0; seed < SEEDS; seed++) {
        SCOPED_MELEE quick = melee_open(seed);
        SCOPED_MELEE thorough = melee_open(seed);
        ck_assert_ptr_nonnull(quick.world->nearby);
        free(thorough.world->nearby);
        thorough.world->nearby = NULL;
        for (int32_t tick = 0; tick < TICKS / 4; tick++) {
            REQUIRE(step_and_hash(&quick) == step_and_hash(&thorough), quick, seed)
        }
    }
}
END_TEST

/* A stick that is marked as carried is in the hands of one player, who is there to use it. */
static bool sticks_are_accounted_for(const Melee *melee)
{
    const MoverList *sticks = &melee->world->movers.of[MOVER_DYNAMITE];
    bool accounted = true;
    for (const Mover *stick = sticks->items; stick < sticks->items + sticks->count; stick++) {
        int32_t carriers = 0;
        for (const Seat *seat = melee->round.seats; seat < melee->round.seats + MELEE_SEATS;
             seat++) {
            const bool carries = seat->player.dynamite == stick->object + 1;
            accounted &= !carries || (seat->taken && seat->player.status == PLAYER_PLAYING);
            carriers += carries;
        }
        accounted &= carriers == (melee->round.team.values[object_slot(stick->object)] < 0);
    }
    return accounted;
}

/* An offer in use is that of one player, who is there and crouching. */
static bool offers_are_accounted_for(const Round *round)
{
    int32_t makers[1 + MAX_OFFERS] = { 0 };
    bool accounted = true;
    for (const Seat *seat = round->seats; seat < round->seats + MELEE_SEATS; seat++) {
        const Player *player = &seat->player;
        makers[player->offer]++;
        accounted &=
            !player_offers_boost(player) ||
            (seat->taken && player->status == PLAYER_PLAYING && player->action == ACTION_CROUCH);
    }
    for (uint32_t i = 0; i < MAX_OFFERS; i++) {
        accounted &= makers[1 + i] == (round->team.values[offer_slot(i, OFFER_SUPPORT)] != 0);
    }
    return accounted;
}

/* Each key that is gone is held or has opened a door, and each treasure has been counted. */
static bool nothing_is_lost(const Moment *now)
{
    const World *world = now->world;
    int32_t keys = now->progress->values[SLOT_KEYS] & 1;
    int32_t treasures = now->progress->values[SLOT_TREASURES];
    for (uint32_t i = 0; i < world->mechanisms.count; i++) {
        keys += world->mechanisms.items[i].id == ID_FIRST_KEY_DOOR &&
                now->progress->values[object_slot(world->object_count + i)] != 0;
    }
    for (uint32_t i = 0; i < world->object_count; i++) {
        const ObjectKind kind = world->objects[i].kind;
        const bool spent = object_is_spent(now, i);
        keys -= spent && kind == OBJECT_KEY_RED;
        treasures -= spent && kind == OBJECT_TREASURE;
        const bool out_of_the_world =
            kind == OBJECT_CRATE && !spent && object_position(now, i).y < FALL_DEATH_Y;
        if ((spent && OBJECT_RULES[kind].use != USE_NONE) || out_of_the_world) {
            return false;
        }
    }
    return keys == 0 && treasures == 0;
}

START_TEST(deaths_and_departures_never_leave_a_team_short_of_an_item)
{
    int32_t dropped = 0;
    Events events = 0;
    for (int32_t seed = 2 * SEEDS; seed < 3 * SEEDS + SEEDS / 2; seed++) {
        SCOPED_MELEE melee = melee_open(seed);
        Round *round = &melee.round;
        for (int32_t tick = 0; tick < TICKS && round->stage.mode == MODE_COOP; tick++) {
            const uint16_t carried[] = { round->seats[0].player.dynamite,
                                         round->seats[1].player.dynamite };
            melee_step(&melee);
            REQUIRE(sticks_are_accounted_for(&melee), melee, seed)
            REQUIRE(offers_are_accounted_for(round), melee, seed)
            events |= round->seats[0].events;
            for (size_t i = 0; i < COUNT_OF(carried); i++) {
                dropped += carried[i] != 0 && round->team.values[object_slot(carried[i] - 1U)] == 0;
            }
        }
        for (uint32_t i = 0; i < MELEE_SEATS; i++) {
            (i % 2 ? round_leave : round_suspend)(round, i);
        }
        for (int32_t tick = 0; tick < LAST_BLAST_TICKS + RESTOCK_TICKS; tick++) {
            round_step(round);
        }
        const Moment now = moment_of(melee.world, &round->team, round->clock);
        REQUIRE(nothing_is_lost(&now), melee, seed)
    }
    ck_assert_int_gt(dropped, 10);
    ck_assert(events & EVENT_BIT(EVENT_BOOST) && events & EVENT_BIT(EVENT_HATCH));
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("melee",
                    no_body_or_crate_overlaps_a_block_or_a_crate_and_every_state_is_in_range,
                    the_state_of_any_tick_restores_and_plays_on_to_the_same_bits,
                    skipping_what_is_not_nearby_changes_nothing,
                    deaths_and_departures_never_leave_a_team_short_of_an_item);
}
