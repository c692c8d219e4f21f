/* How the parts of the server speak: to players, and to the log. */
#pragma once
#include "server/game/game_clock.h"
#include "server/game/members.h"
#include "shared/platform/log.h"

/* Keeps a flood of events from flooding the log. */
typedef struct LogGate {
    Allowance allowance;
    uint32_t left_out;
} LogGate;

/* Set the first group of fields, which are borrowed, and leave the rest zero. Free the scratch. */
typedef struct Messenger {
    Transport *transport;
    const Members *members;
    const GameClock *clock;
    Log log;

    LogGate news_log;
    LogGate trouble_log;
    Buffer scratch;
} Messenger;

/* How things stand on the way to a member who is connected. */
PeerInfo messenger_link(const Messenger *messenger, const Member *member);
void send_to(Messenger *messenger, const Member *member, Message *message);
/* For a message that was encoded once, to go to many. */
void send_encoded(Messenger *messenger, const Member *member, MessageType type, Bytes message);
/* For the bulk channel, whose senders share one pace for each member. Whoever has a message for it
 * asks first, and keeps it for a later tick if the answer is no. */
bool may_send_bulk(const Messenger *messenger, Member *member);
void send_bulk(Messenger *messenger, Member *member, Message *message);
void send_encoded_bulk(Messenger *messenger, Member *member, Bytes message);
/* To all who are connected. */
void send_to_all(Messenger *messenger, Message *message);
/* The same, but for those who ignore the speaker. */
void send_to_listeners(Messenger *messenger, const Member *speaker, Message *message);
/* A chat line from the server itself, to one member or, if that is NULL, to all. */
void tell(Messenger *messenger, const Member *member, const char *format, ...) PRINTF_LIKE(3);
/* Tells a member of a refusal, once a second at most. */
void scold(Messenger *messenger, Member *member, const char *format, ...) PRINTF_LIKE(3);
/* Tells all of a coming or a going, unless there are so many that those would drown the chat. */
void tell_if_few(Messenger *messenger, const char *format, ...) PRINTF_LIKE(2);

/* Logs what players do and, as a warning, what goes wrong. Both leave lines out under a flood, and
 * then say how many. */
void log_news(Messenger *messenger, const char *format, ...) PRINTF_LIKE(2);
void log_trouble(Messenger *messenger, const char *format, ...) PRINTF_LIKE(2);
