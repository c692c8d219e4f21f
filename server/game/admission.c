#include "server/game/admission.h"

#include <sodium.h>
#include <string.h>

#include "server/game/dismissal.h"
#include "server/game/match.h"
#include "server/game/naming.h"
#include "server/game/outbox.h"
#include "server/game/places.h"
#include "server/game/scoreboard.h"
#include "server/game/vote.h"

enum {
    /* The client counts its minute from when it notices, which may be later than we do. */
    KEPT_SECONDS = RESUME_SECONDS + 2 * SILENCE_SECONDS,
};

static const Rate GUESS_RATE = { PASSWORD_GUESSES, 60 * SECOND / PASSWORD_GUESSES };

static void tell_of(Server *server, const Member *member, const char *what)
{
    if (!member_is_muted(server, member)) {
        tell_if_few(server, "%s %s", member->name, what);
    }
}

static void forget(Server *server, Member *member)
{
    member_note_leaving(server, member);
    match_change_seat(server, ENTRY_LEAVE, member);
    server->away_count--;
    member->presence = MEMBER_NONE;
    member->dismissal.pending = false;
    sodium_memzero(&member->token, sizeof member->token);
    if (server->stats.players == 0 && server->away_count == 0) {
        vote_cancel(server);
        match_start(server, server->world); /* The next to come finds a fresh round. */
    }
}

static void detach(Server *server, Member *member)
{
    server->by_peer[member->link.peer] = NULL;
    server->stats.players--;
    server->away_count++;
    member->presence = MEMBER_AWAY;
    match_change_seat(server, ENTRY_SUSPEND, member);
    bulletins_note_change(server, member);
}

static void attach(Server *server, Member *member, PeerId peer, const PeerInfo *info)
{
    const bool resumed = member->presence == MEMBER_AWAY;
    if (server->stats.players++ == 0) {
        ticker_restart(&server->ticker, server->now);
    }
    if (server->stats.players > server->stats.peak_players) {
        server->stats.peak_players = server->stats.players;
    }
    server->away_count -= resumed;
    server->by_peer[peer] = member;
    member->presence = MEMBER_CONNECTED;
    member->address = info->address;
    member->heard = server->now;
    member->link = (Channels){ .peer = peer, .room = info->room };
    server->transport->ops->advance(server->transport, peer, STEP_JOINED);

    Message welcome = { .type = MESSAGE_WELCOME,
                        .welcome = { member->id, member->token, resumed } };
    send_to(server, member, &welcome);
    match_invite(server, member);
    vote_show(server, member);
    bulletins_note_change(server, member);
    log_news(server, "%s %s from %s with key %s", member->name, resumed ? "resumed" : "joined",
             address_to_text(info->address).text, key_to_text(member->key.bytes).text);
    if (!resumed) {
        tell(server, member, "Welcome to %s. /help lists the commands.", server->config.name);
    }
    if (!resumed && server->hooks.joined) {
        server->hooks.joined(server->hooks.context, member);
    }
    tell_of(server, member, resumed ? "is back" : "joined");
}

void admission_disconnected(Server *server, Member *member, Farewell farewell)
{
    detach(server, member);
    const bool kept = !member->dismissal.pending && farewell_is_accident(farewell);
    /* A client that has read its dismissal leaves by itself. */
    farewell = member->dismissal.pending ? member->dismissal.farewell : farewell;
    if (farewell == FAREWELL_LEFT) {
        log_news(server, "%s left", member->name);
    } else {
        log_news(server, "%s dropped out: %s", member->name, farewell_text(farewell));
    }
    tell_of(server, member, kept ? "dropped out" : "left");
    if (!kept) {
        forget(server, member);
    }
}

void admission_drop(Server *server, Member *member, Farewell farewell)
{
    server->transport->ops->close(server->transport, member->link.peer, farewell);
    admission_disconnected(server, member, farewell);
}

void admission_dismiss(Server *server, Member *member, const Parting *parting)
{
    if (member->presence == MEMBER_AWAY) {
        forget(server, member);
    } else if (member->presence == MEMBER_CONNECTED && !member->dismissal.pending) {
        member->dismissal = dismissal_begin(server, member->link.peer, parting);
    }
}

static size_t backlog_of(const Server *server, const Member *member)
{
    return server->transport->ops->info(server->transport, member->link.peer).backlog;
}

