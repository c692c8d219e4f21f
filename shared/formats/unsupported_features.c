#include "shared/formats/unsupported_features.h"

#include <stdio.h>
#include <string.h>

static const char *const WORDS[LACK_COUNT] = {
    [LACK_TANK] = "Blupi's tank",
    [LACK_AMMUNITION] = "ammunition",
    [LACK_CLOUD] = "the cloud power",
    [LACK_TEAM_BOMBS] = "team bombs",
    [LACK_UNKNOWN_OBJECTS] = "objects of unknown kinds",
    [LACK_HUB_SIGNS] = "hub signs lead nowhere",
    [LACK_HUB_DOORS_ASIDE] = "hub doors stand aside",
    [LACK_HUB_DOORS_SHUT] = "hub doors stay shut",
};

static void append(char text[LACKS_BYTES], const char *words)
{
    const size_t size = strlen(text);
    snprintf(text + size, LACKS_BYTES - size, "%s", words);
}

/* As in "OPENING a, b and c." */
static void add_sentence(char text[LACKS_BYTES], const char *opening, Lacks lacks)
{
    if (lacks == 0) {
        return;
    }
    append(text, text[0] == '\0' ? "" : " ");
    append(text, opening);
    for (Lack lack = 0; lack < LACK_COUNT; lack++) {
        const Lacks later = lacks >> (lack + 1);
        if (lacks >> lack & 1) {
            append(text, WORDS[lack]);
            append(text, later == 0 ? "." : later & (later - 1) ? ", " : " and ");
        }
    }
}

void lacks_describe(Lacks lacks, char text[LACKS_BYTES])
{
    const Lacks things = (1U << LACK_HUB_SIGNS) - 1;
    text[0] = '\0';
    add_sentence(text, "This world is played without ", lacks & things);
    add_sentence(text, "With no campaign, ", lacks & ~things);
}
