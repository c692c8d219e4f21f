/* The commands of build mode. */
#include "server/admin/target.h"
#include "shared/base/ascii.h"
#include "shared/base/choice.h"

void post_build_action(const Invocation *command, BuildAction action)
{
    Error error;
    action.caller = caller_of(command);
    if (server_post_build_action(command->server, &action, &error)) {
        command->answer->deferred = true;
    } else {
        answer_failure(command->answer, "%s", error.text);
    }
}

/* These two fail the answer if not. */
static bool has_draft(const Invocation *command)
{
    if (server_build_status(command->server)->phase == BUILD_OFF) {
        answer_failure(command->answer, "'%s' works only in build mode: 'mode build' begins it",
                       command->line->verb->name);
    }
    return !command->answer->failed;
}

static bool is_editing(const Invocation *command)
{
    if (server_build_status(command->server)->phase == BUILD_TRIAL) {
        answer_failure(command->answer, "the draft is being played: 'mode build' goes back to it");
    }
    return has_draft(command);
}

static void order_edit(const Invocation *command, EditKind kind, Bytes text)
{
    const Person *person = command->person;
    post_build_action(command, (BuildAction){ BUILD_ACTION_EDIT, .edit = kind, .text = text,
                                              .key = person ? &person->key : NULL,
                                              .author_name = person ? person->name : NULL });
}

static MultilineEdit *find_multiline_edit(const Invocation *command)
{
    const Caller caller = caller_of(command);
    return multiline_edits_find(&command->admin->multiline_edits, &caller);
}

void run_edit(const Invocation *command)
{
    if (!is_editing(command)) {
        return;
    }
    const Caller caller = caller_of(command);
    MultilineEdit *edit = multiline_edits_find(&command->admin->multiline_edits, &caller);
    if (edit && command->admin->date - edit->typed > MULTILINE_SECONDS) {
        buffer_free(&edit->text);
        answer_failure(command->answer, "an earlier 'repeat' or 'shape' never got its 'end': it is "
                                        "dropped, and so is this line");
        return;
    }
    edit = edit ? edit : multiline_edits_begin(&command->admin->multiline_edits, &caller);
    edit->typed = command->admin->date;
    /* Only then is it all read again, which for a long one would hold up the tick. */
    const bool may_end = edit->text.size == 0 || ascii_same_n(command->line->text, "end", 3);
    buffer_print(&edit->text, "%s\n", command->line->text);
    if (edit->text.size > MAX_EDIT_BYTES) {
        answer_failure(command->answer, "an edit has at most %d bytes: all of it is dropped",
                       MAX_EDIT_BYTES);
    } else if (!may_end || edit_lacks_end(buffer_bytes(&edit->text))) {
        answer_line(command->answer, "not applied yet: go on to 'edit end', or 'undo' to drop it");
        return;
    } else {
        order_edit(command, EDIT_APPLY, buffer_bytes(&edit->text));
    }
    buffer_free(&edit->text);
}

void run_undo(const Invocation *command)
{
    MultilineEdit *unfinished = find_multiline_edit(command);
    if (unfinished) {
        buffer_free(&unfinished->text);
        answer_line(command->answer, "dropped the lines that had no 'end' yet");
    } else if (is_editing(command)) {
        order_edit(command, EDIT_UNDO, (Bytes){ 0 });
    }
}

void run_redo(const Invocation *command)
{
    if (is_editing(command)) {
        order_edit(command, EDIT_REDO, (Bytes){ 0 });
    }
}

void run_save(const Invocation *command)
{
    if (!has_draft(command)) {
        return;
    }
    if (find_multiline_edit(command)) {
        answer_failure(command->answer,
                       "a 'repeat' or 'shape' still lacks its 'edit end': 'undo' drops it");
    } else {
        post_build_action(command, (BuildAction){ BUILD_ACTION_SAVE, .name = command->line->text });
    }
}

