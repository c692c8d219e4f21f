#include "client/ui/control_hints.h"

#include "client/render/camera.h"
#include "shared/sim/action_button.h"
#include "shared/sim/block_effects.h"
#include "shared/sim/crate_handling.h"
#include "shared/sim/signals.h"
#include "shared/sim/surroundings.h"

/* What the directions, jump and down do. NULL for nothing. */
typedef struct Verbs {
    const char *move, *jump, *down;
} Verbs;

static const Verbs FORM_VERBS[FORM_COUNT] = {
    [FORM_HELICOPTER] = { "Fly", "Climb", "Descend" },
    [FORM_HOVERCRAFT] = { "Drive", "Hold to hover", "Drop" },
    [FORM_JEEP] = { .move = "Drive" },
    [FORM_SKATEBOARD] = { .move = "Roll", .jump = "Jump" },
    [FORM_HANGING] = { "Move", "Hold to swing up", "Let go" },
    [FORM_BALLOON] = { "Drift", "Rise faster", "Brake" },
    [FORM_FLAT] = { .move = "Move" },
};
static const Verbs DIVER_VERBS = { .jump = "Swim up", .down = "Dive" };

static const char *const USE_VERBS[] = {
    [USE_BOARD] = "Board",  [USE_TAKE] = "Take",   [USE_LOLLIPOP] = "Eat",
    [USE_POTION] = "Drink", [USE_FLIP] = "Switch",
};

static const Control ALONG[] = { CONTROL_FORWARD, CONTROL_BACK, CONTROL_NONE };
static const Control ACROSS[] = { CONTROL_STRAFE_LEFT, CONTROL_STRAFE_RIGHT, CONTROL_NONE };
static const Control ALL_WAYS[] = { CONTROL_FORWARD, CONTROL_STRAFE_LEFT, CONTROL_BACK,
                                    CONTROL_STRAFE_RIGHT, CONTROL_NONE };
static const Control TURNING[] = { CONTROL_TURN_LEFT, CONTROL_TURN_RIGHT, CONTROL_NONE };

static Phrase key_of(Legend legend, Control control)
{
    return phrase("%s", legend_label(legend, control).text);
}

/* As "W A S D", or with commas between names that have spaces of their own. */
static Phrase keys_of(Legend legend, const Control *controls)
{
    Phrase keys = key_of(legend, *controls);
    while (*++controls != CONTROL_NONE) {
        const Phrase next = key_of(legend, *controls);
        const bool spaced =
            strchr(key_of(legend, controls[-1]).text, ' ') || strchr(next.text, ' ');
        keys = phrase("%s%s %s", keys.text, spaced ? "," : "", next.text);
    }
    return keys;
}

static Phrase keys_that_move(const World *world, Legend legend, bool strafes)
{
    if (legend.touch || legend.pad != PAD_UNUSED) {
        return phrase(legend.touch ? "Stick" : "Left stick");
    }
    return keys_of(legend, world->view == VIEW_SIDE ? ACROSS : (strafes ? ALL_WAYS : ALONG));
}

static void add(Hints *hints, HintKind kind, Phrase keys, const char *does)
{
    if (does && does[0] && hints->count < MAX_HINTS) {
        hints->items[hints->count++] = (Hint){ kind, keys, phrase("%s", does) };
    }
}

static void add_controls(Hints *hints, const Tick *tick, Legend legend)
{
    const World *world = tick->now.world;
    const Form form = player_form(tick->player);
    const bool dives = form == FORM_FOOT && tick_is_original(tick) && centre_is_in_water(tick);
    const Verbs *verbs = dives ? &DIVER_VERBS : &FORM_VERBS[form];
    const bool strafes = FORMS[form].airborne || !FORMS[form].vehicle;
    add(hints, HINT_STANDING, keys_that_move(world, legend, strafes), verbs->move);
    const bool turns = !legend.touch && (legend.pad == PAD_UNUSED || legend.stick_turns);
    if (verbs->move && turns && world->view != VIEW_SIDE) {
        add(hints, HINT_STANDING,
            legend.pad != PAD_UNUSED ? phrase("Right stick") : keys_of(legend, TURNING), "Turn");
    }
    add(hints, HINT_STANDING, key_of(legend, CONTROL_JUMP), verbs->jump);
    add(hints, HINT_STANDING, key_of(legend, CONTROL_DOWN), verbs->down);
}

static Phrase deed_in_words(const Tick *tick, Deed deed)
{
    switch (deed.kind) {
    case DEED_USE: {
        const Object *object = &tick->now.world->objects[deed.object];
        const ObjectRule *rule = &OBJECT_RULES[object->kind];
        const Sender *lever = wiring_sender(&tick->now.world->wiring, object);
        const char *way = lever && sender_is_on(&tick->now, lever) ? " off" : " on";
        return phrase("%s the %s%s", USE_VERBS[rule->use], rule->name, lever ? way : "");
    }
    case DEED_REBOARD:
        return phrase("Board the %s", FORMS[tick->player->parked.form].name);
    case DEED_LEAVE:
        return phrase("Leave");
    case DEED_LIGHT:
        return phrase("Light the dynamite");
    case DEED_NONE:
        break;
    }
    return phrase("%s", "");
}

