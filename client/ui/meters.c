#include "client/ui/meters.h"

#include "client/ui/hud_parts.h"
#include "shared/sim/powers.h"

enum { HEIGHT = 46, WIDTH = 250, GAP = 6, ICON = 42, TEXT_LEFT = 50, PULSE_TICKS = DURATION(25) };

static const struct {
    const char *label;
    uint32_t colour;
} METERS[METER_COUNT] = {
    [METER_SHIELD] = { "Shield", 0xFFD640 },    [METER_LOLLIPOP] = { "Lollipop", 0xFF96D2 },
    [METER_POTION] = { "Invisible", 0xC8A0FF }, [METER_INVERTER] = { "Left ⇄ right", 0x7EEC6E },
    [METER_BALLOON] = { "Balloon", 0xFFB450 },  [METER_FLAT] = { "Flattened", 0xBECCE6 },
    [METER_BREATH] = { "Breath", 0x60C8FF },
};

static MeterReading read_timer(int32_t ticks, int32_t full, int32_t low)
{
    return (MeterReading){ ticks, (float)ticks / (float)full, ticks <= low };
}

MeterReading meter_read(Meter meter, const Player *player)
{
    const MeterReading none = { 0 };
    const MeterReading charge = { powers_ticks_left(player), (float)player->charge / FULL_CHARGE,
                                  player->charge <= LOW_CHARGE };
    switch (meter) {
    case METER_SHIELD:
        return read_timer(player->shield, SHIELD_TICKS, 0);
    case METER_LOLLIPOP:
        return player->power == POWER_LOLLIPOP ? charge : none;
    case METER_POTION:
        return player->power == POWER_POTION ? charge : none;
    case METER_INVERTER:
        return player->inverted ? charge : none;
    case METER_BALLOON:
        return player->form == FORM_BALLOON ? charge : none;
    case METER_FLAT:
        return read_timer(player->flattened, FLATTENED_TICKS, 0);
    default:
        return player->breath < BREATH_TICKS
                   ? read_timer(player->breath, BREATH_TICKS, LOW_BREATH_TICKS)
                   : none;
    }
}

bool meters_are_running(const Player *player)
{
    bool running = false;
    for (Meter meter = 0; meter < METER_COUNT; meter++) {
        running |= meter_read(meter, player).ticks > 0;
    }
    return running;
}

static const Clip *icon_of(const Art *art, Meter meter)
{
    const Clip *const icons[METER_COUNT] = {
        [METER_SHIELD] = art->objects[OBJECT_SHIELD],
        [METER_LOLLIPOP] = art->objects[OBJECT_LOLLIPOP],
        [METER_POTION] = art->objects[OBJECT_POTION],
        [METER_INVERTER] = art->objects[OBJECT_INVERTER],
        [METER_BALLOON] = art->objects[OBJECT_WASP],
        [METER_FLAT] = art->sprites[SPRITE_PUFF],
        [METER_BREATH] = art->sprites[SPRITE_BUBBLE],
    };
    return icons[meter];
}

static void draw_meter(Canvas *canvas, Meter meter, MeterReading reading, float top)
{
    const float right = MARGIN + WIDTH - CORNER;
    const bool pulse = reading.low && reading.ticks / PULSE_TICKS % 2 == 0;
    const Colour colour = reading.low ? ALARM : colour_of(METERS[meter].colour);
    canvas_panel(canvas, (Rect){ MARGIN, top, WIDTH, HEIGHT }, CORNER,
                 colour_mix(PANEL_COLOUR, ALARM, pulse ? 0.4F : 0));
    canvas_icon(canvas, icon_of(canvas->art, meter), xy(MARGIN + 25, top + HEIGHT / 2.0F), ICON, 0,
                WHITE);
    canvas_text(canvas, MARGIN + TEXT_LEFT, top + 15,
                (TextStyle){ TEXT_SMALL + 2, WHITE, ALIGN_LEFT }, METERS[meter].label);
    canvas_text(canvas, right, top + 15, (TextStyle){ TEXT_SMALL + 2, WHITE, ALIGN_RIGHT },
                phrase("%d s", whole_seconds(reading.ticks)).text);
    canvas_meter(canvas, (Rect){ MARGIN + TEXT_LEFT, top + 27, right - MARGIN - TEXT_LEFT, 14 },
                 reading.share, colour);
}

void meters_draw(Canvas *canvas, const Player *player, float top)
{
    for (Meter meter = 0; meter < METER_COUNT; meter++) {
        const MeterReading reading = meter_read(meter, player);
        if (reading.ticks > 0) {
            draw_meter(canvas, meter, reading, top);
            top += HEIGHT + GAP;
        }
    }
}
