/* Runs the ticks that are due: takes an input for each, predicts it, and sends it. */
#pragma once
#include "client/session/state.h"

void tick_loop_run(Session *session, Nanos elapsed);
void tick_loop_on_report(Session *session, const Report *report);
/* A script that outlasts its round plays on, but its result is that round's. */
void tick_loop_on_round(Session *session, RoundId round);
/* For a new connection, which has not been asked for the script's result. */
void tick_loop_on_welcome(Session *session);
