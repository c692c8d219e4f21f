/* Two players in one round, driven by the words of input scripts. */
#pragma once
#include "shared/sim/round.h"
#include "tests/sim/play.h"

typedef struct Game {
    World *world;
    Round round;
    Seat *a, *b; /* A third seat is left free. */
} Game;

/* With one tick played. */
Game game_open(Mode mode, const char *text, int32_t time_limit);
void game_close(Game *game);

#define SCOPED_GAME __attribute__((cleanup(game_close))) Game

void game_hold(Game *game, int32_t ticks, const char *a, const char *b);
/* Holds keys until the phase changes, and returns the clock. */
int32_t game_finish_phase(Game *game, const char *a, const char *b);
/* Of the team. */
Moment game_moment(const Game *game);
