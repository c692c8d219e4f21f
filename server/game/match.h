/* One round after another: starting each, letting players in, and keeping them up to date. */
#pragma once
#include "server/game/config.h"
#include "server/game/downloads.h"
#include "server/game/journey.h"
#include "server/game/roster_sync.h"
#include "server/game/run_recorder.h"
#include "server/game/scoreboard.h"

/* Only the first is ranked. */
typedef enum {
    ROUND_ON_ROTATION,
    ROUND_ON_SAVED,    /* A world of the library, once. */
    ROUND_ON_DRAFT,    /* Again and again, and not recorded. */
    ROUND_OF_BUILDING, /* Nobody is let in, and no tick is played. */
} RoundKind;

/* Set the first group of fields, which are borrowed, and call match_open. It must not move. */
typedef struct Match {
    const ServerConfig *config;
    const GameClock *clock;
    Members *members;
    Messenger *messenger;

    RoundKind kind;
    RotationEntry apart; /* Owned. What is played, if the rotation's world is not. */
    uint32_t draft;      /* The id of the one that is being built, or 0. */
    Journey journey;
    RoundPlan plan;
    RoundId round_id;
    Round round;
    Nanos play_began; /* In that round, once it has. */
    Replicator replicator;
    Downloads downloads;
    RosterLog roster;
    Scoreboard scoreboard;
    Leaderboard leaderboard;
    RunRecorder runs;
} Match;

static inline Seat *match_seat(const Match *match, const Member *member)
{
    return &match->round.seats[member->id];
}

static inline const RotationEntry *match_entry(const Match *match)
{
    return match->kind == ROUND_ON_ROTATION ? &match->config->rotation->entries[match->journey.at]
                                            : &match->apart;
}

/* With the rotation's first world. */
void match_open(Match *match);
void match_close(Match *match);

/* Begins a round on a world of the rotation, whatever was going on. */
void match_start(Match *match, uint32_t world);
/* The same on another world, which it takes over. */
void match_start_apart(Match *match, const RotationEntry *entry, RoundKind kind);
void match_start_building(Match *match, uint32_t draft);
/* Begins the present round again. */
void match_restart(Match *match);
/* Begins with the rotation's first world, whatever was going on. */
void match_start_over(Match *match);
/* Once everyone has gone, so that the next to come finds a fresh round, or a campaign's hub. */
void match_reset(Match *match);
/* Tells a member what is being played. */
void match_invite(Match *match, Member *member);
/* For a member who has the world and is in step. */
void match_enter(Match *match, Member *member);
/* Changes a member's seat, and records that. A change that is out of turn is not made: one who
 * never entered the round cannot leave it. */
void match_change_seat(Match *match, EntryType type, const Member *member);
/* For a member who has come, gone or changed name. */
void match_note_member(Match *match, Member *member);
/* Runs the clock's tick, and sends the snapshots, pieces of the world and news that are due. */
void match_tick(Match *match);
