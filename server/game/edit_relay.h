/* Brings each member's replica up to date: a pack, and then every edit since, in order. All share
 * one log and two packs, so a slow receiver costs no memory. One who falls out of the log begins
 * again with a new pack. */
#pragma once
#include "server/game/messenger.h"

enum {
    EDIT_LOG_BYTES = 4 << 20,
    /* What a tick sends to everyone together. See edit_relay_units. */
    RELAY_UNITS_PER_TICK = 1024,
};

typedef struct RelayPack {
    Buffer bytes;
    uint32_t serial; /* 0 for none. */
    EditSequence sequence;
    uint64_t offset; /* In the log, of the edit after it. */
} RelayPack;

/* Set the messenger, which is borrowed, and leave the rest zero. */
typedef struct EditRelay {
    Messenger *messenger;

    RoundId round;
    Buffer log;         /* Encoded messages, each after its size in two bytes. */
    uint64_t start;     /* The offset of its first byte, among all that it ever held. */
    RelayPack packs[2]; /* The newest first. */
    uint64_t work;      /* Of the edits since the newest. */
    uint32_t pack_serial;
    uint32_t turn; /* The seat that was served last. */
} EditRelay;

/* What a message costs to send: a little for being one, and the rest by its size. */
static inline int32_t edit_relay_units(size_t size)
{
    return 1 + (int32_t)(size / 256);
}

/* Forgets everything, for another round or for good. */
void edit_relay_reset(EditRelay *relay, RoundId round);
/* These two come in the order in which the document made them. */
void edit_relay_add(EditRelay *relay, const EditPiece *whole, uint64_t work);
/* Takes over the bytes. */
void edit_relay_add_pack(EditRelay *relay, Buffer *bytes, EditSequence sequence);
/* Returns whether someone waits for a new pack. */
bool edit_relay_tick(EditRelay *relay);
