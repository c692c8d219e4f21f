#include "tests/sim/play.h"

#include <stdarg.h>
#include <stdio.h>

Play play_open(Mode mode, const char *format, ...)
{
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return play_in(world_from_text(text), PROFILE_OF_WORLD, mode);
}

Play play_in(World *world, ProfileId movement, Mode mode)
{
    Play play = { .world = world, .stage = stage_of(world, movement, mode) };
    progress_init(&play.progress, world);
    play.player = player_start(&play.stage, &play.progress, 0, 0);
    return play;
}

void play_close(Play *play)
{
    progress_free(&play->progress);
    world_destroy(play->world);
}

Events play_tick(Play *play, Input input)
{
    const Events events = player_step(&play->stage, &play->progress, &play->player, input);
    for (Event event = 0; events >> event != 0; event++) {
        play->counts[event] += (events & EVENT_BIT(event)) != 0;
    }
    return events;
}

Events play_hold(Play *play, int32_t ticks, const char *keys)
{
    const Input input = input_of(keys);
    Events events = 0;
    for (int32_t i = 0; i < ticks; i++) {
        events = play_tick(play, input);
    }
    return events;
}

int32_t play_until(Play *play, Event event, const char *keys, int32_t limit)
{
    const Input input = input_of(keys);
    for (int32_t ticks = 1; ticks <= limit; ticks++) {
        if (play_tick(play, input) & EVENT_BIT(event)) {
            return ticks;
        }
    }
    return 0;
}

int32_t play_peak(Play *play, int32_t ticks, const char *keys)
{
    const Input input = input_of(keys);
    int32_t peak = play->player.position.y;
    for (int32_t i = 0; i < ticks; i++) {
        play_tick(play, input);
        peak = max_i32(peak, play->player.position.y);
    }
    return peak;
}

Vec3 play_velocity(Play *play, const char *keys)
{
    const Vec3 before = play->player.position;
    play_hold(play, 1, keys);
    return vec3_sub(play->player.position, before);
}

Moment play_moment(const Play *play)
{
    return moment_of(play->world, &play->progress, play->player.clock);
}

bool play_is_solid(const Play *play, int32_t x, int32_t y, int32_t z)
{
    const Moment now = play_moment(play);
    return cell_is_solid(&now, cell_of(x, y, z));
}

bool play_overlaps(const Play *play)
{
    Moment now = play_moment(play);
    now.passes = form_passes(play->player.form);
    return box_overlaps_solid(&now, player_box(&play->stage, &play->player));
}

bool play_is_active(const Play *play, int32_t x, int32_t y, int32_t z)
{
    const Moment now = play_moment(play);
    const Cell cell = cell_of(x, y, z);
    return block_is_active(&now, cell, world_block(play->world, cell));
}

Input input_of(const char *keys)
{
    char line[128];
    snprintf(line, sizeof line, "1 %s", keys);
    Script script = script_from_text(line);
    const Input input = script_input(&script, 1);
    script_free(&script);
    return input;
}

static int8_t tilt_at_random(Random *random)
{
    return (int8_t)clamp_i32(random_between(random, -400, 400), -INPUT_FULL, INPUT_FULL);
}

Input input_at_random(Random *random)
{
    Input input = { .forward = tilt_at_random(random) };
    input.strafe = tilt_at_random(random);
    if (random_percent(random, 30)) {
        input.turn = (int16_t)random_between(random, -MAX_TURN, MAX_TURN);
    }
    input.buttons = (uint8_t)random_between(random, 0, BUTTON_JUMP | BUTTON_ACTION);
    return input;
}

int32_t units(double blocks)
{
    return divide_rounded((int64_t)(blocks * 7200 * 1000), 1000);
}

void assert_vector(Vec3 vector, double x, double y, double z, const char *file, int line)
{
    ck_assert_msg(vec3_equal(vector, vec3_of(units(x), units(y), units(z))),
                  "%s:%d: %.5f %.5f %.5f is not %.5f %.5f %.5f", file, line, vector.x / 7200.0,
                  vector.y / 7200.0, vector.z / 7200.0, x, y, z);
}
