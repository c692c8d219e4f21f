#include "client/editor/world_properties.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/choice.h"
#include "shared/base/memory.h"
#include "shared/formats/world_statement.h"

static const char *const BACKDROP_NAMES[REGION_COUNT + 1] = {
    "hills",
    "factories",
    "foundry",
    "snowy mountains",
    "moon",
    "swamp",
    "sea",
    "mesas",
    "pine forest",
    "pyramids",
    "icebergs",
    "docks",
    "autumn woods",
    "toys",
    "jungle",
    "volcanoes",
    "town",
    "castles",
    "aurora",
    "clouds",
    "city at night",
    "palms at sunset",
    "crystal cave",
    "fair",
    "storm",
    "ruins",
    "domes and gardens",
    "space",
    "canyon",
    "towers at dawn",
    "refinery",
    "minarets",
    "alien stalks",
};

/* To step through. Any other colour can be typed. */
static const uint32_t SKY_COLOURS[] = {
    0x3f8fe8, 0x7fc0ff, 0xcfebff, 0xffffff, 0xffe8b0, 0xffb060, 0xff8070, 0xc04030,
    0xf0a0d0, 0x8050b0, 0x302868, 0x0c1030, 0x000000, 0x606878, 0x70c8a0,
};

/* A choice has names, and a number has a step. */
typedef struct SettingRule {
    const char *label, *help;
    const char *const *names;
    StatementKind statement;
    int32_t min, max, step; /* As they are shown. */
    const char *unit;
} SettingRule;

static const SettingRule RULES[PROPERTY_TEXT] = {
    [PROPERTY_NAME] = { "Name", "What players see the world called", .statement = STATEMENT_NAME },
    [PROPERTY_CAMERA] = { "Camera", "From behind the player, or from the side", VIEW_NAMES,
                          .max = VIEW_COUNT - 1, .statement = STATEMENT_CAMERA },
    [PROPERTY_MOVEMENT] = { "Movement", "How fast players run, and how high they jump",
                            PROFILE_NAMES, .max = PROFILE_COUNT - 1,
                            .statement = STATEMENT_MOVEMENT },
    [PROPERTY_BACKDROP] = { "Backdrop", "The scenery in the distance, with its own sky",
                            BACKDROP_NAMES, .max = REGION_COUNT, .statement = STATEMENT_BACKDROP },
    [PROPERTY_ZENITH] = { "Sky", "Its colour overhead", .statement = STATEMENT_SKY },
    [PROPERTY_HORIZON] = { "Horizon", "The sky's colour low down", .statement = STATEMENT_SKY },
    [PROPERTY_MUSIC] = { "Music", "The theme that plays", MUSIC_NAMES, .max = MUSIC_COUNT - 1,
                         .statement = STATEMENT_MUSIC },
    [PROPERTY_UNDERSIDE] = { "Underside", "A floor under the whole world, or a fall",
                             UNDERSIDE_NAMES, .max = UNDERSIDE_COUNT - 1,
                             .statement = STATEMENT_UNDERSIDE },
    [PROPERTY_CONTACTS] = { "Contacts", "Whether hazards act as ours do, or as Speedy Blupi's",
                            CONTACTS_NAMES, .max = CONTACTS_COUNT - 1,
                            .statement = STATEMENT_CONTACTS },
    [PROPERTY_PLAYERS] = { "Players", "How many it takes to finish", .min = 1, .max = MAX_PLAYERS,
                           .step = 1, .statement = STATEMENT_PLAYERS },
    [PROPERTY_PAR] = { "Par", "The time that earns a medal, or 0 for none", .max = MAX_PAR_SECONDS,
                       .step = 5, .unit = "s", .statement = STATEMENT_PAR },
    [PROPERTY_WIDTH] = { "Width", "The world's size along X", .min = 1, .max = MAX_WORLD_SIDE,
                         .step = 10, .unit = "blocks", .statement = STATEMENT_SIZE },
    [PROPERTY_HEIGHT] = { "Height", "The world's size along Y", .min = 1, .max = MAX_WORLD_SIDE,
                          .step = 10, .unit = "blocks", .statement = STATEMENT_SIZE },
    [PROPERTY_LENGTH] = { "Length", "The world's size along Z", .min = 1, .max = MAX_WORLD_SIDE,
                          .step = 10, .unit = "blocks", .statement = STATEMENT_SIZE },
};

static int32_t scale_of(PropertyId id)
{
    return id == PROPERTY_PAR ? TICKS_PER_SECOND : 1;
}

static int32_t value_of(const World *world, PropertyId id)
{
    const int32_t values[PROPERTY_TEXT] = {
        [PROPERTY_CAMERA] = (int32_t)world->view,
        [PROPERTY_MOVEMENT] = (int32_t)world->movement,
        [PROPERTY_BACKDROP] = world->backdrop,
        [PROPERTY_ZENITH] = (int32_t)world->sky.zenith,
        [PROPERTY_HORIZON] = (int32_t)world->sky.horizon,
        [PROPERTY_MUSIC] = (int32_t)world->music,
        [PROPERTY_UNDERSIDE] = (int32_t)world->underside,
        [PROPERTY_CONTACTS] = (int32_t)world->contacts,
        [PROPERTY_PLAYERS] = (int32_t)world->players,
        [PROPERTY_PAR] = world->par,
        [PROPERTY_WIDTH] = world->grid.size.x,
        [PROPERTY_HEIGHT] = world->grid.size.y,
        [PROPERTY_LENGTH] = world->grid.size.z,
    };
    return values[id];
}

