#include "client/audio/arrangement.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/sim/units.h"

enum { NO_LEAD = -1 };

/* Each is a strain. The band comes and goes, so that a loop takes long to grow familiar. */
static const struct {
    int32_t lead;
    bool bridge;
    bool drums;
} SECTIONS[] = {
    { 0, false, false },      { 0, false, true }, { 0, true, true },  { 1, false, true },
    { NO_LEAD, true, false }, { 1, true, true },  { 0, false, true }, { NO_LEAD, false, true },
};

static uint32_t bar_steps(const Tune *tune)
{
    return (uint32_t)strlen(tune->drums);
}

uint32_t arrangement_steps(const Tune *tune)
{
    return COUNT_OF(SECTIONS) * STRAIN_BARS * bar_steps(tune);
}

/* Completes `note`, if one is written there. `root` is the white key of the first degree. */
static bool read_note(const char *written, int32_t root, Struck *note)
{
    int32_t degree = 0;
    if (!tune_degree(*written, &degree)) {
        return false;
    }
    note->hertz = tune_pitch(root + degree);
    note->steps = 1 + (uint32_t)strspn(written + 1, "-");
    return true;
}

static bool read_drum(char written, Struck *note)
{
    switch (written) {
    case 'k':
        *note = (Struck){ INSTRUMENT_KICK, 130, 1, 0.7F, 0.7F };
        return true;
    case 's':
        *note = (Struck){ INSTRUMENT_SNARE, 200, 1, 0.6F, 0.7F };
        return true;
    default:
        *note = (Struck){ INSTRUMENT_HI_HAT, 0, 1, 0.4F, 0.8F };
        return written == 'h';
    }
}

uint32_t arrangement_strike(const Tune *tune, uint32_t step, Struck notes[MAX_STRUCK])
{
    const uint32_t steps = bar_steps(tune);
    const uint32_t beat = step % steps;
    const uint32_t bar = step / steps % STRAIN_BARS;
    const uint32_t section = step / steps / STRAIN_BARS % COUNT_OF(SECTIONS);
    const Strain *strain = SECTIONS[section].bridge ? &tune->bridge : &tune->verse;
    /* From the F below middle C to the E above, whatever the chord: it stays under the melody. */
    const int32_t chord = wrap_i32(tune->key + strain->chords[bar] - '1' + 4, DEGREES) - 4;

    uint32_t count = 0;
    if (SECTIONS[section].lead != NO_LEAD) {
        const int32_t tonic = tune->key + (tune->key <= KEY_C_MAJOR ? DEGREES : 0);
        notes[count] = (Struck){ tune->leads[SECTIONS[section].lead], .left = 0.8F, .right = 0.9F };
        count += read_note(strain->melody + (size_t)bar * (steps + 1) + beat, tonic, &notes[count]);
    }
    notes[count] = (Struck){ tune->harmony.instrument, .left = 0.5F, .right = 0.3F };
    count += read_note(tune->harmony.bar + beat, chord, &notes[count]);
    notes[count] = (Struck){ tune->bass.instrument, .left = 0.7F, .right = 0.7F };
    count += read_note(tune->bass.bar + beat, chord - DEGREES, &notes[count]);
    if (SECTIONS[section].drums) {
        count += read_drum(tune->drums[beat], &notes[count]);
    }
    return count;
}
