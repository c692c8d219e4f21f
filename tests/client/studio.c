#include "tests/client/studio.h"

#include <stdlib.h>

#include "client/session/figure_interpolation.h"
#include "shared/base/memory.h"
#include "shared/platform/file.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

Art *shipped_art(void)
{
    Error error;
    Art *art = art_load(path_of_asset("sprites").text, NULL, &error);
    ck_assert_msg(art, "%s", error.text);
    return art;
}

static void show(Studio *studio)
{
    const Player *player = &studio->player;
    studio->scene = (Scene){
        .stage = &studio->stage,
        .moment = moment_of(studio->world, &studio->progress, player->clock),
        .fraction = 1,
        .player = player,
        .me = figure_between(player, player, studio->world, 1),
    };
    studio->view = view_of(camera_update(&studio->camera, &studio->scene, studio->list.elapsed),
                           (Extent){ 1280, 720 });
    draw_list_clear(&studio->list);
}

static void enter_world(Studio *studio, Art *art, const char *world_text)
{
    *studio = (Studio){ .world = world_from_text(world_text), .art = art };
    sunlight_init(&studio->sunlight, studio->world, studio->art);
    studio->stage = stage_of(studio->world, PROFILE_OF_WORLD, MODE_COOP);
    progress_init(&studio->progress, studio->world);
    studio->player = player_start(&studio->stage, &studio->progress, 0, 0);
    studio->list = (DrawList){
        .scene = &studio->scene,
        .view = &studio->view,
        .art = studio->art,
        .sunlight = &studio->sunlight,
        .elapsed = 1.0F / TICKS_PER_SECOND,
    };
    show(studio);
}

static void leave_world(Studio *studio)
{
    draw_list_free(&studio->list);
    sunlight_free(&studio->sunlight);
    progress_free(&studio->progress);
    world_destroy(studio->world);
}

Studio *studio_open(const char *world_text)
{
    Studio *studio = memory_new(1, sizeof *studio);
    enter_world(studio, shipped_art(), world_text);
    return studio;
}

void studio_change_world(Studio *studio, const char *world_text)
{
    leave_world(studio);
    enter_world(studio, studio->art, world_text);
}

void studio_step(Studio *studio, Input input, int32_t ticks)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        player_step(&studio->stage, &studio->progress, &studio->player, input);
        show(studio);
    }
}

void studio_close(Studio *studio)
{
    leave_world(studio);
    art_destroy(studio->art);
    free(studio);
}
