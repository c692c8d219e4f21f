#include "server/admin/access_policy.h"

#include <string.h>

#include "server/admin/duration.h"

#define VOTE_NOTE "voted out"

static const Ruling *find_key(const Admin *admin, RulingKind kind, const uint8_t *key)
{
    return rulings_find(&admin->rulings, kind, key_to_text(key).text, admin->date);
}

Role policy_role(const Admin *admin, const uint8_t key[KEY_BYTES])
{
    if (find_key(admin, RULING_ADMIN, key)) {
        return ROLE_ADMIN;
    }
    return find_key(admin, RULING_MODERATOR, key) ? ROLE_MODERATOR : ROLE_PLAYER;
}

Builders policy_builders(const Admin *admin)
{
    const Builders setting = server_config(admin->server)->builders;
    if (setting != BUILDERS_AS_STORED) { /* Another game in this folder may have stored that. */
        return setting;
    }
    return rulings_find(&admin->rulings, RULING_BUILDER, ANY_BUILDER, admin->date)
               ? BUILDERS_EVERYONE
               : BUILDERS_ADMINS;
}

BuildRight policy_build_right(const Admin *admin, const uint8_t key[KEY_BYTES])
{
    if ((admin->owner && memcmp(admin->owner->bytes, key, KEY_BYTES) == 0) ||
        find_key(admin, RULING_ADMIN, key)) {
        return RIGHT_TO_SAVE;
    }
    const bool may = policy_builders(admin) == BUILDERS_EVERYONE
                         ? !find_key(admin, RULING_ONLOOKER, key)
                         : find_key(admin, RULING_BUILDER, key) != NULL;
    return may ? RIGHT_TO_BUILD : RIGHT_TO_WATCH;
}

static const Ruling *find(const Admin *admin, RulingKind kind, const uint8_t *key, Address address)
{
    if (admin->rulings.count == 0) {
        return NULL;
    }
    const Ruling *own = find_key(admin, kind, key);
    if (own || ruling_kind_grants(kind)) {
        return own;
    }
    const Ruling *shared = rulings_find_host(&admin->rulings, kind, address.host, admin->date);
    return shared && policy_role(admin, key) == ROLE_PLAYER ? shared : NULL;
}

const Ruling *policy_ruling(const Admin *admin, RulingKind kind, const Person *person)
{
    return find(admin, kind, person->key.bytes, person->address);
}

/* A vote is on one player, so its ban on their address spares the neighbours who are here. */
static bool spares(const Admin *admin, const Ruling *ban, const uint8_t *key)
{
    if (strcmp(ban->note, VOTE_NOTE) != 0 || find_key(admin, RULING_BAN, key)) {
        return false;
    }
    FOR_EACH_PERSON (person, admin->server) {
        if (person_has_key(&person, key)) {
            return true;
        }
    }
    return false;
}

bool policy_admits(const Admin *admin, const uint8_t key[KEY_BYTES], Address address,
                   Parting *refusal)
{
    const Ruling *ban = find(admin, RULING_BAN, key, address);
    if (ban && !spares(admin, ban, key)) {
        *refusal = parting_of(FAREWELL_BANNED, policy_terms(admin, ban).text);
        return false;
    }
    if (admin->allow_list && !find(admin, RULING_ALLOW, key, address) &&
        policy_role(admin, key) == ROLE_PLAYER) {
        *refusal = parting_of(FAREWELL_NOT_ALLOWED, "");
        return false;
    }
    return true;
}

void policy_enforce(Admin *admin)
{
    if (admin->rulings.count == 0 && !admin->allow_list) {
        return;
    }
    FOR_EACH_PERSON (person, admin->server) {
        Parting refusal;
        if (!policy_admits(admin, person.key.bytes, person.address, &refusal)) {
            server_dismiss(admin->server, person.id, &refusal);
        }
    }
}

void policy_commit(Admin *admin, StoreEditKind kind, const Ruling *ruling)
{
    (kind == EDIT_PUT_RULING ? rulings_put : rulings_remove)(&admin->rulings, ruling);
    if (admin->store) {
        store_submit(admin->store, &(StoreEdit){ kind, admin->date, .ruling = *ruling });
    }
    policy_enforce(admin);
}

/* A ban that an admin has given meanwhile stands. */
static void ban_for_vote(Admin *admin, const char *subject)
{
    Ruling ban = { .kind = RULING_BAN, .until = admin->date + VOTE_BAN_SECONDS, .note = VOTE_NOTE };
    snprintf(ban.subject, sizeof ban.subject, "%s", subject);
    if (!rulings_find(&admin->rulings, RULING_BAN, subject, admin->date)) {
        policy_commit(admin, EDIT_PUT_RULING, &ban);
    }
}

void policy_vote_out(Admin *admin, const Person *person)
{
    ban_for_vote(admin, key_to_text(person->key.bytes).text);
    if (host_is_limited(server_config(admin->server), person->address.host)) {
        char address[SUBJECT_BYTES];
        range_to_subject((AddressRange){ person->address.host, ADDRESS_BITS }, address);
        ban_for_vote(admin, address);
    }
}

Terms policy_terms(const Admin *admin, const Ruling *ruling)
{
    Terms terms;
    snprintf(terms.text, sizeof terms.text, "%s%s%s%s",
             ruling->until ? "for " : "until further notice",
             ruling->until ? duration_to_text(ruling->until - admin->date).text : "",
             ruling->note[0] ? ": " : "", ruling->note);
    return terms;
}
