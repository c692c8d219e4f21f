#include "shared/solver/explorer/archive.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/solver/explorer/likeness.h"

enum {
    NOT_QUEUED = -1,
    /* A visit wears a niche by 1. */
    TRY_WEAR = 8,
    MID_JUMP_WEAR = 3 * TRY_WEAR,
    WEAR_PER_BLOCK = 64,
    TICKS_PER_WEAR = 30,
    MAX_WEAR = 1 << 28,
    STALE_TRIES = 6,
    WELL_WORN = 32 * TRY_WEAR, /* From then on a niche lets its clock drift, as if waiting. */
    MORE_STAMINA = 20,         /* Ticks: less is not worth spreading the news of. */
};

void archive_clear(Archive *archive)
{
    for (uint32_t i = 0; i < archive->count; i++) {
        state_release(&archive->standings->store, archive->niches[i].state);
    }
    for (Queue queue = 0; queue < QUEUE_COUNT; queue++) {
        heap_free(&archive->queues[queue]);
    }
    free(archive->niches);
    free(archive->table);
    *archive = (Archive){ .standings = archive->standings };
}

size_t archive_bytes(const Archive *archive)
{
    size_t bytes = archive->count * sizeof(Niche) + archive->table_size * sizeof(uint32_t);
    for (Queue queue = 0; queue < QUEUE_COUNT; queue++) {
        bytes += archive->queues[queue].count * sizeof(HeapEntry);
    }
    return bytes;
}

static uint32_t *place_of(const Archive *archive, uint64_t key)
{
    const uint32_t mask = archive->table_size - 1;
    uint32_t index = (uint32_t)(key >> 32) & mask;
    while (archive->table[index] != 0 && archive->niches[archive->table[index] - 1].key != key) {
        index = (index + 1) & mask;
    }
    return &archive->table[index];
}

static void grow_table(Archive *archive)
{
    free(archive->table);
    archive->table_size = archive->table_size > 0 ? 2 * archive->table_size : 1024;
    archive->table = memory_new(archive->table_size, sizeof *archive->table);
    for (uint32_t i = 0; i < archive->count; i++) {
        *place_of(archive, archive->niches[i].key) = i + 1;
    }
}

static Verdict judge(const Niche *niche, Merit merit)
{
    const Merit held = niche->merit;
    if (merit.worth != held.worth) {
        return merit.worth > held.worth ? VERDICT_BETTER : VERDICT_WORSE;
    }
    if (merit.cleared != held.cleared) {
        return merit.cleared > held.cleared ? VERDICT_BETTER : VERDICT_WORSE;
    }
    if (merit.stamina > held.stamina + MORE_STAMINA) {
        return VERDICT_BETTER;
    }
    /* A state that has got nowhere may be doomed, or out of step with something that moves. */
    const bool stale = niche->staleness >= STALE_TRIES;
    const bool sooner = niche->wear < WELL_WORN && merit.clock < held.clock - TICKS_PER_SECOND / 2;
    return merit.stamina >= held.stamina && (stale || sooner) ? VERDICT_AS_GOOD : VERDICT_WORSE;
}

Verdict archive_visit(Archive *archive, uint64_t key, Merit merit, Niche **niche)
{
    if (3 * archive->count >= archive->table_size) {
        grow_table(archive);
    }
    uint32_t *place = place_of(archive, key);
    if (*place == 0) {
        archive->niches = memory_grow(archive->niches, archive->count, sizeof(Niche));
        *niche = &archive->niches[archive->count];
        **niche = (Niche){ key, .queued = { NOT_QUEUED, NOT_QUEUED, NOT_QUEUED } };
        *place = ++archive->count;
        return VERDICT_NEW;
    }
    *niche = &archive->niches[*place - 1];
    (*niche)->wear += merit.worth == (*niche)->merit.worth && (*niche)->wear < MAX_WEAR;
    return judge(*niche, merit);
}

