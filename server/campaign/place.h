/* A hub or a world of a campaign, and the ways between them. */
#pragma once
#include "shared/protocol/campaign_status.h"

#define NO_PLACE UINT32_MAX

/* Where one of a hub's portals leads. */
typedef struct HubLink {
    Portal portal;
    uint32_t place;                  /* NO_PLACE if it could not be loaded, */
    char absence[PORTAL_NOTE_BYTES]; /* for this reason. */
} HubLink;

/* Blocks of a hub that are taken away once a portal is open, or once a world is won. */
typedef struct HubDoor {
    CellRange cells;
    char key[PORTAL_NAME_BYTES]; /* What that portal leads to, or that world. */
    bool gold;                   /* It is the second kind. */
} HubDoor;

typedef struct CampaignPlace {
    char key[WORLD_NAME_BYTES];
    World *world;       /* Owned, until whoever loaded the campaign takes it and leaves NULL. */
    PortalStatus facts; /* What does not change with progress. */
    uint32_t hub;       /* Of those that lead here, the nearest the first. It has NO_PLACE. */
    bool ends_its_hub;  /* Winning it leads all the way back to the first. */

    /* A hub has some of the first, and a world none of either. */
    HubLink *links;
    uint32_t link_count;
    HubDoor *doors;
    uint32_t door_count;
} CampaignPlace;

static inline bool place_is_hub(const CampaignPlace *place)
{
    return place->link_count > 0;
}
