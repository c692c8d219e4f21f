/* The commands about players, keys and addresses. */
#include "server/admin/duration.h"
#include "server/admin/target.h"
#include "server/admission.h"
#include "server/dismissal.h"
#include "shared/base/text.h"

static const char *const STATES[RULING_KIND_COUNT] = { "banned", "muted", "an admin", "allowed",
                                                       "a moderator" };

static const char *role_of(const Admin *admin, const Member *member)
{
    if (policy_ruling(admin, RULING_MUTE, member)) {
        return "muted";
    }
    const char *const names[] = { [ROLE_PLAYER] = member->automated ? "bot" : "-",
                                  [ROLE_MODERATOR] = "mod",
                                  [ROLE_ADMIN] = "admin" };
    return names[policy_role(admin, member->key.bytes)];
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
        answer_line(call->answer, "%4u %-21s %s %5s %-5s %s", member->id,
                    address_to_text(member->address).text, key_to_text(member->key.bytes).text,
                    ping, role_of(call->admin, member), member->name);
    }
}

void run_recent(const Call *call)
{
    const Departures *departures = &call->admin->departures;
    answer_line(call->answer, "%-21s %-64s %-11s %s", "address", "key", "ago", "name");
    for (uint32_t i = 0; i < departures->count; i++) {
        const Person *person = &departures->items[i].person;
        answer_line(call->answer, "%-21s %s %-11s %s", address_to_text(person->address).text,
                    key_to_text(person->key.bytes).text,
                    duration_to_text(call->admin->date - departures->items[i].date).text,
                    person->name);
    }
}

void run_kick(const Call *call)
{
    Target target;
    if (!target_find(call, &target)) {
        return;
    }
    const Parting parting = parting_of(FAREWELL_KICKED, call->line->text);
    bool found = false;
    FOR_EACH_MEMBER (member, call->server) {
        if (!target_means(&target, member) || !call_reaches(call, &member->key)) {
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
    policy_commit(call->admin, kind, ruling);
    call->answer->stored = call->admin->store != NULL;
}

static void describe(const Call *call, const Ruling *ruling)
{
    answer_line(call->answer, "%s is %s %s", ruling->subject, STATES[ruling->kind],
                policy_terms(call->admin, ruling).text);
}

void run_add_ruling(const Call *call)
{
    Target target;
    if (!target_find(call, &target)) {
        return;
    }
    const Ruling ruling = ruling_on(call, &target);
    if (target.is_address && ruling_kind_grants(ruling.kind)) {
        answer_failure(call->answer, "only a key can be %s: an address proves nobody",
                       STATES[ruling.kind]);
        return;
    }
    commit(call, EDIT_PUT_RULING, &ruling);
    describe(call, &ruling);
    if (call->line->stray_time) {
        answer_line(call->answer, "warning: this has no end, as what may be a time was taken for "
                                  "the reason. A time, such as 30m, goes straight after WHO");
    }
    if (strlen(call->line->text) >= NOTE_BYTES) {
        answer_line(call->answer, "warning: the text was cut to %d bytes", NOTE_BYTES - 1);
    }
    if (ruling.kind == RULING_ALLOW && !call->admin->allow_list) {
        answer_line(call->answer,
                    "the allow list is off: 'allow-list = yes' in the config turns it on");
    }
}

void run_remove_ruling(const Call *call)
{
    Target target;
    if (!target_find(call, &target)) {
        return;
    }
    const Ruling ruling = ruling_on(call, &target);
    if (rulings_find(&call->admin->rulings, ruling.kind, ruling.subject, call->admin->date)) {
        commit(call, EDIT_REMOVE_RULING, &ruling);
        answer_line(call->answer, "%s is no longer %s", ruling.subject, STATES[ruling.kind]);
    } else {
        answer_failure(call->answer, "%s is not %s", ruling.subject, STATES[ruling.kind]);
    }
    const Ruling *wider = target.range.prefix > 0
                              ? rulings_find_host(&call->admin->rulings, ruling.kind,
                                                  range_first(target.range), call->admin->date)
                              : NULL;
    if (wider) {
        answer_line(call->answer, "but %s is still %s", wider->subject, STATES[ruling.kind]);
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
