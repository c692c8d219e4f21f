#include "tools/solver/node.h"

enum { SAFE_TICKS = 30 };

static const Events DEATHS = EVENT_BIT(EVENT_HIT) | EVENT_BIT(EVENT_FALL);

/* False if the player lost a life, or there is no time to find out. */
static bool tick(const Atlas *atlas, Journal *journal, Player *player, Input input, Events *events)
{
    if (!budget_spend(atlas->budget, tick_work(atlas->stage.world))) {
        *events = 0;
        return false;
    }
    /* With a life to spare, a death does not restart the run, and so is easy to take back. */
    *events = player_step(&atlas->stage, &journal->progress, player, input);
    journal_record(journal);
    return !(*events & DEATHS);
}

static void find_footing(const Atlas *atlas, const Journal *journal, Node *node, Events events)
{
    uint32_t spot = atlas_locate(atlas, &node->player);
    node->footing.held = spot != NO_SPOT;
    if (events & EVENT_BIT(EVENT_STOMP)) {
        const Slot slot = journal->entries[journal->version].change.slot;
        const uint32_t object = (uint32_t)slot - SLOT_FIRST_OBJECT;
        if (spot == NO_SPOT && object < atlas->stage.world->object_count) {
            spot = atlas_station(atlas, object, node->player.clock);
        }
    }
    node->footing.spot = spot == NO_SPOT ? node->footing.spot : spot;
}

bool node_play(const Atlas *atlas, Journal *journal, Node *node, int32_t ticks, bool *stopped)
{
    static const Events STOPS = EVENT_BIT(EVENT_LAND) | EVENT_BIT(EVENT_STOMP) |
                                EVENT_BIT(EVENT_TELEPORT) | EVENT_BIT(EVENT_EXIT);
    Events events = 0;
    for (int32_t i = 0; i < ticks && !*stopped; i++) {
        const Player before = node->player;
        const Version version = journal->version;
        const Input input = move_input(&atlas->stage, node->move, &before, node->ticks);
        const bool lives = tick(atlas, journal, &node->player, input, &events);
        if (node->ticks > 0 && before.on_ground && (!lives || !node->player.on_ground)) {
            node->player = before;
            journal_visit(journal, version);
            node->at_brink = *stopped = true;
            events = 0;
        } else if (!lives) {
            return false;
        } else {
            node->ticks++;
            *stopped = events & STOPS;
        }
    }
    node->version = journal->version;
    find_footing(atlas, journal, node, events);
    return true;
}

bool node_is_safe(const Atlas *atlas, Journal *journal, const Node *node)
{
    if (!node->footing.held || !node->player.on_ground || node->player.breath < BREATH_TICKS) {
        return false;
    }
    const Spot *spot = &atlas->spots[node->footing.spot];
    bool safe = spot->kind == SPOT_FLOOR || spot->kind == SPOT_DECK;
    const uint32_t versions = journal->count;
    journal_visit(journal, node->version);
    Player player = node->player;
    Events events = 0;
    for (int32_t i = 0; i < SAFE_TICKS && safe; i++) {
        safe = tick(atlas, journal, &player, (Input){ 0 }, &events) && player.on_ground;
    }
    journal_truncate(journal, versions);
    return safe;
}
