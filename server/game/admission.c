#include "server/game/admission.h"

#include <sodium.h>
#include <string.h>

#include "server/game/naming.h"
#include "server/game/player_slots.h"
#include "shared/base/memory.h"

enum {
    /* The client counts its minute from when it notices, which may be later than we do. */
    KEPT_SECONDS = RESUME_SECONDS + 2 * SILENCE_SECONDS,
};

static const Rate GUESS_RATE = { PASSWORD_GUESSES, 60 * SECOND / PASSWORD_GUESSES };
static const Rate RENAME_RATE = { 4, 15 * SECOND };

void admission_open(Admission *admission)
{
    Messenger *messenger = admission->messenger;
    admission->refusals =
        (Refusals){ messenger,
                    .by_peer = memory_new(messenger->transport->peer_count, sizeof(Dismissal)) };
    address_limiter_init(&admission->guesses);
}

void admission_close(Admission *admission)
{
    Transport *transport = admission->messenger->transport;
    FOR_EACH_MEMBER (member, admission->members) {
        if (member->presence == MEMBER_CONNECTED) {
            const Dismissal *dismissal = &member->dismissal;
            transport->ops->close(transport, member->link.peer,
                                  dismissal->pending ? dismissal->farewell : FAREWELL_SHUTDOWN);
        }
    }
    free(admission->refusals.by_peer);
}

/* Tells administration that a name is going out of use. */
static void note_leaving(const Admission *admission, const Member *member)
{
    if (admission->hooks->left) {
        const Person person = member_person(member);
        admission->hooks->left(admission->hooks->context, &person);
    }
}

static void tell_of(Admission *admission, const Member *member, const char *what)
{
    if (!member_is_muted(admission->hooks, member)) {
        tell_if_few(admission->messenger, "%s %s", member->name, what);
    }
}

static void forget(Admission *admission, Member *member)
{
    note_leaving(admission, member);
    match_change_seat(admission->match, ENTRY_LEAVE, member);
    admission->members->away--;
    member->presence = MEMBER_NONE;
    member->dismissal.pending = false;
    sodium_memzero(&member->token, sizeof member->token);
    if (admission->members->connected == 0 && admission->members->away == 0) {
        vote_cancel(admission->voting);
        match_reset(admission->match);
    }
}

static void detach(Admission *admission, Member *member)
{
    admission->members->by_peer[member->link.peer] = NULL;
    admission->members->connected--;
    admission->members->away++;
    member->presence = MEMBER_AWAY;
    match_change_seat(admission->match, ENTRY_SUSPEND, member);
    match_note_member(admission->match, member);
}

static void attach(Admission *admission, Member *member, PeerId peer, const PeerInfo *info)
{
    const bool resumed = member->presence == MEMBER_AWAY;
    if (admission->members->connected++ == 0) {
        ticker_restart(admission->ticker, admission->clock->now);
    }
    if (admission->members->connected > admission->members->peak) {
        admission->members->peak = admission->members->connected;
    }
    admission->members->away -= resumed;
    admission->members->by_peer[peer] = member;
    member->presence = MEMBER_CONNECTED;
    member->address = info->address;
    member->heard = admission->clock->now;
    member->link = (MemberLink){ .peer = peer, .room = info->room };
    admission->messenger->transport->ops->advance(admission->messenger->transport, peer,
                                                  STEP_JOINED);

    Message welcome = { .type = MESSAGE_WELCOME,
                        .welcome = { member->id, member->token, resumed } };
    send_to(admission->messenger, member, &welcome);
    match_invite(admission->match, member);
    vote_show(admission->voting, member);
    match_note_member(admission->match, member);
    log_news(admission->messenger, "%s %s from %s with key %s", member->name,
             resumed ? "resumed" : "joined", address_to_text(info->address).text,
             key_to_text(member->key.bytes).text);
    if (!resumed) {
        tell(admission->messenger, member, "Welcome to %s. /help lists the commands.",
             admission->config->name);
    }
    if (!resumed && admission->hooks->joined) {
        const Person person = member_person(member);
        admission->hooks->joined(admission->hooks->context, &person);
    }
    tell_of(admission, member, resumed ? "is back" : "joined");
}

