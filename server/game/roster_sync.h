/* Tells everyone who is here, under what name and with what looks. A member is sent only what has
 * changed since they last were, so a hundred joins cost little more than one. */
#pragma once
#include "server/game/outbox.h"

typedef struct RosterChange {
    uint32_t serial;
    PlayerId id;
} RosterChange;

/* The last time that each seat's name came or went, oldest first. */
typedef struct RosterLog {
    RosterChange *changes; /* Has room for every seat. */
    uint32_t count;
    uint32_t serial;
} RosterLog;

/* For a member who has come, gone or changed. */
void roster_note_change(RosterLog *log, const Member *member);
/* Sends a connected member some of what they lack. */
void roster_serve(const RosterLog *log, Outbox *outbox, Member *member);
