/* The commands about players, keys and addresses. */
#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/admin/commands.h"
#include "server/admin/policy.h"
#include "server/admission.h"
#include "server/dismissal.h"
#include "shared/base/text.h"

static const char *const STATES[RULING_KIND_COUNT] = { "banned", "muted", "an admin", "allowed" };

/* Whom a word means. */
typedef struct Target {
    char subject[SUBJECT_BYTES];
    const Member *member; /* If it was a number or a name. */
    bool is_address;
    uint32_t host;
} Target;

/* A key, an address or a number is never taken for a name, so no name can draw a ban elsewhere. */
static bool find_target(const Call *call, Target *target)
{
    const char *who = call->line->who;
    *target = (Target){ .member = NULL };
    uint8_t key[KEY_BYTES];
    struct in_addr address;
    if (key_from_text(who, key)) {
        snprintf(target->subject, SUBJECT_BYTES, "%s", key_to_text(key).text);
        return true;
    }
    if (inet_pton(AF_INET, who, &address) == 1) {
        inet_ntop(AF_INET, &address, target->subject, SUBJECT_BYTES);
        target->is_address = true;
        target->host = ntohl(address.s_addr);
        return true;
    }
    const bool number = who[strspn(who, "0123456789")] == '\0';
    FOR_EACH_MEMBER (member, call->server) {
        if (member->presence != MEMBER_NONE &&
            (number ? strtoul(who, NULL, 10) == member->id : strcasecmp(who, member->name) == 0)) {
            snprintf(target->subject, SUBJECT_BYTES, "%s", key_to_text(member->key.bytes).text);
            target->member = member;
            return true;
        }
    }
    answer_failure(call->answer, "'%s' is no key, IPv4 address or player here: see 'players'", who);
    return false;
}

static bool is_meant(const Target *target, const Member *member)
{
    if (target->member || member->presence == MEMBER_NONE) {
        return member == target->member;
    }
    return target->is_address ? member->address.host == target->host
                              : strcmp(key_to_text(member->key.bytes).text, target->subject) == 0;
}

void run_players(const Call *call)
{
    Transport *transport = call->server->transport;
    answer_line(call->answer, "%4s %-21s %-64s %5s %-5s %s", "no.", "address", "key", "ping",
                "role", "name");
    FOR_EACH_MEMBER (member, call->server) {
        if (member->presence == MEMBER_NONE) {
            continue;
        }
        char ping[16] = "away";
        if (member->presence == MEMBER_CONNECTED) {
            snprintf(ping, sizeof ping, "%d",
                     transport->ops->info(transport, member->link.peer).round_trip);
        }
        const char *role = member->automated ? "bot" : "-";
        role = policy_ruling(call->admin, RULING_ADMIN, member) ? "admin" : role;
        role = policy_ruling(call->admin, RULING_MUTE, member) ? "muted" : role;
        answer_line(call->answer, "%4u %-21s %s %5s %-5s %s", member->id,
                    address_to_text(member->address).text, key_to_text(member->key.bytes).text,
                    ping, role, member->name);
    }
}

void run_kick(const Call *call)
{
    Target target;
    if (!find_target(call, &target)) {
        return;
    }
    const Parting parting = parting_of(FAREWELL_KICKED, call->line->text);
    bool found = false;
    FOR_EACH_MEMBER (member, call->server) {
        if (!is_meant(&target, member)) {
            continue;
        }
        answer_line(call->answer, "kicked %s", member->name);
        admission_dismiss(call->server, member, &parting);
        found = true;
    }
    if (!found) {
        answer_failure(call->answer, "nobody here has %s", target.subject);
    }
}

static Ruling ruling_on(const Call *call, const Target *target)
{
    const CommandLine *line = call->line;
    Ruling ruling = { .kind = line->verb->ruling,
                      .until = line->seconds ? call->admin->date + line->seconds : 0 };
    memcpy(ruling.subject, target->subject, SUBJECT_BYTES);
    text_clean_string(ruling.note, sizeof ruling.note, line->text);
    return ruling;
}

static void commit(const Call *call, EditKind kind, const Ruling *ruling)
{
    Admin *admin = call->admin;
    (kind == EDIT_PUT_RULING ? rulings_put : rulings_remove)(&admin->rulings, ruling);
    if (admin->store) {
        store_submit(admin->store, &(Edit){ kind, admin->date, .ruling = *ruling });
        call->answer->stored = true;
    }
    policy_enforce(admin);
}

static void describe(const Call *call, const Ruling *ruling)
{
    answer_line(call->answer, "%s is %s %s", ruling->subject, STATES[ruling->kind],
                policy_terms(call->admin, ruling).text);
}

void run_add_ruling(const Call *call)
{
    Target target;
    if (!find_target(call, &target)) {
        return;
    }
    const Ruling ruling = ruling_on(call, &target);
    if (target.is_address && (ruling.kind == RULING_ADMIN || ruling.kind == RULING_ALLOW)) {
        answer_failure(call->answer, "only a key can be %s: an address proves nobody",
                       STATES[ruling.kind]);
        return;
    }
    commit(call, EDIT_PUT_RULING, &ruling);
    describe(call, &ruling);
    if (ruling.kind == RULING_ALLOW && !call->admin->allow_list) {
        answer_line(call->answer,
                    "the allow list is off: 'allow-list = yes' in the config turns it on");
    }
}

void run_remove_ruling(const Call *call)
{
    Target target;
    if (!find_target(call, &target)) {
        return;
    }
    const Ruling ruling = ruling_on(call, &target);
    if (rulings_find(&call->admin->rulings, ruling.kind, ruling.subject, call->admin->date)) {
        commit(call, EDIT_REMOVE_RULING, &ruling);
        answer_line(call->answer, "%s is no longer %s", ruling.subject, STATES[ruling.kind]);
    } else {
        answer_failure(call->answer, "%s is not %s", ruling.subject, STATES[ruling.kind]);
    }
}

void run_list_rulings(const Call *call)
{
    const Rulings *rulings = &call->admin->rulings;
    bool any = false;
    for (uint32_t i = 0; i < rulings->count; i++) {
        const Ruling *ruling = &rulings->items[i];
        if (ruling->kind == call->line->verb->ruling && ruling_holds(ruling, call->admin->date)) {
            describe(call, ruling);
            any = true;
        }
    }
    if (!any) {
        answer_line(call->answer, "nobody is %s", STATES[call->line->verb->ruling]);
    }
}