static int32_t priority(const Archive *archive, const Niche *niche, Queue queue)
{
    if (queue == QUEUE_ALL) {
        return niche->wear;
    }
    /* Taking early states first keeps runs from wandering. */
    const Standings *standings = archive->standings;
    const int32_t lateness = max_i32(niche->merit.clock - standings->since, 0) / TICKS_PER_WEAR;
    const int32_t distance =
        queue == QUEUE_NEAREST ? goal_flood_distance(&standings->flood, niche->focus) : 0;
    return niche->wear + lateness + WEAR_PER_BLOCK * distance;
}

/* Of equals, the heap gives the latest niche first, which follows a new way on. */
static void enqueue(Archive *archive, Niche *niche, Queue queue)
{
    const int32_t key = priority(archive, niche, queue);
    if (niche->queued[queue] == NOT_QUEUED || key < niche->queued[queue]) {
        niche->queued[queue] = key;
        heap_push(&archive->queues[queue], key, ~(uint32_t)(niche - archive->niches));
    }
}

static void enqueue_everywhere(Archive *archive, Niche *niche)
{
    const Queue end = niche->merit.worth == archive->standings->top ? QUEUE_COUNT : QUEUE_RICHEST;
    for (Queue queue = 0; queue < end; queue++) {
        enqueue(archive, niche, queue);
    }
}

void archive_keep(Archive *archive, Niche *niche, Verdict verdict, Merit merit, SavedState *state,
                  Vec3 focus)
{
    state_release(&archive->standings->store, niche->state);
    niche->state = state_hold(state);
    niche->merit = merit;
    niche->focus = focus;
    niche->staleness = 0;
    if (verdict != VERDICT_AS_GOOD) {
        niche->wear = 0;
        enqueue_everywhere(archive, niche);
    }
}

static void count_try(Niche *niche)
{
    const int32_t wear = is_in_mid_jump(&niche->state->player) ? MID_JUMP_WEAR : TRY_WEAR;
    niche->wear = min_i32(niche->wear + wear, MAX_WEAR);
    niche->staleness++;
}

Niche *archive_pick(Archive *archive, Queue queue)
{
    for (HeapEntry entry; heap_pop(&archive->queues[queue], &entry);) {
        Niche *niche = &archive->niches[~entry.item];
        if (entry.key != niche->queued[queue]) {
            continue;
        }
        /* Wear does not reorder the heap as it comes, but is caught up with here. */
        const bool due = priority(archive, niche, queue) <= entry.key + entry.key / 8;
        if (due) {
            count_try(niche);
        }
        niche->queued[queue] = NOT_QUEUED;
        enqueue(archive, niche, queue);
        if (due) {
            return niche;
        }
    }
    return NULL;
}

Niche *archive_pick_recent(Archive *archive, Random *random)
{
    if (archive->count == 0) {
        return NULL;
    }
    /* From the last 8 to the last 1024, each doubling as often as the next. */
    const int32_t span = min_i32(8 << random_between(random, 0, 7), (int32_t)archive->count);
    Niche *one = &archive->niches[archive->count - (uint32_t)random_between(random, 1, span)];
    Niche *other = &archive->niches[archive->count - (uint32_t)random_between(random, 1, span)];
    Niche *niche = other->wear < one->wear ? other : one;
    count_try(niche);
    return niche;
}

static void empty_queue(Archive *archive, Queue queue)
{
    Heap *heap = &archive->queues[queue];
    for (; heap->count > 0; heap->count--) {
        archive->niches[~heap->entries[heap->count - 1].item].queued[queue] = NOT_QUEUED;
    }
}

void archive_forget_richest(Archive *archive)
{
    empty_queue(archive, QUEUE_RICHEST);
    empty_queue(archive, QUEUE_NEAREST);
}

void archive_requeue(Archive *archive)
{
    archive_forget_richest(archive);
    for (uint32_t i = 0; i < archive->count; i++) {
        enqueue_everywhere(archive, &archive->niches[i]);
    }
}
