#include "client/settings/save_changes.h"

#include <string.h>

bool changes_save(const Preferences *before, const Preferences *after, const char *path,
                  Error *error)
{
    Preferences merged;
    if (!preferences_load(&merged, path, error)) {
        return false;
    }
    if (strcmp(before->name, after->name) != 0) {
        memcpy(merged.name, after->name, sizeof merged.name);
    }
    if (!appearance_equal(before->appearance, after->appearance)) {
        merged.appearance = after->appearance;
    }
    merged.medals = max_i32(merged.medals, after->medals);
    merged.has_built |= after->has_built;
    for (const Dial *dial = DIALS; dial < DIALS + DIAL_COUNT; dial++) {
        if (dial_get(dial, before) != dial_get(dial, after)) {
            dial_set(dial, &merged, dial_get(dial, after));
        }
    }
    if (memcmp(&before->handling.bindings, &after->handling.bindings, sizeof(Bindings)) != 0) {
        merged.handling.bindings = after->handling.bindings;
    }
    return preferences_save(&merged, path, error);
}
