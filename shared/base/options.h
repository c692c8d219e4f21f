/* Command lines, from a table that also writes --help and takes a config file's values.
 *
 * Not getopt_long, which is not C11, keeps its state in globals and takes any abbreviation, so that
 * a new flag could break a script. A library would replace only the forty lines that split the
 * words, and need as many to translate the table and to keep our messages. */
#pragma once
#include <stddef.h>

#include "shared/base/bytes.h"
#include "shared/base/number.h"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_WRONG_CALL } ExitStatus;

enum { MAX_WORDS = 256 };

/* Borrowed from argv. */
typedef struct Words {
    const char *items[MAX_WORDS];
    size_t count;
} Words;

/* Exactly one of the targets is set. A target keeps its value unless the flag is given. */
typedef struct Option {
    const char *name;  /* Without the dashes. */
    const char *value; /* What --help calls the value. */
    const char *help;
    bool *flag;
    const char **text;
    Words *list; /* For a flag that may repeat. */
    int32_t *number;
    int32_t min, max; /* For `number`. */
    int32_t scale;    /* For `number`: see NumberRule. 0 means a whole number. */
    size_t *choice;   /* An index into `names`. */
    const char *const *names;
    size_t name_count;
} Option;

typedef struct Command {
    const char *program;
    const char *usage; /* What follows the program's name. */
    const char *about;
    const Option *options;
    size_t option_count;
    size_t min_arguments;
    size_t max_arguments;
    /* If set, it takes any number of words after those, each with its NUL. They are free text, so
     * among them an option is only -h, or two dashes and a letter. */
    Buffer *rest;
} Command;

/* Reads argv[1..]. Returns false when the program should end with `*status`: after --help or
 * --version, or after explaining a wrong call. */
bool options_parse(const Command *command, int argc, char *const *argv, Words *arguments,
                   ExitStatus *status);
/* Gives an option a value, as from a config file. `what` names it in a message. Text is borrowed.
 */
bool option_store(const Option *option, const char *what, const char *value, Error *error);
/* Explains a wrong call that only the program could notice. */
ExitStatus options_wrong_call(const char *program, const char *cause);
/* Reports why the program failed. */
ExitStatus options_failure(const char *program, const Error *error);
