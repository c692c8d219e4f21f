/* The few HTTP headers whose values we read. libmicrohttpd has split them from the request. */
#pragma once
#include "shared/transport/address.h"

enum { MAX_PROXIES = 16 };

/* The hosts whose word on a visitor's address is believed. */
typedef struct Proxies {
    uint32_t hosts[MAX_PROXIES];
    uint32_t count;
} Proxies;

bool proxies_include(const Proxies *proxies, uint32_t host);

/* Follows X-Forwarded-For back from its end, for as long as `*host` is a listed proxy: what comes
 * earlier is the visitor's own invention. False if a proxy has written what is no address.
 *
 * An IPv6 visitor is given an address in 240.0.0.0/4, which no real host has. Each /64 always gets
 * the same one, and those of one /48 share a /24, so limits and bans hold. */
bool header_find_visitor(const char *forwarded_for, const Proxies *proxies, uint32_t *host);

/* Whether a list such as Connection or Accept-Encoding has the word, and not with q=0. */
bool header_has_word(const char *list, const char *word);
/* Whether the page named by Origin is from the host named by Host, on any port. */
bool header_origin_is_host(const char *origin, const char *host);
