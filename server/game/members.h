/* The players of a game: those who are connected, and those whose places are kept. */
#pragma once
#include "server/game/admin_hooks.h"
#include "server/replication/bulk_pacer.h"
#include "server/replication/input_queue.h"
#include "server/replication/replicator.h"
#include "shared/base/rate.h"

enum { MAX_IGNORED = 16 };

typedef enum {
    MEMBER_NONE,
    MEMBER_CONNECTED,
    MEMBER_AWAY, /* The link dropped, and the place is kept for a while. */
} Presence;

/* How much of this round's leaderboard a member has been sent. */
typedef struct BoardSent {
    uint32_t serial;
    int64_t record; /* Whose run is its ghost, or 0. */
    uint32_t run_bytes;
} BoardSent;

/* How much of a draft a member has been sent: see edit_relay.h. */
typedef struct ReplicaProgress {
    bool waiting;         /* For a pack, */
    uint32_t passed_over; /* newer than this one. */
    bool following;       /* It has been offered one. */
    uint32_t pack;        /* Its serial, until all of it is sent. */
    size_t fetched;
    uint64_t offset; /* In the log, of what comes next. */
} ReplicaProgress;

/* See presence_relay.h. */
typedef struct PresenceProgress {
    bool has_own;
    uint32_t next;
    NetTick lap_began;
    NetTick since;
} PresenceProgress;

/* What belongs to one round on one connection. */
typedef struct RoundVisit {
    bool ready; /* It has the world, and is in step. */
    bool shown; /* It has been sent a keyframe, of this: */
    Viewpoint viewpoint;
    bool hears_gestures;
    uint64_t gesture_serial;
    uint32_t placings_serial;
    bool own_run_asked; /* Of the keeper, since their last best time. */

    bool building; /* The rest is for such a round. */
    bool has_edit_queue;
    BuildRight right;
    uint32_t status_serial;
    ReplicaProgress replica;
    PresenceProgress presences;
} RoundVisit;

/* What belongs to one connection, and starts afresh on a resume. */
typedef struct MemberLink {
    PeerId peer;
    size_t room; /* For a snapshot. */
    Allowance messages;
    Pacer pacer;
    bool fetching;
    size_t fetched; /* Bytes of this round's world sent so far. */
    NetTick probe;  /* The tick that it wants a report on, or 0. */
    uint32_t roster_serial;
    uint32_t standings_serial;
    Score score; /* Their own row of those standings. */
    uint8_t lives;
    bool watches;
    BoardSent board;
    RoundVisit visit;
    Allowance relays; /* Of others' gestures. */
    InputQueue inputs;
} MemberLink;

/* An order to leave, which waits until the peer has been told the reason. */
typedef struct Dismissal {
    bool pending;
    Farewell farewell;
    Nanos deadline;
} Dismissal;

/* A name as it was asked for, with room left for a number after it. */
typedef struct NameStem {
    char text[NAME_BYTES - (sizeof " #65535" - 1)];
} NameStem;

/* Whom a spectator, an egg or a finisher would like to watch. */
typedef struct Following {
    PlayerId id;
    int32_t steps; /* From them, through the seats that are taken. */
    Allowance changes;
} Following;

/* Whose chat and gestures a member does not want: by key, which outlasts a name and a seat. */
typedef struct IgnoreList {
    uint32_t count;
    PublicKey keys[MAX_IGNORED];
} IgnoreList;

/* A player. The id is also the index here, and the seat in the round. */
typedef struct Member {
    Presence presence;
    PlayerId id;
    bool automated;
    bool spectating;
    bool wants_to_spectate;
    NetTick wished; /* When that last changed. */
    Following following;
    Appearance appearance;
    Appearance wanted_appearance;
    Nanos joined;
    bool late; /* For this co-op round, so that a finish does not rank. */
    Nanos heard;
    Nanos active; /* When they last joined, held a key or spoke. */
    MemberLink link;
    ClientView view;
    NameStem stem;
    char name[NAME_BYTES];
    uint64_t name_hash; /* See lookalike_hash. */
    PublicKey key;
    Token token;
    Address address;
    uint32_t first_host; /* Limits count against this, or resuming would get round them. */
    Allowance chat;
    Allowance renamings;
    Allowance scoldings;
    Allowance dressings;
    Allowance gestures;
    Allowance returns; /* From spectating. */
    Allowance building;
    Allowance downloads; /* Of a draft. */
    IgnoreList ignored;
    struct Voter *voter; /* In the open vote. NULL if they came after it was called. */
    Dismissal dismissal;
} Member;

typedef struct Members {
    Member *all;
    uint32_t capacity;
    Member **by_peer; /* NULL for a peer that has not joined. */
    uint32_t connected;
    uint32_t away;
    uint32_t peak; /* Of those connected. */
} Members;

#define FOR_EACH_MEMBER(name, members) \
    for (Member * (name) = (members)->all; (name) < (members)->all + (members)->capacity; (name)++)

void members_init(Members *members, uint32_t capacity, uint32_t peer_count);
void members_free(Members *members);
/* The member with that number or, if `who` is no number, that name. NULL if there is none. */
Member *members_find(const Members *members, const char *who);
/* NULL if they are no longer connected. */
Member *members_find_connected(const Members *members, Addressee addressee);

Person member_person(const Member *member);

/* In a crowd no member is in the cache. This asks for what their inputs and snapshots touch. gcc
 * takes such a function for one that does nothing, and drops any call that it has not inlined. */
static inline __attribute__((always_inline)) void member_prefetch(const Member *member,
                                                                  NetTick next)
{
    __builtin_prefetch(&member->presence);
    __builtin_prefetch(&member->link.messages);
    __builtin_prefetch(&member->link.fetching);
    __builtin_prefetch(&member->link.visit);
    __builtin_prefetch(&member->link.inputs);
    __builtin_prefetch(&member->link.inputs.queued[next % INPUT_WINDOW]);
    __builtin_prefetch(&member->view);
    __builtin_prefetch(&member->view.serials);
    __builtin_prefetch(&member->view.crowd);
}

static inline bool member_has_key(const Member *member, const uint8_t key[KEY_BYTES])
{
    return member->presence != MEMBER_NONE && memcmp(member->key.bytes, key, KEY_BYTES) == 0;
}

bool member_ignores(const Member *member, const Member *other);
/* False if the list is full. */
bool member_set_ignored(Member *member, const Member *other, bool ignored);

/* These ask the hooks, which may be unset. */
bool key_is_staff(const AdminHooks *hooks, const uint8_t key[KEY_BYTES]);
bool member_is_muted(const AdminHooks *hooks, const Member *member);
