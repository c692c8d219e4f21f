#include "shared/transport/websocket/web_url.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/memory.h"
#include "shared/transport/websocket/envelope.h"

enum { HTTP_PORT = 80 };

static const char SCHEME_END[] = "://";

WebScheme web_url_scheme(const char *text)
{
    static const struct {
        const char *name;
        WebScheme scheme;
    } SCHEMES[] = {
        { "http", SCHEME_HTTP }, { "ws", SCHEME_WS }, { "https", SCHEME_TLS }, { "wss", SCHEME_TLS }
    };
    const char *end = strstr(text, SCHEME_END);
    for (size_t i = 0; end && i < COUNT_OF(SCHEMES); i++) {
        const size_t size = strlen(SCHEMES[i].name);
        if ((size_t)(end - text) >= size && ascii_same_n(end - size, SCHEMES[i].name, size)) {
            return SCHEMES[i].scheme;
        }
    }
    return SCHEME_OTHER;
}

bool web_url_read(const char *text, WebUrl *link, Error *error)
{
    const WebScheme scheme = web_url_scheme(text);
    if (scheme != SCHEME_HTTP && scheme != SCHEME_WS) {
        return FAIL(error, "only a browser follows a link that is not http:// or ws://");
    }
    bool has_port = false;
    if (!address_read(text, &link->server, &has_port, error)) {
        return false;
    }
    link->server.port = has_port ? link->server.port : HTTP_PORT;

    /* The WebSocket is in the page's folder, so its own link gives the same. */
    const char *server = strstr(text, SCHEME_END) + strlen(SCHEME_END);
    const char *path = server + strcspn(server, "/?#");
    size_t folder = 0;
    for (size_t i = 0; (uint8_t)path[i] > ' ' && path[i] != '?' && path[i] != '#'; i++) {
        folder = path[i] == '/' ? i : folder;
    }
    if (folder + sizeof "/" WEBSOCKET_PATH > sizeof link->path) {
        return FAIL(error, "the link's path is too long");
    }
    snprintf(link->path, sizeof link->path, "%.*s/" WEBSOCKET_PATH, (int)folder, path);
    return true;
}
