/* Puts settings into effect, at the start and on a reload. */
#pragma once
#include "server/admin/admin.h"
#include "server/app/settings.h"
#include "server/host/host.h"

/* `before` is NULL at the start. Later, what a command can set is kept unless the settings have
 * changed in that very thing. */
void configure_server(ServerConfig *config, const Settings *settings, const Settings *before);
void configure_admin(Admin *admin, const Settings *settings, const Settings *before);
/* Warns of each change that only a restart can put into effect. */
void configure_name_fixed(const Settings *started, const Settings *fresh, const Log *log,
                          Answer *answer);

/* These name the config file's line, if that is where a bad value came from. */
bool configure_worlds(const Settings *settings, Rotation *rotation, Error *error);
bool configure_bind(const Settings *settings, uint32_t *host, Error *error);
/* Whether the recording and the statistics can be written. It makes no file. */
bool configure_outputs(const Settings *settings, Error *error);

/* Tries all that can be tried without opening a port or writing a file. */
bool configure_check(const Settings *settings, Error *error);
/* If the database is empty, or missing beside a key. Call it before the key is made. */
void configure_warn_of_loss(const Settings *settings, const Log *log);
