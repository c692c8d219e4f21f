#include "shared/solver/explorer/archive.h"

#include <stdlib.h>

#include "shared/base/memory.h"
#include "shared/solver/explorer/state_key.h"

enum {
    NOT_QUEUED = -1,
    /* A try, a distance and a delay each count as so many visits to a cell. */
    VISITS_PER_TRY = 8,
    VISITS_PER_MID_JUMP_TRY = 3 * VISITS_PER_TRY,
    VISITS_PER_BLOCK = 64,
    TICKS_PER_VISIT = 30,
    MAX_VISITS = 1 << 28,
    STALE_TRIES = 6,
    MANY_VISITS =
        32 * VISITS_PER_TRY, /* From then on a cell lets its clock drift, as if waiting. */
    MORE_TIME_LEFT = 20,     /* Ticks: a smaller gain is not worth spreading. */
};

void archive_clear(Archive *archive)
{
    for (uint32_t i = 0; i < archive->count; i++) {
        state_release(&archive->context->store, archive->cells[i].state);
    }
    for (Queue queue = 0; queue < QUEUE_COUNT; queue++) {
        heap_free(&archive->queues[queue]);
    }
    free(archive->cells);
    free(archive->table);
    *archive = (Archive){ .context = archive->context, .seeks_plates = archive->seeks_plates };
}

size_t archive_bytes(const Archive *archive)
{
    size_t bytes = archive->count * sizeof(ArchiveCell) + archive->table_size * sizeof(uint32_t);
    for (Queue queue = 0; queue < QUEUE_COUNT; queue++) {
        bytes += archive->queues[queue].count * sizeof(HeapEntry);
    }
    return bytes;
}

static uint32_t *place_of(const Archive *archive, uint64_t key)
{
    const uint32_t mask = archive->table_size - 1;
    uint32_t index = (uint32_t)(key >> 32) & mask;
    while (archive->table[index] != 0 && archive->cells[archive->table[index] - 1].key != key) {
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
        *place_of(archive, archive->cells[i].key) = i + 1;
    }
}

static Verdict judge(const ArchiveCell *cell, Fitness fitness)
{
    const Fitness held = cell->fitness;
    if (fitness.reward != held.reward) {
        return fitness.reward > held.reward ? VERDICT_BETTER : VERDICT_WORSE;
    }
    if (fitness.cleared != held.cleared) {
        return fitness.cleared > held.cleared ? VERDICT_BETTER : VERDICT_WORSE;
    }
    if (fitness.time_left > held.time_left + MORE_TIME_LEFT) {
        return VERDICT_BETTER;
    }
    /* A state that has got nowhere may be doomed, or out of step with something that moves. */
    const bool stale = cell->tries >= STALE_TRIES;
    const bool sooner =
        cell->visits < MANY_VISITS && fitness.clock < held.clock - TICKS_PER_SECOND / 2;
    return fitness.time_left >= held.time_left && (stale || sooner) ? VERDICT_AS_GOOD
                                                                    : VERDICT_WORSE;
}

Verdict archive_visit(Archive *archive, uint64_t key, Fitness fitness, ArchiveCell **cell)
{
    if (3 * archive->count >= archive->table_size) {
        grow_table(archive);
    }
    uint32_t *place = place_of(archive, key);
    if (*place == 0) {
        archive->cells = memory_grow(archive->cells, archive->count, sizeof(ArchiveCell));
        *cell = &archive->cells[archive->count];
        **cell = (ArchiveCell){ key, .queued = { NOT_QUEUED, NOT_QUEUED, NOT_QUEUED } };
        *place = ++archive->count;
        return VERDICT_NEW;
    }
    *cell = &archive->cells[*place - 1];
    (*cell)->visits += fitness.reward == (*cell)->fitness.reward && (*cell)->visits < MAX_VISITS;
    return judge(*cell, fitness);
}

