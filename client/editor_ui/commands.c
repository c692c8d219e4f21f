#include "client/editor_ui/commands.h"

#include "shared/base/memory.h"

static const char RAISING_HELP[] =
    "What you hold or have chosen, or else the level that you build at";

static const CommandRule RULES[COMMAND_COUNT] = {
    [TOOL_PLACE] = { .icon = ICON_PLACE, .key = SDL_SCANCODE_B },
    [TOOL_ERASE] = { .icon = ICON_ERASE, .key = SDL_SCANCODE_N },
    [TOOL_PAINT] = { .icon = ICON_PAINT, .key = SDL_SCANCODE_M },
    [TOOL_SELECT] = { .icon = ICON_SELECT, .key = SDL_SCANCODE_L },
    [TOOL_WIRE] = { .icon = ICON_WIRE, .key = SDL_SCANCODE_J },
    [TOOL_PICK] = { .icon = ICON_PICK, .key = SDL_SCANCODE_I },
    [COMMAND_SHAPE] = { "Next shape", "What a drag makes", .key = SDL_SCANCODE_T },
    [COMMAND_PALETTE] = { "Palette", "Every block and object", ICON_PALETTE,
                          .key = SDL_SCANCODE_TAB },
    [COMMAND_WORLD] = { "World", "Its name, sky, camera, movement and size", ICON_WORLD,
                        .key = SDL_SCANCODE_U },
    [COMMAND_STATEMENT] = { "Type", "Any one line of a .world file", ICON_PROMPT,
                            .key = SDL_SCANCODE_SLASH },
    [COMMAND_HELP] = { "Help", "What the mouse and the keys do", ICON_HELP, .key = SDL_SCANCODE_H },
    [COMMAND_TURN] = { "Turn", "A quarter turn to the right", .key = SDL_SCANCODE_R, INTENT_TURN },
    [COMMAND_RAISE] = { "Raise", RAISING_HELP, .key = SDL_SCANCODE_E, INTENT_RAISE },
    [COMMAND_LOWER] = { "Lower", RAISING_HELP, .key = SDL_SCANCODE_Q, INTENT_LOWER },
    [COMMAND_COPY] = { "Copy", "Keep what is selected, to paste it", .key = SDL_SCANCODE_C,
                       INTENT_COPY },
    [COMMAND_CUT] = { "Cut", "Copy what is selected, and remove it", .key = SDL_SCANCODE_X,
                      INTENT_CUT },
    [COMMAND_PASTE] = { "Paste", "Take up what you copied. A click puts it down",
                        .key = SDL_SCANCODE_V, INTENT_PASTE },
    [COMMAND_FILL] = { "Fill", "Fill the selection with the block in hand", .key = SDL_SCANCODE_F,
                       INTENT_FILL },
    [COMMAND_DELETE] = { "Delete", "Remove what is selected", .key = SDL_SCANCODE_DELETE,
                         INTENT_DELETE },
    [COMMAND_CANCEL] = { "Cancel", "Go back a step", .intent = INTENT_CANCEL },
    [COMMAND_UNDO] = { "Undo", "Take back your own last edit", ICON_UNDO, SDL_SCANCODE_Z,
                       INTENT_UNDO },
    [COMMAND_REDO] = { "Redo", "Do again what you took back", ICON_REDO, SDL_SCANCODE_Y,
                       INTENT_REDO },
    [COMMAND_HOME] = { "To the start", "Fly back to the spawn", .key = SDL_SCANCODE_HOME,
                       INTENT_GO_HOME },
    [COMMAND_PLAY] = { "Play", "Try it from here. The same key comes back", ICON_PLAY,
                       .key = SDL_SCANCODE_P },
    [COMMAND_CHECK] = { "Check", "Find out whether the level can be finished", ICON_CHECK,
                        .key = SDL_SCANCODE_K },
    [COMMAND_STOP_CHECK] = { "Close", "Put the check away", .icon = ICON_CLOSE },
    [COMMAND_SAVE] = { "Save", "Save it among your worlds, to play or share", ICON_SAVE,
                       .key = SDL_SCANCODE_O },
    [COMMAND_MENU] = { "Menu", "Friends, settings and leaving", .icon = ICON_MENU },
    [COMMAND_CHAT] = { "Chat", "Say something", .icon = ICON_CHAT },
};

