#include "tests/sim/melee.h"

#include "shared/sim/object_kinds.h"

enum { BUILT_HEIGHT = 4, GATES = 3 };

/* None that can reappear around a body. */
static const char *const PALETTE[] = {
    "stone",  "stone", "stone",  "bar",      "bar",     "bar",          "water",  "invisible-wall",
    "spring", "saw",   "wind-x", "door-red", "crusher", "teleporter-1", "fan-up", "wind-up",
};

/* These come on top of one of each kind. */
static const ObjectKind PLENTIFUL[] = {
    OBJECT_CRATE, OBJECT_CRATE,    OBJECT_CRATE,   OBJECT_CRATE,      OBJECT_CRATE,
    OBJECT_CRATE, OBJECT_CRATE,    OBJECT_CRATE,   OBJECT_DYNAMITE,   OBJECT_DYNAMITE,
    OBJECT_JEEP,  OBJECT_TREASURE, OBJECT_KEY_RED, OBJECT_HOVERCRAFT, OBJECT_SKATEBOARD,
    OBJECT_PLATE, OBJECT_PLATE,    OBJECT_PLATE,   OBJECT_PLATE,      OBJECT_LEVER,
};

/* Mostly on the floor, where players are. */
static Cell random_cell(Random *random, const World *world)
{
    Cell cell = { .x = random_between(random, world->bounds.first.x, world->bounds.last.x) };
    cell.y = max_i32(random_between(random, -BUILT_HEIGHT, BUILT_HEIGHT), 1);
    cell.z = random_between(random, world->bounds.first.z, world->bounds.last.z);
    return cell;
}

static bool is_free(const World *world, Cell cell)
{
    for (uint32_t i = 0; i < world->object_count; i++) {
        if (world->objects[i].kind == OBJECT_CRATE &&
            cell_equal(cell_at(world->objects[i].route.from), cell)) {
            return false;
        }
    }
    return world_block(world, cell) == ID_AIR;
}

static bool add_block(Random *random, World *world, Error *error)
{
    Cell cell = random_cell(random, world);
    cell.y = random_between(random, 0, BUILT_HEIGHT);
    BlockId id = ID_AIR;
    return block_find(PALETTE[random_between(random, 0, COUNT_OF(PALETTE) - 1)], &id) &&
           world_fill(world, range_of_cell(cell), id, error);
}

/* One of the two signals, or now and then both. */
static Needs random_needs(Random *random)
{
    const SignalId first = (SignalId)random_between(random, 0, 1);
    return (Needs){ { first, !first }, random_percent(random, 20) ? 2 : 1 };
}

static bool add_object(Random *random, World *world, ObjectKind kind, Error *error)
{
    const ObjectRule *rule = &OBJECT_RULES[kind];
    Cell cell = random_cell(random, world);
    while (!is_free(world, cell)) {
        cell = random_cell(random, world);
    }
    Object object = { .kind = kind,
                      .route = { .from = cell_centre(cell), .to = cell_centre(cell) } };
    if (rule->mover == MOVER_NONE && (rule->deck || rule->speed > 0)) {
        object.route.to = cell_centre(random_cell(random, world));
        object.route.out = object.route.back = random_between(random, 30, 300);
        object.route.first_rest = object.route.second_rest = rule->rest;
    }
    if (kind == OBJECT_PLATE || kind == OBJECT_LEVER) {
        return world_add_sender(world, &object, (SignalId)random_between(random, 0, 1), error);
    }
    if (kind == OBJECT_LIFT && random_percent(random, 60)) {
        const Needs needs = random_needs(random);
        return world_add_signal_lift(world, &object, &needs, error);
    }
    return world_add_object(world, &object, error);
}

static bool add_wiring(Random *random, World *world, Error *error)
{
    SignalId signal = 0;
    bool built = wiring_name_signal(&world->wiring, "a", &signal, error) &&
                 wiring_name_signal(&world->wiring, "b", &signal, error);
    for (int32_t i = 0; built && i < GATES; i++) {
        const Cell cell = random_cell(random, world);
        const Needs needs = random_needs(random);
        built = world_add_gate(world, range_of_cell(cell), &needs, error);
    }
    return built;
}

