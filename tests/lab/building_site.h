/* A lab whose server is in build mode, with everyone a builder. */
#pragma once
#include "shared/editing/document.h"
#include "tests/lab/lab.h"

/* Before the first client. With a config.save_folder, the draft is journalled there. */
void lab_build(Lab *lab);
/* Ends the server with no word to anyone, and starts another on the same draft. */
void lab_restart_build(Lab *lab);

/* Connects, and runs until it has the document. */
Client *lab_add_builder(Lab *lab, ClientSpec spec);
/* Aborts if the session does not take it. */
void lab_edit(const Client *client, const char *text);
/* Runs until no session has an edit pending, and each has all that the server has confirmed. */
void lab_await_edits(Lab *lab);
/* Of the server's document, as a newcomer gets it. */
uint64_t lab_draft_hash(Lab *lab);

static inline uint64_t lab_replica_hash(const Client *client)
{
    return document_hash(session_document(client->session));
}
