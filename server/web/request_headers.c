#include "server/web/request_headers.h"

#include <arpa/inet.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/ascii.h"
#include "shared/base/bytes.h"

enum { SITE_BYTES = 48 / 8, NETWORK_BYTES = 64 / 8, MAPPED_AT = 12 };

static const char SPACES[] = " \t";
static const uint32_t STAND_IN_RANGE = 0xF0000000;

bool proxies_include(const Proxies *proxies, uint32_t host)
{
    for (uint32_t i = 0; i < proxies->count; i++) {
        if (proxies->hosts[i] == host) {
            return true;
        }
    }
    return false;
}

static uint32_t hash_prefix(const struct in6_addr *address, size_t size)
{
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash(hash, sizeof hash, address->s6_addr, size, NULL, 0);
    return load_u32(hash);
}

static uint32_t host_of_ipv6(const struct in6_addr *address)
{
    if (IN6_IS_ADDR_V4MAPPED(address)) {
        uint32_t mapped = 0;
        memcpy(&mapped, address->s6_addr + MAPPED_AT, sizeof mapped);
        return ntohl(mapped);
    }
    if (IN6_IS_ADDR_LOOPBACK(address)) {
        return LOOPBACK;
    }
    return STAND_IN_RANGE | hash_prefix(address, SITE_BYTES) << 8 |
           (hash_prefix(address, NETWORK_BYTES) & 0xFF);
}

/* Some proxies add the port, and then put IPv6 in brackets. */
static bool read_hop(const char *from, const char *to, uint32_t *host)
{
    char text[INET6_ADDRSTRLEN + 16];
    snprintf(text, sizeof text, "%.*s", (int)(to - from), from);
    char *address = text + strspn(text, " \t[");
    address[strcspn(address, " \t]")] = '\0';
    struct in6_addr ipv6;
    if (inet_pton(AF_INET6, address, &ipv6) == 1) {
        *host = host_of_ipv6(&ipv6);
        return true;
    }
    address[strcspn(address, ":")] = '\0';
    struct in_addr ipv4;
    if (inet_pton(AF_INET, address, &ipv4) != 1) {
        return false;
    }
    *host = ntohl(ipv4.s_addr);
    return true;
}

bool header_find_visitor(const char *forwarded_for, const Proxies *proxies, uint32_t *host)
{
    const char *end = forwarded_for + strlen(forwarded_for);
    while (end > forwarded_for && proxies_include(proxies, *host)) {
        const char *start = end;
        while (start > forwarded_for && start[-1] != ',') {
            start--;
        }
        if (!read_hop(start, end, host)) {
            return false;
        }
        end = start > forwarded_for ? start - 1 : start;
    }
    return true;
}

/* Of what follows a word, up to the next comma. */
static bool has_no_weight(const char *parameters)
{
    const char *weight = parameters + strspn(parameters, "; \t");
    if (!ascii_same_n(weight, "q=0", 3)) {
        return false;
    }
    const char after = weight[3 + strspn(weight + 3, ".0")];
    return after < '1' || after > '9';
}

bool header_has_word(const char *list, const char *word)
{
    for (const char *at = list; *at != '\0'; at += strcspn(at, ",")) {
        at += *at == ',';
        at += strspn(at, SPACES);
        const size_t size = strcspn(at, ",; \t");
        if (size == strlen(word) && ascii_same_n(at, word, size)) {
            return !has_no_weight(at + size);
        }
    }
    return false;
}

static size_t size_without_port(const char *host)
{
    return strcspn(host, host[0] == '[' ? "]" : ":");
}

bool header_origin_is_host(const char *origin, const char *host)
{
    const char *scheme_end = strstr(origin, "://");
    const char *name = scheme_end ? scheme_end + strlen("://") : "";
    const size_t size = size_without_port(name);
    return size > 0 && size == size_without_port(host) && ascii_same_n(name, host, size);
}
