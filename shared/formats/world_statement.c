#include "shared/formats/world_statement.h"

#include "shared/base/memory.h"
#include "shared/base/unicode_text.h"
#include "shared/formats/backdrop_skies.h"

const char *const BRUSH_NAMES[BRUSH_SHAPE_COUNT] = { "fill", "ball", "cylinder", "cone", "island" };

const StatementForm STATEMENT_FORMS[STATEMENT_KIND_COUNT] = {
    [STATEMENT_NAME] = { .keyword = "name" },
    [STATEMENT_SIZE] = { .keyword = "size" },
    [STATEMENT_MOVEMENT] = { "movement", { .what = "the movement" }, PROFILE_NAMES, PROFILE_COUNT },
    [STATEMENT_UNDERSIDE] = { "underside",
                              { .what = "the underside" },
                              UNDERSIDE_NAMES,
                              UNDERSIDE_COUNT },
    [STATEMENT_CAMERA] = { "camera", { .what = "the camera" }, VIEW_NAMES, VIEW_COUNT },
    [STATEMENT_CONTACTS] = { "contacts",
                             { .what = "the contacts" },
                             CONTACTS_NAMES,
                             CONTACTS_COUNT },
    [STATEMENT_BACKDROP] = { "backdrop", .number = { "the backdrop", 0, REGION_COUNT, 1 } },
    [STATEMENT_SKY] = { .keyword = "sky" },
    [STATEMENT_LACKS] = { .keyword = "lacks" },
    [STATEMENT_PLAYERS] = { "players", .number = { "the number of players", 1, MAX_PLAYERS, 1 } },
    [STATEMENT_PAR] = { "par", .number = { "the par time", 0, MAX_PAR_SECONDS, TICKS_PER_SECOND } },
    [STATEMENT_MUSIC] = { "music", { .what = "the music" }, MUSIC_NAMES, MUSIC_COUNT },
    [STATEMENT_SPAWN] = { .keyword = "spawn" },
    [STATEMENT_START] = { "start", { .what = "the team" }, TEAM_NAMES, TEAM_COUNT },
    [STATEMENT_OBJECT] = { .keyword = "object" },
    [STATEMENT_SIGN] = { .keyword = "sign" },
    [STATEMENT_GATE] = { .keyword = "gate" },
    [STATEMENT_BRUSH] = { .keyword = "block" },
    [STATEMENT_COLOUR] = { .keyword = "colour" },
    [STATEMENT_IMPORT] = { .keyword = "import" },
};

static void apply_setting(const Statement *statement, World *world)
{
    const int32_t number = statement->number;
    switch (statement->kind) {
    case STATEMENT_NAME:
        text_clean_string(world->name, sizeof world->name, statement->text);
        break;
    case STATEMENT_MOVEMENT:
        world->movement = (ProfileId)number;
        break;
    case STATEMENT_UNDERSIDE:
        world->underside = (Underside)number;
        break;
    case STATEMENT_CAMERA:
        world->view = (WorldView)number;
        break;
    case STATEMENT_CONTACTS:
        world_set_contacts(world, (Contacts)number);
        break;
    case STATEMENT_BACKDROP:
        world->backdrop = (uint8_t)number;
        world->sky = backdrop_sky(world->backdrop);
        break;
    case STATEMENT_SKY:
        world->sky = statement->sky;
        break;
    case STATEMENT_LACKS:
        text_clean_string(world->lacks, sizeof world->lacks, statement->text);
        break;
    case STATEMENT_PLAYERS:
        world->players = (uint32_t)number;
        break;
    case STATEMENT_PAR:
        world->par = number;
        break;
    case STATEMENT_MUSIC:
        world->music = (Music)number;
        break;
    default:
        break;
    }
}

bool statement_apply(const Statement *statement, World *world, Error *error)
{
    Needs needs;
    switch (statement->kind) {
    case STATEMENT_SPAWN:
        return world_set_spawn(world, statement->point, statement->yaw, error);
    case STATEMENT_START:
        return world_set_extra_start(world, (TeamColour)statement->number, statement->point,
                                     statement->yaw, error);
    case STATEMENT_OBJECT:
        return links_add_object(world, &statement->object, &statement->links, error);
    case STATEMENT_SIGN:
        return world_add_sign(world, statement->point, statement->text, error);
    case STATEMENT_GATE:
        return links_to_needs(world, &statement->links, &needs, error) &&
               world_add_gate(world, statement->gate, &needs, error);
    case STATEMENT_BRUSH:
        return brush_paint(world, &statement->brush, error);
    default:
        apply_setting(statement, world);
        return true;
    }
}

Statement statement_of_object(const World *world, uint32_t index)
{
    return (Statement){ STATEMENT_OBJECT, .object = world->objects[index],
                        .links = links_of_object(world, index) };
}

Statement statement_of_sign(const World *world, uint32_t index)
{
    const Sign *sign = &world->signs[index];
    return (Statement){ STATEMENT_SIGN, .point = sign->centre, .text = sign->text };
}

Statement statement_of_gate(const World *world, uint32_t index)
{
    const SignalGate *gate = &world->wiring.gates[index];
    return (Statement){ STATEMENT_GATE, .gate = gate->box,
                        .links = links_of_needs(world, &gate->needs) };
}

uint32_t statements_of_settings(const World *world, Statement out[MAX_SETTINGS])
{
    const Sky usual = backdrop_sky(world->backdrop);
    const struct {
        bool stated;
        Statement statement;
    } settings[] = {
        { world->name[0] != '\0', { STATEMENT_NAME, .text = world->name } },
        { true, { STATEMENT_SIZE, .size = world->grid.size } },
        { true, { STATEMENT_MOVEMENT, .number = (int32_t)world->movement } },
        { true, { STATEMENT_UNDERSIDE, .number = (int32_t)world->underside } },
        { true, { STATEMENT_CAMERA, .number = (int32_t)world->view } },
        { world->contacts != CONTACTS_STANDARD,
          { STATEMENT_CONTACTS, .number = (int32_t)world->contacts } },
        { world->backdrop > 0, { STATEMENT_BACKDROP, .number = world->backdrop } },
        { world->sky.zenith != usual.zenith || world->sky.horizon != usual.horizon,
          { STATEMENT_SKY, .sky = world->sky } },
        { world->lacks[0] != '\0', { STATEMENT_LACKS, .text = world->lacks } },
        { world->players > 1, { STATEMENT_PLAYERS, .number = (int32_t)world->players } },
        { world->par > 0, { STATEMENT_PAR, .number = world->par } },
        { world->music != MUSIC_MEADOW, { STATEMENT_MUSIC, .number = (int32_t)world->music } },
        { true, { STATEMENT_SPAWN, .point = world->spawn, .yaw = world->spawn_yaw } },
    };
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        if (settings[i].stated) {
            out[count++] = settings[i].statement;
        }
    }
    for (TeamColour team = 0; team < TEAM_COUNT; team++) {
        const ExtraStart *start = &world->extra_starts[team];
        if (start->present) {
            out[count++] = (Statement){ STATEMENT_START, .number = (int32_t)team,
                                        .point = start->feet, .yaw = start->yaw };
        }
    }
    return count;
}