void admission_disconnected(Admission *admission, Member *member, Farewell farewell)
{
    detach(admission, member);
    const bool kept = !member->dismissal.pending && farewell_is_accident(farewell);
    /* A client that has read its dismissal leaves by itself. */
    farewell = member->dismissal.pending ? member->dismissal.farewell : farewell;
    if (farewell == FAREWELL_LEFT) {
        log_news(admission->messenger, "%s left", member->name);
    } else {
        log_news(admission->messenger, "%s dropped out: %s", member->name, farewell_text(farewell));
    }
    tell_of(admission, member, kept ? "dropped out" : "left");
    if (!kept) {
        forget(admission, member);
    }
}

void admission_drop(Admission *admission, Member *member, Farewell farewell)
{
    admission->messenger->transport->ops->close(admission->messenger->transport, member->link.peer,
                                                farewell);
    admission_disconnected(admission, member, farewell);
}

void admission_dismiss(Admission *admission, Member *member, const Parting *parting)
{
    if (member->presence == MEMBER_AWAY) {
        forget(admission, member);
    } else if (member->presence == MEMBER_CONNECTED && !member->dismissal.pending) {
        member->dismissal = dismissal_begin(admission->messenger, member->link.peer, parting);
    }
}

void admission_check(Admission *admission, Member *member)
{
    const Nanos silence = admission->clock->now - member->heard;
    if (member->dismissal.pending) {
        if (dismissal_is_due(admission->messenger, member->link.peer, &member->dismissal)) {
            admission_drop(admission, member, member->dismissal.farewell);
        }
    } else if (member->presence == MEMBER_AWAY && silence > KEPT_SECONDS * SECOND) {
        log_news(admission->messenger, "%s did not come back", member->name);
        forget(admission, member);
    } else if (member->presence == MEMBER_CONNECTED && silence > SILENCE_SECONDS * SECOND) {
        admission_drop(admission, member, FAREWELL_LOST);
    } else if (member->presence == MEMBER_CONNECTED &&
               messenger_link(admission->messenger, member).backlog > MAX_BACKLOG_BYTES) {
        admission_drop(admission, member, FAREWELL_BACKLOG);
    }
}

