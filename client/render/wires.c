#include "client/render/wires.h"

#include <stdlib.h>

#include "client/render/billboards.h"
#include "client/render/signal_lamps.h"
#include "client/render/solids.h"
#include "client/render/wire_routes.h"
#include "shared/base/memory.h"
#include "shared/sim/signals.h"

enum {
    MAX_WIRES = 256,
    MAX_TERMINALS = MAX_PLATES + MAX_LEVERS + MAX_GATES + MAX_SIGNAL_LIFTS,
    MAX_SPARKS = 256, /* In a frame. */
    FARTHEST_SPARK = 40,
    FARTHEST_WIRE = 80, /* Blocks. */
    LANES = 5,
};

static const float THICKNESS = 0.11F;
static const float SPARK_GAP = 1.25F;
static const double SPARK_SPEED = 4; /* Blocks a second. */

/* Where wires end. Plates or lifts that are alike and touch one another have one between them. */
typedef struct WireEnd {
    CellRange box;
    Needs signals;
    const Object *object; /* NULL for a gate. */
    bool sends;
    bool follows; /* Another stands for it. */
} WireEnd;

typedef struct Wire {
    SignalId signal;
    const WireEnd *from, *to;
    size_t first, count; /* Of the corners. */
} Wire;

struct Wires {
    WireEnd terminals[MAX_TERMINALS];
    uint32_t terminal_count;
    Wire wires[MAX_WIRES];
    uint32_t wire_count;
    Buffer corners; /* Of vec3s. */
};

/* A wire stops at the foot of a gate, or on top of a hatch or a lift that is below it. */
static Cell nearest_in(CellRange box, Cell cell)
{
    return cell_of(clamp_i32(cell.x, box.first.x, box.last.x),
                   cell.y > box.last.y && box.first.y == box.last.y ? box.last.y + 1 : box.first.y,
                   clamp_i32(cell.z, box.first.z, box.last.z));
}

static int32_t steps_between(Cell a, Cell b)
{
    return abs(a.x - b.x) + abs(a.y - b.y) + abs(a.z - b.z);
}

static bool has_signal(const WireEnd *terminal, SignalId signal)
{
    return memchr(terminal->signals.signals, signal, terminal->signals.count) != NULL;
}

static void add_object(Wires *wires, const Object *object, Needs signals)
{
    const Cell cell = cell_holding(point_of(object->route.from));
    WireEnd terminal = { { cell, cell }, signals, object, object->kind != OBJECT_LIFT, false };
    for (uint32_t i = 0; i < wires->terminal_count && object->kind != OBJECT_LEVER; i++) {
        const WireEnd *other = &wires->terminals[i];
        terminal.follows |= other->object->kind == object->kind &&
                            steps_between(other->box.first, cell) <= 1 &&
                            other->signals.count == signals.count &&
                            memcmp(other->signals.signals, signals.signals, signals.count) == 0;
    }
    wires->terminals[wires->terminal_count++] = terminal;
}

static void find_terminals(Wires *wires, const World *world)
{
    const Wiring *wiring = &world->wiring;
    for (const Object *object = world->objects; object < world->objects + world->object_count;
         object++) {
        const Sender *sender = wiring_sender(wiring, object);
        const SignalLift *lift = wiring_lift(wiring, object);
        if (sender) {
            add_object(wires, object, (Needs){ { sender->signal }, 1 });
        } else if (lift) {
            add_object(wires, object, lift->needs);
        }
    }
    for (uint32_t i = 0; i < wiring->gate_count; i++) {
        wires->terminals[wires->terminal_count++] =
            (WireEnd){ .box = wiring->gates[i].box, .signals = wiring->gates[i].needs };
    }
}

/* The nearest at the other end of a signal, or NULL. */
static const WireEnd *partner_of(const Wires *wires, const WireEnd *terminal, SignalId signal)
{
    const WireEnd *best = NULL;
    int32_t least = INT32_MAX;
    for (const WireEnd *other = wires->terminals; other < wires->terminals + wires->terminal_count;
         other++) {
        if (other->sends != terminal->sends && !other->follows && has_signal(other, signal)) {
            const Cell end = nearest_in(other->box, terminal->box.first);
            const int32_t steps = steps_between(end, nearest_in(terminal->box, end));
            best = steps < least ? other : best;
            least = min_i32(least, steps);
        }
    }
    return best;
}

static void lay_wire(Wires *wires, WireRouter *router, Wire wire)
{
    for (uint32_t i = 0; i < wires->wire_count; i++) {
        if (wires->wires[i].from == wire.from && wires->wires[i].to == wire.to) {
            return;
        }
    }
    const Cell from = wire.from->box.first;
    wire.first = wires->corners.size / sizeof(vec3s);
    wire_router_lay(router, from, nearest_in(wire.to->box, from), &wires->corners);
    wire.count = wires->corners.size / sizeof(vec3s) - wire.first;
    wires->wires[wires->wire_count++] = wire;
}

