#include "client/session/link_lifecycle.h"

#include <stdarg.h>
#include <string.h>

#include "client/session/session_view.h"

/* Soon, but not at once: a server that turns us away is probably under strain. */
static const Nanos RETRY_PAUSE = 200 * MILLISECOND;
static const Nanos RESTART_PAUSE = SECOND; /* The old process may still be on its way out. */

static void attempt(Session *session)
{
    Transport *transport = session->config.transport;
    session->link.attempt_began = session->now;
    transport->ops->connect(transport, session->now);
}

static void attempt_after(Session *session, Nanos pause)
{
    session->link.attempt_began = session->now - ATTEMPT_SECONDS * SECOND + pause;
}

static PeerInfo server_info(const Session *session)
{
    return session->config.transport->ops->info(session->config.transport, 0);
}

void link_lifecycle_start(Session *session)
{
    session->link.outage_began = session->now;
    attempt(session);
}

void link_lifecycle_fail(Session *session, const char *format, ...)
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

void link_lifecycle_on_connected(Session *session)
{
    PublicKey key;
    memcpy(key.bytes, server_info(session).key, KEY_BYTES);
    Error error;
    if (!trusts(session, &key, &error)) {
        link_lifecycle_fail(session, "%s", error.text);
        return;
    }
    Message message = {
        .type = MESSAGE_JOIN,
        .join = {
            .version = PROTOCOL_VERSION,
            .password = bytes_of_string(session->password),
            .token = session->link.token,
            .automated = session->config.script || !session->config.watches,
            .appearance = session->config.appearance,
            .spectates = session->config.spectates,
        },
    };
    session->requests.appearance = message.join.appearance;
    session->requests.joined_spectating = message.join.spectates;
    memcpy(message.join.name, session->name, NAME_BYTES);
    session_send(session, &message);
}

void link_lifecycle_on_welcome(Session *session, const Welcome *welcome)
{
    Link *link = &session->link;
    if (link->resuming) {
        session->stats.resumes += welcome->resumed;
        session->stats.restarts += !welcome->resumed;
        session->stats.rejoins += !welcome->resumed && link->farewell == FAREWELL_RESTART;
        log_write(&session->config.log, LOG_INFO, "connected to %s again%s", session->server,
                  welcome->resumed ? "" : ", but it no longer had our place");
    }
    const uint32_t path_limit = server_info(session).path_limit;
    if (path_limit != 0) {
        log_write(&session->config.log, LOG_INFO,
                  "the network to %s drops large packets, so ours are kept to %u bytes",
                  session->server, path_limit + IP_OVERHEAD);
    }
    link->farewell = FAREWELL_LOST;
    link->welcomed = true;
    link->resuming = false;
    link->id = welcome->id;
    link->token = welcome->token;
    link->heard = session->now;
}

/* Hearing of it again, from a server that is slow to go, does not make the minute longer. */
static void await_restart(Session *session, const char *why)
{
    Link *link = &session->link;
    if (link->farewell != FAREWELL_RESTART) {
        log_write(&session->config.log, LOG_WARNING, "%s: %s; trying for %d s to get back in",
                  session->server, why, RESUME_SECONDS);
        link->farewell = FAREWELL_RESTART;
        link->outage_began = session->now;
    }
    link->resuming |= link->welcomed;
    link->welcomed = false;
    session->config.transport->ops->close(session->config.transport, 0, FAREWELL_LOST);
    attempt_after(session, RESTART_PAUSE);
}

void link_lifecycle_on_parting(Session *session, const Parting *parting)
{
    const bool reasoned = parting->reason[0] != '\0';
    Error why;
    error_set(&why, "%s%s%s%s", farewell_text_to_player(parting->farewell), reasoned ? " (" : "",
              parting->reason, reasoned ? ")" : "");
    if (parting->farewell == FAREWELL_RESTART) {
        await_restart(session, why.text);
        return;
    }
    session->link.farewell = parting->farewell;
    link_lifecycle_fail(session, "%s %s: %s",
                        session->link.welcomed ? "disconnected from" : "cannot join",
                        session->server, why.text);
}

