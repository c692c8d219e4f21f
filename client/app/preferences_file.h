/* The app's settings file. A bad one is reported, and from then on left alone. */
#pragma once
#include "client/app/state.h"

/* False if there is no file yet, as on the first start. */
bool preferences_file_load(App *app);
void preferences_file_save(App *app);
/* Makes sure that there is one. */
void preferences_file_create(App *app);
