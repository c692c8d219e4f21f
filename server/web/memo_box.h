/* Memos from one thread to another, handed over in batches so that the lock is seldom taken. */
#pragma once
#include "shared/platform/thread.h"
#include "shared/transport/transport.h"

typedef enum {
    MEMO_ARRIVAL,  /* An Arrival: to the tick, and then with a slot to the pump. */
    MEMO_MESSAGE,  /* An envelope, to the pump or from it. */
    MEMO_SNAPSHOT, /* To the pump: an envelope that it may drop. */
    MEMO_CLOSE,    /* To the pump: once what is queued has gone out. */
    MEMO_EVICT,    /* To the pump: close at once. */
    MEMO_GONE,     /* From the pump, once for each arrival: the slot is free. A Farewell's byte. */
    MEMO_STOP,     /* To a thread: end. */
} MemoKind;

typedef struct Memo {
    MemoKind kind;
    PeerId peer;
    Bytes bytes; /* Borrowed. */
} Memo;

/* A connection that has just become a WebSocket. Whoever reads the memo owns the socket. */
typedef struct UpgradedSocket {
    int socket;
    Address from; /* The visitor's real address. */
} UpgradedSocket;

void memo_write(Buffer *batch, Memo memo);
/* Takes the first off `*batch`. False if it is empty. */
bool memo_read(Bytes *batch, Memo *memo);
Memo memo_of_arrival(PeerId peer, const UpgradedSocket *arrival);
UpgradedSocket memo_arrival(Memo memo);

typedef struct MemoBox {
    Mutex *mutex;
    Buffer memos;
    int bell; /* To wait on: readable while there are memos. */
} MemoBox;

/* False, with errno set, if there is no file to be had. Close it either way. */
bool memo_box_open(MemoBox *box);
/* Also closes the socket of any arrival that was never read. */
void memo_box_close(MemoBox *box);
/* Empties the batch. Returns how many bytes now wait in the box. */
size_t memo_box_post(MemoBox *box, Buffer *batch);
void memo_box_post_one(MemoBox *box, Memo memo);
size_t memo_box_count(MemoBox *box, MemoKind kind);
/* Replaces what the batch held with all that waits. */
void memo_box_collect(MemoBox *box, Buffer *batch);
