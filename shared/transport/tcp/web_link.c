#include "shared/transport/tcp/web_link.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/transport/websocket/envelope.h"

enum { HTTP_PORT = 80 };

static bool starts_with(const char *text, const char *start)
{
    return ascii_same_n(text, start, strlen(start));
}

static bool is_plain(const char *text)
{
    return starts_with(text, "http://") || starts_with(text, "ws://");
}

bool web_link_is_meant(const char *text)
{
    return is_plain(text) || starts_with(text, "https://") || starts_with(text, "wss://");
}

bool web_link_read(const char *text, WebLink *link, Error *error)
{
    if (!is_plain(text)) {
        return FAIL(error, "only a browser speaks TLS: give the server's own http:// link, or its "
                           "HOST:PORT for UDP");
    }
    const char *server = strchr(text, '/') + 2;
    const char *path = server + strcspn(server, "/?#");
    char written[MAX_ADDRESS_TEXT + 1];
    snprintf(written, sizeof written, "%.*s", (int)(path - server), server);
    bool has_port = false;
    if (!address_read(written, &link->server, &has_port, error)) {
        return false;
    }
    link->server.port = has_port ? link->server.port : HTTP_PORT;

    /* The WebSocket is in the page's folder, so its own link gives the same. */
    size_t folder = 0;
    for (size_t i = 0; i < strcspn(path, "?#"); i++) {
        if ((uint8_t)path[i] <= ' ' || i + sizeof "/" WEBSOCKET_PATH >= sizeof link->path) {
            return FAIL(error, "the link's path is too long, or has a space in it");
        }
        folder = path[i] == '/' ? i : folder;
    }
    snprintf(link->path, sizeof link->path, "%.*s/" WEBSOCKET_PATH, (int)folder, path);
    return true;
}
