#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/control/command_size.h"
#include "server/control/ctl_client.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "tools/tool/commands.h"

/* How many words an option of ours takes up, or 0 if it is none. */
static int option_size(const char *word)
{
    const size_t size = strcspn(word, "=");
    const bool ours = (size == strlen("--port") && strncmp(word, "--port", size) == 0) ||
                      (size == strlen("--data-dir") && strncmp(word, "--data-dir", size) == 0);
    return ours ? 1 + (word[size] == '\0') : 0;
}

/* A statement has numbers such as -4, which are no options, and goes as it was typed. Takes it out
 * of the arguments, and returns how many are left. */
static int take_statement(int argc, char **argv, Buffer *statement)
{
    int verb = 1;
    while (verb < argc && option_size(argv[verb]) > 0) {
        verb += option_size(argv[verb]);
    }
    verb += verb < argc && strcmp(argv[verb], "--") == 0;
    if (verb >= argc || !command_is_edit((Bytes){ (uint8_t *)argv[verb], strlen(argv[verb]) })) {
        return argc;
    }
    buffer_print(statement, "%s ", argv[verb] + strlen("edit"));
    int kept = verb + 1;
    for (int at = verb + 1, owed = 0; at < argc; at++) {
        owed = owed > 0 ? owed : option_size(argv[at]);
        if (owed > 0) {
            argv[kept++] = argv[at];
            owed--;
        } else if (at > verb + 1 || strcmp(argv[at], "--") != 0) {
            buffer_print(statement, "%s ", argv[at]);
        }
    }
    return kept;
}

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
    buffer_append(statement, "", 1);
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
        .about = "Sends a command to a running server, and prints the answer. 'help' lists them.\n"
                 "It may have 511 bytes, and the statement of an 'edit' 4095.",
        .options = options,
        .option_count = sizeof options / sizeof options[0],
        .min_arguments = 1,
        .max_arguments = MAX_WORDS,
    };
    Words words;
    Buffer line = { 0 };
    ExitStatus status = STATUS_OK;
    Error error;
    char **arguments = (char **)memory_new((size_t)argc + 1, sizeof *arguments);
    memcpy((void *)arguments, (const void *)argv, (size_t)argc * sizeof *arguments);
    argc = take_statement(argc, arguments, &line);
    const bool parsed = options_parse(&command, argc, arguments, &words, &status);
    const CtlRequest call = { data_dir, .port = port };
    if (parsed && line.size > 0) {
        status = send_statement(command.program, call, &line);
    } else if (parsed && join_words(&words, &line, &error)) {
        status = send_line(command.program, call, &line);
    } else if (parsed) {
        status = options_wrong_call(command.program, error.text);
    }
    free((void *)arguments);
    buffer_free(&line);
    return status;
}
