/* A server that says whatever a test tells it to, to one real session. */
#pragma once
#include "tests/lab/lab.h"

typedef struct Impostor {
    Lab *lab;
    Client *victim;
    PeerId peer;
    RoundStart round; /* An honest announcement of the lab's world. */
} Impostor;

/* Returns once the victim has been welcomed. */
Impostor impostor_open(const char *world_text);
void impostor_close(Impostor *impostor);
/* Each sends, and gives the victim a frame to take it in. */
void impostor_send(Impostor *impostor, Message message);
void impostor_send_bytes(Impostor *impostor, Channel channel, Bytes bytes);
/* Announces `round`, and sends the lab's world. */
void impostor_send_world(Impostor *impostor);
/* The same in build mode, where the victim may build. */
void impostor_send_document(Impostor *impostor);
/* Only the document, again. */
void impostor_offer_document(Impostor *impostor);
