#include "client/session/build_loop.h"

#include <stdlib.h>

#include "client/session/chat_log.h"
#include "client/session/session_view.h"
#include "shared/base/memory.h"

enum { MAX_CATCH_UP_TICKS = 15 }; /* After a longer stall, a test goes on from where it was. */

static void drop_draft(Building *building)
{
    test_play_end(&building->test);
    replica_free(&building->replica);
    document_sync_free(&building->sync);
    world_at_rest_free(&building->at_rest);
    if (building->sights) {
        building->sights->builders.count = building->sights->edits.count = 0;
    }
    if (building->shown.saving) {
        build_notice_set(&building->shown.save, true, "the server moved on before it answered");
    }
    building->draft = 0;
    building->has_status = building->presence.known = building->scripted = false;
    building->shown =
        (BuildScene){ .setback = building->shown.setback, .save = building->shown.save };
}

void build_loop_free(Session *session)
{
    if (session->building) {
        drop_draft(session->building);
        free(session->building->sights);
        free(session->building);
    }
}

/* In the chat, as there may be no editor left to show it. */
static void report_unconfirmed(Session *session)
{
    const uint32_t count = session->building->replica.pending_count;
    if (count > 0) {
        Chat chat = { .name = "" };
        snprintf(chat.text, sizeof chat.text,
                 "The server moved on before it had confirmed your last %u %s, which may be lost.",
                 count, count == 1 ? "edit" : "edits");
        chat_log_add(session, &chat);
        session->stats.edits_refused += count;
    }
}

void build_loop_on_round(Session *session)
{
    const uint32_t draft = session->entrance.round.draft;
    if (session->building && session->building->draft != draft) {
        report_unconfirmed(session);
        drop_draft(session->building);
    }
    if (draft == 0) {
        return;
    }
    if (!session->building) {
        session->building = memory_new(1, sizeof(Building));
        session->building->sights = session->others ? memory_new(1, sizeof(BuildSights)) : NULL;
        session->building->began = session->now;
    }
    session->building->draft = draft;
    session->building->save.sent = false;
    session->script.reported |= session->script.outlasted; /* Nobody has a seat to report on. */
    document_sync_start(session);
}

static void note_seen(Session *session, PlayerId id)
{
    if (id != session->link.id && id != CONSOLE_PLAYER) {
        session->snapshots.seen[id] = (uint32_t)session->snapshots.newest;
    }
}

static void on_presences(Session *session, const Presences *presences)
{
    for (const BuilderPresence *row = presences->rows; row < presences->rows + presences->count;
         row++) {
        note_seen(session, row->player);
        if (session->building->sights && row->player != session->link.id) {
            remote_builders_add(&session->building->sights->builders, row, session->now);
        }
    }
}

void build_loop_on_message(Session *session, const Message *message)
{
    BuildScene *shown = &session->building->shown;
    const RoundId round = session->entrance.round.round;
    const MessageType type = message->type;
    if (type == MESSAGE_DOCUMENT && message->document.round == round) {
        document_sync_on_offer(session, &message->document);
    } else if (type == MESSAGE_PIECE && message->piece.round == round) {
        document_sync_on_piece(session, &message->piece);
    } else if (type == MESSAGE_CONFIRMED_EDIT && message->edit.round == round) {
        note_seen(session, message->edit.player);
        document_sync_on_edit(session, message->edit);
    } else if (type == MESSAGE_REFUSED_EDIT && message->refusal.round == round) {
        document_sync_on_refusal(session, &message->refusal);
    } else if (type == MESSAGE_DRAFT) {
        shown->status = message->draft;
        session->building->has_status = true;
    } else if (type == MESSAGE_SAVED) {
        shown->saving = false;
        build_notice_set(&shown->save, !message->saved.saved, message->saved.text);
    } else if (type == MESSAGE_PRESENCES) {
        on_presences(session, &message->presences);
    }
}

