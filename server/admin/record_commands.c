/* Commands about best times. They need the disk, so their answers follow when it has been asked. */
#include <stdlib.h>
#include <string.h>

#include "server/admin/commands.h"

enum { MAX_NUMBER_DIGITS = 15 };

static void ask(const Call *call, JobKind kind)
{
    static const Mailbox MAILBOXES[] = { [FROM_CONSOLE] = MAILBOX_CONSOLE,
                                         [FROM_CONTROL_SOCKET] = MAILBOX_CONTROL,
                                         [FROM_CHAT] = MAILBOX_CHAT };
    const char *text = call->line->text;
    const size_t digits = strspn(text, "0123456789");
    if (text[digits] != '\0' || digits > MAX_NUMBER_DIGITS) {
        answer_failure(call->answer, "'%s' is not a number from 'records' or 'records boards'",
                       text);
        return;
    }
    Job job = { .kind = kind, .mailbox = MAILBOXES[call->origin] };
    job.number = strtoll(text, NULL, 10);
    if (call->member) {
        job.caller = (Addressee){ call->member->id, call->member->key };
    }
    Archive *archive = call->server->config.archive;
    call->answer->deferred = archive && archive_submit(archive, &job);
    if (!call->answer->deferred) {
        answer_failure(call->answer, "%s",
                       archive ? "the disk is busy: try again" : "this server keeps no best times");
    }
}

void run_list_times(const Call *call)
{
    ask(call, JOB_LIST_TIMES);
}

void run_list_boards(const Call *call)
{
    ask(call, JOB_LIST_BOARDS);
}

void run_export_record(const Call *call)
{
    ask(call, JOB_EXPORT);
}

void run_delete_record(const Call *call)
{
    ask(call, JOB_DELETE);
}
