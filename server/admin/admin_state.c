#include "server/admin/admin_state.h"

void admin_shut_down(Admin *admin, Farewell farewell, const char *reason)
{
    admin->parting = parting_of(farewell, reason);
    FOR_EACH_PERSON (person, admin->server) {
        server_dismiss(admin->server, person.id, &admin->parting);
    }
    admin->paused = false;
    admin->stopping = true;
}

bool admin_database_works(const Admin *admin, Error *why_not)
{
    Archive *archive = admin->archive;
    return (!admin->store || store_is_working(admin->store, why_not)) &&
           (!archive || archive_is_working(archive, why_not));
}