static World *random_world(Random *random, WorldView view, Contacts contacts)
{
    World *world = world_create(view == VIEW_SIDE ? cell_of(30, 9, 1) : cell_of(9, 9, 9));
    world->view = view;
    world->underside = UNDERSIDE_VOID;
    world_set_contacts(world, contacts);
    CellRange floor = world->bounds;
    floor.last.y = 0;
    Error error = { "" };
    bool built = world_fill(world, floor, ID_GRASS, &error);
    for (int32_t i = view == VIEW_SIDE ? 16 : 32; i > 0; i--) {
        built = built && add_block(random, world, &error);
    }
    built = built && add_wiring(random, world, &error);
    for (size_t i = 0; i < OBJECT_KIND_COUNT + COUNT_OF(PLENTIFUL); i++) {
        const ObjectKind kind =
            i < OBJECT_KIND_COUNT ? (ObjectKind)i : PLENTIFUL[i - OBJECT_KIND_COUNT];
        /* Every danger at once would leave no time to do anything. */
        if (!OBJECT_RULES[kind].dangerous || random_percent(random, 40)) {
            built = built && add_object(random, world, kind, &error);
        }
    }
    ck_assert_msg(built && world_set_spawn(world, cell_floor(cell_of(0, 1, 0)), 0, &error) &&
                      world_finish(world, &error),
                  "%s", error.text);
    return world;
}

Melee melee_open(int32_t seed)
{
    Melee melee = { .random = { (uint64_t)seed } };
    melee.world = random_world(&melee.random, (WorldView)(seed % 2), (Contacts)(seed / 2 % 2));
    const Stage stage = stage_of(melee.world, (ProfileId)(seed / 4 % PROFILE_COUNT),
                                 seed % 5 == 0 ? MODE_RACE : MODE_COOP);
    round_init(&melee.round, &stage, MELEE_SEATS, 0);
    for (uint32_t i = 0; i < MELEE_SEATS; i++) {
        round_enter(&melee.round, i);
    }
    return melee;
}

void melee_close(Melee *melee)
{
    round_free(&melee->round);
    world_destroy(melee->world);
}

static void come_or_go(Melee *melee, uint32_t index)
{
    Round *round = &melee->round;
    const Seat *seat = &round->seats[index];
    const int32_t roll = random_between(&melee->random, 0, seat->taken ? 2000 : 100);
    if (roll == 0 && (seat->taken || seat->kept)) {
        round_leave(round, index);
    } else if (roll == 1 && seat->taken) {
        round_suspend(round, index);
    } else if (roll < 3 && seat->kept) {
        round_return(round, index);
    } else if (roll < 3 && !seat->taken) {
        round_enter(round, index);
    }
}

static Input next_input(Random *random, const Seat *seat)
{
    Input input = seat->input;
    /* Moving a crate takes patience. */
    if (random_between(random, 0, seat->player.crate != 0 ? 90 : 20) == 0) {
        input = input_at_random(random);
        input.buttons = random_percent(random, 30) ? BUTTON_JUMP : 0;
        input.buttons |= random_percent(random, 25) ? BUTTON_DOWN : 0;
        input.buttons |= random_percent(random, 1) ? BUTTON_RESPAWN : 0;
        input.buttons |= seat->player.seat % 2 || random_percent(random, 20) ? BUTTON_ASSIST : 0;
    }
    input.buttons ^= random_percent(random, 4) ? BUTTON_ACTION : 0;
    return input;
}

void melee_step(Melee *melee)
{
    Round *round = &melee->round;
    for (uint32_t i = 0; i < MELEE_SEATS; i++) {
        come_or_go(melee, i);
        round->seats[i].input = next_input(&melee->random, &round->seats[i]);
    }
    round_step(round);
    /* Play goes on, whoever has finished or is out. */
    if (round->phase == ROUND_RESULTS) {
        round->phase = ROUND_PLAY;
        round->ends = MAX_CLOCK;
    }
}

Moment melee_moment(const Melee *melee, uint32_t seat)
{
    const Round *round = &melee->round;
    return moment_of(melee->world, round_progress(round, seat),
                     round->stage.mode == MODE_RACE ? round->seats[seat].player.clock
                                                    : round->clock);
}
