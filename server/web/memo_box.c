#include "server/web/memo_box.h"

#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { AT_KIND = 0, AT_PEER = 1, AT_SIZE = 3, HEADER_BYTES = 7 };

void memo_write(Buffer *batch, Memo memo)
{
    uint8_t *header = buffer_extend(batch, HEADER_BYTES);
    header[AT_KIND] = (uint8_t)memo.kind;
    store_u16(header + AT_PEER, memo.peer);
    store_u32(header + AT_SIZE, (uint32_t)memo.bytes.size);
    buffer_append(batch, memo.bytes.data, memo.bytes.size);
}

bool memo_read(Bytes *batch, Memo *memo)
{
    if (batch->size == 0) {
        return false;
    }
    const uint8_t *header = batch->data;
    const Bytes bytes = { header + HEADER_BYTES, load_u32(header + AT_SIZE) };
    *memo = (Memo){ (MemoKind)header[AT_KIND], load_u16(header + AT_PEER), bytes };
    *batch = (Bytes){ bytes.data + bytes.size, batch->size - HEADER_BYTES - bytes.size };
    return true;
}

Memo memo_of_arrival(PeerId peer, const UpgradedSocket *arrival)
{
    return (Memo){ MEMO_ARRIVAL, peer, { (const uint8_t *)arrival, sizeof *arrival } };
}

UpgradedSocket memo_arrival(Memo memo)
{
    UpgradedSocket arrival;
    memcpy(&arrival, memo.bytes.data, sizeof arrival);
    return arrival;
}

bool memo_box_open(MemoBox *box)
{
    *box = (MemoBox){ .mutex = mutex_create() };
    box->bell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    return box->bell >= 0;
}

void memo_box_close(MemoBox *box)
{
    Memo memo;
    for (Bytes rest = buffer_bytes(&box->memos); memo_read(&rest, &memo);) {
        if (memo.kind == MEMO_ARRIVAL) {
            close(memo_arrival(memo).socket);
        }
    }
    if (box->mutex && box->bell >= 0) {
        close(box->bell);
    }
    mutex_destroy(box->mutex);
    buffer_free(&box->memos);
}

size_t memo_box_post(MemoBox *box, Buffer *batch)
{
    mutex_lock(box->mutex);
    const bool first = box->memos.size == 0 && batch->size > 0;
    buffer_append(&box->memos, batch->data, batch->size);
    const size_t waiting = box->memos.size;
    mutex_unlock(box->mutex);
    if (first) {
        eventfd_write(box->bell, 1);
    }
    batch->size = 0;
    return waiting;
}

void memo_box_post_one(MemoBox *box, Memo memo)
{
    Buffer batch = { 0 };
    memo_write(&batch, memo);
    memo_box_post(box, &batch);
    buffer_free(&batch);
}

size_t memo_box_count(MemoBox *box, MemoKind kind)
{
    size_t count = 0;
    Memo memo;
    mutex_lock(box->mutex);
    for (Bytes rest = buffer_bytes(&box->memos); memo_read(&rest, &memo);) {
        count += memo.kind == kind;
    }
    mutex_unlock(box->mutex);
    return count;
}

void memo_box_collect(MemoBox *box, Buffer *batch)
{
    eventfd_t rings = 0;
    eventfd_read(box->bell, &rings); /* First, so that a memo that comes meanwhile rings anew. */
    const Buffer spare = { batch->data, 0, batch->capacity };
    mutex_lock(box->mutex);
    *batch = box->memos;
    box->memos = spare;
    mutex_unlock(box->mutex);
}
