/* What the page asks of C: see page/client.js. */
#include <SDL.h>
#include <emscripten.h>

#include "client/connect/connection.h"
#include "client/web/tab.h"
#include "shared/platform/file.h"
#include "shared/transport/identity.h"

enum { MOST_PASTED_BYTES = 4096, MAX_KEY_FILE_BYTES = 1 << 16 };

void web_frame(void);
void web_text(const char *text);
void web_compose(const char *text);
void web_drop(const char *path);
void web_end_drop(void);
void web_make_key(void);
bool web_is_key_file(const char *path);

EMSCRIPTEN_KEEPALIVE void web_frame(void)
{
    tab_run_frame();
}

/* Typed, composed or pasted. An event holds only a few characters. */
EMSCRIPTEN_KEEPALIVE void web_text(const char *text)
{
    for (size_t sent = 0; text[sent] != '\0' && sent < MOST_PASTED_BYTES;) {
        SDL_Event event = { .type = SDL_TEXTINPUT };
        sent += SDL_utf8strlcpy(event.text.text, text + sent, sizeof event.text.text);
        SDL_PushEvent(&event);
    }
}

/* What an input method has so far. Whoever takes the event frees its text. */
EMSCRIPTEN_KEEPALIVE void web_compose(const char *text)
{
    char *copy = NULL;
    if (SDL_asprintf(&copy, "%s", text) >= 0) {
        const Sint32 caret = (Sint32)SDL_utf8strlen(text);
        SDL_PushEvent(
            &(SDL_Event){ .editExt = { SDL_TEXTEDITING_EXT, .text = copy, .start = caret } });
    }
}

/* As a window tells of files that are dropped on it. Whoever takes the event frees the path. */
EMSCRIPTEN_KEEPALIVE void web_drop(const char *path)
{
    SDL_Event event = { .type = SDL_DROPFILE };
    if (SDL_asprintf(&event.drop.file, "%s", path) >= 0) {
        SDL_PushEvent(&event);
    }
}

EMSCRIPTEN_KEEPALIVE void web_end_drop(void)
{
    SDL_PushEvent(&(SDL_Event){ .type = SDL_DROPCOMPLETE });
}

EMSCRIPTEN_KEEPALIVE void web_make_key(void)
{
    Identity identity;
    Error ignored; /* A damaged key is reported on joining. */
    identity_load("/data", PLAYER_KEY_FILE, &identity, &ignored);
}

EMSCRIPTEN_KEEPALIVE bool web_is_key_file(const char *path)
{
    Buffer file = { 0 };
    Identity identity;
    Error error;
    const bool good = file_read(path, MAX_KEY_FILE_BYTES, &file, &error) &&
                      identity_parse(path, buffer_bytes(&file), &identity, &error);
    buffer_free(&file);
    return good;
}
