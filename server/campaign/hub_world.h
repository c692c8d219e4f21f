/* A hub as it is played: an ordinary world, made anew for each visit. */
#pragma once
#include "server/campaign/achievements.h"
#include "server/campaign/place.h"

enum { NO_PORTAL = MAX_HUB_PORTALS };

/* The portal that someone stands in, by its place in World.portals, or NO_PORTAL. */
uint32_t hub_portal_at(const World *hub, Vec3 feet);

/* A finished copy of the hub's world without the doors that are open, in which players start
 * beside the portal that leads to the key `from`. That may be NULL. */
World *hub_bake(const CampaignPlace *hub, const World *world, const Achievements *won,
                const char *from);
