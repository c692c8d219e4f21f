/* The link of a game that is hosted from the menu. */
#pragma once
#include "client/app/hosting_aids.h"

SiteOpener hosted_site_open;
