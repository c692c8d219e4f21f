#include <stdio.h>

#include "client/render/cutaway.h"
#include "client/render/gates.h"
#include "client/render/signal_lamps.h"
#include "client/render/wire_routes.h"
#include "client/render/wires.h"
#include "shared/base/memory.h"
#include "shared/sim/signals.h"
#include "tests/client/studio.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

typedef struct Laid {
    float length, highest;
    bool in_rock;
} Laid;

static Laid lay(const char *text, Cell from, Cell to)
{
    World *world = world_from_text(text);
    WireRouter *router = wire_router_create(world);
    Buffer buffer = { 0 };
    wire_router_lay(router, from, to, &buffer);
    const vec3s *corners = (const vec3s *)buffer.data;
    const size_t count = buffer.size / sizeof *corners;
    ck_assert(cell_equal(cell_holding(corners[0]), from));
    ck_assert(cell_equal(cell_holding(corners[count - 1]), to));
    Laid laid = { 0 };
    for (size_t i = 1; i < count; i++) {
        laid.length += glms_vec3_distance(corners[i - 1], corners[i]);
        laid.highest = fmaxf(laid.highest, corners[i].y);
        for (int32_t step = 0; step <= 64; step++) {
            const vec3s place = glms_vec3_lerp(corners[i - 1], corners[i], (float)step / 64);
            laid.in_rock |= world_block(world, cell_holding(raised(place, 0.01F))) != ID_AIR;
        }
    }
    buffer_free(&buffer);
    wire_router_destroy(router);
    world_destroy(world);
    return laid;
}

START_TEST(a_wire_goes_round_a_tower_over_a_kerb_and_across_a_chasm)
{
    const Cell from = cell_of(0, 0, 0), to = cell_of(0, 0, 10);
    const Laid round = lay("spawn 0 0 0\nfill -2 0 4 2 9 6 stone\n", from, to);
    ck_assert(!round.in_rock && round.highest == 0 && round.length < 17);
    const Laid over = lay("spawn 0 0 0\nfill -40 0 4 40 0 6 stone\n", from, to);
    ck_assert(!over.in_rock && over.highest == 1 && over.length < 13);
    const Laid across = lay("spawn 0 0 0\nunderside void\n", cell_of(0, 9, -40), cell_of(0, 9, 40));
    ck_assert_float_eq_tol(across.length, 80, 0.01F);
}
END_TEST

START_TEST(a_wire_that_has_no_way_still_joins_its_ends)
{
    const Laid walled = lay("spawn 0 0 0\nfill -40 0 5 40 60 45 stone\nblock 0 30 25 air\n",
                            cell_of(0, 0, 0), cell_of(0, 30, 25));
    ck_assert(walled.in_rock && walled.length < 120);
}
END_TEST

START_TEST(signals_differ_in_both_colour_and_symbol_while_they_can)
{
    Art *art = shipped_art();
    Signal signals[64] = { 0 };
    const Wiring wiring = { .signals = signals };
    for (SignalId a = 0; a < 64; a++) {
        for (SignalId b = 0; b < a; b++) {
            const Colour first = lamp_colour(&wiring, a, true),
                         second = lamp_colour(&wiring, b, true);
            const int32_t differences = (memcmp(&first, &second, sizeof first) != 0) +
                                        (lamp_frame(art, a).cell != lamp_frame(art, b).cell);
            ck_assert_int_ge(differences, a < 8 ? 2 : 1);
        }
    }
    art_destroy(art);
}
END_TEST

START_TEST(a_signal_that_is_named_after_a_colour_has_it)
{
    Signal signals[] = { { .name = "Green-door" }, { .name = "redoubt" }, { .name = "red" } };
    const Wiring wiring = { .signals = signals };
    const Colour green = lamp_colour(&wiring, 0, true), red = lamp_colour(&wiring, 2, true);
    ck_assert(green.g > 2 * green.r && green.g > 2 * green.b && red.r > 2 * red.g);
    ck_assert_int_lt(lamp_colour(&wiring, 1, true).r, red.r);
}
END_TEST

static size_t count_lamps(const Studio *studio, SignalId signal, bool lit)
{
    const Billboard *drawn = (const Billboard *)studio->list.billboards.data;
    const Colour colour = lamp_colour(&studio->world->wiring, signal, true);
    size_t count = 0;
    for (size_t i = 0; i < studio->list.billboards.size / sizeof *drawn; i++) {
        count += memcmp(&drawn[i].accent, &colour, sizeof colour) == 0 &&
                 (drawn[i].colour.r == UINT8_MAX) == lit;
    }
    return count;
}

static void draw_wires(Studio *studio)
{
    Wires *wires = wires_create(studio->world);
    draw_list_clear(&studio->list);
    wires_draw(wires, &studio->list);
    cutaway_thin_grilles(&studio->list);
    wires_destroy(wires);
}

