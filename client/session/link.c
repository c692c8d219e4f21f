#include "client/session/link.h"

#include <stdarg.h>
#include <string.h>

static const Nanos RETRY_PAUSE = 200 * MILLISECOND;

static void attempt(Session *session)
{
    Transport *transport = session->config.transport;
    session->link.attempt_began = session->now;
    transport->ops->connect(transport, session->now);
}

void link_start(Session *session)
{
    session->link.outage_began = session->now;
    attempt(session);
}

void link_fail(Session *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(session->failure.text, sizeof session->failure.text, format, arguments);
    va_end(arguments);
    session->failed = true;
    session->config.transport->ops->close(session->config.transport, 0, FAREWELL_LEFT);
}

/* The token and the password go only to the server that we first trusted. */
static bool trusts(Session *session, const PublicKey *key, Error *error)
{
    const Trust *trust = &session->config.trust;
    if (session->link.knows_key) {
        return memcmp(key, &session->link.key, sizeof *key) == 0 ||
               FAIL(error,
                    "the connection to %s was lost, and a server with another key answers "
                    "there now",
                    session->server);
    }
    session->link.key = *key;
    session->link.knows_key = true;
    return !trust->check || trust->check(trust->context, key, error);
}

void link_on_connected(Session *session)
{
    const Transport *transport = session->config.transport;
    PublicKey key;
    memcpy(key.bytes, transport->ops->info(transport, 0).key, KEY_BYTES);
    Error error;
    if (!trusts(session, &key, &error)) {
        link_fail(session, "%s", error.text);
        return;
    }
    Message message = {
        .type = MESSAGE_JOIN,
        .join = {
            .version = PROTOCOL_VERSION,
            .password = { (const uint8_t *)session->password, strlen(session->password) },
            .token = session->link.token,
            .automated = session->config.script || !session->config.watches,
        },
    };
    memcpy(message.join.name, session->name, NAME_BYTES);
    session_send(session, &message);
}

void link_on_welcome(Session *session, const Welcome *welcome)
{
    Link *link = &session->link;
    if (link->resuming) {
        session->stats.resumes += welcome->resumed;
        session->stats.restarts += !welcome->resumed;
        log_write(&session->config.log, LOG_INFO, "connected to %s again%s", session->server,
                  welcome->resumed ? "" : ", but it no longer had our place");
    }
    link->welcomed = true;
    link->resuming = false;
    link->id = welcome->id;
    link->token = welcome->token;
    link->heard = session->now;
}

void link_on_parting(Session *session, const Parting *parting)
{
    const bool reasoned = parting->reason[0] != '\0';
    session->link.farewell = parting->farewell;
    link_fail(session, "%s %s: %s%s%s%s",
              session->link.welcomed ? "disconnected from" : "cannot join", session->server,
              farewell_text(parting->farewell), reasoned ? " (" : "", parting->reason,
              reasoned ? ")" : "");
}

void link_on_gone(Session *session, Farewell farewell)
{
    Link *link = &session->link;
    if (!farewell_is_accident(farewell)) {
        link_on_parting(session, &(Parting){ .farewell = farewell });
    } else if (link->welcomed) {
        log_write(&session->config.log, LOG_WARNING, "%s: %s; trying for %d s to resume",
                  session->server, farewell_text(farewell), RESUME_SECONDS);
        link->welcomed = false;
        link->resuming = true;
        link_start(session);
    } else {
        /* Soon, but not at once: a server that turns us away is probably under strain. */
        link->attempt_began = session->now - ATTEMPT_SECONDS * SECOND + RETRY_PAUSE;
    }
}

void link_check(Session *session)
{
    const Link *link = &session->link;
    const Transport *transport = session->config.transport;
    const Nanos outage = session->now - link->outage_began;
    if (link->welcomed) {
        if (session->now - link->heard > QUIET_SECONDS * SECOND) {
            link_on_gone(session, FAREWELL_LOST);
        }
    } else if (link->resuming && outage > RESUME_SECONDS * SECOND) {
        link_fail(session, "the connection to %s was lost, and did not come back within %d s",
                  session->server, RESUME_SECONDS);
    } else if (outage > ANSWER_SECONDS * SECOND &&
               transport->ops->info(transport, 0).round_trip < 0) {
        link_fail(session,
                  "cannot reach %s: no answer. Is the server running, and its UDP port open?",
                  session->server);
    } else if (!link->resuming && outage > JOIN_SECONDS * SECOND) {
        link_fail(session, "cannot join %s: it answers, but has not let us in within %d s",
                  session->server, JOIN_SECONDS);
    } else if (session->now - link->attempt_began > ATTEMPT_SECONDS * SECOND) {
        attempt(session);
    }
}
