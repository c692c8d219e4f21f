#include "tests/lab/impostor.h"

#include "shared/editing/document.h"

/* Returns whether the victim has said anything. */
static bool overhear(Impostor *impostor)
{
    Transport *transport = impostor->lab->config.transport;
    lab_run(impostor->lab, tick_time(1));
    bool heard = false;
    for (PeerEvent event; transport->ops->poll(transport, impostor->lab->now, &event);) {
        impostor->peer = event.peer;
        heard |= event.kind == PEER_MESSAGE;
    }
    return heard;
}

Impostor impostor_open(const char *world_text)
{
    Impostor impostor = { .lab = lab_open(world_text, MODE_COOP) };
    impostor.lab->serverless = true;
    impostor.victim = lab_add(impostor.lab, (ClientSpec){ .roam = 1, .frame_rate = 61 });
    impostor.round = (RoundStart){ 1, MODE_COOP, PROFILE_OF_WORLD,
                                   impostor.lab->rotation.entries[0].packed.label, .draft = 0 };
    while (!overhear(&impostor)) {
    }
    impostor_send(&impostor, (Message){ .type = MESSAGE_WELCOME });
    return impostor;
}

void impostor_close(Impostor *impostor)
{
    lab_close(&impostor->lab);
}

void impostor_send_bytes(Impostor *impostor, Channel channel, Bytes bytes)
{
    Transport *transport = impostor->lab->config.transport;
    transport->ops->send(transport, impostor->peer, channel, bytes);
    overhear(impostor);
}

void impostor_send(Impostor *impostor, Message message)
{
    Buffer *scratch = &impostor->lab->scratch;
    message_encode(&message, scratch);
    impostor_send_bytes(impostor, message_channel(message.type), buffer_bytes(scratch));
}

void impostor_send_world(Impostor *impostor)
{
    const Bytes world = buffer_bytes(&impostor->lab->rotation.entries[0].packed.bytes);
    impostor_send(impostor, (Message){ .type = MESSAGE_ROUND, .round = impostor->round });
    impostor_send(impostor,
                  (Message){ .type = MESSAGE_PIECE, .piece = { impostor->round.round, world } });
}

void impostor_offer_document(Impostor *impostor)
{
    Error error = { "" };
    Document *document =
        document_create(impostor->lab->rotation.entries[0].world, (Bytes){ 0 }, &error);
    lab_require(document, error.text);
    Buffer pack = { 0 };
    document_pack(document, &pack);
    document_destroy(document);
    const RoundId round = impostor->round.round;
    impostor_send(impostor,
                  (Message){ .type = MESSAGE_DOCUMENT,
                             .document = { .round = round, .size = (uint32_t)pack.size } });
    impostor_send(impostor,
                  (Message){ .type = MESSAGE_PIECE, .piece = { round, buffer_bytes(&pack) } });
    buffer_free(&pack);
}

void impostor_send_document(Impostor *impostor)
{
    impostor->round.draft = 1;
    impostor_send(impostor, (Message){ .type = MESSAGE_ROUND, .round = impostor->round });
    impostor_send(impostor, (Message){ .type = MESSAGE_DRAFT, .draft.may_build = true });
    impostor_offer_document(impostor);
}
