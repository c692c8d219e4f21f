/* Joins a plate or a lever to a gate or a lift, or parts them, by a drag or by two clicks. A gate
 * waits for all that are joined to it. Of two senders that are joined, either will do. */
#pragma once
#include "client/editor/workbench.h"

extern const Handler WIRE_TOOL;
