#include "client/editor/edit_writer.h"

#include "shared/formats/world_statement.h"

/* Its colour need not be in the world's palette yet. */
static BlockId block_in(Palette *palette, Part block)
{
    if (block.block != ID_FIRST_COLOUR) {
        return block.block;
    }
    palette->colours[palette->count] = block.rgb;
    return (BlockId)(ID_FIRST_COLOUR + palette->count++);
}

static void write_brush(Buffer *edit, BrushShape shape, CellRange box, Part block, const Part *old)
{
    Palette palette = { .count = 0 };
    Statement statement = { .kind = STATEMENT_BRUSH };
    statement.brush = (Brush){ shape, box, block_in(&palette, block), ANY_BLOCK, ANY_BLOCK, 100 };
    if (old) {
        statement.brush.replacing = block_in(&palette, *old);
    }
    statement_write(&statement, &palette, edit);
}

void edit_writer_paint(Buffer *edit, BrushShape shape, CellRange box, Part block)
{
    write_brush(edit, shape, box, block, NULL);
}

void edit_writer_repaint(Buffer *edit, BrushShape shape, CellRange box, Part block, Part old)
{
    write_brush(edit, shape, box, block, &old);
}

void edit_writer_put(Buffer *edit, const Thing *thing)
{
    Statement statement = { .point = thing->object.route.from, .links.count = thing->links.count };
    for (uint32_t i = 0; i < thing->links.count; i++) {
        statement.links.names[i] = thing->links.names[i];
    }
    if (thing->ref.kind == PART_OBJECT) {
        statement.kind = STATEMENT_OBJECT;
        statement.object = thing->object;
    } else if (thing->ref.kind == PART_GATE) {
        statement.kind = STATEMENT_GATE;
        statement.gate = thing->box;
    } else if (thing->ref.kind == PART_SIGN) {
        statement.kind = STATEMENT_SIGN;
        statement.text = thing->text;
    } else {
        statement.kind = STATEMENT_SPAWN;
        statement.point.y -= HALF_BLOCK;
        statement.yaw = thing->object.yaw;
    }
    if (thing->ref.id != NO_ITEM) {
        buffer_print(edit, "replace %s ", item_id_text(thing->ref.id).text);
    }
    statement_write(&statement, NULL, edit);
}

void edit_writer_remove(Buffer *edit, const Thing *thing)
{
    buffer_print(edit, "remove %s\n", item_id_text(thing->ref.id).text);
}
