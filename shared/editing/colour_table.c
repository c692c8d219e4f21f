#include "shared/editing/colour_table.h"

#include <string.h>

static bool is_colour(PaintCode paint)
{
    return paint >= PAINT_COLOUR && paint < PAINT_GATE;
}

/* The one that holds the colour, or the empty one that would. */
static uint32_t bucket_of(const ColourTable *table, uint32_t colour)
{
    uint32_t at = (colour * 0x9E3779B1U >> 16) % COLOUR_BUCKETS;
    while (table->buckets[at] && table->palette.colours[table->buckets[at] - 1] != colour) {
        at = (at + 1) % COLOUR_BUCKETS;
    }
    return at;
}

static void index_colours(ColourTable *table)
{
    memset(table->buckets, 0, sizeof table->buckets);
    for (uint32_t i = table->palette.count; i > 0; i--) {
        table->buckets[bucket_of(table, table->palette.colours[i - 1])] = (uint16_t)i;
    }
}

void colour_table_init(ColourTable *table, const Palette *palette)
{
    *table = (ColourTable){ .palette = *palette };
    index_colours(table);
}

/* MAX_COLOURS if it has none. A block that was given by its number holds that place too. */
static uint32_t place_of(const ColourTable *table, PaintCode paint)
{
    const uint32_t place = is_colour(paint)
                               ? table->buckets[bucket_of(table, paint - PAINT_COLOUR)] - 1U
                               : paint - PAINT_BLOCK - ID_FIRST_COLOUR;
    return place < MAX_COLOURS ? place : MAX_COLOURS;
}

bool colour_table_claim(ColourTable *table, uint32_t colour, BlockId *id, Error *error)
{
    Palette *palette = &table->palette;
    uint32_t place = place_of(table, PAINT_COLOUR + colour);
    if (place == MAX_COLOURS) {
        place = 0;
        while (place < palette->count && table->uses[place] > 0) {
            place++;
        }
        if (place == MAX_COLOURS) {
            return FAIL(error, "a world holds at most %d colours", MAX_COLOURS);
        }
        palette->colours[place] = colour;
        if (place == palette->count) {
            table->buckets[bucket_of(table, colour)] = (uint16_t)++palette->count;
        } else {
            index_colours(table); /* To drop the colour that had this place. */
        }
    }
    table->uses[place]++;
    *id = (BlockId)(ID_FIRST_COLOUR + place);
    return true;
}

bool colour_table_count(ColourTable *table, const Blob *runs, int32_t change)
{
    bool known = true;
    const Run *run = runs_of(runs);
    for (uint32_t end = 0; end < CHUNK_CELLS; end = run++->end) {
        const uint32_t place = place_of(table, run->mark.paint);
        if (place < MAX_COLOURS) {
            table->uses[place] += (uint32_t)change;
        } else if (is_colour(run->mark.paint)) {
            known = false;
        }
    }
    return known;
}

bool colour_table_admit(ColourTable *table, const Blob *const *runs, size_t count, Error *error)
{
    bool admitted[MAX_COLOURS] = { false };
    for (size_t i = 0; i < count; i++) {
        const Run *run = runs_of(runs[i]);
        for (uint32_t end = 0; end < CHUNK_CELLS; end = run++->end) {
            const PaintCode paint = run->mark.paint;
            const uint32_t place = place_of(table, paint);
            BlockId id = ID_AIR;
            if (!is_colour(paint) || (place < MAX_COLOURS && !admitted[place])) {
                continue;
            }
            if (!colour_table_claim(table, paint - PAINT_COLOUR, &id, error)) {
                return false;
            }
            admitted[id - ID_FIRST_COLOUR] = true;
        }
    }
    return true;
}

PaintCode paint_of_block(const Palette *palette, BlockId id)
{
    if ((uint32_t)(id - ID_FIRST_COLOUR) < palette->count) {
        return PAINT_COLOUR + palette->colours[id - ID_FIRST_COLOUR];
    }
    return block_is_gate(id) ? PAINT_GATE : PAINT_BLOCK + (PaintCode)id;
}

BlockId block_of_paint(const ColourTable *table, PaintCode paint)
{
    if (is_colour(paint)) {
        return (BlockId)(ID_FIRST_COLOUR + place_of(table, paint));
    }
    return paint == PAINT_GATE ? ID_FIRST_GATE : (BlockId)paint;
}

bool runs_have_colour(const Blob *runs)
{
    const Run *run = runs_of(runs);
    for (uint32_t end = 0; end < CHUNK_CELLS; end = run++->end) {
        if (is_colour(run->mark.paint) ||
            run->mark.paint - PAINT_BLOCK - ID_FIRST_COLOUR < MAX_COLOURS) {
            return true;
        }
    }
    return false;
}
