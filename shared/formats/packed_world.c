#include "shared/formats/packed_world.h"

#include <assert.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/formats/object_links.h"

enum {
    MIXED_CHUNK = 0xFFFF, /* In place of a uniform chunk's id: its cells follow. */
    COMPRESSION_LEVEL = 9,
    MAX_VALUES = 32 * (MAX_OBJECTS + MAX_SIGNS) + MAX_COLOURS,
};

static_assert(BLOCK_ID_COUNT - 1 < MIXED_CHUNK, "an id is two bytes, and is not that mark");
static_assert(CHUNK_CELLS == 4096, "packed worlds, as old replays hold them, have such chunks");

typedef struct WorldSettings {
    Cell size;
    char name[WORLD_NAME_BYTES];
    ProfileId movement;
    Underside underside;
    WorldView view;
    Sky sky;
    Vec3 spawn;
    int32_t spawn_yaw;
    Contacts contacts;
} WorldSettings;

/* What only changes what players are shown. */
typedef struct WorldDressing {
    uint8_t backdrop;
    char lacks[LACKS_BYTES];
    uint32_t players;
    int32_t par;
    Music music;
} WorldDressing;

/* Links, with room for the names that are read. */
typedef struct CodedLinks {
    Links links;
    char names[MAX_LINK_NAMES][PORTAL_NAME_BYTES];
} CodedLinks;

static void code_point(Codec *codec, Vec3 *point)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        CODEC_INT(codec, point->at[axis], -MAX_COORDINATE, MAX_COORDINATE);
    }
}

static void code_settings(Codec *codec, WorldSettings *settings)
{
    codec_record(codec);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        CODEC_INT(codec, settings->size.at[axis], 1, MAX_WORLD_SIDE);
    }
    codec_text(codec, settings->name, sizeof settings->name);
    CODEC_INT(codec, settings->movement, 0, PROFILE_COUNT - 1);
    CODEC_INT(codec, settings->underside, 0, UNDERSIDE_COUNT - 1);
    CODEC_INT(codec, settings->view, 0, VIEW_COUNT - 1);
    CODEC_INT(codec, settings->sky.zenith, 0, 0xFFFFFF);
    CODEC_INT(codec, settings->sky.horizon, 0, 0xFFFFFF);
    code_point(codec, &settings->spawn);
    CODEC_INT(codec, settings->spawn_yaw, 0, FULL_TURN - 1);
    if (codec_has_field(codec, settings->contacts != CONTACTS_STANDARD)) {
        CODEC_INT(codec, settings->contacts, 0, CONTACTS_COUNT - 1);
    }
    codec_end(codec);
}

/* Left off the end if it says nothing and nothing `follows`, so that a world without it keeps its
 * hash. */
static void code_dressing(Codec *codec, WorldDressing *dressing, bool follows)
{
    const bool for_campaign =
        dressing->players > 1 || dressing->par > 0 || dressing->music != MUSIC_MEADOW;
    if (codec_has_field(codec, follows || for_campaign || dressing->backdrop > 0 ||
                                   dressing->lacks[0] != '\0')) {
        codec_record(codec);
        CODEC_INT(codec, dressing->backdrop, 0, REGION_COUNT);
        codec_text(codec, dressing->lacks, sizeof dressing->lacks);
        if (codec_has_field(codec, for_campaign)) {
            CODEC_INT(codec, dressing->players, 1, MAX_PLAYERS);
            CODEC_INT(codec, dressing->par, 0, (int64_t)MAX_PAR_SECONDS * TICKS_PER_SECOND);
            CODEC_INT(codec, dressing->music, 0, MUSIC_COUNT - 1);
        }
        codec_end(codec);
    }
}

static void code_links(Codec *codec, CodedLinks *coded)
{
    Links *links = &coded->links;
    links->count = codec_list(codec, links->count, MAX_LINK_NAMES);
    for (uint32_t i = 0; i < links->count; i++) {
        text_clean_string(coded->names[i], PORTAL_NAME_BYTES,
                          codec->reading ? "" : links->names[i]);
        codec_text(codec, coded->names[i], PORTAL_NAME_BYTES);
        links->names[i] = coded->names[i];
    }
    codec_end(codec);
}

static void code_gate(Codec *codec, CellRange *box, CodedLinks *needs)
{
    codec_record(codec);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        CODEC_INT(codec, box->first.at[axis], -MAX_WORLD_SIDE, MAX_WORLD_SIDE);
        CODEC_INT_WITHIN(codec, box->last.at[axis], box->first.at[axis], MAX_WORLD_SIDE);
    }
    code_links(codec, needs);
    codec_end(codec);
}

