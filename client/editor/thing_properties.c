#include "client/editor/thing_properties.h"

#include <stdio.h>
#include <string.h>

#include "client/editor/automatic_signal_names.h"
#include "shared/base/number.h"
#include "shared/base/unicode_text.h"

enum { MAX_LEG_SECONDS = MAX_LEG_TICKS / TICKS_PER_SECOND };

/* A number has a scale. */
typedef struct OptionRule {
    const char *label, *help, *unit;
    int32_t scale;
    int32_t max;  /* As it is shown. */
    int32_t step; /* As it is kept. */
} OptionRule;

static const OptionRule RULES[PROPERTY_COUNT] = {
    [PROPERTY_TEXT] = { "Text", "What the sign says", .unit = "" },
    [PROPERTY_PLACE] = { "Place", "X, Y and Z, which may have decimals", .unit = "" },
    [PROPERTY_FAR_END] = { "Goes to", "X, Y and Z of its route's far end. Empty, it stays put",
                           .unit = "" },
    [PROPERTY_SPEED] = { "Speed", "How fast it goes along its route", "blocks/s", BLOCK, 60,
                         LENGTH(50) },
    [PROPERTY_REST] = { "Rest", "How long it waits at each end", "s", TICKS_PER_SECOND,
                        MAX_LEG_SECONDS, DURATION(50) },
    [PROPERTY_HEAD_START] = { "Head start", "How far into its loop it begins", "s",
                              TICKS_PER_SECOND, 4 * MAX_LEG_SECONDS, DURATION(50) },
    [PROPERTY_YAW] = { "Heading", "0 faces +Z, and 90 faces +X", "degrees", DEGREE, 360,
                       45 * DEGREE },
    [PROPERTY_SENDS] = { "Sends", "Its signal's name. The Wire tool sets this by pointing",
                         .unit = "" },
    [PROPERTY_NEEDS] = { "Needs",
                         "The signals that must all be on. The Wire tool sets these by pointing",
                         .unit = "" },
    [PROPERTY_LEADS] = { "Leads to", "The name of a world in the campaign", .unit = "" },
    [PROPERTY_AFTER] = { "After", "The worlds that must be won first", .unit = "" },
};

static bool has_property(const Thing *thing, PropertyId id)
{
    switch (id) {
    case PROPERTY_TEXT:
        return thing->ref.kind == PART_SIGN;
    case PROPERTY_PLACE:
        return true;
    case PROPERTY_FAR_END:
        return thing_can_travel(thing);
    case PROPERTY_SPEED:
    case PROPERTY_REST:
    case PROPERTY_HEAD_START:
        return thing_has_route(thing);
    case PROPERTY_YAW:
        return thing_has_heading(thing);
    case PROPERTY_SENDS:
        return thing_sends(thing);
    case PROPERTY_NEEDS:
        return thing_receives(thing);
    case PROPERTY_LEADS:
        return thing_is(thing, OBJECT_PORTAL);
    case PROPERTY_AFTER:
        return thing_is(thing, OBJECT_PORTAL) && thing->links.count > 0;
    default:
        return false;
    }
}

static int32_t number_of(const Thing *thing, PropertyId id)
{
    switch (id) {
    case PROPERTY_SPEED:
        return thing->speed;
    case PROPERTY_REST:
        return thing->object.route.first_rest;
    case PROPERTY_HEAD_START:
        return thing->object.route.head_start;
    default:
        return wrap_i32(thing->object.yaw, FULL_TURN);
    }
}

static void set_number(Thing *thing, PropertyId id, int32_t value)
{
    Route *route = &thing->object.route;
    if (id == PROPERTY_SPEED) {
        thing->speed = max_i32(value, LENGTH(1));
        thing_set_far_end(thing, route->to);
    } else if (id == PROPERTY_REST) {
        route->first_rest = route->second_rest = value;
    } else if (id == PROPERTY_HEAD_START) {
        route->head_start = value;
    } else {
        thing->object.yaw = wrap_i32(value, FULL_TURN);
    }
}

static Vec3 centre_of(const Thing *thing)
{
    return thing->ref.kind == PART_GATE ? cell_centre(thing->box.first) : thing->object.route.from;
}

/* As a world file has it. */
static void print_place(Buffer *out, Vec3 centre)
{
    buffer_print(out, "%g %g %g", (double)centre.x / BLOCK, (double)(centre.y - HALF_BLOCK) / BLOCK,
                 (double)centre.z / BLOCK);
}

static void print_value(Buffer *out, const Thing *thing, PropertyId id)
{
    if (RULES[id].scale) {
        buffer_print(out, "%g", round(100.0 * number_of(thing, id) / RULES[id].scale) / 100);
    } else if (id == PROPERTY_TEXT) {
        buffer_print(out, "%s", thing->text);
    } else if (id == PROPERTY_PLACE) {
        print_place(out, centre_of(thing));
    } else if (id == PROPERTY_FAR_END) {
        if (thing_has_route(thing)) {
            print_place(out, thing->object.route.to);
        }
    } else {
        const uint32_t end =
            id == PROPERTY_LEADS && thing->links.count > 0 ? 1 : thing->links.count;
        for (uint32_t i = id == PROPERTY_AFTER; i < end; i++) {
            buffer_print(out, "%s ", thing->links.names[i]);
        }
    }
}

