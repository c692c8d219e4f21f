/* The way into a round: hear of it, get its world, get in step, and ask to be let in. */
#pragma once
#include "client/session/state.h"

void round_entry_on_round(Session *session, const RoundStart *round);
void round_entry_on_piece(Session *session, const Piece *piece);
void round_entry_on_keyframe(Session *session, const Keyframe *keyframe);
/* Asks to be let in, once that is possible. */
void round_entry_check(Session *session);
void round_entry_free(Session *session);
