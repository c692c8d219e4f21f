#include "shared/formats/world_imports.h"

#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/unicode_text.h"
#include "shared/formats/compressed_refusal.h"
#include "shared/formats/foreign_formats.h"
#include "shared/formats/import_path.h"
#include "shared/formats/world_names.h"
#include "shared/platform/folder.h"

/* What an import's block id turns into, worked out when it is first met. */
typedef struct Translation {
    bool known;
    BlockId block;
    const ColourRule *rule; /* May be NULL. */
} Translation;

void imports_free(Imports *imports)
{
    for (uint32_t i = 0; i < imports->count; i++) {
        world_destroy(imports->items[i].world);
    }
}

/* The bytes before the first `at` that is a word of its own, or else all of them. */
static size_t unquoted_length(const char *text)
{
    size_t end = strcspn(text, " \t");
    while (text[end] != '\0') {
        const char *word = text + end + strspn(text + end, " \t");
        const size_t size = strcspn(word, " \t");
        if (size == 2 && ascii_same_n(word, "at", size)) {
            break;
        }
        end = (size_t)(word - text) + size;
    }
    return end;
}

/* A name may have spaces, so it is cut from the line by hand and not taken as a word. */
static Path read_name(Lines *lines)
{
    Path name = { { 0 } };
    const bool quoted = lines->line[lines->cursor] == '"';
    const char *text = lines->line + lines->cursor + quoted;
    const size_t size = quoted ? strcspn(text, "\"") : unquoted_length(text);
    if (quoted && text[size] != '"') {
        lines_fail(lines, "the file's name has no closing quote");
    } else if (size == 0) {
        lines_fail(lines, "the file's name is missing");
    } else {
        memcpy(name.text, text, size);
        const char *rest = text + size + quoted;
        lines->cursor = (size_t)(rest - lines->line) + strspn(rest, " \t");
    }
    return name;
}

static bool load(Imports *imports, const char *path, Foreign *foreign)
{
    Buffer file;
    if (!file_read_plain(path, MAX_FILE_BYTES - imports->file_bytes, &file, foreign->error)) {
        if (file_status(path).kind == FILE_MISSING) {
            error_set(foreign->error, "%s. A world must come with the files that it imports",
                      foreign->error->text);
        }
        return false;
    }
    imports->file_bytes += file.size;
    const bool good =
        wrapper_expect_none(path, buffer_bytes(&file), foreign->error) &&
        (foreign_detect(buffer_bytes(&file)) ||
         FAIL(foreign->error, "%s: only .vox, .vwr and .txt levels can be imported", path)) &&
        foreign_read(foreign, path, buffer_bytes(&file));
    buffer_free(&file);
    return good;
}

void imports_load(Imports *imports, Lines *lines, int64_t *cell_writes)
{
    const Path name = read_name(lines);
    const bool shifted = lines_take(lines, "at");
    Cell shift = cell_of(0, 0, 0);
    for (Axis axis = AXIS_X; shifted && axis < AXIS_COUNT; axis++) {
        const NumberRule rule = { "each number after 'at' (quote a name that has that word)",
                                  -MAX_WORLD_SIDE, MAX_WORLD_SIDE, 1 };
        shift.at[axis] = lines_number(lines, rule);
    }
    lines_expect_end(lines);
    if (imports->count == MAX_IMPORTS) {
        lines_fail(lines, "a world has at most %d imports", MAX_IMPORTS);
    }
    if (lines->failed) {
        return;
    }
    Path path;
    Error cause;
    Warnings warnings = { .count = 0 };
    Foreign foreign = { &warnings, &cause, .cell_writes = *cell_writes };
    if (!import_file_find(lines->path, name.text, &path, &warnings, &cause) ||
        !load(imports, path.text, &foreign)) {
        lines_fail(lines, "%s", cause.text);
        return;
    }
    imports->items[imports->count++] = (Import){ foreign.world, shift, foreign.has_spawn };
    imports->lacks |= foreign.lacks;
    *cell_writes = foreign.cell_writes;
    imports->grid_bytes += foreign.world->grid.mixed_count * sizeof(BlockId[CHUNK_CELLS]);
    if (imports->grid_bytes > (size_t)MAX_GRID_MIB << 20) {
        lines_fail(lines, "the imports' blocks take more than the limit of %d MiB", MAX_GRID_MIB);
    }
    char label[48];
    text_clean_string(label, sizeof label, name.text);
    for (uint32_t i = 0; i < warnings.count; i++) {
        warnings_add(imports->warnings, "%s (in %s)", warnings.items[i], label);
    }
}

static ColourRule *find_rule(Imports *imports, uint32_t colour)
{
    for (uint32_t i = 0; i < imports->rule_count; i++) {
        if (imports->rules[i].colour == colour) {
            return &imports->rules[i];
        }
    }
    return NULL;
}

void imports_add_rule(Imports *imports, Lines *lines, ColourRule rule)
{
    ColourRule *earlier = find_rule(imports, rule.colour);
    if (earlier) {
        *earlier = rule;
    } else if (imports->rule_count < MAX_COLOUR_RULES) {
        imports->rules[imports->rule_count++] = rule;
    } else {
        lines_fail(lines, "a world has at most %d colour rules", MAX_COLOUR_RULES);
    }
}

