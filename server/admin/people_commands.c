/* The commands about players, keys and addresses. */
#include "server/admin/duration.h"
#include "server/admin/target.h"
#include "shared/base/unicode_text.h"

static const char *const STATES[RULING_KIND_COUNT] = { "banned", "muted", "an admin", "allowed",
                                                       "a moderator" };

static const char *role_of(const Admin *admin, const Person *person)
{
    if (policy_ruling(admin, RULING_MUTE, person)) {
        return "muted";
    }
    const char *const names[] = { [ROLE_PLAYER] = person->automated ? "bot" : "-",
                                  [ROLE_MODERATOR] = "mod",
                                  [ROLE_ADMIN] = "admin" };
    return names[policy_role(admin, person->key.bytes)];
}

void run_players(const Invocation *command)
{
    answer_line(command->answer, "%4s %-21s %-64s %5s %-5s %s", "no.", "address", "key", "ping",
                "role", "name");
    FOR_EACH_PERSON (person, command->server) {
        char ping[16] = "away";
        if (person.connected) {
            snprintf(ping, sizeof ping, "%d", server_ping(command->server, person.id));
        }
        answer_line(command->answer, "%4u %-21s %s %5s %-5s %s", person.id,
                    address_to_text(person.address).text, key_to_text(person.key.bytes).text, ping,
                    role_of(command->admin, &person), person.name);
    }
}

void run_recent(const Invocation *command)
{
    const Departures *departures = &command->admin->departures;
    answer_line(command->answer, "%-21s %-64s %-11s %s", "address", "key", "ago", "name");
    for (uint32_t i = 0; i < departures->count; i++) {
        const Person *person = &departures->items[i].person;
        answer_line(command->answer, "%-21s %s %-11s %s", address_to_text(person->address).text,
                    key_to_text(person->key.bytes).text,
                    duration_to_text(command->admin->date - departures->items[i].date).text,
                    person->name);
    }
}

void run_kick(const Invocation *command)
{
    AdminTarget target;
    if (!target_find(command, &target)) {
        return;
    }
    const Parting parting = parting_of(FAREWELL_KICKED, command->line->text);
    bool found = false;
    FOR_EACH_PERSON (person, command->server) {
        if (!target_means(&target, &person) || !caller_outranks(command, &person.key)) {
            continue;
        }
        answer_line(command->answer, "kicked %s", person.name);
        server_dismiss(command->server, person.id, &parting);
        found = true;
    }
    if (!found) {
        answer_failure(command->answer, "nobody here has %s", target.subject);
    }
}

static Ruling ruling_on(const Invocation *command, const AdminTarget *target)
{
    const CommandLine *line = command->line;
    Ruling ruling = { .kind = line->verb->ruling,
                      .until = line->seconds ? command->admin->date + line->seconds : 0 };
    memcpy(ruling.subject, target->subject, SUBJECT_BYTES);
    text_clean_string(ruling.note, sizeof ruling.note, line->text);
    return ruling;
}

void set_ruling(const Invocation *command, Ruling ruling, bool holds)
{
    policy_commit(command->admin, holds ? EDIT_PUT_RULING : EDIT_REMOVE_RULING, &ruling);
    command->answer->stored = command->admin->store != NULL;
}

static void describe(const Invocation *command, const Ruling *ruling)
{
    answer_line(command->answer, "%s is %s %s", ruling->subject, STATES[ruling->kind],
                policy_terms(command->admin, ruling).text);
}

void run_add_ruling(const Invocation *command)
{
    AdminTarget target;
    if (!target_find(command, &target)) {
        return;
    }
    const Ruling ruling = ruling_on(command, &target);
    if (target.is_address && ruling_kind_grants(ruling.kind)) {
        answer_failure(command->answer, "only a key can be %s: an address proves nobody",
                       STATES[ruling.kind]);
        return;
    }
    set_ruling(command, ruling, true);
    describe(command, &ruling);
    if (command->line->stray_time) {
        answer_line(command->answer,
                    "warning: this has no end, as what may be a time was taken for "
                    "the reason. A time, such as 30m, goes straight after WHO");
    }
    if (strlen(command->line->text) >= NOTE_BYTES) {
        answer_line(command->answer, "warning: the text was cut to %d bytes", NOTE_BYTES - 1);
    }
    if (ruling.kind == RULING_ALLOW && !command->admin->allow_list) {
        answer_line(command->answer,
                    "the allow list is off: 'allow-list = yes' in the config turns it on");
    }
}

void run_remove_ruling(const Invocation *command)
{
    AdminTarget target;
    if (!target_find(command, &target)) {
        return;
    }
    const Ruling ruling = ruling_on(command, &target);
    if (rulings_find(&command->admin->rulings, ruling.kind, ruling.subject, command->admin->date)) {
        set_ruling(command, ruling, false);
        answer_line(command->answer, "%s is no longer %s", ruling.subject, STATES[ruling.kind]);
    } else {
        answer_failure(command->answer, "%s is not %s", ruling.subject, STATES[ruling.kind]);
    }
    const Ruling *wider = target.range.prefix > 0
                              ? rulings_find_host(&command->admin->rulings, ruling.kind,
                                                  range_first(target.range), command->admin->date)
                              : NULL;
    if (wider) {
        answer_line(command->answer, "but %s is still %s", wider->subject, STATES[ruling.kind]);
    }
}

void run_list_rulings(const Invocation *command)
{
    const Rulings *rulings = &command->admin->rulings;
    bool any = false;
    for (uint32_t i = 0; i < rulings->count; i++) {
        const Ruling *ruling = &rulings->items[i];
        if (ruling->kind == command->line->verb->ruling &&
            ruling_holds(ruling, command->admin->date)) {
            describe(command, ruling);
            any = true;
        }
    }
    if (!any) {
        answer_line(command->answer, "nobody is %s", STATES[command->line->verb->ruling]);
    }
}