static void lay_wires(Wires *wires, const World *world)
{
    WireRouter *router = wire_router_create(world);
    for (uint32_t i = 0; i < wires->terminal_count; i++) {
        wire_router_avoid(router, wires->terminals[i].box.first);
    }
    for (const WireEnd *end = wires->terminals; end < wires->terminals + wires->terminal_count;
         end++) {
        for (uint32_t i = 0;
             i < end->signals.count && !end->follows && wires->wire_count < MAX_WIRES; i++) {
            const SignalId signal = end->signals.signals[i];
            const WireEnd *other = partner_of(wires, end, signal);
            if (other) {
                lay_wire(wires, router,
                         (Wire){ .signal = signal,
                                 .from = end->sends ? end : other,
                                 .to = end->sends ? other : end });
            }
        }
    }
    wire_router_destroy(router);
}

static bool terminals_match(const WireEnd *a, const WireEnd *b)
{
    return range_equal(a->box, b->box) && a->sends == b->sends && a->follows == b->follows &&
           a->signals.count == b->signals.count &&
           memcmp(a->signals.signals, b->signals.signals, a->signals.count) == 0;
}

static bool still_hold(const Wires *old, const Wires *fresh, CellRange changed)
{
    enum { DETOUR = 6 }; /* Cells from a wire within which a better way may have opened. */
    bool hold = old->terminal_count == fresh->terminal_count;
    for (uint32_t i = 0; hold && i < old->terminal_count; i++) {
        hold = terminals_match(&old->terminals[i], &fresh->terminals[i]);
    }
    for (const Wire *wire = old->wires; hold && wire < old->wires + old->wire_count; wire++) {
        CellRange course = wire->from->box;
        for (size_t i = wire->first; i < wire->first + wire->count; i++) {
            course = range_including(course, cell_holding(((const vec3s *)old->corners.data)[i]));
        }
        hold = !ranges_overlap(range_widened(course, DETOUR), changed);
    }
    return hold;
}

Wires *wires_follow(Wires *wires, const World *world, CellRange changed)
{
    if (world->wiring.signal_count == 0) {
        wires_destroy(wires);
        return NULL;
    }
    Wires *fresh = memory_new(1, sizeof *fresh);
    find_terminals(fresh, world);
    if (wires && still_hold(wires, fresh, changed)) {
        memcpy(wires->terminals, fresh->terminals, fresh->terminal_count * sizeof(WireEnd));
        wires_destroy(fresh);
        return wires;
    }
    wires_destroy(wires);
    lay_wires(fresh, world);
    return fresh;
}

Wires *wires_create(const World *world)
{
    return wires_follow(NULL, world, world->bounds);
}

void wires_destroy(Wires *wires)
{
    if (wires) {
        buffer_free(&wires->corners);
        free(wires);
    }
}

/* Wires of different signals that go the same way lie side by side, or side-on one above another.
 */
static vec3s lane_of(const DrawList *list, SignalId signal)
{
    const float lane = remainderf((float)signal, LANES);
    if (draw_list_is_side_on(list)) {
        return xyz(0.03F * lane, 0.04F - (float)(signal % LANES) * 1.2F * THICKNESS, -0.56F);
    }
    return xyz(1.5F * THICKNESS * lane, 0.02F + 0.004F * lane, 1.5F * THICKNESS * lane);
}

/* Far away, it must not dwindle to less than a pixel. */
static float thickness_at(float distance)
{
    return fmaxf(THICKNESS, 0.004F * distance);
}

/* `behind` is the length of the wire before this piece. */
static void draw_sparks(DrawList *list, vec3s from, vec3s to, float behind, uint32_t *sparks)
{
    const float length = glms_vec3_distance(from, to);
    const float first =
        (float)fmod(list->time * SPARK_SPEED + SPARK_GAP - fmodf(behind, SPARK_GAP), SPARK_GAP);
    for (int32_t i = 0; first + SPARK_GAP * (float)i < length && *sparks < MAX_SPARKS; i++) {
        const float along = first + SPARK_GAP * (float)i;
        const vec3s place = glms_vec3_lerp(from, to, along / length);
        if (glms_vec3_distance(place, list->view->pose.eye) < FARTHEST_SPARK &&
            view_sees(list->view, place, 0.3F)) {
            const vec3s end = glms_vec3_lerp(from, to, fminf(along + 0.25F, length) / length);
            solid_add_plain(
                list, &list->grilles,
                solid_rod(place, end,
                          1.35F * thickness_at(glms_vec3_distance(place, list->view->pose.eye))),
                WHITE);
            ++*sparks;
        }
    }
}

