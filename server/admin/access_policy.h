/* What the rulings mean for a player. */
#pragma once
#include "server/admin/admin_state.h"

enum { VOTE_BAN_SECONDS = 10 * 60 };

/* Each may do all that the one before may. The last two are staff. */
typedef enum { ROLE_PLAYER, ROLE_MODERATOR, ROLE_ADMIN } Role;

typedef struct Terms {
    char text[NOTE_BYTES + 64];
} Terms;

Role policy_role(const Admin *admin, const uint8_t key[KEY_BYTES]);
Builders policy_builders(const Admin *admin);
BuildRight policy_build_right(const Admin *admin, const uint8_t key[KEY_BYTES]);
/* The ruling of that kind on a member's key or address, or NULL. One on an address spares staff,
 * who could else lock themselves out along with a neighbour. */
const Ruling *policy_ruling(const Admin *admin, RulingKind kind, const Person *person);
bool policy_admits(const Admin *admin, const uint8_t key[KEY_BYTES], Address address,
                   Parting *refusal);
/* Sends away everyone who would not be let in now. */
void policy_enforce(Admin *admin);
/* Puts or removes a ruling, has that saved, and enforces it. */
void policy_commit(Admin *admin, StoreEditKind kind, const Ruling *ruling);
/* Bans the key for a while, and newcomers from its address. */
void policy_vote_out(Admin *admin, const Person *person);
/* How long and why, such as "for 2 hours: spam". */
Terms policy_terms(const Admin *admin, const Ruling *ruling);
