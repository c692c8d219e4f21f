/* What a builder's keys and buttons do, and which key does each. */
#pragma once
#include "client/editor/editor.h"
#include "client/editor_ui/icons.h"
#include "client/input/bindings.h"

typedef enum {
    /* A command for each Tool comes first, in their order. */
    COMMAND_SHAPE = TOOL_COUNT,
    COMMAND_PALETTE,
    COMMAND_WORLD,
    COMMAND_STATEMENT,
    COMMAND_HELP,
    /* These are intents. Those from turning to cancelling are offered while they are possible. */
    COMMAND_TURN,
    COMMAND_RAISE,
    COMMAND_LOWER,
    COMMAND_COPY,
    COMMAND_CUT,
    COMMAND_PASTE,
    COMMAND_FILL,
    COMMAND_DELETE,
    COMMAND_CANCEL,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_HOME,
    /* These are the app's to carry out. */
    COMMAND_PLAY,
    COMMAND_CHECK,
    COMMAND_STOP_CHECK,
    COMMAND_SAVE,
    COMMAND_MENU,
    COMMAND_CHAT,
    COMMAND_COUNT,
    COMMAND_NONE = COMMAND_COUNT,
} BuildCommand;

typedef struct CommandRule {
    const char *name;
    const char *help;
    Icon icon;
    SDL_Scancode key; /* On a US keyboard. */
    Intent intent;    /* If command_is_intent. */
} CommandRule;

CommandRule command_rule(BuildCommand command);

static inline bool command_is_intent(BuildCommand command)
{
    return command >= COMMAND_TURN && command <= COMMAND_HOME;
}

typedef struct BuildKeys {
    Bindings flying; /* The player's, less what building has no use for. */
    SDL_Scancode commands[COMMAND_COUNT];
} BuildKeys;

/* A command has the key that bears its letter in the present layout, so that Z undoes wherever Z
 * is. If the player moves with that key it has its US place, or else a spare one. */
BuildKeys build_keys_from(const Bindings *bindings);
BuildCommand build_keys_find(const BuildKeys *keys, SDL_Keysym key);
/* Empty for a command with no key. */
KeyLabel build_keys_label(const BuildKeys *keys, BuildCommand command);
