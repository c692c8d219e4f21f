#include "client/editor/automatic_signal_names.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/memory.h"

bool thing_sends(const Thing *thing)
{
    return thing_is(thing, OBJECT_PLATE) || thing_is(thing, OBJECT_LEVER);
}

bool thing_receives(const Thing *thing)
{
    return thing->ref.kind == PART_GATE || thing_is(thing, OBJECT_LIFT);
}

const Signal *signal_names_find(const World *world, const char *name)
{
    for (uint32_t i = 0; i < world->wiring.signal_count; i++) {
        const Signal *signal = &world->wiring.signals[i];
        if (ascii_same(signal->name, name) && signal->sender_count + signal->receiver_count > 0) {
            return signal;
        }
    }
    return NULL;
}

void signal_names_give_fresh(const World *world, Thing *thing)
{
    /* Lamps take the colour that a name begins with. */
    static const char *const WORDS[] = { "red",    "blue",   "green", "yellow",
                                         "orange", "purple", "pink",  "cyan" };
    char *name = thing->links.names[0];
    thing->links.count = 1;
    uint32_t tried = 0;
    do {
        const char *word = WORDS[tried % COUNT_OF(WORDS)];
        const uint32_t round = tried++ / (uint32_t)COUNT_OF(WORDS) + 1;
        if (round == 1) {
            snprintf(name, SIGNAL_NAME_BYTES, "%s", word);
        } else {
            snprintf(name, SIGNAL_NAME_BYTES, "%s-%u", word, round);
        }
    } while (signal_names_find(world, name));
}

void signal_names_give(const World *world, Thing *thing)
{
    const bool sends = thing_sends(thing);
    if (!sends && thing->ref.kind != PART_GATE) {
        return;
    }
    for (uint32_t i = world->wiring.signal_count; i-- > 0;) {
        const Signal *signal = &world->wiring.signals[i];
        const uint32_t alike = sends ? signal->sender_count : signal->receiver_count;
        if (alike == 0 && signal->sender_count + signal->receiver_count > 0) {
            link_names_add(&thing->links, signal->name);
            return;
        }
    }
    signal_names_give_fresh(world, thing);
}

void signal_names_announce(Workbench *bench, const Thing *thing)
{
    const Signal *signal = signal_names_find(workbench_world(bench), thing->links.names[0]);
    if (!signal) {
        return;
    }
    if (signal->sender_count == 0) {
        workbench_tell(bench, "Now place a plate or a lever to open it");
    } else if (signal->receiver_count == 0) {
        workbench_tell(bench, "Now place a gate for it to open, or wire it to a gate or a lift");
    } else {
        workbench_tell(bench, "Wired by the %s signal. The Wire tool changes that", signal->name);
    }
}

bool link_names_have(const LinkNames *links, const char *name)
{
    for (uint32_t i = 0; i < links->count; i++) {
        if (ascii_same(links->names[i], name)) {
            return true;
        }
    }
    return false;
}

void link_names_add(LinkNames *links, const char *name)
{
    if (links->count < MAX_LINK_NAMES) { /* Which is more than any statement takes. */
        snprintf(links->names[links->count++], sizeof links->names[0], "%s", name);
    }
}

void link_names_remove(LinkNames *links, const char *name)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < links->count; i++) {
        if (!ascii_same(links->names[i], name)) {
            memmove(links->names[kept++], links->names[i], sizeof links->names[0]);
        }
    }
    links->count = kept;
}
