#include "server/web/letterbox.h"

#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { AT_KIND = 0, AT_PEER = 1, AT_SIZE = 3, HEADER_BYTES = 7 };

void letter_write(Buffer *batch, Letter letter)
{
    uint8_t *header = buffer_extend(batch, HEADER_BYTES);
    header[AT_KIND] = (uint8_t)letter.kind;
    store_u16(header + AT_PEER, letter.peer);
    store_u32(header + AT_SIZE, (uint32_t)letter.bytes.size);
    buffer_append(batch, letter.bytes.data, letter.bytes.size);
}

bool letter_read(Bytes *batch, Letter *letter)
{
    if (batch->size == 0) {
        return false;
    }
    const uint8_t *header = batch->data;
    const Bytes bytes = { header + HEADER_BYTES, load_u32(header + AT_SIZE) };
    *letter = (Letter){ (LetterKind)header[AT_KIND], load_u16(header + AT_PEER), bytes };
    *batch = (Bytes){ bytes.data + bytes.size, batch->size - HEADER_BYTES - bytes.size };
    return true;
}

Letter letter_of_arrival(PeerId peer, const Arrival *arrival)
{
    return (Letter){ LETTER_ARRIVAL, peer, { (const uint8_t *)arrival, sizeof *arrival } };
}

Arrival letter_arrival(Letter letter)
{
    Arrival arrival;
    memcpy(&arrival, letter.bytes.data, sizeof arrival);
    return arrival;
}

bool letterbox_open(Letterbox *box)
{
    *box = (Letterbox){ .mutex = mutex_create() };
    box->bell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    return box->bell >= 0;
}

void letterbox_close(Letterbox *box)
{
    Letter letter;
    for (Bytes rest = buffer_bytes(&box->letters); letter_read(&rest, &letter);) {
        if (letter.kind == LETTER_ARRIVAL) {
            close(letter_arrival(letter).socket);
        }
    }
    if (box->mutex && box->bell >= 0) {
        close(box->bell);
    }
    mutex_destroy(box->mutex);
    buffer_free(&box->letters);
}

size_t letterbox_post(Letterbox *box, Buffer *batch)
{
    mutex_lock(box->mutex);
    const bool first = box->letters.size == 0 && batch->size > 0;
    buffer_append(&box->letters, batch->data, batch->size);
    const size_t waiting = box->letters.size;
    mutex_unlock(box->mutex);
    if (first) {
        eventfd_write(box->bell, 1);
    }
    batch->size = 0;
    return waiting;
}

void letterbox_post_one(Letterbox *box, Letter letter)
{
    Buffer batch = { 0 };
    letter_write(&batch, letter);
    letterbox_post(box, &batch);
    buffer_free(&batch);
}

size_t letterbox_count(Letterbox *box, LetterKind kind)
{
    size_t count = 0;
    Letter letter;
    mutex_lock(box->mutex);
    for (Bytes rest = buffer_bytes(&box->letters); letter_read(&rest, &letter);) {
        count += letter.kind == kind;
    }
    mutex_unlock(box->mutex);
    return count;
}

void letterbox_collect(Letterbox *box, Buffer *batch)
{
    eventfd_t rings = 0;
    eventfd_read(box->bell, &rings); /* First, so that a letter that comes meanwhile rings anew. */
    const Buffer spare = { batch->data, 0, batch->capacity };
    mutex_lock(box->mutex);
    *batch = box->letters;
    box->letters = spare;
    mutex_unlock(box->mutex);
}
