/* What the menus ask of a game that we host, and what they are told of it. Requests are filled in
 * on the window's thread, and carried out on the host's. */
#pragma once
#include "client/menu/guests.h"
#include "client/ui/theme.h"
#include "server/host/host.h"

/* All zero asks for nothing. */
typedef struct HostRequests {
    bool kicks;
    Guest guest;
    bool locks;
    Phrase password; /* Empty for none. */
    bool sets_builders;
    Builders builders;
    bool changes;
    Rotation rotation; /* Owned. If it is empty, the change is to the same world. */
    Mode mode;
    char draft[LIBRARY_NAME_BYTES]; /* If there is one, the change is to building it. */
    Phrase command;                 /* For the console, or empty. */
} HostRequests;

/* To a command, or to a change that has failed. */
typedef struct HostReply {
    bool given;
    bool failed;
    Error text;
} HostReply;

typedef struct HostReport {
    Guests players; /* All who are connected, our own player among them. */
    BuildStatus build;
} HostReport;

/* Frees what they own. Returns whether the reply is deferred: until host_requests_collect has given
 * it, no more requests may be carried out. */
bool host_requests_carry_out(HostRequests *requests, Host *host, HostReply *reply);
HostReply host_requests_collect(Host *host);
void host_requests_report(const Host *host, HostReport *report);
