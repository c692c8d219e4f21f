#include "server/game/leaderboard.h"

#include "shared/sim/time_text.h"

void leaderboard_reset(Leaderboard *board, RoundId round)
{
    board_view_free(&board->view);
    *board = (Leaderboard){ board->messenger, .view.round = round };
}

static void announce(Leaderboard *board, const Claim *claim, const ClaimBatch *batch)
{
    const Member *member = members_find_connected(board->messenger->members, claim->player);
    const TimeText time = time_text_of(claim->ticks);
    const char *league = claim->league == LEAGUE_AUTOMATED ? " among bots and scripts" : "";
    if (claim->place == 0) {
        const char *fate = batch->waits ? "waits to be saved" : "is not kept";
        log_trouble(board->messenger, "%s's time of %s %s: %s", claim->name, time.text, fate,
                    batch->refusal);
        if (member) {
            tell(board->messenger, member, "Your time of %s %s: %s.", time.text, fate,
                 batch->refusal);
        }
        return;
    }
    if (member) {
        board->messenger->members->all[member->id].link.visit.own_run_asked = false;
    }
    const char *on = batch->title[0] != '\0' ? " on " : "";
    log_news(board->messenger, "%s has a best time of %s%s%s, in place %lld%s", claim->name,
             time.text, on, batch->title, (long long)claim->place, league);
    if (claim->place == 1) {
        tell(board->messenger, NULL, "%s set a record%s%s%s: %s", claim->name, on, batch->title,
             league, time.text);
    } else if (member) {
        tell(board->messenger, member, "Your best time%s%s is now %s, in place %lld%s.", on,
             batch->title, time.text, (long long)claim->place, league);
    }
}

void leaderboard_announce(Leaderboard *board, const ClaimBatch *batch)
{
    for (uint32_t i = 0; i < batch->count; i++) {
        if (batch->claims[i].is_best) {
            announce(board, &batch->claims[i], batch);
        }
    }
}

static bool are_same(const Leaders *a, const Leaders *b)
{
    bool same = a->count == b->count;
    for (uint32_t i = 0; same && i < a->count; i++) {
        same = a->rows[i].time == b->rows[i].time && strcmp(a->rows[i].name, b->rows[i].name) == 0;
    }
    return same;
}

static void adopt(Leaderboard *board, const BoardView *view)
{
    for (League league = 0; league < LEAGUE_COUNT; league++) {
        board->serials[league] +=
            !are_same(&board->view.leagues[league].leaders, &view->leagues[league].leaders);
    }
    board_view_free(&board->view);
    board->view = *view;
}

void leaderboard_update(Leaderboard *board, const BestTimeRequests *keeper)
{
    if (!keeper->context) {
        return;
    }
    BoardView view;
    if (keeper->take_view(keeper->context, &view)) {
        if (view.round == board->view.round) {
            adopt(board, &view);
        } else {
            board_view_free(&view);
        }
    }
    for (ClaimBatch batch; keeper->take_answer(keeper->context, &batch); claim_batch_free(&batch)) {
        leaderboard_announce(board, &batch);
    }
}

GhostPiece ghost_piece_next(RoundId round, const Leader *holder, const Buffer *run, uint32_t *sent)
{
    GhostPiece piece = { .round = round, .size = (uint32_t)run->size, .offset = *sent };
    if (*sent < run->size) {
        const size_t left = run->size - *sent;
        piece.holder = *holder;
        piece.bytes =
            (Bytes){ run->data + *sent, left < GHOST_PIECE_BYTES ? left : GHOST_PIECE_BYTES };
        *sent += (uint32_t)piece.bytes.size;
    }
    return piece;
}

static void send_ghost_piece(Leaderboard *board, Member *member, const Ranking *ranking)
{
    BoardSent *sent = &member->link.board;
    if (sent->record != ranking->record) {
        sent->record = ranking->record;
        sent->run_bytes = 0;
    }
    Message message = { .type = MESSAGE_GHOST,
                        .ghost = ghost_piece_next(board->view.round, &ranking->leaders.rows[0],
                                                  &ranking->run, &sent->run_bytes) };
    send_bulk(board->messenger, member, &message);
}

void leaderboard_serve(Leaderboard *board, const Round *round, Member *member)
{
    const League league = member_league(member);
    const Ranking *ranking = &board->view.leagues[league];
    BoardSent *sent = &member->link.board;
    if (sent->serial != board->serials[league]) {
        sent->serial = board->serials[league];
        Message message = { .type = MESSAGE_LEADERS, .leaders = ranking->leaders };
        send_to(board->messenger, member, &message);
    }
    /* Only once in the round, or the pieces might overtake the round's announcement, or slow its
     * world.
     */
    if (!member->link.watches || round->stage.mode != MODE_RACE || !member->link.visit.shown) {
        return;
    }
    for (int32_t i = 0; i < GHOST_PIECES_A_TURN &&
                        (sent->record != ranking->record || sent->run_bytes < ranking->run.size) &&
                        may_send_bulk(board->messenger, member);
         i++) {
        send_ghost_piece(board, member, ranking);
    }
}
