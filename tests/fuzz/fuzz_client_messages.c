/* What a client may say to a real server after decryption, whether or not it has joined. */
#include "tests/fuzz/fuzz.h"
#include "tests/lab/building_site.h"

enum { MAX_RECORDS = 48 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    LAB(lab, "size 8 8 8\nspawn 0 0 0\nobject treasure 0 0 1\nobject exit 0 0 2\n" FUZZ_THINGS,
        size % 2 ? MODE_RACE : MODE_COOP);
    lab->config.max_players = 2;
    lab->config.time_limit = TICKS_PER_SECOND;
    if (fuzz_wants_build_mode(data, size)) {
        lab_build(lab);
    }
    const Client *client = lab_add(lab, (ClientSpec){ .raw = true, .frame_rate = 60 });
    while (!client->connected) {
        lab_run(lab, tick_time(1));
    }
    Bytes input = { data, size };
    Bytes message;
    uint8_t tag = 0;
    for (int32_t i = 0; i < MAX_RECORDS && fuzz_next(&input, &tag, &message); i++) {
        client->transport->ops->send(client->transport, 0, tag % CHANNEL_COUNT, message);
        lab_run(lab, tick_time(1 + tag / 8)); /* The lab checks that every answer is well formed. */
    }
    return 0;
}
