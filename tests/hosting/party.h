/* Two players and an admin's console, on a server in simulated time. */
#pragma once
#include "tests/hosting/operator.h"
#include "tests/lab/lab.h"

enum { TODAY = 1800000000, HOME = 0x0A000001 };

/* Ann is player 0, at 10.0.0.1, and "Bob B" is player 1, at 10.0.0.2. */
typedef struct Party {
    Lab *lab;
    Admin admin;
    Identity keys[2];
    Client *ann;
    Client *bob;
} Party;

/* `configure` may be NULL. */
void party_open(Party *party, void (*configure)(ServerConfig *config));
void party_close(Party *party);

#define PARTY_WITH(name, configure)                   \
    __attribute__((cleanup(party_close))) Party name; \
    party_open(&(name), configure)
#define PARTY(name) PARTY_WITH(name, NULL)

/* As Ann or as Bob. */
Client *party_join(Party *party, size_t who);
/* As someone else. The identity may be NULL, for a new one. */
Client *party_invite(Party *party, const char *name, uint32_t host, const Identity *identity);
/* These let the consequences arrive. */
Said party_type(Party *party, const char *line);
void party_chat(Party *party, const Client *client, const char *text);

const char *heard_by(const Client *client);
const char *reason_for(const Client *client);