void link_lifecycle_on_gone(Session *session, Farewell farewell)
{
    Link *link = &session->link;
    if (!farewell_is_accident(farewell) || farewell == FAREWELL_RESTART) {
        link_lifecycle_on_parting(session, &(Parting){ .farewell = farewell });
    } else if (link->welcomed && session_state(session) != SESSION_PLAYING &&
               ++link->setbacks == MAX_SETBACKS) {
        link_lifecycle_fail(session,
                            "cannot join %s: getting its world broke off %d times, last because %s",
                            session->server, MAX_SETBACKS, farewell_text(farewell));
    } else if (link->welcomed) {
        log_write(&session->config.log, LOG_WARNING, "%s: %s; trying for %d s to resume",
                  session->server, farewell_text(farewell), RESUME_SECONDS);
        link->welcomed = false;
        link->resuming = true;
        link_lifecycle_start(session);
    } else {
        attempt_after(session, RETRY_PAUSE);
    }
}

static const char *advice_on_silence(const Session *session)
{
    if (server_info(session).stream) {
        return "Is the server running, and its web port open?";
    }
    return session->config.from_link
               ? "Open the link in a browser, or ask the host for the game's address."
               : "Is the server running, and its UDP port open?";
}

static void check_outage(Session *session)
{
    const Link *link = &session->link;
    const Nanos outage = session->now - link->outage_began;
    const bool restarting = link->farewell == FAREWELL_RESTART;
    if (restarting && outage > RESUME_SECONDS * SECOND) {
        link_lifecycle_fail(session, "%s shut down to restart, and did not return within %d s",
                            session->server, RESUME_SECONDS);
    } else if (link->resuming && outage > RESUME_SECONDS * SECOND) {
        link_lifecycle_fail(session,
                            "the connection to %s was lost, and did not come back within %d s",
                            session->server, RESUME_SECONDS);
    } else if (outage > ANSWER_SECONDS * SECOND && server_info(session).round_trip < 0) {
        link_lifecycle_fail(session, "cannot reach %s: no answer. %s", session->server,
                            advice_on_silence(session));
    } else if (!link->resuming && !restarting && outage > JOIN_SECONDS * SECOND) {
        link_lifecycle_fail(session,
                            "cannot join %s: it answers, but has not let us in within %d s",
                            session->server, JOIN_SECONDS);
    } else if (session->now - link->attempt_began > ATTEMPT_SECONDS * SECOND) {
        attempt(session);
    }
}

static void check_progress(Session *session, Nanos elapsed)
{
    Link *link = &session->link;
    const SessionState state = session_state(session);
    if (state == SESSION_PLAYING) {
        link->stalled = link->setbacks = 0;
        return;
    }
    link->stalled += elapsed < SECOND ? elapsed : SECOND; /* A longer gap is our own stall. */
    if (link->stalled > STALL_SECONDS * SECOND && state == SESSION_DOWNLOADING) {
        link_lifecycle_fail(
            session,
            "the download of the world from %s stalled at %d%%: the server answers, but no "
            "more has come for %d s",
            session->server, (int)(100 * session_download_progress(session)), STALL_SECONDS);
    } else if (link->stalled > STALL_SECONDS * SECOND) {
        link_lifecycle_fail(
            session,
            "%s answers, but has not let us into the round within %d s (the ping is %d ms)",
            session->server, STALL_SECONDS, session_stats(session).ping);
    }
}

void link_lifecycle_check(Session *session)
{
    const Nanos elapsed = session->now - session->link.checked;
    session->link.checked = session->now;
    const uint32_t path_limit = server_info(session).path_limit;
    if (path_limit != 0 && path_limit < MIN_DATAGRAM_PAYLOAD) {
        link_lifecycle_fail(
            session,
            "cannot play on %s: the network passes small packets, but drops those of %d "
            "bytes. Is there a VPN or a tunnel on the way, with too small an MTU?",
            session->server, MIN_DATAGRAM_PAYLOAD + IP_OVERHEAD);
    } else if (!session->link.welcomed) {
        check_outage(session);
    } else if (session->now - session->link.heard > QUIET_SECONDS * SECOND) {
        link_lifecycle_on_gone(session, FAREWELL_LOST);
    } else {
        check_progress(session, elapsed);
    }
}
