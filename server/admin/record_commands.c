/* Commands about best times. They need the disk, so their answers follow when it has been asked. */
#include <stdlib.h>
#include <string.h>

#include "server/admin/target.h"

enum { MAX_NUMBER_DIGITS = 15 };

static void ask(const Invocation *command, Job job)
{
    static const Mailbox MAILBOXES[] = { [FROM_CONSOLE] = MAILBOX_CONSOLE,
                                         [FROM_CONTROL_SOCKET] = MAILBOX_CONTROL,
                                         [FROM_CHAT] = MAILBOX_CHAT };
    const char *text = command->line->text;
    const size_t digits = strspn(text, "0123456789");
    if (text[digits] != '\0' || digits > MAX_NUMBER_DIGITS) {
        answer_failure(command->answer, "'%s' is not a number from 'records' or 'records boards'",
                       text);
        return;
    }
    job.mailbox = MAILBOXES[command->origin];
    job.number = strtoll(text, NULL, 10);
    job.caller = caller_of(command).player;
    Archive *archive = command->admin->archive;
    command->answer->deferred = archive && archive_submit(archive, &job);
    if (!command->answer->deferred) {
        answer_failure(command->answer, "%s",
                       archive ? "the disk is busy: try again" : "this server keeps no best times");
    }
}

void run_list_times(const Invocation *command)
{
    ask(command, (Job){ .kind = JOB_LIST_TIMES });
}

void run_list_boards(const Invocation *command)
{
    ask(command, (Job){ .kind = JOB_LIST_BOARDS });
}

void run_export_record(const Invocation *command)
{
    ask(command, (Job){ .kind = JOB_EXPORT });
}

void run_delete_record(const Invocation *command)
{
    ask(command, (Job){ .kind = JOB_DELETE });
}

void run_purge_records(const Invocation *command)
{
    AdminTarget target;
    if (!target_find(command, &target)) {
        return;
    }
    if (target.is_address) {
        answer_failure(command->answer, "times belong to keys, not addresses: see 'records'");
        return;
    }
    ask(command, (Job){ .kind = JOB_PURGE, .key = target.key });
}
