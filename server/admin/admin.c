#include "server/admin/admin.h"

#include <string.h>

#include "server/admin/access_policy.h"
#include "server/admin/commands.h"

enum { MAX_CHAT_ANSWER_LINES = 40 };

static bool may_run(const Invocation *command)
{
    const Verb *verb = command->line->verb;
    return verb_is_for(verb, command->role) ||
           (verb->right != RIGHT_TO_WATCH &&
            policy_build_right(command->admin, command->person->key.bytes) >= verb->right);
}

static void run(const Invocation *command, const char *caller)
{
    const Verb *verb = command->line->verb;
    if (verb->traits & CONSOLE_ONLY && command->origin != FROM_CONSOLE) {
        answer_failure(command->answer, "'%s' works only on the server's standard input",
                       verb->name);
        return;
    }
    if (!may_run(command)) {
        answer_failure(command->answer, "'%s' is for admins%s", verb->name,
                       verb->right == RIGHT_TO_BUILD ? ", and those whom they let build" : "");
        return;
    }
    if (!(verb->traits & (command->line->text[0] ? UNLOGGED : UNLOGGED | SHOWS_IF_BARE))) {
        log_write(&server_config(command->server)->log, LOG_INFO, "%s ran: %s", caller,
                  command->line->whole);
        recorder_note(server_config(command->server)->recorder, command->line->whole);
    }
    verb->run(command);
}

/* Within a `repeat` or a `shape`, a line that is no command needs no `edit` before it. */
static bool parse_as_edit(Admin *admin, Origin origin, Bytes line, CommandLine *out, Error *error)
{
    if (!multiline_edits_find(&admin->multiline_edits, &(Caller){ .origin = origin })) {
        return false;
    }
    Buffer whole = { 0 };
    buffer_print(&whole, "edit ");
    buffer_append(&whole, line.data, line.size);
    const bool parsed = command_line_parse(VERBS, buffer_bytes(&whole), out, error);
    buffer_free(&whole);
    return parsed;
}

void admin_run(Admin *admin, Origin origin, Bytes line, Answer *answer)
{
    CommandLine parsed;
    Error error;
    if (!command_line_parse(VERBS, line, &parsed, &error) &&
        !parse_as_edit(admin, origin, line, &parsed, &error)) {
        answer_failure(answer, "%s", error.text);
    } else if (parsed.verb) {
        run(&(Invocation){ admin, admin->server, &parsed, answer, origin, NULL, ROLE_ADMIN },
            origin == FROM_CONSOLE ? "the console" : "blupi-tool ctl");
    }
}

/* After what the command said at once, which may be a warning about whom it was aimed at. */
static void complete(Answer *answer, Answer *outcome)
{
    buffer_append(&answer->text, outcome->text.data, outcome->text.size);
    answer->failed = outcome->failed;
    answer->deferred = false;
    buffer_free(&outcome->text);
}

bool admin_collect(Admin *admin, Origin origin, Answer *answer)
{
    server_poll_draft(admin->server);
    if (admin->owed[origin].text.size > 0) {
        complete(answer, &admin->owed[origin]);
        return true;
    }
    const Mailbox mailbox = origin == FROM_CONSOLE ? MAILBOX_CONSOLE : MAILBOX_CONTROL;
    Job job;
    if (!admin->archive || !archive_take(admin->archive, mailbox, &job)) {
        return false;
    }
    complete(answer, &job.answer);
    job_free(&job);
    return true;
}

void admin_finish(const Admin *admin, Answer *answer)
{
    Error trouble;
    if (answer->stored && admin->store && !store_is_working(admin->store, &trouble)) {
        answer_failure(answer, "this holds now, but is not saved: %s", trouble.text);
    }
}

static void tell_answer(Server *server, Addressee player, Bytes text)
{
    for (uint32_t count = 0; text.size > 0; count++) {
        if (count == MAX_CHAT_ANSWER_LINES) {
            server_tell(server, player, "The rest is too long for the chat: use blupi-tool ctl.");
            return;
        }
        const size_t size =
            (size_t)((const uint8_t *)memchr(text.data, '\n', text.size) - text.data);
        char line[MAX_TOLD_BYTES];
        snprintf(line, sizeof line, "%.*s", (int)size, (const char *)text.data);
        server_tell(server, player, line);
        text = (Bytes){ text.data + size + 1, text.size - size - 1 };
    }
}

/* False if it is none of our commands, and so may be one that every player has. */
static bool run_from_chat(Admin *admin, const Person *person, Role role, const char *text)
{
    CommandLine parsed;
    Error error;
    Answer answer = { 0 };
    const bool sound = command_line_parse(VERBS, bytes_of_string(text), &parsed, &error);
    if (!parsed.verb || (role == ROLE_PLAYER && parsed.verb->right == RIGHT_TO_WATCH)) {
        return false;
    }
    if (sound) {
        char caller[NAME_BYTES + sizeof(KeyText) + 16];
        snprintf(caller, sizeof caller, "%s with key %s", person->name,
                 key_to_text(person->key.bytes).text);
        run(&(Invocation){ admin, admin->server, &parsed, &answer, FROM_CHAT, person, role },
            caller);
    } else {
        answer_failure(&answer, "%s", error.text);
    }
    admin_finish(admin, &answer);
    tell_answer(admin->server, person_addressee(person), buffer_bytes(&answer.text));
    buffer_free(&answer.text);
    return strcmp(parsed.verb->name, "help") != 0; /* Both lists are of use. */
}