void world_properties_list(const World *world, Properties *properties)
{
    snprintf(properties->title, sizeof properties->title, "World");
    for (PropertyId id = 0; property_is_of_world(id); id++) {
        const SettingRule *rule = &RULES[id];
        const int32_t value = value_of(world, id);
        Property *property = &properties->list[properties->count++];
        *property = (Property){
            .id = id,
            .label = rule->label,
            .help = rule->help,
            .unit = rule->unit ? rule->unit : "",
            .steps = id != PROPERTY_NAME,
            .typed = !rule->names,
            .coloured = rule->statement == STATEMENT_SKY,
        };
        if (property->coloured) {
            property->rgb = (uint32_t)value;
            snprintf(property->value, sizeof property->value, "%06x", property->rgb);
        } else if (rule->step) {
            snprintf(property->value, sizeof property->value, "%g", (double)value / scale_of(id));
        } else {
            snprintf(property->value, sizeof property->value, "%s",
                     rule->names ? rule->names[value] : world->name);
        }
    }
}

static bool set_value(Workbench *bench, PropertyId id, int32_t value)
{
    const World *world = workbench_world(bench);
    if (value == value_of(world, id)) {
        return true;
    }
    Statement statement = { .kind = RULES[id].statement, .number = value };
    if (statement.kind == STATEMENT_SIZE) {
        statement.size = world->grid.size;
        statement.size.at[id - PROPERTY_WIDTH] = value;
    } else if (statement.kind == STATEMENT_SKY) {
        statement.sky = world->sky;
        *(id == PROPERTY_ZENITH ? &statement.sky.zenith : &statement.sky.horizon) = (uint32_t)value;
    }
    Buffer edit = { 0 };
    statement_write(&statement, NULL, &edit);
    if (id == PROPERTY_BACKDROP) {
        buffer_print(&edit, "remove sky\n");
    }
    return workbench_apply(bench, &edit);
}

static bool set_name(Workbench *bench, const char *name)
{
    if (name[0] == '\0') {
        return workbench_refuse(bench, "A world needs a name");
    }
    if (strlen(name) >= WORLD_NAME_BYTES) {
        return workbench_refuse(bench, "That name is too long");
    }
    if (strcmp(name, workbench_world(bench)->name) == 0) {
        return true;
    }
    Buffer edit = { 0 };
    statement_write(&(Statement){ .kind = STATEMENT_NAME, .text = name }, NULL, &edit);
    return workbench_apply(bench, &edit);
}

bool world_properties_set(Workbench *bench, PropertyId id, const char *text)
{
    const SettingRule *rule = &RULES[id];
    Error error;
    if (id == PROPERTY_NAME) {
        return set_name(bench, text);
    }
    if (rule->statement == STATEMENT_SKY) {
        uint32_t rgb = 0;
        return catalogue_parse_colour(text, &rgb)
                   ? set_value(bench, id, (int32_t)rgb)
                   : workbench_refuse(bench,
                                      "A colour is a name such as blue, or digits such as 3f8fe8");
    }
    size_t index = 0;
    int32_t value = 0;
    const NumberRule number = { rule->label, rule->min, rule->max, scale_of(id) };
    if (rule->names
            ? !choice_parse(text, rule->label, rule->names, (size_t)rule->max + 1, &index, &error)
            : !number_parse(text, number, &value, &error)) {
        return workbench_refuse(bench, error.text);
    }
    return set_value(bench, id, rule->names ? (int32_t)index : value);
}

static int32_t next_sky_colour(int32_t rgb, int32_t steps)
{
    int32_t place = steps > 0 ? -1 : 0;
    for (int32_t i = 0; i < (int32_t)COUNT_OF(SKY_COLOURS); i++) {
        place = SKY_COLOURS[i] == (uint32_t)rgb ? i : place;
    }
    return (int32_t)SKY_COLOURS[wrap_i32(place + steps, COUNT_OF(SKY_COLOURS))];
}

bool world_properties_step(Workbench *bench, PropertyId id, int32_t steps)
{
    const SettingRule *rule = &RULES[id];
    const int32_t value = value_of(workbench_world(bench), id);
    const int32_t scale = scale_of(id);
    if (rule->names) {
        return set_value(bench, id, wrap_i32(value + steps, rule->max + 1));
    }
    if (rule->statement == STATEMENT_SKY) {
        return set_value(bench, id, next_sky_colour(value, steps));
    }
    return rule->step != 0 && set_value(bench, id,
                                        clamp_i32(value + steps * rule->step * scale,
                                                  rule->min * scale, rule->max * scale));
}
