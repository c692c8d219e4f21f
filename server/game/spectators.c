#include "server/game/spectators.h"

/* Each return is written to the replay, and takes a keyframe. */
static const Rate RETURN_RATE = { 4, 5 * SECOND };

static void set_spectating(Match *match, Member *member, bool spectating)
{
    member->spectating = spectating;
    match_note_member(match, member);
}

void spectators_ask(Match *match, Member *member, bool spectating)
{
    if (member->wants_to_spectate != spectating) {
        member->wants_to_spectate = spectating;
        member->wished = match->clock->tick;
    }
}

static bool may_step_out(const Match *match, const Member *member)
{
    const Seat *seat = match_seat(match, member);
    if (!seat->taken) {
        return !seat->kept; /* Someone who resumes is first put back where they were. */
    }
    if (match->round.phase != ROUND_PLAY) {
        return true;
    }
    if (match->round.stage.mode == MODE_RACE) {
        return seat->player.clock + seat->player.hold <= 0;
    }
    return seat->player.status != PLAYER_PLAYING ||
           match->clock->tick - member->wished >= LINGER_TICKS;
}

static void step_out(Match *match, Member *member)
{
    if (may_step_out(match, member)) {
        match_change_seat(match, ENTRY_SUSPEND, member);
        set_spectating(match, member, true);
    } else if (match->round.stage.mode == MODE_RACE) {
        /* As an input, so that it is recorded. A button that is held must first be let go. */
        const bool held = match_seat(match, member)->player.buttons & BUTTON_RESPAWN;
        input_queue_overrule(&member->link.inputs, match->clock->tick + 1,
                             (Input){ .buttons = held ? 0 : BUTTON_RESPAWN });
    }
}

static void step_in(Match *match, Member *member)
{
    if (member->link.visit.building) {
        if (allowance_take(&member->returns, RETURN_RATE, match->clock->now)) {
            set_spectating(match, member, false);
        }
        return;
    }
    if (!member->link.visit.ready ||
        !allowance_take(&member->returns, RETURN_RATE, match->clock->now)) {
        return;
    }
    const Round *round = &match->round;
    const Seat *seat = match_seat(match, member);
    const bool finished = seat->kept && seat->player.status == PLAYER_FINISHED;
    set_spectating(match, member, false);
    match_enter(match, member);
    match_change_seat(match, ENTRY_WAKE, member);
    member->late |= round->stage.mode == MODE_COOP && round->clock > 0 && !finished;
}

static bool are_all_out(const Round *round)
{
    bool any = false;
    for (const Seat *seat = round->seats; seat < round->seats + round->seat_count; seat++) {
        if (seat->taken && seat->player.status == PLAYER_OUT) {
            any = true;
        } else if (seat_counts(seat)) {
            return false;
        }
    }
    return any;
}

/* The rules would wait for a kept seat. Nothing is gained by giving it up now, as everyone is about
 * to have three lives again. */
static void stand_aside(Match *match)
{
    FOR_EACH_MEMBER (member, match->members) {
        const Seat *seat = match_seat(match, member);
        if (member->spectating && seat->kept && seat->player.lives > 0) {
            match_change_seat(match, ENTRY_LEAVE, member);
        }
    }
}

void spectators_tick(Match *match)
{
    bool any = false;
    FOR_EACH_MEMBER (member, match->members) {
        if (member->presence == MEMBER_CONNECTED &&
            member->wants_to_spectate != member->spectating) {
            (member->spectating ? step_in : step_out)(match, member);
        }
        any |= member->presence != MEMBER_NONE && member->spectating;
    }
    if (any && match->round.phase == ROUND_PLAY && are_all_out(&match->round)) {
        stand_aside(match);
    }
}
