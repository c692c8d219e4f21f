#include "client/session/tick_loop.h"

#include <assert.h>

enum {
    /* A script is known in advance, so it is sent early enough to outlast any hiccup. */
    SCRIPT_LOOKAHEAD = 150,
    /* A server that holds so many of our inputs has slowed down, and is spared our repeats. */
    WELL_STOCKED_TICKS = 24,
};
static_assert(MAX_PREDICTION + SCRIPT_LOOKAHEAD < INPUT_WINDOW, "both sides can hold them all");

static void ask_for_result(Session *session)
{
    Message message = { .type = MESSAGE_PROBE,
                        .probe = session->script.origin + script_length(session->config.script) };
    session_send(session, &message);
}

/* The script's first tick is the first after the countdown, which the server has just told us of.
 */
static void start_script(Session *session)
{
    const NetTick released = session->snapshots.acknowledged + session->prediction.confirmed.hold;
    session->script.started = true;
    session->script.origin = released > session->inputs.newest ? released : session->inputs.newest;
    session->script.round = session->entrance.round.round;
    if (session->script.origin != released || session->prediction.confirmed.hold == 0) {
        log_write(&session->config.log, LOG_WARNING,
                  "the link is too slow for the script to start on time");
    }
    ask_for_result(session);
}

void tick_loop_on_round(Session *session, RoundId round)
{
    ScriptRunner *script = &session->script;
    if (script->started && !script->reported && !script->outlasted && round != script->round) {
        script->outlasted = true;
        script->result = session->prediction.confirmed;
    }
}

void tick_loop_on_welcome(Session *session)
{
    if (session->script.started && !session->script.reported) {
        log_write(&session->config.log, LOG_WARNING, "the script ran on while the link was down");
        ask_for_result(session);
    }
}

void tick_loop_on_report(Session *session, const Report *report)
{
    ScriptRunner *script = &session->script;
    if (script->started && !script->reported) {
        script->reported = script->outlasted || player_from_words(&report->self, &script->result);
    }
}

static Input input_for(Session *session, NetTick tick, NetTick overdue)
{
    const SessionConfig *config = &session->config;
    const NetTick scripted = tick - session->script.origin;
    if (config->script && session->script.started && scripted > 0 && scripted <= MAX_SCRIPT_TICKS) {
        return script_input(config->script, (int32_t)scripted);
    }
    if (!config->script && config->controls.read && session->prediction.active) {
        const Input input = config->controls.read(config->controls.context);
        return input_stream_defer_presses(&session->inputs, input, overdue);
    }
    return (Input){ 0 };
}

/* All that the server lacks, so that a lost packet is made good by the next. */
static void send_inputs(Session *session)
{
    Message message;
    message.type = MESSAGE_INPUTS;
    message.inputs.round = session->entrance.round.round;
    message.inputs.snapshot = session->snapshots.acknowledged;
    message.inputs.middle = session->snapshots.acknowledged_middle;
    NetTick next = session->inputs.complete + 1;
    do {
        next = input_stream_fill(&session->inputs, next, &message.inputs);
        session_send(session, &message);
    } while (next <= session->inputs.newest);
    input_stream_note_sent(&session->inputs, session->now);
}

static void predict_tick(Session *session)
{
    Prediction *prediction = &session->prediction;
    prediction_step(prediction, &session->inputs);
    event_feed_follow(&session->events, &prediction->player.tally, prediction->tick);
    if (session->movers) {
        const Moment now = prediction_moment(prediction);
        mover_view_step(session->movers, &now);
    }
    session->stats.ticks++;
}

void tick_loop_run(Session *session, Nanos elapsed)
{
    InputStream *inputs = &session->inputs;
    Prediction *prediction = &session->prediction;
    if (session->config.script && !session->script.started && prediction->active &&
        !prediction->frozen) {
        start_script(session);
    }
    clock_sync_advance(&inputs->clock, elapsed);

    const NetTick due = input_stream_due_tick(inputs, session->now);
    const NetTick limit = session->snapshots.newest + MAX_PREDICTION;
    const NetTick last = due < limit ? due : limit;
    const NetTick newest = inputs->newest;
    while (session->tick < last) {
        session->tick++;
        /* A slow frame counts as part of the journey. Waiting for the server does not. */
        const Nanos time =
            due > limit ? session->now : input_stream_due_time(inputs, session->tick);
        while (inputs->newest < session->tick + (session->script.started ? SCRIPT_LOOKAHEAD : 0)) {
            const NetTick overdue = last - session->tick;
            input_stream_push(inputs, input_for(session, inputs->newest + 1, overdue), time);
        }
        if (prediction->active && prediction->tick == session->tick - 1) {
            predict_tick(session);
        }
    }
    const bool stocked = inputs->complete - session->snapshots.newest >= WELL_STOCKED_TICKS;
    const NetTick keepalive = stocked ? WELL_STOCKED_TICKS : input_stream_longest_hold(inputs) + 1;
    if ((inputs->newest > newest && !input_stream_hold_back(inputs)) ||
        session->now - inputs->sent_at >= tick_time(keepalive)) {
        send_inputs(session);
    }
}
