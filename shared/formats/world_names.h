/* The words of a world file that name things: blocks, colours and objects. */
#pragma once
#include "shared/base/line_reader.h"
#include "shared/formats/object_links.h"
#include "shared/formats/world_macros.h"
#include "shared/sim/world.h"

#define COLOUR_PREFIX "rgb:" /* Before six digits, it names the plain block of that colour. */

extern const char *const UNDERSIDE_NAMES[UNDERSIDE_COUNT];
extern const char *const TEAM_NAMES[TEAM_COUNT];

/* Gives each colour that a text names a block. */
typedef struct ColourSource {
    bool (*find)(void *context, uint32_t colour, BlockId *id, Error *error);
    void *context;
} ColourSource;

/* One that adds them to the world's palette. */
ColourSource world_colour_source(World *world);

/* Six hexadecimal digits. */
uint32_t world_names_read_colour(Lines *lines, const char *what);
/* A name, a number, or a colour. */
BlockId world_names_read_block(Lines *lines, ColourSource colours);
ObjectKind world_names_read_object_kind(Lines *lines);
/* Three coordinates, as the centre of that cell. */
Vec3 world_names_read_centre(Lines *lines, const Flow *flow);
/* An object's kind, place and options, and then its links, to the end of the line. */
Object world_names_read_object(Lines *lines, const Flow *flow, Links *links);
/* One name or more, to the end of the line. They last until the next line. */
void world_names_read_links(Lines *lines, const char *what, Links *links);

/* An object as a line with no options gives it. */
Object object_by_default(ObjectKind kind, Vec3 centre);
