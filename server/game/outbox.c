#include "server/game/outbox.h"

#include <stdarg.h>

#include "shared/base/text.h"

enum { CHATTY_PLAYERS = 16 };

void send_to(Server *server, const Member *member, Message *message)
{
    message_send(server->transport, member->link.peer, message, &server->scratch);
}

void send_to_all(Server *server, Message *message)
{
    message_encode(message, &server->scratch);
    FOR_EACH_MEMBER (member, server) {
        if (member->presence == MEMBER_CONNECTED) {
            server->transport->ops->send(server->transport, member->link.peer,
                                         message_channel(message->type),
                                         buffer_bytes(&server->scratch));
        }
    }
}

/* Text that is too long for one line goes on in the next. */
__attribute__((format(printf, 3, 0))) static void tell_list(Server *server, const Member *member,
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
            send_to(server, member, &message);
        } else {
            send_to_all(server, &message);
        }
    }
}

void tell(Server *server, const Member *member, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tell_list(server, member, format, arguments);
    va_end(arguments);
}

void scold(Server *server, Member *member, const char *format, ...)
{
    if (allowance_take(&member->scoldings, (Rate){ 1, SECOND }, server->now)) {
        va_list arguments;
        va_start(arguments, format);
        tell_list(server, member, format, arguments);
        va_end(arguments);
    }
}

void tell_if_few(Server *server, const char *format, ...)
{
    if (server->stats.players <= CHATTY_PLAYERS) {
        va_list arguments;
        va_start(arguments, format);
        tell_list(server, NULL, format, arguments);
        va_end(arguments);
    }
}

__attribute__((format(printf, 3, 0))) static void log_gated(Server *server, LogLevel level,
                                                            const char *format, va_list arguments)
{
    /* News has room for a full server to come and go at once. */
    const Rate news = { 64 + 2 * (int32_t)server->config.max_players, SECOND / 10 };
    const Rate trouble = { 16, SECOND };
    LogGate *gate = level == LOG_INFO ? &server->news_log : &server->trouble_log;
    if (!allowance_take(&gate->allowance, level == LOG_INFO ? news : trouble, server->now)) {
        gate->left_out++;
        return;
    }
    char line[512];
    vsnprintf(line, sizeof line, format, arguments);
    if (gate->left_out > 0) {
        log_write(&server->config.log, level, "%s (%u earlier lines were left out)", line,
                  gate->left_out);
    } else {
        log_write(&server->config.log, level, "%s", line);
    }
    gate->left_out = 0;
}

void log_news(Server *server, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_gated(server, LOG_INFO, format, arguments);
    va_end(arguments);
}

void log_trouble(Server *server, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_gated(server, LOG_WARNING, format, arguments);
    va_end(arguments);
}
