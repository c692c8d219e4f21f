/* Check: finds out whether a world can be finished, while the game goes on. */
#pragma once
#include "client/editor/check_report.h"

typedef struct Checker Checker;

Checker *checker_create(void);
void checker_destroy(Checker *checker); /* Accepts NULL. */

/* Takes over a finished world, in place of any earlier check. `version` is any number that changes
 * when the world does, such as its document's hash. */
void checker_start(Checker *checker, World *world, uint64_t version);
/* Stops without waiting, or puts the result away. */
void checker_cancel(Checker *checker);
/* Once a frame, with the world's present version. Valid until the checker is next called. */
const CheckReport *checker_update(Checker *checker, uint64_t version);
