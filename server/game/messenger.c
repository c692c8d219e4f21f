#include "server/game/messenger.h"

#include <stdarg.h>

#include "shared/base/unicode_text.h"
#include "shared/transport/noise.h"

enum { CHATTY_PLAYERS = 16 };

void send_to(Messenger *messenger, const Member *member, Message *message)
{
    message_send(messenger->transport, member->link.peer, message, &messenger->scratch);
}

void send_encoded(Messenger *messenger, const Member *member, MessageType type, Bytes message)
{
    messenger->transport->ops->send(messenger->transport, member->link.peer, message_channel(type),
                                    message);
}

PeerInfo messenger_link(const Messenger *messenger, const Member *member)
{
    return messenger->transport->ops->info(messenger->transport, member->link.peer);
}

bool may_send_bulk(const Messenger *messenger, Member *member)
{
    Pacer *pacer = &member->link.pacer;
    if (pacer->tick != messenger->clock->tick) {
        const PeerInfo link = messenger_link(messenger, member);
        pacer_update(pacer, messenger->clock->tick, &link);
    }
    return pacer_allows(pacer);
}

void send_bulk(Messenger *messenger, Member *member, Message *message)
{
    message_encode(message, &messenger->scratch);
    send_encoded_bulk(messenger, member, buffer_bytes(&messenger->scratch));
}

void send_encoded_bulk(Messenger *messenger, Member *member, Bytes message)
{
    messenger->transport->ops->send(messenger->transport, member->link.peer, CHANNEL_BULK, message);
    pacer_spend(&member->link.pacer, message.size + NOISE_TAG_BYTES);
}

void send_to_all(Messenger *messenger, Message *message)
{
    send_to_listeners(messenger, NULL, message);
}

void send_to_listeners(Messenger *messenger, const Member *speaker, Message *message)
{
    message_encode(message, &messenger->scratch);
    FOR_EACH_MEMBER (member, messenger->members) {
        if (member->presence == MEMBER_CONNECTED && !(speaker && member_ignores(member, speaker))) {
            send_encoded(messenger, member, message->type, buffer_bytes(&messenger->scratch));
        }
    }
}

/* Text that is too long for one line goes on in the next. */
__attribute__((format(printf, 3, 0))) static void
tell_list(Messenger *messenger, const Member *member, const char *format, va_list arguments)
{
    char text[MAX_TOLD_BYTES];
    vsnprintf(text, sizeof text, format, arguments);
    for (const char *rest = text; *rest != '\0'; rest += strspn(rest, " ")) {
        Message message = { .type = MESSAGE_CHAT, .chat = { .name = "" } };
        const size_t size = text_line_size(rest, CHAT_BYTES - 1);
        memcpy(message.chat.text, rest, size);
        rest += size;
        if (member) {
            send_to(messenger, member, &message);
        } else {
            send_to_all(messenger, &message);
        }
    }
}

void tell(Messenger *messenger, const Member *member, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell_list(messenger, member, format, arguments);
    va_end(arguments);
}

void scold(Messenger *messenger, Member *member, const char *format, ...)
{
    if (allowance_take(&member->scoldings, (Rate){ 1, SECOND }, messenger->clock->now)) {
        va_list arguments;
        va_start(arguments, format);
        tell_list(messenger, member, format, arguments);
        va_end(arguments);
    }
}

void tell_if_few(Messenger *messenger, const char *format, ...)
{
    if (messenger->members->connected <= CHATTY_PLAYERS) {
        va_list arguments;
        va_start(arguments, format);
        tell_list(messenger, NULL, format, arguments);
        va_end(arguments);
    }
}

__attribute__((format(printf, 3, 0))) static void log_gated(Messenger *messenger, LogLevel level,
                                                            const char *format, va_list arguments)
{
    /* News has room for a full server to come and go at once. */
    const Rate news = { 64 + 2 * (int32_t)messenger->members->capacity, SECOND / 10 };
    const Rate trouble = { 16, SECOND };
    LogGate *gate = level == LOG_INFO ? &messenger->news_log : &messenger->trouble_log;
    if (!allowance_take(&gate->allowance, level == LOG_INFO ? news : trouble,
                        messenger->clock->now)) {
        gate->left_out++;
        return;
    }
    char line[512];
    vsnprintf(line, sizeof line, format, arguments);
    if (gate->left_out > 0) {
        log_write(&messenger->log, level, "%s (%u earlier lines were left out)", line,
                  gate->left_out);
    } else {
        log_write(&messenger->log, level, "%s", line);
    }
    gate->left_out = 0;
}

void log_news(Messenger *messenger, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_gated(messenger, LOG_INFO, format, arguments);
    va_end(arguments);
}

void log_trouble(Messenger *messenger, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_gated(messenger, LOG_WARNING, format, arguments);
    va_end(arguments);
}
