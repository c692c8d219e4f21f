#include "shared/formats/world_names.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/choice.h"
#include "shared/base/memory.h"
#include "shared/sim/object_kinds.h"

const char *const UNDERSIDE_NAMES[UNDERSIDE_COUNT] = { "solid", "void" };
const char *const TEAM_NAMES[TEAM_COUNT] = { "orange", "blue", "green" };

static bool has_colour_prefix(const char *word)
{
    return ascii_same_n(word, COLOUR_PREFIX, strlen(COLOUR_PREFIX));
}

static uint32_t parse_colour(Lines *lines, const char *word, const char *what)
{
    word += has_colour_prefix(word) ? strlen(COLOUR_PREFIX) : 0;
    if (strlen(word) != 6 || strspn(word, "0123456789abcdefABCDEF") != 6) {
        lines_fail(lines, "%s must be six hexadecimal digits, not '%.40s'", what, word);
        return 0;
    }
    return (uint32_t)strtoul(word, NULL, 16);
}

uint32_t world_names_read_colour(Lines *lines, const char *what)
{
    return parse_colour(lines, lines_word(lines, what), what);
}

static bool add_colour(void *world, uint32_t colour, BlockId *id, Error *error)
{
    return world_add_colour(world, colour, id, error);
}

ColourSource world_colour_source(World *world)
{
    return (ColourSource){ add_colour, world };
}

BlockId world_names_read_block(Lines *lines, ColourSource colours)
{
    const char *word = lines_word(lines, "the block");
    BlockId id = ID_AIR;
    Error cause;
    if (strchr("0123456789+-", word[0])) {
        const NumberRule rule = { "a block", 0, NUMBERED_BLOCK_IDS - 1, 1 };
        id = (BlockId)lines_parse(lines, word, rule);
    } else if (has_colour_prefix(word)) {
        if (!colours.find(colours.context, parse_colour(lines, word, "a colour (without a #)"), &id,
                          &cause)) {
            lines_fail(lines, "%s", cause.text);
        }
    } else if (!block_find(word, &id)) {
        lines_fail(lines, "unknown block '%.40s' ('blupi-tool names' lists them)", word);
    }
    return id;
}

ObjectKind world_names_read_object_kind(Lines *lines)
{
    const char *names[OBJECT_KIND_COUNT];
    for (ObjectKind kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        names[kind] = OBJECT_RULES[kind].name;
    }
    return (ObjectKind)lines_choice(lines, "the object", names, COUNT_OF(names));
}

Vec3 world_names_read_centre(Lines *lines, const Flow *flow)
{
    return vec3_add(flow_read_point(flow, lines), vec3_of(0, HALF_BLOCK, 0));
}

Object object_by_default(ObjectKind kind, Vec3 centre)
{
    const ObjectRule *rule = &OBJECT_RULES[kind];
    return (Object){
        .kind = kind,
        .route = { centre, centre, .first_rest = rule->rest, .second_rest = rule->rest },
        .yaw = rule->belt ? FULL_TURN / 4 : 0,
    };
}

static int32_t read_ticks(Lines *lines, const char *what, int32_t max_ticks)
{
    const NumberRule rule = { what, 0, max_ticks / TICKS_PER_SECOND, TICKS_PER_SECOND };
    return lines_number(lines, rule);
}

static void read_times(Lines *lines, Route *route)
{
    route->first_rest = read_ticks(lines, "the first rest", MAX_LEG_TICKS);
    route->out = max_i32(read_ticks(lines, "the trip out", MAX_LEG_TICKS), 1);
    route->second_rest = read_ticks(lines, "the second rest", MAX_LEG_TICKS);
    route->back = max_i32(read_ticks(lines, "the trip back", MAX_LEG_TICKS), 1);
}

static void time_by_speed(Lines *lines, Route *route, int32_t speed)
{
    if (speed == 0) {
        lines_fail(lines, "the speed must be above 0");
    } else if (!lines->failed) {
        const int64_t trip = route_trip_ticks(route->from, route->to, speed);
        route->out = route->back = trip > MAX_LEG_TICKS ? MAX_LEG_TICKS + 1 : (int32_t)trip;
    }
}

