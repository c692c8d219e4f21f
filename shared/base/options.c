#include "shared/base/options.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/choice.h"

static void print_option(const char *name, const char *value, const char *help)
{
    char left[64];
    snprintf(left, sizeof left, "--%s %s", name, value ? value : "");
    printf("  %-22s %s\n", left, help);
}

static void print_help(const Command *command)
{
    printf("Usage: %s %s\n\n%s\n\nOptions:\n", command->program, command->usage, command->about);
    for (size_t i = 0; i < command->option_count; i++) {
        const Option *option = &command->options[i];
        print_option(option->name, option->value, option->help);
    }
    print_option("help", NULL, "Show this text");
    print_option("version", NULL, "Show the version");
}

static bool add_word(Words *words, const char *word, const char *what, Error *error)
{
    if (words->count == MAX_WORDS) {
        return FAIL(error, "%s: more than %d were given", what, MAX_WORDS);
    }
    words->items[words->count++] = word;
    return true;
}

bool option_store(const Option *option, const char *what, const char *value, Error *error)
{
    if (option->flag) {
        *option->flag = true;
        return !value || FAIL(error, "%s takes no value", what);
    }
    if (!value) {
        return FAIL(error, "%s needs a value: %s", what, option->value);
    }
    if (option->number) {
        const NumberRule rule = { what, option->min, option->max,
                                  option->scale ? option->scale : 1 };
        return number_parse(value, rule, option->number, error);
    }
    if (option->choice) {
        return choice_parse(value, what, option->names, option->name_count, option->choice, error);
    }
    if (option->list) {
        return add_word(option->list, value, what, error);
    }
    *option->text = value;
    return true;
}

/* Reads the option at argv[*at], and moves on to its value if that is a word of its own. */
static bool read_option(const Command *command, int argc, char *const *argv, int *at, Error *error)
{
    const char *word = argv[*at];
    const size_t size = strcspn(word, "=");
    for (size_t i = 0; word[1] == '-' && i < command->option_count; i++) {
        const Option *option = &command->options[i];
        if (strlen(option->name) + 2 == size && strncmp(word + 2, option->name, size - 2) == 0) {
            const char *value = word[size] == '=' ? word + size + 1 : NULL;
            if (!value && !option->flag && *at + 1 < argc) {
                value = argv[++*at];
            }
            char what[64];
            snprintf(what, sizeof what, "--%s", option->name);
            return option_store(option, what, value, error);
        }
    }
    return FAIL(error, "unknown option '%.*s'", (int)size, word);
}

static bool is_option_in_text(const char *word)
{
    return strcmp(word, "-h") == 0 ||
           (strncmp(word, "--", 2) == 0 && (word[2] == '\0' || (word[2] >= 'a' && word[2] <= 'z')));
}

bool options_parse(const Command *command, int argc, char *const *argv, Words *arguments,
                   ExitStatus *status)
{
    *status = STATUS_OK;
    arguments->count = 0;
    Error error;
    bool good = true;
    bool options_ended = false;
    for (int at = 1; good && at < argc; at++) {
        const char *word = argv[at];
        if (command->rest && arguments->count == command->max_arguments &&
            (options_ended || !is_option_in_text(word))) {
            buffer_append(command->rest, word, strlen(word) + 1);
        } else if (options_ended || word[0] != '-' || word[1] == '\0') {
            good = arguments->count < command->max_arguments
                       ? add_word(arguments, word, "arguments", &error)
                       : FAIL(&error, "unexpected argument '%s'", word);
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            print_help(command);
            return false;
        } else if (strcmp(word, "--version") == 0) {
            printf("%.*s %s\n", (int)strcspn(command->program, " "), command->program,
                   BLUPI_VERSION);
            return false;
        } else {
            good = read_option(command, argc, argv, &at, &error);
        }
    }
    if (good && arguments->count < command->min_arguments) {
        good = FAIL(&error, "an argument is missing: %s %s", command->program, command->usage);
    }
    if (!good) {
        *status = options_wrong_call(command->program, error.text);
    }
    return good;
}

ExitStatus options_wrong_call(const char *program, const char *cause)
{
    fprintf(stderr, "%s: %s\nTry '%s --help'.\n", program, cause, program);
    return STATUS_WRONG_CALL;
}

ExitStatus options_failure(const char *program, const Error *error)
{
    fprintf(stderr, "%s: %s\n", program, error->text);
    return STATUS_FAILED;
}