static void code_object(Codec *codec, Object *object, CodedLinks *links)
{
    Route *route = &object->route;
    int32_t *const ticks[] = { &route->first_rest, &route->out, &route->second_rest, &route->back,
                               &route->head_start };
    codec_record(codec);
    CODEC_INT(codec, object->kind, 0, OBJECT_KIND_COUNT - 1);
    code_point(codec, &route->from);
    code_point(codec, &route->to);
    for (size_t i = 0; i < COUNT_OF(ticks); i++) {
        CODEC_INT(codec, *ticks[i], 0, INT32_MAX);
    }
    CODEC_INT(codec, object->yaw, 0, FULL_TURN - 1);
    if (codec_has_field(codec, links->links.count > 0)) {
        code_links(codec, links);
    }
    codec_end(codec);
}

static void code_sign(Codec *codec, Sign *sign)
{
    codec_record(codec);
    code_point(codec, &sign->centre);
    codec_text(codec, sign->text, sizeof sign->text);
    codec_end(codec);
}

static void code_palette(Codec *codec, Palette *palette)
{
    palette->count = codec_list(codec, palette->count, MAX_COLOURS);
    for (uint32_t i = 0; i < palette->count; i++) {
        CODEC_INT(codec, palette->colours[i], 0, 0xFFFFFF);
    }
    codec_end(codec);
}

static Buffer encode_chunks(const Grid *grid)
{
    Buffer out = { 0 };
    for (uint32_t i = 0; i < grid->chunk_count; i++) {
        const Chunk *chunk = &grid->chunks[i];
        store_u16(buffer_extend(&out, 2), chunk->cells ? MIXED_CHUNK : chunk->uniform);
        for (uint32_t cell = 0; chunk->cells && cell < CHUNK_CELLS; cell++) {
            store_u16(buffer_extend(&out, 2), chunk->cells[cell]);
        }
    }
    return out;
}

static bool decode_chunks(Grid *grid, Bytes bytes)
{
    const size_t count = bytes.size / 2;
    size_t at = 0;
    int32_t highest = 0;
    for (uint32_t i = 0; i < grid->chunk_count; i++) {
        if (at == count) {
            return false;
        }
        const uint16_t head = load_u16(bytes.data + 2 * at++);
        if (head != MIXED_CHUNK) {
            grid->chunks[i].uniform = head;
            highest = max_i32(highest, head);
            continue;
        }
        BlockId *cells = count - at >= CHUNK_CELLS ? grid_open_chunk(grid, i) : NULL;
        if (!cells) {
            return false;
        }
        for (uint32_t cell = 0; cell < CHUNK_CELLS; cell++) {
            cells[cell] = load_u16(bytes.data + 2 * at++);
            highest = max_i32(highest, cells[cell]);
        }
    }
    return 2 * at == bytes.size && highest < BLOCK_ID_COUNT;
}

static void encode_gates(Codec *codec, const World *world)
{
    codec_list(codec, world->wiring.gate_count, MAX_GATES);
    for (uint32_t i = 0; i < world->wiring.gate_count; i++) {
        SignalGate gate = world->wiring.gates[i];
        code_gate(codec, &gate.box, &(CodedLinks){ .links = links_of_needs(world, &gate.needs) });
    }
    codec_end(codec);
}

/* Their blocks come with the chunks. */
static bool decode_gates(Codec *codec, World *world, Error *error)
{
    bool good = true;
    for (uint32_t left = codec_list(codec, 0, MAX_GATES); good && left > 0; left--) {
        SignalGate gate = { .needs.count = 0 };
        CodedLinks coded = { .links.count = 0 };
        code_gate(codec, &gate.box, &coded);
        good = codec->failed || (world_check_range(world, gate.box, error) &&
                                 links_to_needs(world, &coded.links, &gate.needs, error) &&
                                 wiring_add_gate(&world->wiring, gate.box, &gate.needs, error));
    }
    codec_end(codec);
    return good;
}

void world_encode(const World *world, Buffer *out)
{
    WorldSettings settings = { world->grid.size, "",         world->movement, world->underside,
                               world->view,      world->sky, world->spawn,    world->spawn_yaw,
                               world->contacts };
    memcpy(settings.name, world->name, sizeof settings.name);
    Codec codec;
    codec_write_to(&codec, out);
    codec_record(&codec);
    code_settings(&codec, &settings);
    codec_list(&codec, world->object_count, MAX_OBJECTS);
    for (uint32_t i = 0; i < world->object_count; i++) {
        Object object = world->objects[i];
        code_object(&codec, &object, &(CodedLinks){ .links = links_of_object(world, i) });
    }
    codec_end(&codec);
    codec_list(&codec, world->sign_count, MAX_SIGNS);
    for (uint32_t i = 0; i < world->sign_count; i++) {
        Sign sign = world->signs[i];
        code_sign(&codec, &sign);
    }
    codec_end(&codec);
    Buffer chunks = encode_chunks(&world->grid);
    Bytes bytes = buffer_bytes(&chunks);
    codec_bytes(&codec, &bytes);
    buffer_free(&chunks);
    Palette palette = world->palette;
    code_palette(&codec, &palette);
    WorldDressing dressing = { world->backdrop, "", world->players, world->par, world->music };
    memcpy(dressing.lacks, world->lacks, sizeof dressing.lacks);
    code_dressing(&codec, &dressing, world->wiring.gate_count > 0);
    if (world->wiring.gate_count > 0) {
        encode_gates(&codec, world);
    }
    codec_end(&codec);
}

