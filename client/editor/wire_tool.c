#include "client/editor/wire_tool.h"

#include "client/editor/automatic_signal_names.h"
#include "client/editor/tool_previews.h"
#include "shared/base/ascii.h"

/* What letting go would do. */
typedef struct Rewiring {
    Thing changed;
    bool parts;
    const char *offer, *outcome;
} Rewiring;

static bool pointed_end(const Workbench *bench, Thing *thing)
{
    return workbench_pointed_thing(bench, thing) && (thing_sends(thing) || thing_receives(thing));
}

static bool is_sent(const World *world, const char *name)
{
    const Signal *signal = signal_names_find(world, name);
    return signal && signal->sender_count > 0;
}

static Rewiring between_senders(const World *world, const Thing *first, const Thing *second)
{
    /* The one that works nothing yet joins the other. */
    const Signal *signal = signal_names_find(world, second->links.names[0]);
    const bool first_joins = signal && signal->receiver_count > 0;
    Rewiring rewiring = { .changed = first_joins ? *first : *second };
    rewiring.parts = ascii_same(first->links.names[0], second->links.names[0]);
    if (rewiring.parts) {
        signal_names_give_fresh(world, &rewiring.changed);
        rewiring.offer = "give these two separate signals";
        rewiring.outcome = "They now send separate signals";
    } else {
        rewiring.changed.links = first_joins ? second->links : first->links;
        rewiring.offer = "give these two one signal, so that either will do";
        rewiring.outcome = "They now send one signal, so either will do";
    }
    return rewiring;
}

static Rewiring to_receiver(const World *world, const Thing *sender, const Thing *receiver)
{
    const char *name = sender->links.names[0];
    Rewiring rewiring = { .changed = *receiver, .parts = link_names_have(&receiver->links, name) };
    LinkNames *needs = &rewiring.changed.links;
    if (rewiring.parts) {
        link_names_remove(needs, name);
        if (needs->count == 0 && receiver->ref.kind == PART_GATE) { /* It must need something. */
            signal_names_give_fresh(world, &rewiring.changed);
        }
        rewiring.offer = "cut the wire between them";
        rewiring.outcome = "The wire is cut";
        return rewiring;
    }
    for (uint32_t i = 0; i < receiver->links.count; i++) {
        if (!is_sent(world, receiver->links.names[i])) {
            link_names_remove(needs, receiver->links.names[i]);
        }
    }
    link_names_add(needs, name);
    rewiring.offer = needs->count > 1 ? "wire this too, so that it needs them all" : "wire them";
    rewiring.outcome = needs->count > 1 ? "Wired. It needs all of its signals at once" : "Wired";
    return rewiring;
}

static bool plan(const Workbench *bench, Rewiring *rewiring)
{
    const World *world = workbench_world(bench);
    Thing from;
    Thing to;
    if (!thing_find(bench->document, bench->drag.thing, &from) || !pointed_end(bench, &to) ||
        (from.ref.kind == to.ref.kind && from.ref.id == to.ref.id)) {
        return false;
    }
    if (thing_sends(&from) && thing_sends(&to)) {
        *rewiring = between_senders(world, &from, &to);
    } else if (thing_sends(&from)) {
        *rewiring = to_receiver(world, &from, &to);
    } else if (thing_sends(&to) && thing_receives(&from)) {
        *rewiring = to_receiver(world, &to, &from);
    } else {
        return false;
    }
    return true;
}

/* A wire that is let go of elsewhere stays in hand, as its other end may be a flight away. */
static void release(Workbench *bench)
{
    Rewiring rewiring;
    if (!plan(bench, &rewiring)) {
        return;
    }
    if (workbench_put(bench, &rewiring.changed)) {
        workbench_tell(bench, "%s", rewiring.outcome);
    }
    workbench_end_drag(bench);
}

static void press(Workbench *bench)
{
    Thing thing;
    if (bench->drag.handler) {
        release(bench);
        workbench_end_drag(bench);
    } else if (pointed_end(bench, &thing)) {
        const Aim aim = { .point = thing_middle(&thing) };
        workbench_begin_drag(bench, &WIRE_TOOL, &aim, thing_cells(&thing).first);
        bench->drag.thing = thing.ref;
    }
}

static void outline_ends(const World *world, Preview preview)
{
    for (uint32_t i = 0; i < world->object_count; i++) {
        const Object *object = &world->objects[i];
        if (object->kind == OBJECT_LIFT || wiring_sender(&world->wiring, object)) {
            preview_outline(preview, range_of_cell(cell_at(object->route.from)), INK_WIRE);
        }
    }
    for (uint32_t i = 0; i < world->wiring.gate_count; i++) {
        preview_outline(preview, world->wiring.gates[i].box, INK_WIRE);
    }
}

static void show_drag(const Workbench *bench, Preview preview)
{
    Thing from;
    Thing to;
    if (!thing_find(bench->document, bench->drag.thing, &from)) {
        return;
    }
    outline_ends(workbench_world(bench), preview);
    const Aim aim = workbench_aim(bench, STOP_AT_SOLID);
    const Ray ray = workbench_ray(bench);
    Tether wire = { TETHER_WIRE, thing_middle(&from), moved(ray.from, ray.way, aim.distance),
                    INK_WIRE };
    Rewiring rewiring;
    if (plan(bench, &rewiring) && pointed_end(bench, &to)) {
        wire.to = thing_middle(&to);
        wire.colour = rewiring.parts ? INK_REMOVE : INK_CHOSEN;
        overlay_add_outline(preview.overlay, (Outline){ thing_cells(&to), wire.colour, true });
        preview_hint(preview, "%s to %s", bench->drag.held ? "Let go" : "Click", rewiring.offer);
    } else {
        preview_hint(preview, "Take the wire to %s",
                     thing_sends(&from) ? "a gate or a lift" : "a plate or a lever");
    }
    preview_cell(preview, cell_holding(wire.to));
    overlay_add_tether(preview.overlay, wire);
}

static void show(const Workbench *bench, Preview preview)
{
    const World *world = workbench_world(bench);
    Thing thing;
    outline_ends(world, preview);
    if (pointed_end(bench, &thing)) {
        preview_cell(preview, thing_cells(&thing).first);
        overlay_add_outline(preview.overlay, (Outline){ thing_cells(&thing), INK_WIRE, true });
        preview_hint(preview, "Click to start a wire here. Wiring a pair again cuts its wire");
    } else if (world->wiring.plate_count + world->wiring.lever_count == 0) {
        preview_hint(preview,
                     "First place a plate or a lever, and a gate or a lift for it to work");
    } else {
        preview_hint(preview, "Click a plate or a lever, and then a gate or a lift");
    }
}

const Handler WIRE_TOOL = {
    .press = press, .release = release, .show_drag = show_drag, .show = show
};
