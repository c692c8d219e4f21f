#include "shared/formats/world_compare.h"

#include <string.h>

#include "shared/formats/original_objects.h"
#include "shared/formats/world_names.h"

static void compare_word(const char *what, const char *was, const char *is, Warnings *losses)
{
    if (strcmp(was, is) != 0) {
        warnings_add(losses, "%s: '%s' becomes '%s'", what, was, is);
    }
}

static void compare_settings(const World *a, const World *b, Warnings *losses)
{
    const Cell was = a->grid.size;
    const Cell is = b->grid.size;
    compare_word("name", a->name, b->name, losses);
    if (!cell_equal(was, is)) {
        warnings_add(losses, "size: %d %d %d becomes %d %d %d", was.x, was.y, was.z, is.x, is.y,
                     is.z);
    }
    compare_word("movement", PROFILE_NAMES[a->movement], PROFILE_NAMES[b->movement], losses);
    compare_word("underside", UNDERSIDE_NAMES[a->underside], UNDERSIDE_NAMES[b->underside], losses);
    compare_word("camera", VIEW_NAMES[a->view], VIEW_NAMES[b->view], losses);
    compare_word("contacts", CONTACTS_NAMES[a->contacts], CONTACTS_NAMES[b->contacts], losses);
    if (a->sky.zenith != b->sky.zenith || a->sky.horizon != b->sky.horizon) {
        warnings_add(losses, "sky: becomes %s",
                     a->backdrop > 0 ? "its backdrop's" : "the usual one");
    }
    if (a->lacks[0] != '\0' && strcmp(a->lacks, b->lacks) != 0) {
        warnings_add(losses, "lacks: players are no longer told all that the world lacks");
    }
    compare_word("music", MUSIC_NAMES[a->music], MUSIC_NAMES[b->music], losses);
    if (a->players != b->players) {
        warnings_add(losses, "players: %u becomes %u", a->players, b->players);
    }
    if (a->par != b->par) {
        warnings_add(losses, "par: left out");
    }
    uint32_t moved = !vec3_equal(a->spawn, b->spawn) || a->spawn_yaw != b->spawn_yaw;
    for (TeamColour team = 0; team < TEAM_COUNT; team++) {
        const ExtraStart *start = &a->extra_starts[team];
        const ExtraStart *other = &b->extra_starts[team];
        moved += start->present != other->present || !vec3_equal(start->feet, other->feet) ||
                 start->yaw != other->yaw;
    }
    warnings_tally(losses, "spawn or start", moved, "rounded to a whole cell and a quarter turn");
}

static void compare_blocks(const World *a, const World *b, Warnings *losses)
{
    uint32_t discoloured = 0;
    uint32_t breached = 0;
    uint32_t rails = 0;
    uint32_t changed = 0;
    for (uint32_t i = 0; i < a->grid.chunk_count; i++) {
        if (world_chunk_is_air(a, i)) {
            continue;
        }
        const CellRange range = grid_chunk_range(&a->grid, i);
        FOR_EACH_CELL (stored, range) {
            const BlockId was = grid_get(&a->grid, stored);
            const BlockId is = world_block(b, cell_add(stored, a->bounds.first));
            uint32_t colours[2];
            if (world_colour(a, was, &colours[0])) {
                discoloured += !world_colour(b, is, &colours[1]) || colours[0] != colours[1];
            } else if (was != is && world_kind(a, was) != BLOCK_GATE) {
                breached += was == ID_BOUNDARY;
                rails += is == ID_BAR;
                changed += was != ID_BOUNDARY && is != ID_BAR;
            }
        }
    }
    warnings_tally(losses, "coloured block", discoloured, "made the nearest kind of terrain");
    warnings_tally(losses, "boundary", breached, "made invisible wall, which flying vehicles pass");
    warnings_tally(losses, "block 138 or 202", rails, "made a bar, which can be grabbed");
    warnings_tally(losses, "block", changed, "changed");
}

static bool acts_alike(const Object *a, const Object *b)
{
    const Route *p = &a->route;
    const Route *q = &b->route;
    const bool yaw_matters = original_object_points(&OBJECT_RULES[a->kind]);
    return (!yaw_matters || a->yaw == b->yaw) && p->out == q->out &&
           (p->out == 0 ||
            (vec3_equal(p->to, q->to) && p->back == q->back && p->first_rest == q->first_rest &&
             p->second_rest == q->second_rest && p->head_start == q->head_start));
}

/* The first object of the copy with that kind and start that is not yet `taken`, which it now is.
 */
static const Object *take_twin(const World *copy, const Object *object, bool taken[MAX_OBJECTS])
{
    for (uint32_t i = 0; i < copy->object_count; i++) {
        const Object *twin = &copy->objects[i];
        if (!taken[i] && twin->kind == object->kind &&
            vec3_equal(twin->route.from, object->route.from)) {
            taken[i] = true;
            return twin;
        }
    }
    return NULL;
}

static void compare_objects(const World *a, const World *b, Warnings *losses)
{
    bool taken[MAX_OBJECTS] = { false };
    uint32_t missing[OBJECT_KIND_COUNT] = { 0 };
    uint32_t changed[OBJECT_KIND_COUNT] = { 0 };
    for (uint32_t i = 0; i < a->object_count; i++) {
        const Object *object = &a->objects[i];
        const Object *twin = take_twin(b, object, taken);
        missing[object->kind] += !twin;
        changed[object->kind] += twin && !acts_alike(object, twin);
    }
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        warnings_tally(losses, OBJECT_RULES[kind].name, missing[kind], "left out");
        warnings_tally(losses, OBJECT_RULES[kind].name, changed[kind],
                       "given another head start, rest or yaw");
    }
}

void world_compare(const World *original, const World *copy, Warnings *losses)
{
    compare_settings(original, copy, losses);
    compare_blocks(original, copy, losses);
    compare_objects(original, copy, losses);
    warnings_tally(losses, "gate", original->wiring.gate_count - copy->wiring.gate_count,
                   "left out, so that the way is always open");
    warnings_tally(losses, "lift", original->wiring.lift_count - copy->wiring.lift_count,
                   "made to run always, needing no signal");
    uint32_t signs = 0;
    for (uint32_t i = 0; i < original->sign_count; i++) {
        const Sign *sign = &original->signs[i];
        signs += i >= copy->sign_count || !vec3_equal(sign->centre, copy->signs[i].centre) ||
                 strcmp(sign->text, copy->signs[i].text) != 0;
    }
    warnings_tally(losses, "sign", signs, "left out");
}
