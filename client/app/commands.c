#include "client/app/commands.h"

#include <SDL.h>

static void set_typing(Commands *commands, bool typing)
{
    *commands = (Commands){ .typing = typing, .quit = commands->quit };
    /* Only while typing, or an input method would swallow the keys that move the player. */
    (typing ? SDL_StartTextInput : SDL_StopTextInput)();
}

/* Editing keys go by what is written on them, not by where they are. */
static void press_while_typing(Commands *commands, Session *session, const SDL_KeyboardEvent *event)
{
    const SDL_Keycode key = event->keysym.sym;
    if ((key == SDLK_RETURN || key == SDLK_KP_ENTER) && !event->repeat) {
        if (commands->line.text[0]) {
            session_say(session, commands->line.text);
        }
        set_typing(commands, false);
    } else if (key == SDLK_ESCAPE) {
        set_typing(commands, false);
    } else if (key == SDLK_BACKSPACE) {
        line_editor_erase(&commands->line);
    } else if (key == SDLK_v && event->keysym.mod & KMOD_CTRL) {
        char *pasted = SDL_GetClipboardText();
        line_editor_type(&commands->line, pasted ? pasted : "");
        SDL_free(pasted);
    }
}

static void press_while_playing(Commands *commands, Session *session, SDL_Scancode key)
{
    const Control control = keyboard_press(&commands->keyboard, key);
    if (control == CONTROL_CHAT) {
        set_typing(commands, true);
    } else if (control == CONTROL_VOTE_YES || control == CONTROL_VOTE_NO) {
        session_say(session, control == CONTROL_VOTE_YES ? "/yes" : "/no");
    }
}

void commands_poll(Commands *commands, Session *session)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) {
            commands->quit = true;
        } else if (event.type == SDL_KEYDOWN && commands->typing) {
            press_while_typing(commands, session, &event.key);
        } else if (event.type == SDL_KEYDOWN && !event.key.repeat) {
            press_while_playing(commands, session, event.key.keysym.scancode);
        } else if (event.type == SDL_KEYUP) {
            keyboard_release(&commands->keyboard, event.key.keysym.scancode);
        } else if (event.type == SDL_TEXTINPUT && commands->typing) {
            line_editor_type(&commands->line, event.text.text);
        } else if (event.type == SDL_WINDOWEVENT &&
                   event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            commands->keyboard = (Keyboard){ 0 };
        }
    }
}
