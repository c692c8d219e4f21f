#include "tests/hosting/expedition.h"

#define COURSE "size 16 8 16\nfill -8 0 -8  7 0 7 stone\nspawn 0 1 0\nobject exit 0 1 5\n"

/* In simulated time. */
#define RUN_UNTIL(lab, condition)                                        \
    for (const Nanos limit = (lab)->now + 100 * SECOND; !(condition);) { \
        if ((lab)->now > limit) {                                        \
            ck_abort_msg("waited in vain: %s", #condition);              \
        }                                                                \
        lab_run(lab, tick_time(1));                                      \
    }

void expedition_write_worlds(const Scratch *scratch)
{
    scratch_write(scratch, "hub.world",
                  "name Home\nsize 32 8 16\nfill -16 0 -8  15 0 7 grass\nspawn 0 1 0\n"
                  "object portal -8 1 4 yaw 180 leads first\n"
                  "object portal -4 1 4 yaw 180 leads pair\n"
                  "object portal 0 1 4 yaw 180 leads second after first\n"
                  "object portal 4 1 4 yaw 180 leads last after second\n"
                  "object portal 8 1 4 yaw 180 leads lost\n");
    scratch_write(scratch, "first.world", COURSE "name The First\npar 2\n");
    scratch_write(scratch, "Second.WORLD", COURSE "name The Second\n");
    scratch_write(scratch, "last.world", COURSE "name The Last\n");
    scratch_write(scratch, "pair.world", COURSE "name The Pair\nplayers 2\n");
}

void expedition_open(Expedition *trip, const char *campaign, const char *first_world)
{
    Lab *lab = trip->lab = lab_open("size 1 1 1\nspawn 0 0 0\n", MODE_COOP);
    rotation_free(&lab->rotation);
    Error error = { "" };
    ck_assert_msg(rotation_load_campaign(&lab->rotation, campaign ? campaign : trip->scratch.folder,
                                         first_world, &error),
                  "%s", error.text);
    trip->save_folder = scratch_path(&trip->scratch, "");
    lab->config.save_folder = trip->save_folder.text;
    trip->count = 0;
}

void expedition_stop(Expedition *trip)
{
    if (trip->lab && trip->lab->server) {
        admin_stop(&trip->admin);
    }
    if (trip->lab) {
        lab_close(&trip->lab);
        trip->lab = NULL;
    }
}

void expedition_close(Expedition *trip)
{
    expedition_stop(trip);
    scratch_close(&trip->scratch);
}

static Input steer(Client *client)
{
    Traveller *traveller = client->spec.context;
    const Player *player = session_predicted(client->session);
    if (traveller->script) {
        return script_input(traveller->script, player->clock + 1);
    }
    return traveller->footpath.count > 0
               ? footpath_follow(&traveller->footpath, session_world(client->session), player)
               : client->input;
}

Traveller *expedition_join(Expedition *trip)
{
    Traveller *traveller = &trip->travellers[trip->count++];
    *traveller = (Traveller){ .script = NULL };
    traveller->client =
        lab_add(trip->lab, (ClientSpec){ .steer = steer, .context = traveller, .frame_rate = 60 });
    if (trip->count == 1) {
        trip->admin = (Admin){ .server = trip->lab->server };
        admin_start(&trip->admin, 1);
    }
    lab_await_release(trip->lab, traveller->client);
    return traveller;
}

const CampaignStatus *told_status(Expedition *trip)
{
    const CampaignStatus *status = lab_scene(trip->lab, trip->travellers[0].client).campaign;
    ck_assert_ptr_nonnull(status);
    return status;
}

const PortalStatus *told_portal(Expedition *trip, const char *key)
{
    const CampaignStatus *status = told_status(trip);
    uint32_t i = 0;
    while (i < status->portal_count && strcmp(status->portals[i].key, key) != 0) {
        i++;
    }
    ck_assert_msg(i < status->portal_count, "no portal of %s leads to %s", playing(trip), key);
    return &status->portals[i];
}

const char *playing(const Expedition *trip)
{
    return trip->lab->rotation.entries[server_world(trip->lab->server)].key;
}

Path progress_path(const Expedition *trip)
{
    return scratch_path(&trip->scratch, campaign_save_name(trip->scratch.folder).text);
}

Cell portal_cell(Expedition *trip, const char *key)
{
    const World *hub = server_round(trip->lab->server)->stage.world;
    return cell_at(hub->objects[told_portal(trip, key)->object].route.from);
}

static void set_out(Traveller *traveller, Cell cell)
{
    const Session *session = traveller->client->session;
    ck_assert_msg(footpath_find(&traveller->footpath, session_world(session),
                                cell_at(session_confirmed(session)->position), cell),
                  "there is no walking to %d %d %d", cell.x, cell.y, cell.z);
}

void walk_to(Expedition *trip, Traveller *traveller, Cell cell)
{
    set_out(traveller, cell);
    RUN_UNTIL(trip->lab, traveller->footpath.count == 0);
}

void await_place(Expedition *trip, const char *key)
{
    RUN_UNTIL(trip->lab, strcmp(playing(trip), key) == 0);
    RUN_UNTIL(trip->lab, server_round(trip->lab->server)->clock >= 0);
}

void travel(Expedition *trip, const char *key)
{
    const Cell cell = portal_cell(trip, key);
    for (uint32_t i = 0; i < trip->count; i++) {
        set_out(&trip->travellers[i], cell);
    }
    await_place(trip, key);
}

static void hold_all(Expedition *trip, Input input)
{
    for (uint32_t i = 0; i < trip->count; i++) {
        trip->travellers[i].client->input = input;
    }
}

void win_by(Expedition *trip, Input input)
{
    hold_all(trip, input);
    RUN_UNTIL(trip->lab, server_round(trip->lab->server)->outcome == OUTCOME_FINISHED);
    lab_run(trip->lab, SECOND / 2);
    hold_all(trip, (Input){ 0 });
}

void say(Expedition *trip, const Traveller *traveller, const char *text)
{
    session_say(traveller->client->session, text);
    lab_run(trip->lab, SECOND / 2);
}
