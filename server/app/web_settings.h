/* The dedicated server's settings for the web, and the link that it prints. */
#pragma once
#include "server/app/settings.h"
#include "server/web/web_server.h"

/* Fills in the address, the root and the proxies. False also if the site is not there. */
bool configure_web(const Settings *settings, WebServerConfig *config, Error *error);
/* Logs a link for each of our addresses that it listens on, and returns the first. */
LinkText web_announce(const Transport *web, const Log *log);