static Property property_of(const Thing *thing, PropertyId id)
{
    const OptionRule *rule = &RULES[id];
    Property property = {
        .id = id,
        .label = rule->label,
        .help = rule->help,
        .unit = rule->unit,
        .steps = rule->step != 0,
        .typed = true,
    };
    Buffer value = { 0 };
    print_value(&value, thing, id);
    text_clean(property.value, sizeof property.value, buffer_bytes(&value));
    buffer_free(&value);
    return property;
}

void thing_properties_list(const Thing *thing, Properties *properties)
{
    snprintf(properties->title, sizeof properties->title, "%s",
             catalogue_describe(thing_part(thing)).name);
    for (PropertyId id = 0; id < PROPERTY_COUNT; id++) {
        if (has_property(thing, id)) {
            properties->list[properties->count++] = property_of(thing, id);
        }
    }
}

static bool parse_place(char *words, Vec3 *centre, Error *error)
{
    const NumberRule rule = { "a coordinate", -MAX_WORLD_SIDE, MAX_WORLD_SIDE, BLOCK };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        const char *word = text_cut_piece(&words, " ,");
        if (!word) {
            return FAIL(error, "A place is three numbers: X, Y and Z");
        }
        if (!number_parse(word, rule, &centre->at[axis], error)) {
            return false;
        }
    }
    centre->y += HALF_BLOCK;
    return !text_cut_piece(&words, " ,") || FAIL(error, "A place is only three numbers");
}

static bool set_place(Thing *thing, char *words, Error *error)
{
    Vec3 centre;
    if (!parse_place(words, &centre, error)) {
        return false;
    }
    Route *route = &thing->object.route;
    const Vec3 trip = vec3_sub(route->to, route->from);
    thing_move(thing, cell_sub(cell_at(centre), thing_cells(thing).first));
    route->from = centre;
    route->to = vec3_add(centre, trip);
    return true;
}

static bool set_far_end(Thing *thing, char *words, Error *error)
{
    Vec3 end = thing->object.route.from;
    if (words[0] != '\0' && !parse_place(words, &end, error)) {
        return false;
    }
    thing_set_far_end(thing, end);
    return true;
}

/* A portal's first name is where it leads, and the rest are what it opens after. */
static bool set_links(Thing *thing, PropertyId id, char *words, Error *error)
{
    const LinkNames old = thing->links;
    LinkNames *links = &thing->links;
    links->count = id == PROPERTY_AFTER;
    for (const char *word; (word = text_cut_piece(&words, " ,"));) {
        if (strlen(word) >= sizeof links->names[0] || strchr(word, '#')) {
            return FAIL(error, "A name is one short word, with no #");
        }
        link_names_add(links, word);
    }
    if (links->count > 1 && (id == PROPERTY_SENDS || id == PROPERTY_LEADS)) {
        return FAIL(error, "That takes one name, with no spaces");
    }
    if (links->count == 0 && (id == PROPERTY_SENDS || thing->ref.kind == PART_GATE)) {
        return FAIL(error, "It must have a signal");
    }
    for (uint32_t i = 1; id == PROPERTY_LEADS && links->count > 0 && i < old.count; i++) {
        link_names_add(links, old.names[i]);
    }
    return true;
}

static bool set_from_text(Thing *thing, PropertyId id, const char *text, Error *error)
{
    const OptionRule *rule = &RULES[id];
    char words[SIGN_BYTES];
    snprintf(words, sizeof words, "%s", text);
    if (rule->scale) {
        const NumberRule number = { rule->label, id == PROPERTY_YAW ? -rule->max : 0, rule->max,
                                    rule->scale };
        int32_t value = 0;
        if (!number_parse(text, number, &value, error)) {
            return false;
        }
        set_number(thing, id, value);
        return id != PROPERTY_SPEED || value > 0 || FAIL(error, "Speed must be above 0");
    }
    switch (id) {
    case PROPERTY_TEXT:
        memcpy(thing->text, words, sizeof words);
        return words[0] != '\0' || FAIL(error, "A sign needs some words");
    case PROPERTY_PLACE:
        return set_place(thing, words, error);
    case PROPERTY_FAR_END:
        return set_far_end(thing, words, error);
    default:
        return set_links(thing, id, words, error);
    }
}

static bool find_owner(Workbench *bench, PropertyId id, Thing *thing)
{
    return (thing_find(bench->document, bench->chosen, thing) && has_property(thing, id)) ||
           workbench_refuse(bench, "That is no longer there to be changed");
}

bool thing_properties_set(Workbench *bench, PropertyId id, const char *text)
{
    Thing thing;
    Error error;
    if (!find_owner(bench, id, &thing)) {
        return false;
    }
    if (strcmp(text, property_of(&thing, id).value) == 0) {
        return true;
    }
    return set_from_text(&thing, id, text, &error) ? workbench_put(bench, &thing)
                                                   : workbench_refuse(bench, error.text);
}

bool thing_properties_step(Workbench *bench, PropertyId id, int32_t steps)
{
    const OptionRule *rule = &RULES[id];
    Thing thing;
    if (rule->step == 0 || !find_owner(bench, id, &thing)) {
        return false;
    }
    /* An odd value comes to a round one first. */
    const int32_t old = number_of(&thing, id);
    const int32_t round = (steps > 0 ? old : old + rule->step - 1) / rule->step;
    int32_t value = (round + steps) * rule->step;
    if (id != PROPERTY_YAW) {
        const int32_t least = id == PROPERTY_SPEED ? min_i32(old, rule->step) : 0;
        value = clamp_i32(value, least, rule->max * rule->scale);
    }
    set_number(&thing, id, value);
    return value == old || workbench_put(bench, &thing);
}
