/* Routers that speak UPnP, through miniupnpc. */
#pragma once
#include "client/router/router.h"

extern const RouterOps UPNP_ROUTER;
