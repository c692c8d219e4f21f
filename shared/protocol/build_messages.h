/* What is said in build mode. docs/netcode.md has the conversation. */
#pragma once
#include "shared/base/codec.h"
#include "shared/editing/edit.h"
#include "shared/protocol/draft_status.h"
#include "shared/protocol/snapshot_crowd.h"

enum {
    EDIT_PIECE_BYTES = 900, /* So that a client's message can hold one. */
    /* A client sends no more while so many of its edits, or of their bytes, await an answer. One
     * edit may be longer. */
    MAX_EDITS_IN_FLIGHT = 32,
    MAX_EDIT_BYTES_IN_FLIGHT = 64 << 10,
    PRESENCE_TICKS = 6,           /* From one of a builder's presences to the next, at least, */
    PRESENCE_REPEAT_TICKS = 60,   /* and at most, while nothing changes. */
    PRESENCE_LIFE_TICKS = 240,    /* With no news for so long, a builder is no longer shown. */
    MAX_PRESENCES = 6,            /* In one message, which then fits any path. */
    CONSOLE_PLAYER = MAX_PLAYERS, /* In place of a PlayerId. */
};
enum { MAX_PRESENCE_CELL = MAX_COORDINATE / BLOCK }; /* From the origin, on any axis. */

/* Counts the edits that a draft has confirmed. */
typedef int64_t EditSequence;
#define MAX_EDIT_SEQUENCE (INT64_C(1) << 48)

/* Begins a download: the pieces of a document_pack follow. It voids any download before it. */
typedef struct DocumentOffer {
    RoundId round;
    EditSequence sequence; /* Of the last edit in the pack. All later ones follow, in order. */
    uint32_t size;
    AuthorKey author; /* The receiver's own. */
} DocumentOffer;

/* An edit, or a part of a long one. Each piece repeats the rest, and the last has no `more`. */
typedef struct EditPiece {
    RoundId round;
    Edit edit; /* A client sends no author, and no EDIT_REVERT. */
    bool more;

    /* Only from the server. */
    EditSequence sequence;
    PlayerId player; /* Who asked for it, or CONSOLE_PLAYER. */
    uint32_t check;  /* The hash_check of the document after it, or 0 for none. */
} EditPiece;

typedef struct EditRefusal {
    RoundId round;
    uint32_t serial;
    char reason[REASON_BYTES];
    EditSequence sequence; /* Of the last edit that was confirmed before it. */
} EditRefusal;

typedef struct SaveAnswer {
    bool saved;
    char text[REASON_BYTES]; /* Where, or why not. */
} SaveAnswer;

/* Where a builder is. It may be lost, and the next replaces it. */
typedef struct BuilderPresence {
    PlayerId player; /* Not sent by a client. */
    uint16_t stamp;  /* The sender's own ticks, wrapping around: for order and for pace. */
    bool testing;
    Pose body; /* Only while testing, and never on a lift. The rest only while not. */
    Vec3 eye;
    int32_t yaw, pitch;
    bool pointing, selecting;
    Cell cell;
    CellRange box;
} BuilderPresence;

typedef struct Presences {
    uint32_t count;
    BuilderPresence rows[MAX_PRESENCES];
} Presences;

/* As fields of a record. `relayed` adds those that only the server sends. */
void document_offer_code(Codec *codec, DocumentOffer *offer);
void edit_piece_code(Codec *codec, EditPiece *piece, bool relayed);
void edit_refusal_code(Codec *codec, EditRefusal *refusal);
void draft_status_code(Codec *codec, DraftStatus *status);
void save_answer_code(Codec *codec, SaveAnswer *answer);
void presence_code(Codec *codec, BuilderPresence *presence);
void presences_code(Codec *codec, Presences *presences);

/* Of a document's hash. Never 0. */
static inline uint32_t hash_check(uint64_t hash)
{
    return (uint32_t)hash | 1U;
}

static inline bool presence_is_newer(uint16_t stamp, uint16_t than)
{
    return (uint16_t)(than - stamp) > UINT16_MAX / 2;
}

/* The piece of a whole edit that begins at `*offset`, which it moves on. */
EditPiece edit_piece_cut(const EditPiece *whole, size_t *offset);

/* Puts pieces together again. All zero is ready for a first piece. */
typedef struct EditJoiner {
    Buffer text; /* Owned. */
    bool open;
} EditJoiner;

typedef enum { EDIT_PARTIAL, EDIT_WHOLE, EDIT_TOO_LONG } EditJoining;

/* With EDIT_WHOLE, `piece` has become the whole edit, whose text lasts until the next call. */
EditJoining edit_joiner_add(EditJoiner *joiner, EditPiece *piece);
void edit_joiner_free(EditJoiner *joiner);
