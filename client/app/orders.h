/* Going from the menus into a game, and back. */
#pragma once
#include "client/app/app.h"

void orders_obey(App *app, Order order);
/* Starts the game of `app->plan`. */
bool orders_start_game(App *app, Error *error);
/* Ends a game that has failed, and shows why. False if the program should end instead. */
bool orders_explain_failure(App *app, const Error *error);

/* A bad file is reported, and from then on left alone. */
void orders_load_preferences(App *app);
void orders_save_preferences(App *app);
