/* Edits for a bot that builds: blocks, shapes, objects and signs near the spawn, long edits such as
 * a paste makes, removals, undos and redos. */
#pragma once
#include "client/session/building.h"
#include "shared/base/random.h"

/* Makes one, and points at it. False if the session did not take it, as when nothing is left to
 * undo. The session must have a document. */
bool random_edit(Session *session, Random *random);
