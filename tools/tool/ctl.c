#include <stdio.h>
#include <string.h>

#include "server/control/command_size.h"
#include "server/control/ctl_client.h"
#include "tools/tool/commands.h"

/* The shell has taken the quotes off a name with spaces, so they are put back. */
static bool join_words(const Words *words, Buffer *line, Error *error)
{
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        if (strchr(word, '\n')) {
            return FAIL(error, "a command must be one line");
        }
        const size_t quotes = i > 0 && strchr(word, ' ') && !strchr(word, '"');
        buffer_append(line, " \"", i > 0 ? 1 + quotes : 0);
        buffer_append(line, word, strlen(word));
        buffer_append(line, "\"", quotes);
    }
    return true;
}

static ExitStatus send_line(const char *program, const CtlRequest *call)
{
    Buffer reply;
    Error error;
    ExitStatus status = STATUS_OK;
    if (ctl_send(call, &reply, &error)) {
        status = reply.data[0] == CONTROL_DONE ? STATUS_OK : STATUS_FAILED;
        fwrite(reply.data + 1, 1, reply.size - 1, status == STATUS_OK ? stdout : stderr);
    } else {
        status = options_failure(program, &error);
    }
    buffer_free(&reply);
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
    const Command command = {
        .program = "blupi-tool ctl",
        .usage = "[OPTIONS] COMMAND...",
        .about = "Sends a command of up to 511 bytes to a running server, and prints the answer.\n"
                 "'help' lists them.",
        .options = options,
        .option_count = sizeof options / sizeof options[0],
        .min_arguments = 1,
        .max_arguments = MAX_WORDS,
    };
    Words words;
    Buffer line = { 0 };
    ExitStatus status = STATUS_OK;
    Error error;
    if (!options_parse(&command, argc, argv, &words, &status)) {
        return status;
    }
    if (!join_words(&words, &line, &error)) {
        status = options_wrong_call(command.program, error.text);
    } else if (!command_fits(buffer_bytes(&line), &error)) {
        status = options_failure(command.program, &error);
    } else {
        buffer_append(&line, "\n", 1);
        status = send_line(command.program, &(CtlRequest){ data_dir, port, buffer_bytes(&line) });
    }
    buffer_free(&line);
    return status;
}
