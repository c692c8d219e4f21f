/* .world, .txt, .vwr and .vox, which are told apart by content. */
#include "shared/formats/world_file.h"
#include "tests/fuzz/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error = { "" };
    Warnings warnings;
    World *world = world_parse("/nowhere/fuzz", (Bytes){ data, size }, &warnings, &error);
    fuzz_require(world || error.text[0] != '\0');
    fuzz_exercise(world);
    return 0;
}
