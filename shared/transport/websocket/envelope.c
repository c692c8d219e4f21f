#include "shared/transport/websocket/envelope.h"

void envelope_write(Envelope envelope, Buffer *out)
{
    *buffer_extend(out, ENVELOPE_OVERHEAD) = envelope.kind;
    if (envelope_has_message(envelope)) {
        buffer_append(out, envelope.message.data, envelope.message.size);
    } else {
        store_u32(buffer_extend(out, sizeof envelope.number), envelope.number);
    }
}

bool envelope_read(Bytes bytes, Envelope *envelope)
{
    if (bytes.size < ENVELOPE_OVERHEAD) {
        return false;
    }
    const Bytes rest = { bytes.data + ENVELOPE_OVERHEAD, bytes.size - ENVELOPE_OVERHEAD };
    *envelope = (Envelope){ .kind = bytes.data[0] };
    if (envelope_has_message(*envelope)) {
        envelope->message = rest;
        return true;
    }
    if (envelope->kind < ENVELOPE_HELLO || envelope->kind > ENVELOPE_RECEIPT ||
        rest.size != sizeof envelope->number) {
        return false;
    }
    envelope->number = load_u32(rest.data);
    return true;
}

Farewell envelope_farewell(Envelope envelope)
{
    return envelope.number < FAREWELL_COUNT ? (Farewell)envelope.number : FAREWELL_LEFT;
}
