#include "shared/transport/transport.h"

#include "shared/protocol/message.h"

void message_send(Transport *transport, PeerId peer, Message *message, Buffer *scratch)
{
    message_encode(message, scratch);
    transport->ops->send(transport, peer, message_channel(message->type), buffer_bytes(scratch));
}
