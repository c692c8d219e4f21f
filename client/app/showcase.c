#include "client/app/showcase.h"

#include <stdlib.h>

#include "client/render/camera.h"
#include "shared/base/memory.h"
#include "shared/formats/world_file.h"
#include "shared/sim/step.h"

enum { FRIENDS = 3, LOOP_SECONDS = 3600 };

struct Showcase {
    World *world;
    Stage stage;
    Progress progress;
    Player player;
    Figure friends[FRIENDS];
    Scene scene;
};

Showcase *showcase_create(const char *world, Error *error)
{
    World *loaded = world_load_aloud(world, error);
    if (!loaded) {
        return NULL;
    }
    Showcase *showcase = memory_new(1, sizeof *showcase);
    showcase->world = loaded;
    showcase->stage = stage_of(loaded, PROFILE_OF_WORLD, MODE_COOP);
    progress_init(&showcase->progress, loaded);
    showcase->player = player_start(&showcase->stage, &showcase->progress, 0, 0);
    return showcase;
}

void showcase_destroy(Showcase *showcase)
{
    if (showcase) {
        progress_free(&showcase->progress);
        world_destroy(showcase->world);
        free(showcase);
    }
}

static Figure figure_at(int32_t id, vec3s feet, float yaw, Action action, int32_t clock)
{
    return (Figure){ .id = (uint16_t)id,
                     .position = { feet.x, feet.y, feet.z },
                     .yaw = yaw,
                     .action = action,
                     .action_ticks = clock };
}

const Scene *showcase_scene(Showcase *showcase, double time, Pose *pose)
{
    const float seconds = (float)fmod(time, LOOP_SECONDS);
    const int32_t clock = (int32_t)(seconds * TICKS_PER_SECOND);
    const float yaw = (float)showcase->player.yaw / DEGREE;
    const vec3s spawn = point_of(showcase->player.position);

    /* They chase one another round a ring behind the one who greets us. */
    const vec3s centre = moved(spawn, direction_from_angles(yaw, 0), 3.4F);
    for (int32_t i = 0; i < FRIENDS; i++) {
        const float angle = 50 * seconds + 360.0F * (float)i / FRIENDS;
        const float hop = fmaxf(3 * wave(time + 0.9 * i, 0.37) - 2, 0);
        const vec3s feet = raised(moved(centre, direction_from_angles(angle, 0), 1.9F), hop);
        showcase->friends[i] =
            figure_at(i + 1, feet, angle + 90, hop > 0 ? ACTION_AIR : ACTION_MARCH, clock);
    }
    showcase->scene = (Scene){
        .stage = &showcase->stage,
        .moment = { showcase->world, &showcase->progress, clock },
        .fraction = seconds * TICKS_PER_SECOND - (float)clock,
        .player = &showcase->player,
        .me = figure_at(0, spawn, yaw + 200, ACTION_STOP, clock),
        .others = showcase->friends,
        .other_count = FRIENDS,
    };
    showcase->scene.me.status = wave(time, 0.15) > 0.5F ? PLAYER_FINISHED : PLAYER_PLAYING;

    /* Looking a little to his left leaves that side of the screen to the menu. */
    const float bearing = yaw + 16 + 9 * wave(time, 0.025);
    const vec3s eye = moved(raised(spawn, 1.2F), direction_from_angles(bearing, 9), -5);
    *pose = (Pose){ eye, bearing - 17, 1, 54 };
    return &showcase->scene;
}
