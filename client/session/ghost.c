#include "client/session/ghost.h"

#include "client/session/figure_interpolation.h"

/* One that arrives in mid-run stays hidden for a few frames, instead of holding one up. */
enum { MAX_STEPS_A_FRAME = 600 };

void ghost_clear(Ghost *ghost)
{
    buffer_free(&ghost->run);
    progress_free(&ghost->progress);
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

static void restart(Ghost *ghost, const Stage *stage)
{
    if (!ghost->started) {
        progress_init(&ghost->progress, stage->world);
        ghost->started = true;
    }
    progress_set(&ghost->progress, SLOT_ALL, 0);
    const uint8_t warps = ghost->player.warps;
    ghost->reader = run_read(buffer_bytes(&ghost->run));
    ghost->ticks = 0;
    ghost->player = player_start(stage, &ghost->progress, 0, 0);
    ghost->player.buttons = ghost->reader.held;
    ghost->player.warps = (uint8_t)(warps + 1);
    ghost->previous = ghost->player;
}

void ghost_draw(Ghost *ghost, Scene *scene)
{
    const Stage *stage = scene->stage;
    if (stage->mode != MODE_RACE || ghost->size == 0 || ghost->run.size < ghost->size) {
        return;
    }
    /* It waits out our countdowns, and one tick past its finish it has come to rest. */
    const int32_t clock = scene->player->clock + scene->player->hold;
    const int32_t goal = clamp_i32(clock, 0, ghost->holder.time + 1);
    if (!ghost->started || goal < ghost->ticks) {
        restart(ghost, stage);
    }
    for (int32_t i = 0; i < MAX_STEPS_A_FRAME && ghost->ticks < goal; i++) {
        const bool running = ghost->ticks++ < ghost->holder.time;
        ghost->previous = ghost->player;
        player_step(stage, &ghost->progress, &ghost->player,
                    running ? run_next(&ghost->reader) : (Input){ 0 });
    }
    if (ghost->ticks == goal) {
        const float fraction = scene->player->hold > 0 ? 1 : scene->fraction;
        ghost->figure = figure_between(&ghost->previous, &ghost->player, stage->world, fraction);
        ghost->figure.id = MAX_PLAYERS; /* Nobody's. */
        ghost->figure.name = ghost->holder.name;
        scene->ghost = &ghost->figure;
    }
}
