/* The archive, as the keeper of a game's best times. */
#pragma once
#include "server/records/best_time_archive.h"

/* Borrows the archive. With NULL, none are kept. */
BestTimeRequests archive_best_times(Archive *archive);
