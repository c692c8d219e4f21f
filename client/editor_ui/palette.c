#include "client/editor_ui/palette.h"

#include "client/editor_ui/layout_parts.h"

enum { WIDTH = 900, HEIGHT = 600, CELL_WIDTH = 92, CELL_HEIGHT = 88, CAPTION_HEIGHT = 44 };
enum { LOW_SCREEN = 400 }; /* As one is that has a keyboard on it. */

void palette_search(Panels *panels)
{
    PaletteState *palette = &panels->palette;
    palette->chosen = panels->dialog_scroll.first = 0;
    if (panels->line.text[0]) {
        catalogue_search(&palette->all, panels->line.text, &palette->found);
        return;
    }
    palette->found.count = 0;
    for (uint32_t i = 0; i < palette->all.count; i++) {
        if (palette->all.entries[i].group == palette->group) {
            palette->found.entries[palette->found.count++] = palette->all.entries[i];
        }
    }
}

void palette_step(Panels *panels, int32_t step)
{
    PaletteState *palette = &panels->palette;
    Scroll *scroll = &panels->dialog_scroll;
    const int32_t next = palette->chosen + step;
    const bool beyond = next < 0 || next >= (int32_t)palette->found.count;
    if (beyond && !panels->line.text[0]) { /* So that keys or a pad alone reach every group. */
        palette->group = (palette->group + (step > 0 ? 1 : GROUP_COUNT - 1)) % GROUP_COUNT;
        palette_search(panels);
    } else if (!beyond) {
        const int32_t row = next / max_i32(palette->columns, 1);
        palette->chosen = next;
        scroll_to(scroll, clamp_i32(scroll->first, row + 1 - max_i32(scroll->shown, 1), row));
    }
}

void palette_take(Panels *panels, int32_t index)
{
    if (index < (int32_t)panels->palette.found.count) {
        editor_set_part(panels->editor, panels->palette.found.entries[index].part);
        panels_learn(panels, LESSON_PALETTE);
        panels_open(panels, DIALOG_NONE);
    }
}

static void add_groups(Panels *panels, Rect *room)
{
    const int32_t across = room->width < 700 ? (GROUP_COUNT + 1) / 2 : GROUP_COUNT;
    Rect row = { 0 };
    for (int32_t group = 0; group < GROUP_COUNT; group++) {
        row = group % across == 0 ? cut_top(room, row_pitch(panels) + HALF_GAP) : row;
        Widget *chip = widgets_add(
            &panels->widgets, WIDGET_BUTTON,
            rect_inset(cut_left(&row, room->width / (float)across), HALF_GAP), GROUP_NAMES[group]);
        chip->press = (Press){ PRESS_GROUP, group };
        chip->lit = !panels->line.text[0] && panels->palette.group == (PartGroup)group;
    }
}

static void add_caption(Panels *panels, Rect rect)
{
    const PaletteState *palette = &panels->palette;
    const CatalogueEntry *entry = &palette->found.entries[palette->chosen];
    const Phrase text = palette->found.count > 0
                            ? phrase("%s: %s", entry->name, entry->description)
                            : phrase("Nothing is called that. Try what it does, such as “jump”");
    widgets_add(&panels->widgets, WIDGET_TEXT, rect, text.text)->style =
        (TextStyle){ TEXT_SMALL + 1, WHITE, ALIGN_CENTRE };
}

static void add_grid(Panels *panels, Rect room)
{
    PaletteState *palette = &panels->palette;
    const Scroll *scroll = &panels->dialog_scroll;
    const int32_t count = (int32_t)palette->found.count;
    const int32_t columns = palette->columns =
        max_i32((int32_t)((room.width - 30) / CELL_WIDTH), 1);
    room = layout_list(panels, room, &panels->dialog_scroll, (count + columns - 1) / columns,
                       CELL_HEIGHT);
    const int32_t end = min_i32((scroll->first + scroll->shown) * columns, count);
    Rect row = { 0 };
    for (int32_t i = scroll->first * columns; i < end; i++) {
        const CatalogueEntry *entry = &palette->found.entries[i];
        row = i % columns == 0 ? cut_top(&room, CELL_HEIGHT) : row;
        Widget *tile = widgets_add(
            &panels->widgets, WIDGET_TILE,
            rect_inset(cut_left(&row, room.width / (float)columns), HALF_GAP), entry->name);
        tile->press = (Press){ PRESS_ENTRY, i };
        tile->has_part = true;
        tile->part = entry->part;
        tile->fill = DIMMED_COLOUR;
        tile->lit = i == palette->chosen;
    }
}

void palette_lay_out(Panels *panels, Rect screen)
{
    Rect sheet = rect_centred(screen, WIDTH);
    if (!is_compact(panels)) {
        cut_top(&sheet, (sheet.height - HEIGHT) / 2);
        sheet.height = HEIGHT;
    }
    sheet.height = fminf(sheet.height, 2 * HEIGHT);
    Rect room = layout_sheet(panels, sheet, "Palette", (Press){ .kind = PRESS_CLOSE });
    const Rect search = { room.x + 110, room.y - HEADING, room.width - 114 - HEADING, HEADING };
    widgets_add(&panels->widgets, WIDGET_FIELD, rect_inset(search, HALF_GAP),
                is_compact(panels) ? "Search" : "Type to search, or a colour such as #ff8800")
        ->press.kind = PRESS_FIELD;
    cut_top(&room, PADDING);
    if (screen.height > LOW_SCREEN) {
        add_groups(panels, &room);
        add_caption(panels, cut_foot(&room, CAPTION_HEIGHT));
    }
    cut_top(&room, PADDING);
    add_grid(panels, room);
}
