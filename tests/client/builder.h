/* Someone who builds through an Editor, on a document that a friend can edit too. */
#pragma once
#include "client/editor/editor.h"

typedef struct TestBuilder {
    Document *document;
    Editor *editor;
    bool may_build;
} TestBuilder;

/* With the camera at the spawn of that world. */
TestBuilder *builder_create(const char *world);
void builder_destroy(TestBuilder **builder);
#define SCOPED_BUILDER __attribute__((cleanup(builder_destroy))) TestBuilder
#define BUILDER(name, world) SCOPED_BUILDER *name = builder_create(world)

/* A frame, with the overlay and the panels made as they would be. */
void builder_frame(TestBuilder *builder, Piloting piloting);
bool builder_friend_tries(TestBuilder *builder, const char *text, Error *error);
void builder_friend_edits(TestBuilder *builder, const char *text);

/* These move the pointer to where places in the world are on the screen. */
void builder_point(TestBuilder *builder, vec3s place);
void builder_click(TestBuilder *builder, vec3s place);
void builder_drag(TestBuilder *builder, vec3s from, vec3s to);
void builder_act(TestBuilder *builder, Intent intent);

const World *builder_world(const TestBuilder *builder);
/* Of the cells in a box that hold the named block. */
int32_t builder_count(const TestBuilder *builder, Cell first, Cell last, const char *block);
/* Of the world, or of what is chosen. */
Property builder_property(const TestBuilder *builder, PropertyId id);

/* The middle of a cell's top. */
static inline vec3s top_of(int32_t x, int32_t y, int32_t z)
{
    return direction_of(cell_of(x, y + 1, z));
}

static inline vec3s inside(int32_t x, int32_t y, int32_t z)
{
    return middle_of(cell_of(x, y, z));
}
