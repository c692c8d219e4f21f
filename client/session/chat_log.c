#include "client/session/chat_log.h"

void chat_log_add(Session *session, const Chat *chat)
{
    News *news = &session->news;
    if (news->chat_count == CHAT_LINES) {
        memmove(news->chat, news->chat + 1, --news->chat_count * sizeof *news->chat);
    }
    ChatLine *line = &news->chat[news->chat_count++];
    memcpy(line->name, chat->name, sizeof line->name);
    memcpy(line->text, chat->text, sizeof line->text);
    line->speaker = chat->speaker;
    line->appearance = session->others
                           ? remote_players_entry(session->others, chat->speaker)->appearance
                           : (Appearance){ 0 };
    line->time = session->now;
}
