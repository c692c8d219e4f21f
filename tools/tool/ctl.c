#include <stdio.h>
#include <string.h>

#include "server/control/command_size.h"
#include "server/control/ctl_client.h"
#include "shared/base/unicode_text.h"
#include "tools/tool/commands.h"

/* The shell has taken the quotes off a name with spaces, so if `quoting` they are put back. */
static void append_words(Buffer *line, Bytes words, bool quoting)
{
    for (size_t at = 0; at < words.size;) {
        const char *word = (const char *)words.data + at;
        const size_t size = strlen(word);
        const size_t quotes = quoting && strchr(word, ' ') && !strchr(word, '"');
        buffer_append(line, " \"", 1 + quotes);
        buffer_append(line, word, size);
        buffer_append(line, "\"", quotes);
        at += size + 1;
    }
}

static ExitStatus send_line(const char *program, CtlRequest call, Buffer *line)
{
    Buffer reply = { 0 };
    Error error;
    ExitStatus status = STATUS_OK;
    const bool fits = command_fits(buffer_bytes(line), &error);
    buffer_append(line, "\n", 1);
    call.line = buffer_bytes(line);
    if (fits && ctl_send(&call, &reply, &error)) {
        status = reply.data[0] == CONTROL_DONE ? STATUS_OK : STATUS_FAILED;
        fwrite(reply.data + 1, 1, reply.size - 1, status == STATUS_OK ? stdout : stderr);
    } else {
        status = options_failure(program, &error);
    }
    buffer_free(&reply);
    return status;
}

/* Line by line, as they would be typed, up to the first that fails. */
static ExitStatus send_statement(const char *program, CtlRequest call, Buffer *statement)
{
    buffer_append(statement, " ", 2); /* With its NUL. A bare `edit` is then one blank line. */
    ExitStatus status = STATUS_OK;
    Buffer line = { 0 };
    char *rest = (char *)statement->data;
    for (const char *piece; status == STATUS_OK && (piece = text_cut_piece(&rest, "\n"));) {
        const bool blank = piece[strspn(piece, " \t\r")] == '\0';
        if (!blank || (line.size == 0 && *rest == '\0')) {
            line.size = 0;
            buffer_print(&line, "edit %s", piece);
            status = send_line(program, call, &line);
        }
    }
    buffer_free(&line);
    return status;
}

static ExitStatus send_command(const char *program, CtlRequest call, const char *verb, Bytes rest)
{
    const bool is_edit = command_is_edit(bytes_of_string(verb));
    Buffer line = { 0 };
    buffer_print(&line, "%s", verb + (is_edit ? strlen("edit") : 0));
    append_words(&line, rest, !is_edit);
    ExitStatus status = STATUS_OK;
    if (is_edit) {
        status = send_statement(program, call, &line);
    } else if (line.size > 0 && memchr(line.data, '\n', line.size)) {
        status = options_wrong_call(program, "a command must be one line");
    } else {
        status = send_line(program, call, &line);
    }
    buffer_free(&line);
    return status;
}

ExitStatus command_ctl(int argc, char *const *argv)
{
    const char *data_dir = NULL;
    int32_t port = ANY_PORT;
    const Option options[] = {
        { "data-dir", "DIR", "The server's data folder (default: ~/.local/share/blupi)",
          .text = &data_dir },
        { "port", "N", "Which server, if several share the folder; 0 is a game played alone",
          .number = &port, .max = UINT16_MAX },
    };
    Buffer rest = { 0 };
    const Command command = {
        .program = "blupi-tool ctl",
        .usage = "[OPTIONS] COMMAND...",
        .about = "Sends a command to a running server, and prints the answer. 'help' lists them.\n"
                 "It may have 511 bytes, and the statement of an 'edit' 4095.",
        .options = options,
        .option_count = sizeof options / sizeof options[0],
        .min_arguments = 1,
        .max_arguments = 1,
        .rest = &rest,
    };
    Words verb;
    ExitStatus status = STATUS_OK;
    if (options_parse(&command, argc, argv, &verb, &status)) {
        status = send_command(command.program, (CtlRequest){ data_dir, .port = port },
                              verb.items[0], buffer_bytes(&rest));
    }
    buffer_free(&rest);
    return status;
}
