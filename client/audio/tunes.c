#include "client/audio/tunes.h"

#include <math.h>

#include "shared/sim/units.h"

/* By plain rules, which client.music checks: a note on a strong beat belongs to the bar's chord, no
 * leap is wider than an octave, and a verse ends on the tonic. */
const Tune TUNES[MUSIC_COUNT] = {
    [MUSIC_HUB] = {
        KEY_C_MAJOR, 184, 1.2F, { INSTRUMENT_FLUTE, INSTRUMENT_BELLS },
        { "16451651", "3-5-a-5- 6--53--- 4-6-a-6- 5--32--- 3-5-a-b- c--ba-6- 5-6-7-b- a-----.." },
        { "45364125", "6-a-d-c- b--75--- 5-7-c-b- a--76--- 6-546-a- 5-3-1-3- 4-324-6- 5-----.." },
        { INSTRUMENT_BASS, "1--.5--." }, { INSTRUMENT_HARP, "15a5c5a5" }, "..h...h.",
    },
    [MUSIC_MEADOW] = {
        KEY_C_MAJOR, 256, 1.36F, { INSTRUMENT_REED, INSTRUMENT_FLUTE },
        { "14151451", "1.355.3. 4.6a6-4. 3.5.a.53 2.345--. 1.355.a. 6.a.d-c. b.a.7.57 a-5.1--." },
        { "63416345", "6-67a-6- 7-5-3--. 4-456-a- 5-3-1--. 6-67a-c- 7-ba7-5- 6-546-a- b--.5.7." },
        { INSTRUMENT_BASS, "1-..5-.." }, { INSTRUMENT_HARP, "..35..a5" }, "k.h.s.hh",
    },
    [MUSIC_SEA] = {
        KEY_C_MAJOR, 216, 1.28F, { INSTRUMENT_MARIMBA, INSTRUMENT_FLUTE },
        { "14511451", "5..35.a. a..64.6. 7..57.b. c..ba-.. 5..35.a. d..ca.6. b..a7.5. a--.1-.." },
        { "44112515", "6.6a.6a. d-c.a-.. 5.5a.5a. c-b.a-.. 4.46.46. 7-6.5-2. 3.35.3a. b--.5-.." },
        { INSTRUMENT_BASS, "1--3--5-" }, { INSTRUMENT_HARP, ".5a.5a.c" }, "kh.sh.sh",
    },
    [MUSIC_DESERT] = {
        KEY_E_PHRYGIAN, 208, 1.21F, { INSTRUMENT_REED, INSTRUMENT_HARP },
        { "11214721", "1-23543- 5-----65 4-324-6- 5-433--- 4-56a-6- 7-654-2- 4-322-32 1-----.." },
        { "44117721", "a--76-4- 6-7ba--- 5-67a-ba 5-----.. 7--64-2- 4-567--- 6-544-32 3-2-1---" },
        { INSTRUMENT_BASS, "1--1--5-" }, { INSTRUMENT_MARIMBA, "1..5..a5" }, "k.hkh.s.",
    },
    [MUSIC_FIRE] = {
        KEY_A_MINOR, 288, 1.13F, { INSTRUMENT_BRASS, INSTRUMENT_REED },
        { "11671671", "1.1.5-43 5-3-1--. 6.6.a-76 7-4-2--. 1.1.5-a- c-b-a-6- 7-6-4-2- 1-----.." },
        { "44116675", "4--56--- a--76-4- 5--43--- 1-3-5--- 6--7a--- c--ba-6- 7-a-b--- b-a-7-5-" },
        { INSTRUMENT_BASS, "1.11.1a1" }, { INSTRUMENT_STRINGS, "5---a-c-" }, "khshkksh",
    },
    [MUSIC_MACHINE] = {
        KEY_D_DORIAN, 240, 1.17F, { INSTRUMENT_REED, INSTRUMENT_MARIMBA },
        { "11441171", "1.13.1.3 5.4.3.1. 4.46.4.6 a.7.6.4. 1.13.1.3 5.7.a.5. 7.4.2.G. 1.1.1-.." },
        { "33447755", "3.5.7.5. c-b.7-5. 4.6.a.6. d-c.a-6. 7.7.b.7. 4.567-4. 5.5.7.5. b-a.7.5." },
        { INSTRUMENT_BASS, "1.a.1.a5" }, { INSTRUMENT_MARIMBA, ".5.3.5ac" }, "khkhshkh",
    },
    [MUSIC_SKY] = {
        KEY_F_LYDIAN, 228, 1.07F, { INSTRUMENT_FLUTE, INSTRUMENT_STRINGS },
        { "12126351", "3--5-a b--6-- 5--a-c b----. c-ba-6 7--5-3 5-67-b a----." },
        { "66332255", "6-7a-c f--c-- 7-ab-c 7--5-- 6-7b-d f--d-b e-cb-7 5----." },
        { INSTRUMENT_BASS, "1--5--" }, { INSTRUMENT_HARP, "135a53" }, "k.hs.h",
    },
    [MUSIC_ICE] = {
        KEY_A_MINOR, 200, 1.32F, { INSTRUMENT_BELLS, INSTRUMENT_FLUTE },
        { "16371451", "5---a- c-b-a- 7---5- 4---2- 3-5-a- d-c-a- b---7- a----." },
        { "67314165", "6-a-c- b---7- 5-7-c- a---5- 4-6-a- 5---3- 1-3-6- 5----." },
        { INSTRUMENT_BASS, "1----." }, { INSTRUMENT_HARP, ".5aca5" }, "..h.h.",
    },
    [MUSIC_CASTLE] = {
        KEY_A_MINOR, 224, 1.2F, { INSTRUMENT_BRASS, INSTRUMENT_STRINGS },
        { "11416451", "1--15--5 a--75--- 6--64-6- 5--43--- 6--6a--a d--ca-6- 5--57-b- a-----.." },
        { "66441155", "c---a-6- a-b-c--- d---a-6- 4-5-6--- 5--5a-5- 3-4-5--- 2--25-7- b---7-5-" },
        { INSTRUMENT_BASS, "1-.15-.5" }, { INSTRUMENT_STRINGS, "3-.35-a-" }, "k.ssk.s.",
    },
};

bool tune_degree(char written, int32_t *degree)
{
    static const char OCTAVES[] = { 'A', '1', 'a' };
    for (int32_t octave = 0; octave < (int32_t)sizeof OCTAVES; octave++) {
        const int32_t above = written - OCTAVES[octave];
        if (above >= 0 && above < DEGREES) {
            *degree = (octave - 1) * DEGREES + above;
            return true;
        }
    }
    return false;
}

float tune_pitch(int32_t white_keys)
{
    static const int32_t SEMITONES[DEGREES] = { 0, 2, 4, 5, 7, 9, 11 };
    static const float MIDDLE_C = 261.6256F;
    const int32_t key = wrap_i32(white_keys, DEGREES);
    return ldexpf(MIDDLE_C, (white_keys - key) / DEGREES) * exp2f((float)SEMITONES[key] / 12);
}