void admission_check(Server *server, Member *member)
{
    const Nanos silence = server->now - member->heard;
    if (member->dismissal.pending) {
        if (dismissal_is_due(server, member->link.peer, &member->dismissal)) {
            admission_drop(server, member, member->dismissal.farewell);
        }
    } else if (member->presence == MEMBER_AWAY && silence > KEPT_SECONDS * SECOND) {
        log_news(server, "%s did not come back", member->name);
        forget(server, member);
    } else if (member->presence == MEMBER_CONNECTED && silence > SILENCE_SECONDS * SECOND) {
        admission_drop(server, member, FAREWELL_LOST);
    } else if (member->presence == MEMBER_CONNECTED &&
               backlog_of(server, member) > MAX_BACKLOG_BYTES) {
        admission_drop(server, member, FAREWELL_BACKLOG);
    }
}

/* One key may have several connections, so the token says which is meant. */
static Member *find_resuming(const Server *server, const PeerInfo *info, const Token *token)
{
    FOR_EACH_MEMBER (member, server) {
        if (member_has_key(member, info->key) &&
            sodium_memcmp(member->token.bytes, token->bytes, TOKEN_BYTES) == 0) {
            return member;
        }
    }
    return NULL;
}

/* Through hashes, so that neither its length nor its start shows in the time taken. */
static bool password_matches(const char *password, Bytes guess)
{
    uint8_t right[crypto_generichash_BYTES];
    uint8_t given[crypto_generichash_BYTES];
    crypto_generichash(right, sizeof right, (const uint8_t *)password, strlen(password), NULL, 0);
    crypto_generichash(given, sizeof given, guess.data, guess.size, NULL, 0);
    return sodium_memcmp(right, given, sizeof right) == 0;
}

static bool check_password(Server *server, const PeerInfo *info, Bytes guess, Farewell *refusal)
{
    if (!server->config.password) {
        return true;
    }
    Allowance *guesses = address_allowance(&server->guesses, info->address.host);
    if (guess.size == 0) {
        *refusal = FAREWELL_PASSWORD_NEEDED;
    } else if (!allowance_left(guesses, GUESS_RATE, server->now)) {
        *refusal = FAREWELL_TOO_MANY_GUESSES; /* Even if it is right, or the answer would tell. */
    } else if (!password_matches(server->config.password, guess)) {
        allowance_take(guesses, GUESS_RATE, server->now);
        *refusal = FAREWELL_PASSWORD_WRONG;
    } else {
        return true;
    }
    return false;
}

static void vacate(Server *server, Member *member, const PeerInfo *newcomer)
{
    if (member->presence == MEMBER_CONNECTED) {
        admission_drop(server, member,
                       key_is_staff(server, newcomer->key) ? FAREWELL_DISPLACED : FAREWELL_IDLE);
    } else if (member->presence == MEMBER_AWAY) {
        forget(server, member);
    }
}

static Member *admit(Server *server, const PeerInfo *info, const Join *join, Parting *parting)
{
    Farewell *refusal = &parting->farewell;
    if (join->version != PROTOCOL_VERSION) {
        *refusal = FAREWELL_VERSION;
        return NULL;
    }
    if (server->hooks.admits && !server->hooks.admits(server->hooks.context, info, parting)) {
        return NULL;
    }
    Member *member = find_resuming(server, info, &join->token);
    if (member && member->dismissal.pending) {
        *refusal = member->dismissal.farewell;
        return NULL;
    }
    if (member && member->presence == MEMBER_CONNECTED) {
        server->transport->ops->close(server->transport, member->link.peer, FAREWELL_REPLACED);
        detach(server, member);
    }
    if (member || !check_password(server, info, join->password, refusal)) {
        return member;
    }
    member = places_find(server, info, refusal);
    if (member) {
        vacate(server, member, info);
        member->voter = NULL;
        member->automated = join->automated;
        member->joined = member->active = server->now;
        member->first_host = info->address.host;
        member->chat = member->renamings = (Allowance){ 0 };
        memcpy(member->key.bytes, info->key, KEY_BYTES);
        randombytes_buf(member->token.bytes, TOKEN_BYTES);
        member->address = info->address;
        /* Or coming back under new names would be a way to go on talking. */
        const char *kept = member_is_muted(server, member)
                               ? server->hooks.last_name(server->hooks.context, info->key)
                               : NULL;
        naming_give(server, member, kept ? kept : join->name);
    }
    return member;
}

void admission_join(Server *server, PeerId peer, const Join *join)
{
    const PeerInfo info = server->transport->ops->info(server->transport, peer);
    Parting refusal = { .farewell = FAREWELL_FULL };
    Member *member = admit(server, &info, join, &refusal);
    if (member) {
        attach(server, member, peer, &info);
        return;
    }
    log_trouble(server, "refused %s: %s", address_to_text(info.address).text,
                farewell_text(refusal.farewell));
    refusal_give(server, peer, &refusal);
}
