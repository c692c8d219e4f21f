#include "client/router/upnp.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include "shared/base/memory.h"

enum { SEARCHES = 2, SEARCH_MS = 2000, SEARCH_HOPS = 2, NO_SUCH_ENTRY = 714 };

static const char LABEL[] = "Blupi Online";
static const char *const CARRIER_NAMES[CARRIER_COUNT] = { "UDP", "TCP" };

struct Router {
    struct UPNPUrls urls;
    struct IGDdatas description;
    RouterText own_address;
};

typedef struct Digits {
    char text[12];
} Digits;

static Digits digits(uint32_t number)
{
    Digits written;
    snprintf(written.text, sizeof written.text, "%u", number);
    return written;
}

static void forget(Router *router)
{
    FreeUPNPUrls(&router->urls);
    free(router);
}

/* Of several it takes one that is online, and failing that anything, even a printer. */
static bool choose(Router *router, struct UPNPDev *devices)
{
    char *own = router->own_address.text;
    const int room = sizeof router->own_address.text - 1;
#if MINIUPNPC_API_VERSION >= 18
    const int found =
        UPNP_GetValidIGD(devices, &router->urls, &router->description, own, room, NULL, 0);
#else
    const int found = UPNP_GetValidIGD(devices, &router->urls, &router->description, own, room);
#endif
    return found > 0 && router->urls.controlURL && router->description.first.servicetype[0];
}

static Router *find(RouterText *own_address)
{
    static const char *const KINDS[] = { "urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                         "urn:schemas-upnp-org:service:WANIPConnection:1",
                                         "urn:schemas-upnp-org:service:WANPPPConnection:1", NULL };
    const char *no_cache = ""; /* In place of the socket of minissdpd. */
    struct UPNPDev *devices = NULL;
    for (int32_t i = 0; i < SEARCHES && !devices; i++) { /* Wi-Fi often loses a multicast. */
        devices = upnpDiscoverDevices(KINDS, SEARCH_MS, NULL, no_cache, UPNP_LOCAL_PORT_ANY, false,
                                      SEARCH_HOPS, NULL, true);
    }
    Router *router = memory_new(1, sizeof *router);
    const bool chosen = choose(router, devices);
    freeUPNPDevlist(devices);
    if (!chosen) {
        forget(router);
        return NULL;
    }
    *own_address = router->own_address;
    return router;
}

static bool outer_address(Router *router, RouterText *address)
{
    *address = (RouterText){ "" };
    return UPNP_GetExternalIPAddress(router->urls.controlURL, router->description.first.servicetype,
                                     address->text) != UPNPCOMMAND_HTTP_ERROR;
}

static PortUse look_up(Router *router, PortMapping mapping)
{
    /* The sizes are miniupnpc's. */
    char host[16] = "";
    char port[6] = "";
    char label[80] = "";
    char enabled[4] = "";
    const int result = UPNP_GetSpecificPortMappingEntry(
        router->urls.controlURL, router->description.first.servicetype, digits(mapping.outer).text,
        CARRIER_NAMES[mapping.carrier], NULL, host, port, label, enabled, NULL);
    if (result != UPNPCOMMAND_SUCCESS) {
        return result == NO_SUCH_ENTRY ? PORT_FREE : PORT_UNKNOWN;
    }
    if (strcmp(host, router->own_address.text) != 0 ||
        strcmp(port, digits(mapping.inner).text) != 0 || strcmp(enabled, "0") == 0) {
        return PORT_TAKEN;
    }
    return strcmp(label, LABEL) == 0 ? PORT_OURS : PORT_LEADS_HERE;
}

static bool add(Router *router, PortMapping mapping, uint32_t seconds)
{
    return UPNP_AddPortMapping(router->urls.controlURL, router->description.first.servicetype,
                               digits(mapping.outer).text, digits(mapping.inner).text,
                               router->own_address.text, LABEL, CARRIER_NAMES[mapping.carrier],
                               NULL, digits(seconds).text) == UPNPCOMMAND_SUCCESS;
}

static void remove_mapping(Router *router, PortMapping mapping)
{
    UPNP_DeletePortMapping(router->urls.controlURL, router->description.first.servicetype,
                           digits(mapping.outer).text, CARRIER_NAMES[mapping.carrier], NULL);
}

const RouterOps UPNP_ROUTER = { find, outer_address, look_up, add, remove_mapping, forget };