/* Through the same checks as a world from a file. */
static bool decode_contents(Codec *codec, World *world, Error *error)
{
    bool good = true;
    for (uint32_t left = codec_list(codec, 0, MAX_OBJECTS); good && left > 0; left--) {
        Object object = { 0 };
        CodedLinks coded = { .links.count = 0 };
        code_object(codec, &object, &coded);
        good = codec->failed || links_add_object(world, &object, &coded.links, error);
    }
    codec_end(codec);
    for (uint32_t left = codec_list(codec, 0, MAX_SIGNS); good && left > 0; left--) {
        Sign sign = { 0 };
        code_sign(codec, &sign);
        good = codec->failed || world_add_sign(world, sign.centre, sign.text, error);
    }
    codec_end(codec);
    Bytes chunks = { 0 };
    codec_bytes(codec, &chunks);
    code_palette(codec, &world->palette);
    WorldDressing dressing = { .players = 1 };
    code_dressing(codec, &dressing, false);
    world->players = dressing.players;
    world->par = dressing.par;
    world->music = dressing.music;
    world->backdrop = dressing.backdrop;
    memcpy(world->lacks, dressing.lacks, sizeof world->lacks);
    good = good && (!codec_has_field(codec, false) || decode_gates(codec, world, error));
    if (good && (codec->failed || !decode_chunks(&world->grid, chunks))) {
        return FAIL(error, "it is malformed");
    }
    return good;
}

World *world_decode(Bytes plain, Error *error)
{
    Unpacker unpacker;
    unpacker_init(&unpacker);
    Codec codec;
    codec_read_from(&codec, &unpacker, plain, MAX_VALUES);
    codec_record(&codec);
    WorldSettings settings = { 0 };
    code_settings(&codec, &settings);

    World *world = world_create(settings.size);
    memcpy(world->name, settings.name, sizeof world->name);
    world->movement = settings.movement;
    world->underside = settings.underside;
    world->view = settings.view;
    world->sky = settings.sky;
    world_set_contacts(world, settings.contacts);
    if (!decode_contents(&codec, world, error) ||
        !world_set_spawn(world, settings.spawn, settings.spawn_yaw, error) ||
        !world_finish(world, error)) {
        world_destroy(world);
        world = NULL;
    }
    unpacker_free(&unpacker);
    return world;
}

void world_label_code(Codec *codec, WorldLabel *label)
{
    codec_block(codec, label->hash, sizeof label->hash);
    CODEC_INT(codec, label->packed_size, 1, MAX_PACKED_WORLD);
    CODEC_INT(codec, label->plain_size, 1, MAX_PACKED_WORLD);
}

PackedWorld world_pack(const World *world)
{
    Buffer plain = { 0 };
    world_encode(world, &plain);
    PackedWorld packed = { .label.plain_size = (uint32_t)plain.size };
    crypto_generichash(packed.label.hash, WORLD_HASH_BYTES, plain.data, plain.size, NULL, 0);
    const size_t room = ZSTD_compressBound(plain.size);
    uint8_t *out = memory_new(room, 1);
    const size_t size = ZSTD_compress(out, room, plain.data, plain.size, COMPRESSION_LEVEL);
    if (ZSTD_isError(size)) {
        abort(); /* With that much room, only for want of memory. */
    }
    buffer_append(&packed.bytes, out, size);
    packed.label.packed_size = (uint32_t)size;
    free(out);
    buffer_free(&plain);
    return packed;
}

World *world_unpack(const WorldLabel *label, Bytes packed, Error *error)
{
    /* The label's size is bounded, and zstd writes no more than the room that it is given. */
    uint8_t *plain = memory_new(label->plain_size, 1);
    const size_t size = ZSTD_decompress(plain, label->plain_size, packed.data, packed.size);
    uint8_t hash[WORLD_HASH_BYTES];
    World *world = NULL;
    if (size != label->plain_size) {
        error_set(error, "it does not unpack to the size announced");
    } else if (crypto_generichash(hash, sizeof hash, plain, size, NULL, 0) != 0 ||
               memcmp(hash, label->hash, sizeof hash) != 0) {
        error_set(error, "it does not have the hash announced");
    } else {
        world = world_decode((Bytes){ plain, size }, error);
    }
    free(plain);
    return world;
}
