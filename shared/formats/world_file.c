#include "shared/formats/world_file.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/unicode_text.h"
#include "shared/formats/compressed_refusal.h"
#include "shared/formats/foreign_formats.h"
#include "shared/formats/shipped_worlds.h"
#include "shared/formats/spawn_search.h"
#include "shared/formats/wiring_lint.h"
#include "shared/formats/world_text.h"
#include "shared/platform/file.h"
#include "shared/sim/collision.h"

void world_name_of_path(const char *path, char out[WORLD_NAME_BYTES])
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    const Bytes stem = { (const uint8_t *)name, dot ? (size_t)(dot - name) : strlen(name) };
    text_clean(out, WORLD_NAME_BYTES, stem);
}

void world_check_loaded(const World *world, Warnings *warnings)
{
    Progress progress;
    progress_init(&progress, world);
    const Moment start = moment_of(world, &progress, 0);
    const Box body = body_box(profile_body(&PROFILES[world->movement]), world->spawn);
    if (box_overlaps_solid(&start, body)) {
        warnings_add(warnings, "the spawn is inside a %s, so players start above it",
                     box_overlaps_blocks(&start, body) ? "block" : "crate");
        warnings_point_at(warnings, cell_at(world->spawn));
    }
    progress_free(&progress);
    wiring_lint(world, warnings);
}

static World *read_any(const char *path, Bytes file, Warnings *warnings, Error *error)
{
    if (foreign_detect(file)) {
        Foreign foreign = { .warnings = warnings, .error = error };
        if (foreign_read(&foreign, path, file) && !foreign.has_spawn) {
            spawn_search(foreign.world, warnings);
        }
        return foreign.world;
    }
    Lines lines;
    lines_open(&lines, path, file, error);
    World *world = world_text_read(&lines, warnings);
    if (!lines_close(&lines)) {
        world_destroy(world);
        return NULL;
    }
    return world;
}

World *world_parse(const char *path, Bytes file, Warnings *warnings, Error *error)
{
    warnings->count = 0;
    if (!wrapper_expect_none(path, file, error)) {
        return NULL;
    }
    World *world = read_any(path, file, warnings, error);
    if (!world || !(world_finish(world, error) || FAIL(error, "%s: %s", path, error->text))) {
        world_destroy(world);
        return NULL;
    }
    if (world->name[0] == '\0') {
        world_name_of_path(path, world->name);
    }
    world_check_loaded(world, warnings);
    return world;
}

World *world_load(const char *source, Warnings *warnings, Error *error)
{
    Path shipped;
    const char *path = source;
    if (!file_exists(source) && !strpbrk(source, "/.")) {
        if (!shipped_world_find(source, &shipped, error)) {
            return NULL;
        }
        path = shipped.text;
    }
    Buffer file;
    if (!file_read(path, MAX_FILE_BYTES, &file, error)) {
        return NULL;
    }
    World *world = world_parse(path, buffer_bytes(&file), warnings, error);
    buffer_free(&file);
    return world;
}

World *world_load_aloud(const char *source, Error *error)
{
    Warnings warnings = { .count = 0 };
    World *world = world_load(source, &warnings, error);
    for (uint32_t i = 0; world && i < warnings.count; i++) {
        fprintf(stderr, "%s: warning: %s\n", source, warnings.items[i]);
    }
    return world;
}