static void draw_wire(const Wires *wires, const Wire *wire, DrawList *list, uint32_t *sparks)
{
    const vec3s *corners = (const vec3s *)wires->corners.data + wire->first;
    const bool on = signal_is_on(&list->scene->moment, wire->signal);
    const Colour colour = lamp_colour(&list->scene->moment.world->wiring, wire->signal, on);
    const vec3s lane = lane_of(list, wire->signal);
    float behind = 0;
    for (size_t i = 1; i < wire->count; i++) {
        const vec3s from = glms_vec3_add(corners[i - 1], lane),
                    to = glms_vec3_add(corners[i], lane);
        const vec3s middle = glms_vec3_center(from, to);
        const float length = glms_vec3_distance(from, to);
        const float away = glms_vec3_distance(middle, list->view->pose.eye) - length / 2;
        if (away < FARTHEST_WIRE && view_sees(list->view, middle, length / 2 + THICKNESS)) {
            solid_add_plain(list, &list->grilles, solid_rod(from, to, thickness_at(away)), colour);
            if (on) {
                draw_sparks(list, from, to, behind, sparks);
            }
        }
        behind += length;
    }
}

/* On the side that faces the camera, in the middle, and no higher than one looks. */
static void draw_gate_lamps(DrawList *list, const WireEnd *gate)
{
    const vec3s low = glms_vec3_adds(middle_of(gate->box.first), -0.5F);
    const vec3s high = glms_vec3_adds(middle_of(gate->box.last), 0.5F);
    const vec3s eye = list->view->pose.eye;
    vec3s place = glms_vec3_center(low, high);
    const Axis thin =
        high.x - low.x < high.z - low.z && !draw_list_is_side_on(list) ? AXIS_X : AXIS_Z;
    if (high.y - low.y > 1.5F || draw_list_is_side_on(list)) {
        place.raw[thin] = glm_clamp(eye.raw[thin], low.raw[thin], high.raw[thin]);
        place.y = fminf(high.y - 0.2F, low.y + 2.8F);
    } else {
        place.y = eye.y > low.y ? high.y + 0.3F : low.y - 0.3F;
    }
    lamps_add_row(list, &gate->signals, place);
}

/* They hover over one that waits, and ride on its side while it runs. */
static void draw_lift_lamps(DrawList *list, const WireEnd *lift)
{
    const Moment *moment = &list->scene->moment;
    const vec3s middle = object_place(list->scene, lift->object);
    const SignalId signal = lift->signals.signals[0];
    if (!view_sees(list->view, middle, 3)) {
        return;
    }
    lamp_add_flat(list, &list->grilles, signal, signal_is_on(moment, signal),
                  raised(middle, 0.512F), 0.8F);
    if (!lift->follows) {
        const bool runs =
            lift_is_running(moment, wiring_lift(&moment->world->wiring, lift->object));
        const bool hovers = !runs && !draw_list_is_side_on(list);
        lamps_add_row(list, &lift->signals,
                      hovers ? raised(middle, 1.3F) : moved(middle, list->view->forward, -0.5F));
    }
}

static void draw_sender_lamp(DrawList *list, const WireEnd *terminal)
{
    const Moment *moment = &list->scene->moment;
    const Sender *sender = wiring_sender(&moment->world->wiring, terminal->object);
    const bool on = sender_is_on(moment, sender);
    vec3s place = middle_of(terminal->box.first);
    if (draw_list_is_side_on(list)) { /* On the face of the floor, where nobody stands. */
        place = glms_vec3_add(place, xyz(0, -1, -0.5F));
    } else if (terminal->object->kind == OBJECT_LEVER) {
        place.y += 1.1F;
    } else if (on) {
        return; /* It would cover whoever stands there, or pass for the sign of a boost. */
    } else {
        place.y += 0.5F + 0.05F * wave(list->time, 0.6);
    }
    lamp_add(list, sender->signal, on, place);
}

void wires_draw(const Wires *wires, DrawList *list)
{
    if (!wires) {
        return;
    }
    uint32_t sparks = 0;
    for (uint32_t i = 0; i < wires->wire_count; i++) {
        draw_wire(wires, &wires->wires[i], list, &sparks);
    }
    for (const WireEnd *end = wires->terminals; end < wires->terminals + wires->terminal_count;
         end++) {
        if (!end->object) {
            draw_gate_lamps(list, end);
        } else if (!end->sends) {
            draw_lift_lamps(list, end);
        } else if (!end->follows) {
            draw_sender_lamp(list, end);
        }
    }
}
