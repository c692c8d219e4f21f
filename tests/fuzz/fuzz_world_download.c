/* A downloaded world, once zstd has unpacked it and its hash has been checked. */
#include "shared/formats/world_pack.h"
#include "tests/fuzz/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    fuzz_exercise(world_decode((Bytes){ data, size }, &error));
    return 0;
}
