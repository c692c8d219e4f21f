#include "client/menu/invitation.h"

#include <stdio.h>

#include "shared/transport/address.h"

static Address address_of(Endpoints at, Carrier carrier)
{
    return (Address){ at.host, at.ports[carrier] };
}

static void add_ways(Invitation *invitation, Endpoints at)
{
    const bool far = host_is_public(at.host);
    if (at.ports[CARRIER_UDP] != 0) {
        WayIn *way = &invitation->ways[invitation->count++];
        way->name = far ? "internet address" : "local address";
        snprintf(way->text, sizeof way->text, "%s",
                 address_to_text(address_of(at, CARRIER_UDP)).text);
    }
    if (at.ports[CARRIER_TCP] != 0) {
        WayIn *way = &invitation->ways[invitation->count++];
        way->name = far ? "internet link" : "local link";
        snprintf(way->text, sizeof way->text, "%s",
                 address_to_link(address_of(at, CARRIER_TCP)).text);
    }
}

static Phrase host_text(uint32_t host)
{
    return phrase("%u.%u.%u.%u", host >> 24, host >> 16 & 0xFF, host >> 8 & 0xFF, host & 0xFF);
}

/* What to do in the router's own settings. */
static Phrase by_hand(const Reachability *reach)
{
    const uint16_t *ports = reach->inner.ports;
    const Phrase site =
        ports[CARRIER_TCP] ? phrase(" and TCP port %u", ports[CARRIER_TCP]) : (Phrase){ "" };
    const Phrase outer =
        reach->outer.host
            ? phrase("%s", address_to_text((Address){ reach->outer.host, ports[CARRIER_UDP] }).text)
            : phrase("its public address with :%u after it", ports[CARRIER_UDP]);
    return phrase("forward UDP port %u%.20s to %.15s in the router's settings and send %.40s.",
                  ports[CARRIER_UDP], site.text, host_text(reach->inner.host).text, outer.text);
}

static Phrase about_open_router(const Reachability *reach)
{
    const uint16_t site = reach->inner.ports[CARRIER_TCP];
    if (site != 0 && reach->outer.ports[CARRIER_TCP] == 0) {
        return phrase("The router lets the game in until you leave, but not browsers. For those, "
                      "forward TCP port %u to %.15s in its settings.",
                      site, host_text(reach->inner.host).text);
    }
    return phrase("The router is open until you leave. If friends still cannot join, let the game "
                  "through this computer's firewall.");
}

static Phrase about_far_friends(const Reachability *reach)
{
    if (address_is_loopback(reach->inner.host)) {
        return phrase("This computer is on no network. Connect it to one, and host again.");
    }
    if (host_is_public(reach->inner.host) && reach->router != ROUTER_OPEN) {
        return phrase("This computer is on the internet itself. If friends cannot join, let the "
                      "game through its firewall.");
    }
    switch (reach->router) {
    case ROUTER_ASKING:
        return phrase("Asking the router to let in friends from the internet…");
    case ROUTER_OPEN:
        return about_open_router(reach);
    case ROUTER_SILENT:
        return phrase("No router answered, so only your own network can join. Turn on UPnP in the "
                      "router and host again, or %.160s",
                      by_hand(reach).text);
    case ROUTER_REFUSED:
        return phrase("The router refused to open a port, so only your own network can join. Allow "
                      "UPnP for this computer and host again, or %.160s",
                      by_hand(reach).text);
    case ROUTER_SHARED:
        return phrase("Your router has no public address: it is offline, or shares one behind your "
                      "provider or a second router. Opening it would not help. Let a friend host, "
                      "meet in a VPN such as Tailscale, or ask your provider for a public IPv4 "
                      "address.");
    default:
        return phrase("Only your own network can join. For friends elsewhere, host again with "
                      "\"Open the router\" on, or %.160s",
                      by_hand(reach).text);
    }
}

Invitation invitation_write(const Reachability *reach)
{
    Invitation invitation = { .count = 0 };
    add_ways(&invitation, reach->inner);
    add_ways(&invitation, reach->outer);
    if (invitation.count > 0) {
        const bool links = reach->inner.ports[CARRIER_TCP] != 0;
        error_set(&invitation.advice, "Friends paste an address under Join a game%s.\n%s",
                  links ? ", or open a link in a browser" : "", about_far_friends(reach).text);
        invitation.summary =
            phrase("Friends can join at %s", invitation.ways[invitation.count - 1].text);
    }
    return invitation;
}
