/* What the title knows of the campaigns that have been begun. */
#pragma once
#include "client/app/state.h"

/* Reads them afresh. A damaged one is reported when it is first found. */
void saved_games_read(App *app);
/* Puts the chosen campaign's progress aside. */
bool saved_games_set_aside(App *app, Error *error);
/* Keeps the folder of the campaign that is being played, if it has one, for the title. */
void saved_games_remember_folder(App *app);
