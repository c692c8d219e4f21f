#include "server/game/leaderboard.h"

#include <string.h>

#include "server/game/downloads.h"
#include "server/game/outbox.h"

void leaderboard_clear(Server *server)
{
    board_view_free(&server->leaderboard.view);
    server->leaderboard = (Leaderboard){ .serials = { 0 } };
}

static void announce(Server *server, const Claim *claim, const Job *job)
{
    const Member *member = member_addressed(server, &claim->player);
    const TimeText time = time_to_text(claim->ticks);
    const char *league = claim->league == LEAGUE_AUTOMATED ? " among bots and scripts" : "";
    if (claim->place == 0) {
        const char *fate = job->waits ? "waits to be saved" : "is not kept";
        log_trouble(server, "%s's time of %s %s: %s", claim->name, time.text, fate, job->refusal);
        if (member) {
            tell(server, member, "Your time of %s %s: %s.", time.text, fate, job->refusal);
        }
        return;
    }
    const char *on = job->title[0] != '\0' ? " on " : "";
    log_news(server, "%s has a best time of %s%s%s, in place %lld%s", claim->name, time.text, on,
             job->title, (long long)claim->place, league);
    if (claim->place == 1) {
        tell(server, NULL, "%s set a record%s%s%s: %s", claim->name, on, job->title, league,
             time.text);
    } else if (member) {
        tell(server, member, "Your best time%s%s is now %s, in place %lld%s.", on, job->title,
             time.text, (long long)claim->place, league);
    }
}

void leaderboard_announce(Server *server, const Job *job)
{
    for (uint32_t i = 0; i < job->claim_count; i++) {
        if (job->claims[i].is_best) {
            announce(server, &job->claims[i], job);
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

void leaderboard_update(Server *server)
{
    Archive *archive = server->config.archive;
    BoardView view;
    if (archive && archive_take_view(archive, &view)) {
        if (view.round == server->round_id) {
            adopt(&server->leaderboard, &view);
        } else {
            board_view_free(&view);
        }
    }
    for (Job job; archive && archive_take(archive, MAILBOX_GAME, &job); job_free(&job)) {
        leaderboard_announce(server, &job);
    }
}

static void send_ghost_piece(Server *server, Member *member, const Ranking *ranking)
{
    BoardSent *sent = &member->link.board;
    if (sent->record != ranking->record) {
        sent->record = ranking->record;
        sent->run_bytes = 0;
    }
    Message message = { .type = MESSAGE_GHOST,
                        .ghost = { .round = server->round_id,
                                   .size = (uint32_t)ranking->run.size,
                                   .offset = sent->run_bytes } };
    if (sent->run_bytes < ranking->run.size) {
        const size_t left = ranking->run.size - sent->run_bytes;
        message.ghost.holder = ranking->leaders.rows[0];
        message.ghost.bytes = (Bytes){ ranking->run.data + sent->run_bytes,
                                       left < GHOST_PIECE_BYTES ? left : GHOST_PIECE_BYTES };
        sent->run_bytes += (uint32_t)message.ghost.bytes.size;
    }
    send_to(server, member, &message);
}

void leaderboard_serve(Server *server, Member *member)
{
    const League league = member_league(member);
    const Ranking *ranking = &server->leaderboard.view.leagues[league];
    BoardSent *sent = &member->link.board;
    if (sent->serial != server->leaderboard.serials[league]) {
        sent->serial = server->leaderboard.serials[league];
        Message message = { .type = MESSAGE_LEADERS, .leaders = ranking->leaders };
        send_to(server, member, &message);
    }
    /* Only once seated, or the pieces might overtake the round's announcement, or slow its world.
     */
    if (!member->link.watches || server->round.stage.mode != MODE_RACE ||
        !member_seat(server, member)->taken) {
        return;
    }
    for (int32_t i = 0; i < GHOST_PIECES_A_TURN &&
                        (sent->record != ranking->record || sent->run_bytes < ranking->run.size) &&
                        server->transport->ops->info(server->transport, member->link.peer).backlog <
                            DOWNLOAD_WINDOW_BYTES;
         i++) {
        send_ghost_piece(server, member, ranking);
    }
}
