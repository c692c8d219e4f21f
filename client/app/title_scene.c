#include "client/app/title_scene.h"

#include <stdlib.h>

#include "client/render/camera.h"
#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "shared/sim/step.h"

enum { FRIENDS = 3, LOOP_SECONDS = 3600 };

struct TitleScene {
    World *world;
    Stage stage;
    Progress progress;
    Player player;
    Figure friends[FRIENDS];
    Appearance appearance;
    Scene scene;
};

TitleScene *title_scene_create(const char *world, Error *error)
{
    World *loaded = world_load_aloud(world, error);
    if (!loaded) {
        return NULL;
    }
    TitleScene *title_scene = memory_new(1, sizeof *title_scene);
    title_scene->world = loaded;
    title_scene->stage = stage_of(loaded, PROFILE_OF_WORLD, MODE_COOP);
    progress_init(&title_scene->progress, loaded);
    title_scene->player = player_start(&title_scene->stage, &title_scene->progress, 0, 0);
    return title_scene;
}

void title_scene_destroy(TitleScene *title_scene)
{
    if (title_scene) {
        progress_free(&title_scene->progress);
        world_destroy(title_scene->world);
        free(title_scene);
    }
}

void title_scene_dress(TitleScene *title_scene, Appearance appearance)
{
    title_scene->appearance = appearance;
}

static Figure figure_at(int32_t id, vec3s feet, float yaw, Action action, int32_t clock)
{
    return (Figure){ .id = (uint16_t)id,
                     .position = { feet.x, feet.y, feet.z },
                     .yaw = yaw,
                     .action = action,
                     .action_ticks = clock };
}

const Scene *title_scene_at(TitleScene *title_scene, double time, CameraPose *pose)
{
    const float seconds = (float)fmod(time, LOOP_SECONDS);
    const int32_t clock = (int32_t)(seconds * TICKS_PER_SECOND);
    const float yaw = (float)title_scene->player.yaw / DEGREE;
    const vec3s spawn = point_of(title_scene->player.position);

    /* They chase one another round a ring behind the one who greets us. */
    const vec3s centre = moved(spawn, direction_from_angles(yaw, 0), 3.4F);
    for (int32_t i = 0; i < FRIENDS; i++) {
        const float angle = 50 * seconds + 360.0F * (float)i / FRIENDS;
        const float hop = fmaxf(3 * wave(time + 0.9 * i, 0.37) - 2, 0);
        const vec3s feet = raised(moved(centre, direction_from_angles(angle, 0), 1.9F), hop);
        title_scene->friends[i] =
            figure_at(i + 1, feet, angle + 90, hop > 0 ? ACTION_AIR : ACTION_MARCH, clock);
    }
    title_scene->scene = (Scene){
        .stage = &title_scene->stage,
        .moment = moment_of(title_scene->world, &title_scene->progress, clock),
        .fraction = seconds * TICKS_PER_SECOND - (float)clock,
        .player = &title_scene->player,
        .me = figure_at(0, spawn, yaw + 200, ACTION_STOP, clock),
        .others = title_scene->friends,
        .other_count = FRIENDS,
    };
    title_scene->scene.me.appearance = title_scene->appearance;
    title_scene->scene.me.status = wave(time, 0.15) > 0.5F ? PLAYER_FINISHED : PLAYER_PLAYING;

    /* Looking a little to his left leaves that side of the screen to the menu. */
    const float bearing = yaw + 16 + 9 * wave(time, 0.025);
    const vec3s eye = moved(raised(spawn, 1.2F), direction_from_angles(bearing, 9), -5);
    *pose = (CameraPose){ eye, bearing - 17, 1, 54 };
    return &title_scene->scene;
}
