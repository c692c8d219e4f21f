/* A replay: as a file, and as the entries of a block that zstd has unpacked. */
#include "shared/replay/container.h"
#include "shared/replay/playback.h"
#include "tests/fuzz/fuzz.h"

static void play(Bytes file)
{
    Error error;
    Playback *playback = playback_open(file, &error);
    /* On past errors, since a fuzzer could never guess a tick's check. */
    for (int32_t i = 0; playback && i < 64 && playback_step(playback, &error) != PLAYBACK_END;
         i++) {
    }
    playback_close(playback);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    play((Bytes){ data, size });
    Buffer file = { 0 };
    container_write_header(&file);
    container_write_block(&file, (Bytes){ data, size });
    play(buffer_bytes(&file));
    buffer_free(&file);
    return 0;
}
