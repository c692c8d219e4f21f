#include "server/game/outbox.h"

#include <stdarg.h>

#include "shared/base/text.h"
#include "shared/transport/noise.h"

enum { CHATTY_PLAYERS = 16 };

void send_to(Outbox *outbox, const Member *member, Message *message)
{
    message_send(outbox->transport, member->link.peer, message, &outbox->scratch);
}

void send_encoded(Outbox *outbox, const Member *member, MessageType type, Bytes message)
{
    outbox->transport->ops->send(outbox->transport, member->link.peer, message_channel(type),
                                 message);
}

PeerInfo outbox_link(const Outbox *outbox, const Member *member)
{
    return outbox->transport->ops->info(outbox->transport, member->link.peer);
}

bool may_send_bulk(const Outbox *outbox, Member *member)
{
    Pacer *pacer = &member->link.pacer;
    if (pacer->tick != outbox->clock->tick) {
        const PeerInfo link = outbox_link(outbox, member);
        pacer_update(pacer, outbox->clock->tick, &link);
    }
    return pacer_allows(pacer);
}

void send_bulk(Outbox *outbox, Member *member, Message *message)
{
    message_encode(message, &outbox->scratch);
    send_encoded_bulk(outbox, member, buffer_bytes(&outbox->scratch));
}

void send_encoded_bulk(Outbox *outbox, Member *member, Bytes message)
{
    outbox->transport->ops->send(outbox->transport, member->link.peer, CHANNEL_BULK, message);
    pacer_spend(&member->link.pacer, message.size + NOISE_TAG_BYTES);
}

void send_to_all(Outbox *outbox, Message *message)
{
    send_to_listeners(outbox, NULL, message);
}

void send_to_listeners(Outbox *outbox, const Member *speaker, Message *message)
{
    message_encode(message, &outbox->scratch);
    FOR_EACH_MEMBER (member, outbox->members) {
        if (member->presence == MEMBER_CONNECTED && !(speaker && member_ignores(member, speaker))) {
            send_encoded(outbox, member, message->type, buffer_bytes(&outbox->scratch));
        }
    }
}

/* Text that is too long for one line goes on in the next. */
__attribute__((format(printf, 3, 0))) static void tell_list(Outbox *outbox, const Member *member,
                                                            const char *format, va_list arguments)
{
    char text[MAX_TOLD_BYTES];
    vsnprintf(text, sizeof text, format, arguments);
    for (const char *rest = text; *rest != '\0'; rest += strspn(rest, " ")) {
        Message message = { .type = MESSAGE_CHAT, .chat = { .name = "" } };
        const size_t size = text_line_size(rest, CHAT_BYTES - 1);
        memcpy(message.chat.text, rest, size);
        rest += size;
        if (member) {
            send_to(outbox, member, &message);
        } else {
            send_to_all(outbox, &message);
        }
    }
}

void tell(Outbox *outbox, const Member *member, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell_list(outbox, member, format, arguments);
    va_end(arguments);
}

void scold(Outbox *outbox, Member *member, const char *format, ...)
{
    if (allowance_take(&member->scoldings, (Rate){ 1, SECOND }, outbox->clock->now)) {
        va_list arguments;
        va_start(arguments, format);
        tell_list(outbox, member, format, arguments);
        va_end(arguments);
    }
}

void tell_if_few(Outbox *outbox, const char *format, ...)
{
    if (outbox->members->connected <= CHATTY_PLAYERS) {
        va_list arguments;
        va_start(arguments, format);
        tell_list(outbox, NULL, format, arguments);
        va_end(arguments);
    }
}

__attribute__((format(printf, 3, 0))) static void log_gated(Outbox *outbox, LogLevel level,
                                                            const char *format, va_list arguments)
{
    /* News has room for a full server to come and go at once. */
    const Rate news = { 64 + 2 * (int32_t)outbox->members->capacity, SECOND / 10 };
    const Rate trouble = { 16, SECOND };
    LogGate *gate = level == LOG_INFO ? &outbox->news_log : &outbox->trouble_log;
    if (!allowance_take(&gate->allowance, level == LOG_INFO ? news : trouble, outbox->clock->now)) {
        gate->left_out++;
        return;
    }
    char line[512];
    vsnprintf(line, sizeof line, format, arguments);
    if (gate->left_out > 0) {
        log_write(&outbox->log, level, "%s (%u earlier lines were left out)", line, gate->left_out);
    } else {
        log_write(&outbox->log, level, "%s", line);
    }
    gate->left_out = 0;
}

void log_news(Outbox *outbox, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_gated(outbox, LOG_INFO, format, arguments);
    va_end(arguments);
}

void log_trouble(Outbox *outbox, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_gated(outbox, LOG_WARNING, format, arguments);
    va_end(arguments);
}
