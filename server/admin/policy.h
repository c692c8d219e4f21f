/* What the rulings mean for a player. */
#pragma once
#include "server/admin/admin.h"
#include "server/state.h"

typedef struct Terms {
    char text[NOTE_BYTES + 64];
} Terms;

/* The ruling of that kind on a member's key or address, or NULL. One on an address spares admins,
 * who could else lock themselves out along with a neighbour. */
const Ruling *policy_ruling(const Admin *admin, RulingKind kind, const Member *member);
bool policy_admits(const Admin *admin, const uint8_t key[KEY_BYTES], Address address,
                   Parting *refusal);
/* Sends away everyone who would not be let in now. */
void policy_enforce(Admin *admin);
/* How long and why, such as "for 2 hours: spam". */
Terms policy_terms(const Admin *admin, const Ruling *ruling);