START_TEST(each_end_of_a_signal_has_a_lamp_and_only_a_live_wire_flows)
{
    Studio *studio =
        studio_open("spawn 0 0 0\nobject plate -2 0 3 sends a\nobject plate -2 0 4 sends a\n"
                    "object lever 2 0 3 sends b\ngate -1 0 9 1 2 9 needs a b\n"
                    "object lift 4 0 9 to 4 3 9 needs b\n");
    draw_wires(studio);
    const uint32_t idle = studio->list.sprites.count;
    ck_assert_uint_eq(count_lamps(studio, 0, false), 2); /* The plates that touch have one. */
    ck_assert_uint_eq(count_lamps(studio, 1, false), 3);

    const Wiring *wiring = &studio->world->wiring;
    studio->progress.values[wiring->plates[0].slot] = 1;
    studio->progress.values[signal_slot(wiring, 0)] = 1;
    draw_wires(studio);
    ck_assert_uint_eq(count_lamps(studio, 0, true), 1); /* None hovers over a pressed plate. */
    ck_assert_uint_eq(count_lamps(studio, 1, true), 0);
    ck_assert_uint_gt(studio->list.sprites.count, idle);

    studio_change_world(studio, "spawn 0 0 0\n");
    ck_assert_ptr_null(wires_create(studio->world));
    studio_close(studio);
}
END_TEST

static void draw_gate(Studio *studio)
{
    const Wiring *wiring = &studio->world->wiring;
    draw_list_clear(&studio->list);
    FOR_EACH_CELL (cell, wiring->gates->box) {
        gate_draw_cell(&studio->list, cell, gate_block(wiring, wiring->gates));
    }
    cutaway_thin_grilles(&studio->list);
}

START_TEST(an_open_gate_of_any_shape_keeps_its_frame_and_loses_its_bars)
{
    static const char *const BOXES[] = { "0 0 6 0 0 6", "-2 0 6 2 3 6", "-2 0 4 2 0 8",
                                         "-2 0 4 2 2 8" };
    Studio *studio = studio_open("spawn 0 0 0\n");
    for (size_t i = 0; i < COUNT_OF(BOXES); i++) {
        char text[128];
        snprintf(text, sizeof text, "spawn 0 0 0\nobject lever 3 0 0 sends a\ngate %s needs a\n",
                 BOXES[i]);
        studio_change_world(studio, text);
        draw_gate(studio);
        const uint32_t frame = studio->list.blocks[PASS_SOLID].count;
        ck_assert(frame > 0 && studio->list.sprites.count > 0 &&
                  studio->list.sheer_sprites.count > 0);
        studio->progress.values[studio->world->wiring.gates->first_slot + GATE_OPENED] = 1;
        studio->scene.moment.clock = TICKS_PER_SECOND;
        draw_gate(studio);
        ck_assert_uint_eq(studio->list.blocks[PASS_SOLID].count, frame);
        ck_assert_uint_eq(studio->list.sprites.count + studio->list.sheer_sprites.count, 0);
    }
    studio_close(studio);
}
END_TEST

START_TEST(the_most_wiring_that_a_world_may_have_makes_a_bounded_picture)
{
    Buffer text = { 0 };
    buffer_append(&text, "spawn 0 0 0\n", strlen("spawn 0 0 0\n"));
    for (int32_t i = 0; i < MAX_PLATES; i++) {
        char line[160];
        const int32_t x = i % 32 * 3 - 48, z = i / 32 * 3, signal = i % MAX_SIGNALS;
        int length = snprintf(line, sizeof line,
                              "object plate %d 0 %d sends s%d\nobject lever %d 20 %d sends s%d\n",
                              x, z, signal, x, z, signal);
        if (i < MAX_GATES) {
            length +=
                snprintf(line + length, sizeof line - (size_t)length,
                         "gate %d 40 %d %d 41 %d needs s%d\n", -x, 48 - z, -x, 48 - z, signal);
        }
        buffer_append(&text, line, (size_t)length);
    }
    buffer_append(&text, "", 1);
    Studio *studio = studio_open((const char *)text.data);
    for (int32_t signal = 0; signal < MAX_SIGNALS; signal++) {
        studio->progress.values[signal_slot(&studio->world->wiring, (SignalId)signal)] = 1;
    }
    draw_wires(studio);
    ck_assert(studio->list.sprites.count > 100 && studio->list.sprites.count < 6000);
    studio_close(studio);
    buffer_free(&text);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("wires", a_wire_goes_round_a_tower_over_a_kerb_and_across_a_chasm,
                    a_wire_that_has_no_way_still_joins_its_ends,
                    signals_differ_in_both_colour_and_symbol_while_they_can,
                    a_signal_that_is_named_after_a_colour_has_it,
                    each_end_of_a_signal_has_a_lamp_and_only_a_live_wire_flows,
                    an_open_gate_of_any_shape_keeps_its_frame_and_loses_its_bars,
                    the_most_wiring_that_a_world_may_have_makes_a_bounded_picture);
}