CommandRule command_rule(BuildCommand command)
{
    CommandRule rule = RULES[command];
    if (command < COMMAND_SHAPE) {
        rule.name = TOOL_NAMES[command];
        rule.help = TOOL_HELP[command];
    }
    return rule;
}

static BuildCommand command_at(const BuildKeys *keys, SDL_Scancode key)
{
    BuildCommand command = 0;
    while (command < COMMAND_COUNT && (!key || keys->commands[command] != key)) {
        command++;
    }
    return command;
}

/* A control that has two keys can spare one, unless it is one of those that the hand rests on. */
static bool can_spare(const Bindings *bindings, SDL_Scancode key)
{
    const Control control = bindings_find(bindings, key);
    return control == CONTROL_NONE ||
           (control > CONTROL_STRAFE_RIGHT && control != CONTROL_JUMP && control != CONTROL_CHAT &&
            bindings->keys[control][1] != SDL_SCANCODE_UNKNOWN);
}

static bool lacks_key(const BuildKeys *keys, BuildCommand command)
{
    return RULES[command].key && !keys->commands[command];
}

static void offer(BuildKeys *keys, const Bindings *in_play, BuildCommand command, SDL_Scancode key)
{
    /* The key that plays must also come back, so play can have no use for it. */
    const bool vacant = command == COMMAND_PLAY ? bindings_find(in_play, key) == CONTROL_NONE
                                                : can_spare(&keys->flying, key);
    if (key && vacant && lacks_key(keys, command) && command_at(keys, key) == COMMAND_NONE) {
        keys->commands[command] = key;
        bindings_release(&keys->flying, key);
    }
}

static SDL_Scancode key_with_letter_of(SDL_Scancode place)
{
    return place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z
               ? SDL_GetScancodeFromKey(SDLK_a + (int32_t)(place - SDL_SCANCODE_A))
               : place;
}

BuildKeys build_keys_from(const Bindings *bindings)
{
    static const Control UNUSED[] = { CONTROL_ACTION, CONTROL_RESPAWN, CONTROL_SCORES,
                                      CONTROL_EMOTES };
    BuildKeys keys = { .flying = *bindings };
    for (size_t i = 0; i < COUNT_OF(UNUSED); i++) {
        keys.flying.keys[UNUSED[i]][0] = keys.flying.keys[UNUSED[i]][1] = SDL_SCANCODE_UNKNOWN;
    }
    for (BuildCommand command = 0; command < COMMAND_COUNT; command++) {
        /* These two are a pair, on either side of the key that goes forward. */
        const bool by_place = command == COMMAND_RAISE || command == COMMAND_LOWER;
        const SDL_Scancode place = RULES[command].key;
        offer(&keys, bindings, command, by_place ? place : key_with_letter_of(place));
    }
    for (BuildCommand command = 0; command < COMMAND_COUNT; command++) {
        offer(&keys, bindings, command, RULES[command].key);
    }
    for (BuildCommand command = 0; command < COMMAND_COUNT; command++) {
        for (SDL_Scancode key = SDL_SCANCODE_A;
             key <= SDL_SCANCODE_SLASH && lacks_key(&keys, command); key++) {
            const bool has_character = key <= SDL_SCANCODE_Z || key >= SDL_SCANCODE_MINUS;
            if (has_character && key != SDL_SCANCODE_NONUSHASH &&
                bindings_find(&keys.flying, key) == CONTROL_NONE) {
                offer(&keys, bindings, command, key);
            }
        }
    }
    return keys;
}

BuildCommand build_keys_find(const BuildKeys *keys, SDL_Keysym key)
{
    const BuildCommand command = command_at(keys, key.scancode);
    if (command != COMMAND_NONE || bindings_find(&keys->flying, key.scancode) != CONTROL_NONE) {
        return command;
    }
    /* A laptop may have no Delete. */
    return key.sym == SDLK_BACKSPACE ? COMMAND_DELETE : command_at(keys, key_namesake(key));
}

KeyLabel build_keys_label(const BuildKeys *keys, BuildCommand command)
{
    if (command == COMMAND_CANCEL || command == COMMAND_MENU) {
        return (KeyLabel){ "Esc" };
    }
    if (command == COMMAND_CHAT) {
        return bindings_label(&keys->flying, CONTROL_CHAT);
    }
    const SDL_Scancode key = keys->commands[command];
    if (key == SDL_SCANCODE_DELETE) {
        return (KeyLabel){ "Del" };
    }
    return key ? key_label(key) : (KeyLabel){ "" };
}
