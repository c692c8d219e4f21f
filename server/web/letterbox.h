/* Letters from one thread to another, handed over in batches so that the lock is seldom taken. */
#pragma once
#include "shared/platform/thread.h"
#include "shared/transport/transport.h"

typedef enum {
    LETTER_ARRIVAL,  /* An Arrival: to the tick, and then with a slot to the pump. */
    LETTER_MESSAGE,  /* An envelope, to the pump or from it. */
    LETTER_SNAPSHOT, /* To the pump: an envelope that it may drop. */
    LETTER_CLOSE,    /* To the pump: once what is queued has gone out. */
    LETTER_EVICT,    /* To the pump: close at once. */
    LETTER_GONE, /* From the pump, once for each arrival: the slot is free. A Farewell's byte. */
    LETTER_STOP, /* To a thread: end. */
} LetterKind;

typedef struct Letter {
    LetterKind kind;
    PeerId peer;
    Bytes bytes; /* Borrowed. */
} Letter;

/* A connection that has just become a WebSocket. Whoever reads the letter owns the socket. */
typedef struct Arrival {
    int socket;
    Address from; /* The visitor's real address. */
} Arrival;

void letter_write(Buffer *batch, Letter letter);
/* Takes the first off `*batch`. False if it is empty. */
bool letter_read(Bytes *batch, Letter *letter);
Letter letter_of_arrival(PeerId peer, const Arrival *arrival);
Arrival letter_arrival(Letter letter);

typedef struct Letterbox {
    Mutex *mutex;
    Buffer letters;
    int bell; /* To wait on: readable while there are letters. */
} Letterbox;

/* False, with errno set, if there is no file to be had. Close it either way. */
bool letterbox_open(Letterbox *box);
/* Also closes the socket of any arrival that was never read. */
void letterbox_close(Letterbox *box);
/* Empties the batch. Returns how many bytes now wait in the box. */
size_t letterbox_post(Letterbox *box, Buffer *batch);
void letterbox_post_one(Letterbox *box, Letter letter);
size_t letterbox_count(Letterbox *box, LetterKind kind);
/* Replaces what the batch held with all that waits. */
void letterbox_collect(Letterbox *box, Buffer *batch);
