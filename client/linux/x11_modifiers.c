#include "client/linux/x11_modifiers.h"

#include <SDL_syswm.h>
#include <X11/keysym.h>

static X11Key read_message(SDL_SysWMmsg *message)
{
    XKeyEvent *key = &message->msg.x11.event.xkey;
    if (message->subsystem != SDL_SYSWM_X11 || (key->type != KeyPress && key->type != KeyRelease)) {
        return (X11Key){ .known = false };
    }
    return (X11Key){ .known = true,
                     .ctrl = key->state & ControlMask,
                     .alt_gr = key->state & Mod5Mask,
                     .is_caps_lock = XLookupKeysym(key, 0) == XK_Caps_Lock };
}

void x11_keys_correct(X11Key *latest, SDL_Event *event)
{
    if (latest->known && (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)) {
        SDL_Keysym *key = &event->key.keysym;
        key->mod = (uint16_t)((key->mod & ~(KMOD_CTRL | KMOD_MODE)) |
                              (latest->ctrl ? KMOD_LCTRL : 0) | (latest->alt_gr ? KMOD_MODE : 0));
        key->sym = latest->is_caps_lock ? SDLK_CAPSLOCK : key->sym;
    }
    *latest = event->type == SDL_SYSWMEVENT ? read_message(event->syswm.msg) : (X11Key){ 0 };
}
