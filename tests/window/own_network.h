/* For suites that broadcast, or listen everywhere. */
#pragma once

/* Moves this process into a new and empty network. Ends the suite as skipped if it may not. */
void own_network_enter(void);
