#include "tests/sim/game.h"

Game game_open(Mode mode, const char *text, int32_t time_limit)
{
    Game game = { .world = world_from_text(text) };
    const Stage stage = stage_of(game.world, PROFILE_OF_WORLD, mode);
    round_init(&game.round, &stage, 3, time_limit);
    game.a = &game.round.seats[0];
    game.b = &game.round.seats[1];
    round_enter(&game.round, 0);
    round_enter(&game.round, 1);
    ck_assert_int_eq(game_finish_phase(&game, "wait", "wait"), 1);
    return game;
}

void game_close(Game *game)
{
    round_free(&game->round);
    world_destroy(game->world);
}

void game_hold(Game *game, int32_t ticks, const char *a, const char *b)
{
    game->a->input = input_of(a);
    game->b->input = input_of(b);
    for (int32_t i = 0; i < ticks; i++) {
        round_step(&game->round);
    }
}

int32_t game_finish_phase(Game *game, const char *a, const char *b)
{
    game_hold(game, 0, a, b);
    for (const RoundPhase phase = game->round.phase; game->round.phase == phase;) {
        round_step(&game->round);
    }
    return game->round.clock;
}

Moment game_moment(const Game *game)
{
    return moment_of(game->world, &game->round.team, game->round.clock);
}
