/* Where administration has its say in a game. */
#pragma once
#include "server/game/person.h"
#include "shared/transport/transport.h"

enum { MAX_TOLD_BYTES = 1024 }; /* Of what the server says in the chat, with the NUL. */

/* All are set, or none. */
typedef struct ServerHooks {
    void *context;
    bool (*admits)(void *context, const PeerInfo *peer, Parting *refusal);
    bool (*is_staff)(void *context, const uint8_t key[KEY_BYTES]); /* An admin or a moderator. */
    bool (*is_muted)(void *context, const Person *person);
    /* What a key was last called here, if it is known. */
    bool (*last_name)(void *context, const uint8_t key[KEY_BYTES], char name[NAME_BYTES]);
    void (*joined)(void *context, const Person *person);
    /* For good, or to go on under another name. */
    void (*left)(void *context, const Person *person);
    void (*voted_out)(void *context, const Person *person);
    /* True if it has dealt with the line, which then goes no further. */
    bool (*takes_chat)(void *context, const Person *person, const char *text);
} ServerHooks;
