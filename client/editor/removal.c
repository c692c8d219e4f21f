#include "client/editor/removal.h"

#include "client/editor/automatic_signal_names.h"
#include "client/editor/edit_writer.h"

static void stop_needing(Workbench *bench, Target target, const char *name, Buffer *edit)
{
    Thing receiver;
    if (thing_at(bench->document, target, &receiver) && link_names_have(&receiver.links, name)) {
        link_names_remove(&receiver.links, name);
        if (receiver.links.count > 0 || target.kind != PART_GATE) { /* A gate must need one. */
            edit_writer_put(edit, &receiver);
        }
    }
}

void removal_of_thing(Workbench *bench, const Thing *thing)
{
    if (thing->ref.kind == PART_SPAWN) {
        workbench_refuse(bench, "Every world has a spawn. It can be moved, but not removed");
        return;
    }
    const World *world = workbench_world(bench);
    const char *name = thing->links.names[0];
    const Signal *signal = thing_sends(thing) ? signal_names_find(world, name) : NULL;
    Buffer edit = { 0 };
    edit_writer_remove(&edit, thing);
    if (signal && signal->sender_count == 1) {
        for (uint32_t i = 0; i < world->wiring.gate_count; i++) {
            stop_needing(bench, (Target){ PART_GATE, i }, name, &edit);
        }
        for (uint32_t i = 0; i < world->wiring.lift_count; i++) {
            stop_needing(bench, (Target){ PART_OBJECT, world->wiring.lifts[i].object }, name,
                         &edit);
        }
    }
    workbench_apply(bench, &edit);
}

void removal_of_pointed(Workbench *bench)
{
    const World *world = workbench_world(bench);
    const Aim aim = workbench_aim_past_plane(bench, STOP_AT_ANY);
    Thing thing;
    if (workbench_pointed_thing(bench, &thing)) {
        removal_of_thing(bench, &thing);
    } else if (aim.on_block && range_has_cell(world->bounds, aim.block)) {
        Buffer edit = { 0 };
        edit_writer_paint(&edit, BRUSH_BOX, range_of_cell(aim.block), part_of_block(ID_AIR));
        workbench_apply(bench, &edit);
    }
}
