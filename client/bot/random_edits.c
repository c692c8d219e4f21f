#include "client/bot/random_edits.h"

#include "shared/base/memory.h"
#include "shared/editing/document.h"

enum { REACH = 12 };         /* Blocks. Small, so that builders get in each other's way. */
enum { MOST_OBJECTS = 512 }; /* So that a long run does not fill the world with them. */

#define ONE_OF(random, names) (names)[random_between(random, 0, (int32_t)COUNT_OF(names) - 1)]

static const char *const BLOCKS[] = { "stone", "grass", "air", "air", "lava", "water", "spring" };
static const char *const SHAPES[] = { "fill", "fill", "ball", "cylinder", "cone" };
static const char *const OBJECTS[] = { "treasure", "egg", "checkpoint", "mine", "crate", "lift" };

static Cell cell_near(const World *world, Cell centre, int32_t reach, Random *random)
{
    Cell cell;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        cell.at[axis] = clamp_i32(centre.at[axis] + random_between(random, -reach, reach),
                                  world->bounds.first.at[axis], world->bounds.last.at[axis]);
    }
    return cell;
}

static void write_block(Cell cell, Random *random, Buffer *text)
{
    buffer_print(text, "block %d %d %d %s\n", cell.x, cell.y, cell.z, ONE_OF(random, BLOCKS));
}

static void write_edit(const Document *document, Cell at, Random *random, Buffer *text)
{
    const World *world = document_world(document);
    const Cell to = cell_near(world, at, 4, random);
    const int32_t roll = random_between(random, 0, 99);
    if (roll < (world->object_count < MOST_OBJECTS ? 15 : 30) && world->object_count > 0) {
        const int32_t index = random_between(random, 0, (int32_t)world->object_count - 1);
        const ItemId id = document_item_id(document, (ItemPlace){ ITEM_OBJECT, (uint32_t)index });
        if (roll < 10) {
            buffer_print(text, "remove %s\n", item_id_text(id).text);
        } else {
            buffer_print(text, "replace %s object lift %d %d %d to %d %d %d\n",
                         item_id_text(id).text, at.x, at.y, at.z, to.x, to.y, to.z);
        }
    } else if (roll < 30) {
        buffer_print(text, "object %s %d %d %d\n", ONE_OF(random, OBJECTS), at.x, at.y, at.z);
    } else if (roll < 32) {
        buffer_print(text, "sign %d %d %d Built by a bot\n", at.x, at.y, at.z);
    } else if (roll < 35) {
        for (int32_t count = random_between(random, 50, 150); count > 0; count--) {
            write_block(cell_near(world, at, 3, random), random, text);
        }
    } else if (roll < 60) {
        const char *shape = ONE_OF(random, SHAPES);
        buffer_print(text, "%s %d %d %d %d %d %d %s\n", shape, at.x, at.y, at.z, to.x, to.y, to.z,
                     ONE_OF(random, BLOCKS));
    } else {
        write_block(at, random, text);
    }
}

bool random_edit(Session *session, Random *random)
{
    Error ignored;
    const int32_t roll = random_between(random, 0, 99);
    if (roll < 25) {
        return roll < 16 ? session_undo(session, &ignored) : session_redo(session, &ignored);
    }
    const Document *document = session_document(session);
    const World *world = document_world(document);
    const Cell cell = cell_near(world, cell_at(world->spawn), REACH, random);
    const Gaze gaze = { .eye = { (float)cell.x, (float)cell.y + 4, (float)cell.z - 4 },
                        .pitch = -45,
                        .pointing = true,
                        .cell = cell };
    session_set_gaze(session, &gaze);
    Buffer text = { 0 };
    write_edit(document, cell, random, &text);
    *buffer_extend(&text, 1) = '\0';
    const bool taken = session_edit(session, (const char *)text.data, &ignored);
    buffer_free(&text);
    return taken;
}
