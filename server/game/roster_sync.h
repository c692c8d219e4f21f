/* Tells everyone who is here, under what name and with what looks. A member is sent only what has
 * changed since they last were, so a hundred joins cost little more than one. */
#pragma once
#include "server/game/messenger.h"

typedef struct RosterChange {
    uint32_t serial;
    PlayerId id;
} RosterChange;

/* A run of changes as a message, kept for the others who lack the same. */
typedef struct RosterPage {
    uint32_t first, last; /* Serials. */
    uint32_t count;
    Buffer message;
} RosterPage;

/* The pages of a full server, and as many again for the latest changes. */
enum { ROSTER_PAGES_KEPT = 2 * MAX_PLAYERS / MAX_ROSTER_ENTRIES };

/* The last time that each seat's name came or went, oldest first. */
typedef struct RosterLog {
    RosterChange *changes; /* Has room for every seat. */
    uint32_t count;
    uint32_t serial;
    RosterPage pages[ROSTER_PAGES_KEPT];
    uint32_t pages_made; /* Each takes the place of the oldest. */
} RosterLog;

void roster_log_init(RosterLog *log, uint32_t seat_count);
void roster_log_free(RosterLog *log);
/* For a member who has come, gone or changed. */
void roster_note_change(RosterLog *log, const Member *member);
/* Sends a connected member some of what they lack. */
void roster_serve(RosterLog *log, Messenger *messenger, Member *member);
