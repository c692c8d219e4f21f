/* Going from the menus into a game, and back. */
#pragma once
#include "client/app/state.h"

void menu_actions_run(App *app, MenuAction action);
/* Starts the game of `app->plan`. */
void menu_actions_start_game(App *app);
/* Ends a game that has failed, and shows why. False if the program should end instead. */
bool menu_actions_explain_failure(App *app, const Error *error);
