/* Whom the WHO of a command means. */
#pragma once
#include "server/admin/commands.h"

/* Any wider, and a slip would keep out a good part of the world. */
enum { SHORTEST_PREFIX = 8 };

typedef struct AdminTarget {
    char subject[SUBJECT_BYTES];
    bool is_seat;  /* It was the number or the name of someone who is here, */
    PlayerId seat; /* and means that connection alone. */
    bool is_address;
    PublicKey key;      /* If not. */
    AddressRange range; /* For a key: where its player is or was, or else a prefix of 0. */
} AdminTarget;

/* Fails the command's answer if there is no such target, or if it is beyond the caller's role. */
bool target_find(const Invocation *command, AdminTarget *target);
bool target_means(const AdminTarget *target, const Person *person);