/* One key may have several connections, so the token says which is meant. */
static Member *find_resuming(const Admission *admission, const PeerInfo *info, const Token *token)
{
    FOR_EACH_MEMBER (member, admission->members) {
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

static bool check_password(Admission *admission, const PeerInfo *info, Bytes guess,
                           Farewell *refusal)
{
    if (!admission->config->password) {
        return true;
    }
    Allowance *guesses = address_allowance(&admission->guesses, info->address.host);
    if (guess.size == 0) {
        *refusal = FAREWELL_PASSWORD_NEEDED;
    } else if (!allowance_left(guesses, GUESS_RATE, admission->clock->now)) {
        *refusal = FAREWELL_TOO_MANY_GUESSES; /* Even if it is right, or the answer would tell. */
    } else if (!password_matches(admission->config->password, guess)) {
        allowance_take(guesses, GUESS_RATE, admission->clock->now);
        *refusal = FAREWELL_PASSWORD_WRONG;
    } else {
        return true;
    }
    return false;
}

static void vacate(Admission *admission, Member *member, const PeerInfo *newcomer)
{
    if (member->presence == MEMBER_CONNECTED) {
        admission_drop(admission, member,
                       key_is_staff(admission->hooks, newcomer->key) ? FAREWELL_DISPLACED
                                                                     : FAREWELL_IDLE);
    } else if (member->presence == MEMBER_AWAY) {
        forget(admission, member);
    }
}

static Member *admit(Admission *admission, const PeerInfo *info, const Join *join, Parting *parting)
{
    Farewell *refusal = &parting->farewell;
    if (join->version != PROTOCOL_VERSION) {
        *refusal = FAREWELL_VERSION;
        return NULL;
    }
    if (admission->hooks->admits &&
        !admission->hooks->admits(admission->hooks->context, info, parting)) {
        return NULL;
    }
    Member *member = find_resuming(admission, info, &join->token);
    if (member && member->dismissal.pending) {
        *refusal = member->dismissal.farewell;
        return NULL;
    }
    if (member && member->presence == MEMBER_CONNECTED) {
        admission->messenger->transport->ops->close(admission->messenger->transport,
                                                    member->link.peer, FAREWELL_REPLACED);
        detach(admission, member);
    }
    if (member) {
        member->wanted_appearance = join->appearance;
        return member;
    }
    if (!check_password(admission, info, join->password, refusal)) {
        return NULL;
    }
    const PlayerSlots slots = { admission->config, admission->clock, admission->hooks,
                                admission->members };
    member = player_slots_find(&slots, info, refusal);
    if (member) {
        vacate(admission, member, info);
        member->voter = NULL;
        member->automated = join->automated;
        member->joined = member->active = admission->clock->now;
        member->first_host = info->address.host;
        member->chat = member->renamings = (Allowance){ 0 };
        member->dressings = member->gestures = member->returns = (Allowance){ 0 };
        member->building = member->downloads = (Allowance){ 0 };
        member->appearance = member->wanted_appearance = join->appearance;
        member->spectating = member->wants_to_spectate = join->spectates;
        member->following = (Following){ .id = member->id };
        member->ignored.count = 0;
        memcpy(member->key.bytes, info->key, KEY_BYTES);
        randombytes_buf(member->token.bytes, TOKEN_BYTES);
        member->address = info->address;
        /* Or coming back under new names would be a way to go on talking. */
        const AdminHooks *hooks = admission->hooks;
        char old[NAME_BYTES];
        const bool held =
            member_is_muted(hooks, member) && hooks->last_name(hooks->context, info->key, old);
        naming_give(admission->members, member, held ? old : join->name);
    }
    return member;
}

void admission_join(Admission *admission, PeerId peer, const Join *join)
{
    const PeerInfo info =
        admission->messenger->transport->ops->info(admission->messenger->transport, peer);
    Parting refusal = { .farewell = FAREWELL_FULL };
    Member *member = admit(admission, &info, join, &refusal);
    if (member) {
        attach(admission, member, peer, &info);
        return;
    }
    log_trouble(admission->messenger, "refused %s: %s", address_to_text(info.address).text,
                farewell_text(refusal.farewell));
    refusal_give(&admission->refusals, peer, &refusal);
}

void admission_rename(Admission *admission, Member *member, const char *wanted)
{
    Messenger *messenger = admission->messenger;
    if (!naming_would_change(member, wanted)) {
        return;
    }
    if (member_is_muted(admission->hooks, member)) { /* Names would be a way to go on talking. */
        scold(messenger, member, "You are still %s here, as you are muted.", member->name);
        return;
    }
    if (!allowance_take(&member->renamings, RENAME_RATE, admission->clock->now)) {
        scold(messenger, member, "You are still %s here: wait a little before you change it again.",
              member->name);
        return;
    }
    const Person old = member_person(member);
    note_leaving(admission, member);
    naming_give(admission->members, member, wanted);
    match_note_member(admission->match, member);
    log_news(messenger, "%s is now %s", old.name, member->name);
    tell_if_few(messenger, "%s is now %s", old.name, member->name);
}

void admission_vote_out(Admission *admission, const Person *accused)
{
    const AdminHooks *hooks = admission->hooks;
    if (key_is_staff(hooks, accused->key.bytes)) { /* Since the vote was called. */
        return;
    }
    FOR_EACH_MEMBER (member, admission->members) {
        if (member_has_key(member, accused->key.bytes)) {
            admission_dismiss(admission, member, &(Parting){ .farewell = FAREWELL_VOTED_OUT });
        }
    }
    if (hooks->voted_out) {
        hooks->voted_out(hooks->context, accused);
    }
}