void run_discard(const Invocation *command)
{
    const bool forced = ascii_same(command->line->text, "unsaved");
    if (!forced && command->line->text[0] != '\0') {
        answer_failure(command->answer, "write: discard [unsaved]");
    } else if (has_draft(command)) {
        post_build_action(command, (BuildAction){ BUILD_ACTION_DISCARD, .forced = forced });
    }
}

void run_authors(const Invocation *command)
{
    if (has_draft(command)) {
        post_build_action(command, (BuildAction){ .kind = BUILD_ACTION_LIST_AUTHORS });
    }
}

/* Someone who left before the server last started is known only to the draft. */
static bool is_known_here(const Invocation *command)
{
    const char *who = command->line->who;
    PublicKey key;
    Person here;
    return key_from_text(who, key.bytes) || server_find_person(command->server, who, &here) ||
           departures_find(&command->admin->departures, who);
}

void run_revert(const Invocation *command)
{
    AdminTarget target;
    BuildAction action = { BUILD_ACTION_EDIT, .edit = EDIT_REVERT };
    if (!is_editing(command)) {
        return;
    }
    if (command->role == ROLE_ADMIN && !is_known_here(command)) {
        action.name = command->line->who;
    } else if (!target_find(command, &target)) {
        return;
    } else if (target.is_address) {
        answer_failure(command->answer, "edits belong to a key, not to an address");
        return;
    } else {
        action.key = &target.key;
    }
    post_build_action(command, action);
}

static Ruling build_ruling(RulingKind kind, const char *subject)
{
    Ruling ruling = { .kind = kind };
    snprintf(ruling.subject, sizeof ruling.subject, "%s", subject);
    return ruling;
}

static void set_builder(const Invocation *command, bool allowed)
{
    AdminTarget target;
    if (!target_find(command, &target)) {
        return;
    }
    if (target.is_address) {
        answer_failure(command->answer, "only a key can be a builder: an address proves nobody");
        return;
    }
    set_ruling(command, build_ruling(RULING_BUILDER, target.subject), allowed);
    set_ruling(command, build_ruling(RULING_ONLOOKER, target.subject), !allowed);
    const bool may = policy_build_right(command->admin, target.key.bytes) != RIGHT_TO_WATCH;
    answer_line(command->answer, "%s may %s", target.subject,
                allowed ? "build"
                : may   ? "still build, as an admin or the host"
                        : "not build");
}

void run_add_builder(const Invocation *command)
{
    set_builder(command, true);
}

void run_remove_builder(const Invocation *command)
{
    set_builder(command, false);
}

static void list_builders(const Invocation *command)
{
    const Rulings *rulings = &command->admin->rulings;
    answer_line(command->answer, "builders: %s", BUILDERS_NAMES[policy_builders(command->admin)]);
    for (const Ruling *item = rulings->items; item < rulings->items + rulings->count; item++) {
        if ((item->kind == RULING_BUILDER && strcmp(item->subject, ANY_BUILDER) != 0) ||
            item->kind == RULING_ONLOOKER) {
            answer_line(command->answer, "%s %s", item->kind == RULING_BUILDER ? "and" : "but not",
                        item->subject);
        }
    }
}

void run_builders(const Invocation *command)
{
    const char *text = command->line->text;
    size_t builders = 0;
    Error error;
    if (text[0] == '\0') {
        list_builders(command);
    } else if (!choice_parse(text, "builders", BUILDERS_NAMES, BUILDERS_COUNT, &builders, &error)) {
        answer_failure(command->answer, "%s", error.text);
    } else {
        set_ruling(command, build_ruling(RULING_BUILDER, ANY_BUILDER),
                   builders == BUILDERS_EVERYONE);
        const Builders setting = server_config(command->server)->builders;
        if (setting != BUILDERS_AS_STORED && setting != builders) {
            server_set_builders(command->server, BUILDERS_AS_STORED);
            answer_line(command->answer,
                        "warning: the settings say %s, and hold again after a restart",
                        BUILDERS_NAMES[setting]);
        }
        list_builders(command);
    }
}
