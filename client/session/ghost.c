#include "client/session/ghost.h"

#include "client/session/figure_interpolation.h"

/* One that arrives in mid-run stays hidden for a few frames, instead of holding one up. */
enum { MAX_STEPS_A_FRAME = 600 };

void ghost_clear(Ghost *ghost)
{
    buffer_free(&ghost->run);
    progress_free(&ghost->shown.progress);
    progress_free(&ghost->scout.progress);
    *ghost = (Ghost){ .size = 0 };
}

void ghost_take_piece(Ghost *ghost, const GhostPiece *piece)
{
    if (piece->offset == 0) {
        ghost_clear(ghost);
        ghost->holder = piece->holder;
        ghost->size = piece->size;
    }
    if (piece->size != ghost->size || piece->size > MAX_RUN_BYTES ||
        piece->holder.time > MAX_RUN_TICKS || piece->offset != ghost->run.size ||
        piece->bytes.size == 0 || piece->bytes.size > ghost->size - ghost->run.size) {
        ghost_clear(ghost);
        return;
    }
    buffer_append(&ghost->run, piece->bytes.data, piece->bytes.size);
}

static bool is_whole(const Ghost *ghost)
{
    return ghost->size != 0 && ghost->run.size == ghost->size;
}

static void restart(GhostRunner *runner, const Ghost *ghost, const Stage *stage)
{
    if (!runner->started) {
        progress_init(&runner->progress, stage->world);
        runner->started = true;
    }
    progress_set(&runner->progress, SLOT_ALL, 0);
    const uint8_t warps = runner->player.warps;
    runner->reader = run_read(buffer_bytes(&ghost->run));
    runner->ticks = 0;
    runner->player = player_start(stage, &runner->progress, 0, 0);
    runner->player.buttons = runner->reader.held;
    runner->player.warps = (uint8_t)(warps + 1);
    runner->previous = runner->player;
}

/* Returns whether it has got there. */
static bool run_toward(GhostRunner *runner, const Ghost *ghost, const Stage *stage, int32_t goal)
{
    if (!runner->started || goal < runner->ticks) {
        restart(runner, ghost, stage);
    }
    for (int32_t i = 0; i < MAX_STEPS_A_FRAME && runner->ticks < goal; i++) {
        const bool running = runner->ticks++ < ghost->holder.time;
        runner->previous = runner->player;
        player_step(stage, &runner->progress, &runner->player,
                    running ? run_next(&runner->reader) : (Input){ 0 });
    }
    return runner->ticks == goal;
}

const Figure *ghost_draw(Ghost *ghost, const Scene *scene)
{
    const Stage *stage = scene->stage;
    if (stage->mode != MODE_RACE || !is_whole(ghost)) {
        return NULL;
    }
    run_toward(&ghost->scout, ghost, stage, ghost->holder.time);
    /* It waits out our countdowns, and one tick past its finish it has come to rest. */
    const int32_t clock = scene->player->clock + scene->player->hold;
    GhostRunner *shown = &ghost->shown;
    if (!run_toward(shown, ghost, stage, clamp_i32(clock, 0, ghost->holder.time + 1))) {
        return NULL;
    }
    const float fraction = scene->player->hold > 0 ? 1 : scene->fraction;
    ghost->figure = figure_between(&shown->previous, &shown->player, stage->world, fraction);
    ghost->figure.id = MAX_PLAYERS; /* Nobody's. */
    ghost->figure.name = ghost->holder.name;
    return &ghost->figure;
}

int32_t ghost_finish_time(const Ghost *ghost)
{
    return ghost->size != 0 ? ghost->holder.time : 0;
}

int32_t ghost_time_at(const Ghost *ghost, uint32_t checkpoint)
{
    return ghost->scout.started ? ghost->scout.progress.values[object_slot(checkpoint)] : 0;
}

bool ghost_is_same(const Ghost *a, const Ghost *b)
{
    return is_whole(a) && is_whole(b) && a->holder.time == b->holder.time && a->size == b->size &&
           memcmp(a->run.data, b->run.data, a->size) == 0;
}