static void add_action(Hints *hints, const Tick *tick, Legend legend)
{
    const Player *player = tick->player;
    const Phrase key = key_of(legend, CONTROL_ACTION);
    const bool unheld = player->busy == 0;
    const Deed deed = action_button_offers(tick);
    if (unheld && block_effects_offer_flip(tick)) {
        add(hints, HINT_OFFERED, key, "Flip the switch");
    } else if (unheld && deed.kind != DEED_NONE) {
        add(hints, HINT_OFFERED, key, deed_in_words(tick, deed).text);
    } else if (FORMS[player->form].vehicle || player->dynamite != 0) {
        const Deed later = { FORMS[player->form].vehicle ? DEED_LEAVE : DEED_LIGHT, 0 };
        add(hints, HINT_WITHHELD, key, deed_in_words(tick, later).text);
    }
}

static void add_crates(Hints *hints, const Tick *tick, Legend legend)
{
    if (crate_to_pull(tick)) {
        add(hints, HINT_OFFERED, key_of(legend, CONTROL_DOWN), "Hold and back away to pull");
    }
    if (crate_to_recall(tick) && tick->player->busy == 0) {
        add(hints, HINT_OFFERED, key_of(legend, CONTROL_ACTION), "Hold to send the crate home");
    }
}

static bool friend_is_near(const Scene *scene)
{
    static const float NEAR = 2.5F; /* Blocks. */
    const Figure *nearest = scene->marker_count > 0 ? scene->markers[0] : NULL;
    return nearest && nearest->status == PLAYER_PLAYING && !nearest->offers_boost &&
           glms_vec3_distance(figure_feet(nearest), figure_feet(&scene->me)) < NEAR;
}

/* Only in a hub and where the world calls for it, or friends would never be rid of the hint. */
static void add_teamwork(Hints *hints, const Scene *scene, Legend legend)
{
    const Player *player = scene->player;
    if ((scene->stage->world->players < 2 && !scene_is_in_hub(scene)) ||
        player_form(player) != FORM_FOOT || player->action != ACTION_STOP ||
        !friend_is_near(scene)) {
        return;
    }
    add(hints, HINT_OFFERED, key_of(legend, CONTROL_DOWN), "Hold to boost a friend");
    if (!legend.touch) { /* Its buttons speak for themselves. */
        add(hints, HINT_STANDING, key_of(legend, CONTROL_PING), "Ping");
        add(hints, HINT_STANDING, key_of(legend, CONTROL_EMOTES), "Emote");
    }
}

bool hints_can_gesture(const Scene *scene)
{
    return scene->player_count > 1 && !scene->spectating;
}

bool hints_can_watch(const Scene *scene)
{
    const bool waits = scene->stage->mode == MODE_COOP && scene->player->status != PLAYER_PLAYING;
    return scene->player_count > 1 && (scene->spectating || waits);
}

Hints hints_of(const Scene *scene, Legend legend)
{
    Hints hints = { 0 };
    Player player = *scene->player;
    if (hints_can_watch(scene)) {
        add(&hints, HINT_STANDING, key_of(legend, CONTROL_JUMP),
            scene->followed ? "Watch the next" : "Watch a friend");
        add(&hints, HINT_STANDING, key_of(legend, CONTROL_ACTION),
            scene->followed ? "The one before" : NULL);
    } else if (player.status == PLAYER_PLAYING && player.hold == 0 && !scene->spectating) {
        Tick tick = tick_begin(scene->stage, scene->moment.progress, &player);
        medium_sense(&tick);
        add_controls(&hints, &tick, legend);
        add_action(&hints, &tick, legend);
        add_crates(&hints, &tick, legend);
        add_teamwork(&hints, scene, legend);
    }
    return hints;
}

Phrase hints_first_steps(const World *world, Legend legend)
{
    if (legend.touch) {
        return phrase("Left thumb moves%s",
                      world->view == VIEW_SIDE ? "" : "  ·  Right thumb looks");
    }
    return phrase("%s to move  ·  %s to jump  ·  %s for the menu",
                  keys_that_move(world, legend, true).text, legend_label(legend, CONTROL_JUMP).text,
                  legend.pad == PAD_UNUSED ? "Esc" : "Start");
}

Phrase hints_gestures(const Scene *scene, Legend legend)
{
    if (legend.touch || !hints_can_gesture(scene)) {
        return phrase("%s", "");
    }
    return phrase("%s to point at a place  ·  %s for emotes",
                  legend_label(legend, CONTROL_PING).text,
                  legend_label(legend, CONTROL_EMOTES).text);
}