static void add_link(Lines *lines, const char *name, Links *links)
{
    if (links->count == MAX_LINK_NAMES) {
        lines_fail(lines, "too many names: 'needs' takes at most %d, and 'after' %d", MAX_NEEDS,
                   MAX_PORTAL_AFTER);
    } else {
        links->names[links->count++] = name;
    }
}

void world_names_read_links(Lines *lines, const char *what, Links *links)
{
    do {
        add_link(lines, lines_word(lines, what), links);
    } while (!lines_done(lines));
}

/* The first name after `keyword`, and a portal's list, which ends the line. */
static void read_object_links(Lines *lines, ObjectKind kind, const char *keyword, Links *links)
{
    const char *own = links_keyword(kind);
    if (!own || strcmp(own, keyword) != 0) {
        lines_fail(lines,
                   "'%s' cannot have '%s': a plate or a lever sends, a gate or a lift "
                   "needs, and a portal leads",
                   OBJECT_RULES[kind].name, keyword);
    } else if (links->count > 0) {
        lines_fail(lines, "'%s' is given twice", keyword);
    } else if (kind != OBJECT_PORTAL) {
        links->names[links->count++] = lines_word(lines, "the signal's name");
    } else {
        links->names[links->count++] = lines_word(lines, "the world that it leads to");
        if (lines_take(lines, "after")) {
            world_names_read_links(lines, "the world to be won first", links);
        }
    }
}

Object world_names_read_object(Lines *lines, const Flow *flow, Links *links)
{
    enum { TO, PACE, REST, TIMES, HEAD_START, YAW, SENDS, NEEDS };
    static const char *const OPTIONS[] = { "to",  "speed", "rest",  "times", "head-start",
                                           "yaw", "sends", "needs", "leads" };
    *links = (Links){ .count = 0 };
    const ObjectKind kind = world_names_read_object_kind(lines);
    Object object = object_by_default(kind, world_names_read_centre(lines, flow));
    object.yaw = (object.yaw + flow->placement.quarter_turns * (FULL_TURN / 4)) % FULL_TURN;
    Route *route = &object.route;
    int32_t speed = OBJECT_RULES[kind].speed ? OBJECT_RULES[kind].speed : DEFAULT_SPEED;
    uint32_t given = 0;
    for (size_t option = TO; !lines_done(lines);) {
        const char *word = lines_word(lines, "an option");
        size_t next = 0;
        Error cause;
        const bool known =
            choice_parse(word, "an object's option", OPTIONS, COUNT_OF(OPTIONS), &next, &cause);
        if (option == NEEDS && (!known || lines_done(lines))) { /* No option ends a line. */
            add_link(lines, word, links);
            continue;
        }
        if (!known) {
            lines_fail(lines, "%s", cause.text);
        }
        option = next;
        given |= 1U << option;
        switch (option) {
        case TO:
            route->to = world_names_read_centre(lines, flow);
            break;
        case PACE:
            speed = lines_number(lines, (NumberRule){ "the speed", 0, 60, BLOCK });
            break;
        case REST:
            route->first_rest = route->second_rest = read_ticks(lines, "the rest", MAX_LEG_TICKS);
            break;
        case TIMES:
            read_times(lines, route);
            break;
        case HEAD_START:
            route->head_start = read_ticks(lines, "the head start", 4 * MAX_LEG_TICKS);
            break;
        case YAW:
            object.yaw = flow_read_yaw(flow, lines);
            break;
        default:
            read_object_links(lines, kind, OPTIONS[option], links);
        }
    }
    if ((kind == OBJECT_PLATE || kind == OBJECT_LEVER) && links->count == 0) {
        lines_fail(lines, "'%s' must name its signal: add 'sends NAME'", OBJECT_RULES[kind].name);
    }
    if (!(given & 1U << TIMES)) {
        time_by_speed(lines, route, speed);
    } else if (given & (1U << PACE | 1U << REST)) {
        lines_fail(lines, "'times' takes the place of 'speed' and 'rest': give one or the other");
    }
    return object;
}