static bool on_chat(void *context, const Person *person, const char *text)
{
    Admin *admin = context;
    if (text[0] == '/') {
        const Role role = policy_role(admin, person->key.bytes);
        const bool building = server_build_status(admin->server)->phase != BUILD_OFF;
        return (role != ROLE_PLAYER || building) && run_from_chat(admin, person, role, text + 1);
    }
    const Ruling *mute = policy_ruling(admin, RULING_MUTE, person);
    if (mute) {
        char line[MAX_TOLD_BYTES];
        snprintf(line, sizeof line, "You are muted %s", policy_terms(admin, mute).text);
        server_tell(admin->server, person_addressee(person), line);
    }
    return mute != NULL;
}

static bool on_knock(void *context, const PeerInfo *peer, Parting *refusal)
{
    const Admin *admin = context;
    if (admin->stopping) {
        *refusal = admin->parting;
        return false;
    }
    return policy_admits(admin, peer->key, peer->address, refusal);
}

static bool is_staff(void *context, const uint8_t key[KEY_BYTES])
{
    return policy_role(context, key) != ROLE_PLAYER;
}

static BuildRight build_right(void *context, const uint8_t key[KEY_BYTES])
{
    return policy_build_right(context, key);
}

static void on_answer(void *context, const Caller *caller, Answer *answer)
{
    Admin *admin = context;
    if (caller->origin == FROM_CHAT) {
        tell_answer(admin->server, caller->player, buffer_bytes(&answer->text));
    } else {
        buffer_free(&admin->owed[caller->origin].text);
        admin->owed[caller->origin] = *answer;
        *answer = (Answer){ 0 };
    }
}

static bool is_muted(void *context, const Person *person)
{
    return policy_ruling(context, RULING_MUTE, person) != NULL;
}

static bool last_name(void *context, const uint8_t key[KEY_BYTES], char name[NAME_BYTES])
{
    const Admin *admin = context;
    FOR_EACH_PERSON (person, admin->server) {
        if (person_has_key(&person, key)) {
            memcpy(name, person.name, NAME_BYTES);
            return true;
        }
    }
    for (uint32_t i = 0; i < admin->departures.count; i++) {
        const Person *person = &admin->departures.items[i].person;
        if (person_has_key(person, key)) {
            memcpy(name, person->name, NAME_BYTES);
            return true;
        }
    }
    return false;
}

static void on_leave(void *context, const Person *person)
{
    Admin *admin = context;
    departures_add(&admin->departures, person, admin->date);
}

static void on_vote_out(void *context, const Person *person)
{
    policy_vote_out(context, person);
}

static void on_join(void *context, const Person *person)
{
    Admin *admin = context;
    if (admin->motd[0] != '\0') {
        server_tell(admin->server, person_addressee(person), admin->motd);
    }
    /* A bot's key is made for the occasion, and would only fill the table. */
    if (admin->store && !person->automated) {
        StoreEdit edit = { .kind = EDIT_VISIT, .date = admin->date };
        snprintf(edit.visit.key, sizeof edit.visit.key, "%s", key_to_text(person->key.bytes).text);
        snprintf(edit.visit.name, sizeof edit.visit.name, "%s", person->name);
        store_submit(admin->store, &edit);
    }
}

void admin_start(Admin *admin, Date date)
{
    admin->started = date;
    const AdminHooks hooks = {
        .context = admin,
        .admits = on_knock,
        .is_staff = is_staff,
        .is_muted = is_muted,
        .last_name = last_name,
        .joined = on_join,
        .left = on_leave,
        .voted_out = on_vote_out,
        .takes_chat = on_chat,
        .build_right = build_right,
        .answered = on_answer,
    };
    server_set_hooks(admin->server, &hooks);
    admin_update(admin, date);
}

void admin_stop(Admin *admin)
{
    if (admin->server) {
        server_set_hooks(admin->server, &(AdminHooks){ 0 });
    }
    multiline_edits_free(&admin->multiline_edits);
    buffer_free(&admin->owed[FROM_CONSOLE].text);
    buffer_free(&admin->owed[FROM_CONTROL_SOCKET].text);
    rulings_free(&admin->rulings);
}

void admin_update(Admin *admin, Date date)
{
    admin->date = date;
    if (admin->store && store_take_rulings(admin->store, &admin->rulings)) {
        policy_enforce(admin);
    }
    Archive *archive = admin->archive;
    for (Job job; archive && archive_take(archive, MAILBOX_CHAT, &job); job_free(&job)) {
        tell_answer(admin->server, job.caller, buffer_bytes(&job.answer.text));
    }
}

void admin_reloaded(Admin *admin, Answer *outcome)
{
    if (admin->reloader.waiting) {
        admin->reloader.waiting = false;
        on_answer(admin, &admin->reloader.caller, outcome);
    }
    buffer_free(&outcome->text);
}