static int32_t priority(const Archive *archive, const ArchiveCell *cell, Queue queue)
{
    if (queue == QUEUE_ALL) {
        return cell->visits;
    }
    /* Taking early states first keeps runs from wandering. */
    const ArchiveContext *context = archive->context;
    const int32_t lateness = max_i32(cell->fitness.clock - context->top_clock, 0) / TICKS_PER_VISIT;
    const GoalFlood *flood = archive->seeks_plates && context->plate_flood.has_goal
                                 ? &context->plate_flood
                                 : &context->flood;
    const int32_t distance = queue == QUEUE_NEAREST ? goal_flood_distance(flood, cell->focus) : 0;
    return cell->visits + lateness + VISITS_PER_BLOCK * distance;
}

/* Of equals, the heap gives the latest cell first, which follows a new way on. */
static void enqueue(Archive *archive, ArchiveCell *cell, Queue queue)
{
    const int32_t key = priority(archive, cell, queue);
    if (cell->queued[queue] == NOT_QUEUED || key < cell->queued[queue]) {
        cell->queued[queue] = key;
        heap_push(&archive->queues[queue], key, ~(uint32_t)(cell - archive->cells));
    }
}

static void enqueue_everywhere(Archive *archive, ArchiveCell *cell)
{
    const Queue end =
        cell->fitness.reward == archive->context->top_reward ? QUEUE_COUNT : QUEUE_BEST;
    for (Queue queue = 0; queue < end; queue++) {
        enqueue(archive, cell, queue);
    }
}

void archive_keep(Archive *archive, ArchiveCell *cell, Verdict verdict, Fitness fitness,
                  SavedState *state, Vec3 focus)
{
    state_release(&archive->context->store, cell->state);
    cell->state = state_retain(state);
    cell->fitness = fitness;
    cell->focus = focus;
    cell->tries = 0;
    if (verdict != VERDICT_AS_GOOD) {
        cell->visits = 0;
        enqueue_everywhere(archive, cell);
    }
}

static void count_try(ArchiveCell *cell)
{
    const int32_t visits =
        is_in_mid_jump(&cell->state->player) ? VISITS_PER_MID_JUMP_TRY : VISITS_PER_TRY;
    cell->visits = min_i32(cell->visits + visits, MAX_VISITS);
    cell->tries++;
}

ArchiveCell *archive_pick(Archive *archive, Queue queue)
{
    for (HeapEntry entry; heap_pop(&archive->queues[queue], &entry);) {
        ArchiveCell *cell = &archive->cells[~entry.item];
        if (entry.key != cell->queued[queue]) {
            continue;
        }
        /* Visits do not reorder the heap as they come, but are caught up with here. */
        const bool due = priority(archive, cell, queue) <= entry.key + entry.key / 8;
        if (due) {
            count_try(cell);
        }
        cell->queued[queue] = NOT_QUEUED;
        enqueue(archive, cell, queue);
        if (due) {
            return cell;
        }
    }
    return NULL;
}

ArchiveCell *archive_pick_recent(Archive *archive, Random *random)
{
    if (archive->count == 0) {
        return NULL;
    }
    /* From the last 8 to the last 1024, each doubling as often as the next. */
    const int32_t span = min_i32(8 << random_between(random, 0, 7), (int32_t)archive->count);
    ArchiveCell *one = &archive->cells[archive->count - (uint32_t)random_between(random, 1, span)];
    ArchiveCell *other =
        &archive->cells[archive->count - (uint32_t)random_between(random, 1, span)];
    ArchiveCell *cell = other->visits < one->visits ? other : one;
    count_try(cell);
    return cell;
}

static void empty_queue(Archive *archive, Queue queue)
{
    Heap *heap = &archive->queues[queue];
    for (; heap->count > 0; heap->count--) {
        archive->cells[~heap->entries[heap->count - 1].item].queued[queue] = NOT_QUEUED;
    }
}

void archive_forget_best(Archive *archive)
{
    empty_queue(archive, QUEUE_BEST);
    empty_queue(archive, QUEUE_NEAREST);
}

void archive_requeue(Archive *archive)
{
    archive_forget_best(archive);
    for (uint32_t i = 0; i < archive->count; i++) {
        enqueue_everywhere(archive, &archive->cells[i]);
    }
}
