/* Where administration has its say in a game. */
#pragma once
#include "server/game/person.h"
#include "shared/base/command_answer.h"
#include "shared/transport/transport.h"

enum { MAX_TOLD_BYTES = 1024 }; /* Of what the server says in the chat, with the NUL. */

/* Each has all that the one before has. */
typedef enum { RIGHT_TO_WATCH, RIGHT_TO_BUILD, RIGHT_TO_SAVE } BuildRight;

/* Who has given a command whose answer comes later. */
typedef struct Caller {
    uint32_t origin;  /* Administration's own. */
    Addressee player; /* With the id CONSOLE_PLAYER, if it is not from the chat. */
} Caller;

/* All are set, or none. */
typedef struct AdminHooks {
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
    BuildRight (*build_right)(void *context, const uint8_t key[KEY_BYTES]);
    /* The outcome of server_post_build_action. It may take the text. */
    void (*answered)(void *context, const Caller *caller, Answer *answer);
} AdminHooks;
