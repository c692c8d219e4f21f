#include "server/admin/target.h"

#include <stdlib.h>
#include <string.h>

enum { STALE_SECONDS = 120 }; /* How old a list of players an admin may be working from. */

static void aim_at_key(AdminTarget *target, PublicKey key)
{
    target->key = key;
    snprintf(target->subject, SUBJECT_BYTES, "%s", key_to_text(key.bytes).text);
}

/* Returns what follows the address that `who` starts with, or NULL if it starts with none. */
static const char *read_host(const char *who, uint32_t *host)
{
    *host = 0;
    const char *at = who;
    for (int32_t part = 0; part < 4; part++) {
        const size_t digits = strspn(at, "0123456789");
        const unsigned long value = strtoul(at, NULL, 10);
        const bool ends_well = part < 3 ? at[digits] == '.' : strchr("/:", at[digits]) != NULL;
        if (digits == 0 || (digits > 1 && at[0] == '0') || value > UINT8_MAX || !ends_well) {
            return NULL;
        }
        *host = *host << 8 | (uint32_t)value;
        at += digits + (part < 3);
    }
    return at;
}

/* A port may follow the address, as it does in the lists that it is copied from. */
static bool aim_at_range(AdminTarget *target, const char *suffix, Error *error)
{
    const NumberRule rule = { "the number after the slash", SHORTEST_PREFIX, ADDRESS_BITS, 1 };
    int32_t prefix = ADDRESS_BITS;
    int32_t port = 0;
    if ((*suffix == '/' && !number_parse(suffix + 1, rule, &prefix, error)) ||
        (*suffix == ':' &&
         !number_parse(suffix + 1, (NumberRule){ "the port", 0, UINT16_MAX, 1 }, &port, error))) {
        return false;
    }
    target->is_address = true;
    target->range.prefix = (uint32_t)prefix;
    range_to_subject(target->range, target->subject);
    return true;
}

/* A key, an address or a number is never taken for a name, so no name can draw a ban elsewhere. */
static bool aim(const Invocation *command, AdminTarget *target, Error *error)
{
    const char *who = command->line->who;
    PublicKey key;
    if (key_from_text(who, key.bytes)) {
        aim_at_key(target, key);
        return true;
    }
    const char *suffix = read_host(who, &target->range.host);
    if (suffix) {
        return aim_at_range(target, suffix, error);
    }
    Person here;
    const Departure *gone = departures_find(&command->admin->departures, who);
    if (server_find_person(command->server, who, &here)) {
        target->is_seat = true;
        target->seat = here.id;
        aim_at_key(target, here.key);
        target->range = (AddressRange){ here.address.host, ADDRESS_BITS };
        if (gone && command->admin->date - gone->date < STALE_SECONDS &&
            !person_has_key(&here, gone->person.key.bytes)) {
            answer_line(command->answer, "warning: %s is now %s, and was %s, with another key", who,
                        here.name, gone->person.name);
        }
        return true;
    }
    if (gone && command->line->verb->traits & TAKES_DEPARTED) {
        aim_at_key(target, gone->person.key);
        target->range = (AddressRange){ gone->person.address.host, ADDRESS_BITS };
        answer_line(command->answer, "%s was here from %s", gone->person.name,
                    address_to_text(gone->person.address).text);
        return true;
    }
    if (gone) {
        return FAIL(error, "%s is no longer here: 'recent' has their key", gone->person.name);
    }
    return FAIL(error,
                "'%.200s' is no key, IPv4 address, range such as 192.0.2.0/24 or player here: see "
                "'players' and 'recent'",
                who);
}

bool target_find(const Invocation *command, AdminTarget *target)
{
    *target = (AdminTarget){ .is_seat = false };
    Error error;
    if (!aim(command, target, &error)) {
        answer_failure(command->answer, "%s", error.text);
        return false;
    }
    if (!target->is_address && !caller_outranks(command, &target->key)) {
        answer_failure(command->answer, "only an admin can do that to an admin or a moderator");
        return false;
    }
    return true;
}

bool target_means(const AdminTarget *target, const Person *person)
{
    if (target->is_seat) {
        return person->id == target->seat;
    }
    return target->is_address ? range_holds(target->range, person->address.host)
                              : person_has_key(person, target->key.bytes);
}