Cell imports_size(const Imports *imports, Cell least)
{
    for (uint32_t i = 0; i < imports->count; i++) {
        const Import *import = &imports->items[i];
        const Cell first = cell_add(import->world->bounds.first, import->shift);
        const Cell last = cell_add(import->world->bounds.last, import->shift);
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            const int32_t centred = max_i32(-2 * first.at[axis], 2 * last.at[axis] + 1);
            const int32_t side = axis == AXIS_Y ? last.y + 1 : centred;
            least.at[axis] = clamp_i32(side, least.at[axis], MAX_WORLD_SIDE);
        }
    }
    return least;
}

void imports_lend_settings(const Imports *imports, World *world)
{
    if (imports->count > 0) {
        const World *first = imports->items[0].world;
        world->movement = first->movement;
        world->underside = first->underside;
        world->view = first->view;
        world->sky = first->sky;
        world->backdrop = first->backdrop;
        world_set_contacts(world, first->contacts);
    }
    lacks_describe(imports->lacks, world->lacks);
}

static bool offer_spawn(Imports *imports, World *world, SpawnRank rank, Vec3 feet, int32_t yaw,
                        Error *error)
{
    if (rank <= imports->spawn_rank) {
        return true;
    }
    imports->spawn_rank = rank;
    return world_set_spawn(world, feet, yaw, error);
}

static bool translate(Imports *imports, World *world, BlockId id, Translation *out, Error *error)
{
    *out = (Translation){ .known = true, .block = id };
    uint32_t colour = 0;
    if (!world_colour(imports->items[imports->placed].world, id, &colour)) {
        return true;
    }
    ColourRule *rule = find_rule(imports, colour);
    if (!rule) {
        return world_add_colour(world, colour, &out->block, error);
    }
    rule->used = true;
    out->rule = rule;
    out->block = rule->block;
    return true;
}

static bool place_cell(Imports *imports, World *world, Cell cell, const Translation *what,
                       Error *error)
{
    if (what->rule && what->rule->fate == BECOMES_SPAWN) {
        return offer_spawn(imports, world, SPAWN_PAINTED, cell_floor(cell), 0, error);
    }
    if (what->rule && what->rule->fate == BECOMES_OBJECT) {
        const Object object = object_by_default(what->rule->object, cell_centre(cell));
        return world_add_object(world, &object, error);
    }
    return world_fill(world, range_of_cell(cell), what->block, error);
}

static bool place_blocks(Imports *imports, const Import *import, World *world, Error *error)
{
    Translation translations[BLOCK_ID_COUNT] = { { .known = false } };
    const Grid *grid = &import->world->grid;
    const Cell origin = cell_add(import->world->bounds.first, import->shift);
    for (uint32_t i = 0; i < grid->chunk_count; i++) {
        if (world_chunk_is_air(import->world, i)) {
            continue;
        }
        const CellRange range = grid_chunk_range(grid, i);
        FOR_EACH_CELL (stored, range) {
            const BlockId id = grid_get(grid, stored);
            Translation *what = &translations[id];
            if (id != ID_AIR &&
                !((what->known || translate(imports, world, id, what, error)) &&
                  place_cell(imports, world, cell_add(stored, origin), what, error))) {
                return false;
            }
        }
    }
    return true;
}

bool imports_place_next(Imports *imports, World *world, Error *error)
{
    const Import *import = &imports->items[imports->placed];
    const World *source = import->world;
    const Vec3 shift = cell_floor(import->shift);
    bool good = place_blocks(imports, import, world, error);
    imports->placed++;
    for (uint32_t i = 0; good && i < source->object_count; i++) {
        Object object = source->objects[i];
        object.route.from = vec3_add(object.route.from, shift);
        object.route.to = vec3_add(object.route.to, shift);
        good = world_add_object(world, &object, error);
    }
    for (TeamColour team = 0; good && team < TEAM_COUNT; team++) {
        const ExtraStart *start = &source->extra_starts[team];
        good = !start->present ||
               world_set_extra_start(world, team, vec3_add(start->feet, shift), start->yaw, error);
    }
    const SpawnRank rank = import->has_spawn ? SPAWN_IMPORTED : SPAWN_NONE;
    return good && offer_spawn(imports, world, rank, vec3_add(source->spawn, shift),
                               source->spawn_yaw, error);
}

void imports_place_signs(const Imports *imports, World *world)
{
    uint32_t lost = 0;
    for (uint32_t i = 0; i < imports->count; i++) {
        const Import *import = &imports->items[i];
        for (uint32_t k = 0; k < import->world->sign_count; k++) {
            const Sign *sign = &import->world->signs[k];
            const Vec3 centre = vec3_add(sign->centre, cell_floor(import->shift));
            lost += !world_add_sign(world, centre, sign->text, &(Error){ "" });
        }
    }
    warnings_tally(imports->warnings, "imported sign", lost,
                   "left out, outside the world or past the limit on signs");
}

void imports_warn_of_idle_rules(const Imports *imports)
{
    for (uint32_t i = 0; i < imports->rule_count; i++) {
        if (!imports->rules[i].used) {
            warnings_add(imports->warnings,
                         "colour %06x: no imported voxel has it ('blupi-tool info' lists a file's)",
                         imports->rules[i].colour);
        }
    }
}
