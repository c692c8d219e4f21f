#include "server/app/web_settings.h"

#include "server/web/site.h"
#include "shared/transport/udp/local_addresses.h"
#include "shared/transport/udp/name_lookup.h"

static bool add_proxy(Proxies *proxies, const char *text, Error *error)
{
    HostAndPort parts;
    return settings_split_proxy(text, &parts, error) &&
           (proxies->count < MAX_PROXIES || FAIL(error, "at most %d proxies", MAX_PROXIES)) &&
           address_resolve(parts.host, &proxies->hosts[proxies->count++], error);
}

bool configure_web(const Settings *settings, WebServerConfig *config, Error *error)
{
    HostAndPort parts;
    if (!settings_split_listener("web", settings->web, &parts, error)) {
        return false;
    }
    config->address.port = parts.port;
    config->root = settings->web_root;
    bool good = address_resolve(parts.host, &config->address.host, error);
    for (size_t i = 0; good && i < settings->web_proxies.count; i++) {
        good = add_proxy(&config->proxies, settings->web_proxies.items[i], error);
    }
    return (good && site_exists(config->root, error)) || FAIL(error, "web: %s", error->text);
}

LinkText web_announce(const Transport *web, const Log *log)
{
    const Address address = web_server_address(web);
    const Interfaces own =
        address.host == 0 ? interfaces_list() : (Interfaces){ { address.host }, .count = 1 };
    LinkText first = { "" };
    for (uint32_t i = 0; i < own.count; i++) {
        const LinkText link = address_to_link((Address){ own.own[i], address.port });
        log_write(log, LOG_INFO, "friends can join in a browser at %s", link.text);
        first = i == 0 ? link : first;
    }
    return first;
}