void build_loop_start_test(Session *session, Mode mode, const TestStart *start)
{
    Building *building = session->building;
    const Document *document = building->replica.document;
    test_play_begin(&building->test, document_bake(document), session->entrance.round.movement,
                    mode, start);
    building->test_began = session->now;
    building->test_revision = document_revision(document);
    building->scripted = false;
    session->entrance.world_serial++;
    if (session->movers) {
        const Moment now = test_play_moment(&building->test);
        mover_view_cut(session->movers, &now);
    }
}

static Input test_input(Session *session)
{
    const SessionConfig *config = &session->config;
    if (session->building->scripted) {
        return script_input(config->script, session->building->test.ticks + 1);
    }
    return config->controls.read ? config->controls.read(config->controls.context) : (Input){ 0 };
}

static void note_script_end(Session *session)
{
    const TestPlay *test = &session->building->test;
    if (session->building->scripted && test->ticks == script_length(session->config.script)) {
        session->script.reported = true;
        session->script.result = test->player;
    }
}

static void run_test(Session *session)
{
    Building *building = session->building;
    TestPlay *test = &building->test;
    const NetTick behind = tick_at_time(session->now - building->test_began) - test->ticks;
    if (behind > MAX_CATCH_UP_TICKS) {
        building->test_began = session->now - tick_time(test->ticks + MAX_CATCH_UP_TICKS);
    }
    for (NetTick i = 0; i < behind && i < MAX_CATCH_UP_TICKS; i++) {
        session->events.waiting |= test_play_step(test, test_input(session));
        session->stats.ticks++;
        note_script_end(session);
        if (session->movers) {
            const Moment now = test_play_moment(test);
            (test->player.clock > 0 ? mover_view_step : mover_view_cut)(session->movers, &now);
        }
    }
}

static bool presences_look_alike(const BuilderPresence *a, const BuilderPresence *b)
{
    return a->testing == b->testing && pose_equal(&a->body, &b->body) &&
           vec3_equal(a->eye, b->eye) && a->yaw == b->yaw && a->pitch == b->pitch &&
           a->pointing == b->pointing && cell_equal(a->cell, b->cell) &&
           a->selecting == b->selecting && cell_equal(a->box.first, b->box.first) &&
           cell_equal(a->box.last, b->box.last);
}

static void send_presence(Session *session)
{
    const TestPlay *test = &session->building->test;
    OwnPresence *own = &session->building->presence;
    const Nanos since = session->now - own->sent_at;
    if ((!own->known && !test->world) || since < tick_time(PRESENCE_TICKS)) {
        return;
    }
    BuilderPresence presence = own->flying;
    if (test->world) {
        Player player = test->player;
        player.lift = 0; /* The others' lifts are elsewhere. */
        presence =
            (BuilderPresence){ .testing = true, .body = pose_of(test->world, NULL, &player) };
    }
    if (since >= tick_time(PRESENCE_REPEAT_TICKS) || !presences_look_alike(&presence, &own->sent)) {
        presence.stamp = (uint16_t)tick_at_time(session->now - session->building->began);
        own->sent = presence;
        own->sent_at = session->now;
        session_send(session, &(Message){ .type = MESSAGE_PRESENCE, .presence = presence });
    }
}

/* It waits until our edits before it are settled, so that they are in what is saved. */
static void send_save(Session *session)
{
    const Replica *replica = &session->building->replica;
    SaveRequest *save = &session->building->save;
    if (session->building->shown.saving && !save->sent &&
        (replica->pending_count == 0 || replica->pending[0].edit.serial > save->after)) {
        Message message = { .type = MESSAGE_SAVE };
        memcpy(message.save_name, save->name, sizeof save->name);
        session_send(session, &message);
        save->sent = true;
    }
}

void build_loop_run(Session *session)
{
    Building *building = session->building;
    document_sync_apply(session);
    if (session_state(session) != SESSION_PLAYING || !building->replica.document) {
        return;
    }
    if (session->config.script && !session->script.reported && !building->scripted) {
        build_loop_start_test(session, MODE_RACE, NULL);
        building->scripted = true;
        note_script_end(session);
    }
    if (building->test.world) {
        run_test(session);
    } else {
        world_at_rest_update(&building->at_rest, building->replica.document,
                             session->entrance.round.movement);
    }
    document_sync_send(session);
    send_save(session);
    send_presence(session);
}
