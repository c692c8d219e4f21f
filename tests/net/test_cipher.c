#include "shared/base/random.h"
#include "shared/transport/cipher.h"
#include "tests/support/suite.h"

static const uint8_t WORD[] = "word";
static const Cipher SENDER = { .sending = { { 1 } } };
static const Cipher RECEIVER = { .receiving = { { 1 } } };

/* Seals a packet with this count on one channel, and offers it on another. */
static bool offer(Cipher *receiver, Channel sealed_on, Channel offered_on, uint64_t count)
{
    Cipher sender = SENDER;
    sender.sent[sealed_on] = count;
    Buffer packet = { 0 };
    Buffer message = { 0 };
    cipher_seal(&sender, sealed_on, (Bytes){ WORD, sizeof WORD }, &packet);
    const bool opened = cipher_open(receiver, offered_on, buffer_bytes(&packet), &message) &&
                        memcmp(message.data, WORD, sizeof WORD) == 0;
    buffer_free(&packet);
    buffer_free(&message);
    return opened;
}

/* From the start, and across the point where the 16 bits that are sent wrap around. */
START_TEST(each_recent_packet_is_accepted_exactly_once_in_any_order)
{
    enum { COUNT = 4000 };
    const uint64_t base = _i ? (UINT64_C(1) << 32) - COUNT / 2 : 0;
    Cipher receiver = RECEIVER;
    receiver.received[CHANNEL_STATE] = base;
    Random random = { 3 };
    bool seen[COUNT] = { false };
    for (int32_t next = 0; next < COUNT - 200;) {
        const int32_t reach = random_percent(&random, 1) ? 150 : 2;
        const int32_t count = max_i32(next + random_between(&random, -80, reach), 0);
        const bool fresh = !seen[count] && count >= next - 64;
        if (offer(&receiver, CHANNEL_STATE, CHANNEL_STATE, base + (uint64_t)count) != fresh) {
            ck_abort_msg("packet %d, with %d expected next", count, next);
        }
        seen[count] = true;
        next = max_i32(next, count + 1);
    }
    ck_assert_uint_ge(receiver.received[CHANNEL_STATE], base + COUNT - 200);
}
END_TEST

START_TEST(a_reliable_message_opens_only_in_its_turn_and_on_its_channel)
{
    Cipher receiver = RECEIVER;
    ck_assert(!offer(&receiver, CHANNEL_CONTROL, CHANNEL_CONTROL, 1));
    ck_assert(!offer(&receiver, CHANNEL_BULK, CHANNEL_CONTROL, 0));
    ck_assert(offer(&receiver, CHANNEL_CONTROL, CHANNEL_CONTROL, 0));
    ck_assert(!offer(&receiver, CHANNEL_CONTROL, CHANNEL_CONTROL, 0));
    ck_assert(offer(&receiver, CHANNEL_BULK, CHANNEL_BULK, 0));
}
END_TEST

START_TEST(a_forged_count_does_not_move_the_window)
{
    Cipher receiver = RECEIVER;
    uint8_t forged[CIPHER_OVERHEAD] = { 0 };
    store_u16(forged, 10000);
    Buffer message = { 0 };
    ck_assert(!cipher_open(&receiver, CHANNEL_STATE, (Bytes){ forged, sizeof forged }, &message));
    ck_assert(offer(&receiver, CHANNEL_STATE, CHANNEL_STATE, 0));
    buffer_free(&message);
}
END_TEST

START_TEST(a_long_silence_loses_no_later_packet_and_revives_no_old_one)
{
    Cipher receiver = RECEIVER;
    for (uint64_t count = 0; count < UINT64_C(4) * UINT16_MAX; count += INT16_MAX + 1) {
        ck_assert(offer(&receiver, CHANNEL_STATE, CHANNEL_STATE, count));
        /* Its low bits are those of a count that is yet to come. */
        ck_assert(count < UINT16_MAX ||
                  !offer(&receiver, CHANNEL_STATE, CHANNEL_STATE, count - UINT16_MAX));
    }
}
END_TEST

Suite *test_suite(void)
{
    crypto_start();
    Suite *suite = SUITE_OF("cipher", a_reliable_message_opens_only_in_its_turn_and_on_its_channel,
                            a_forged_count_does_not_move_the_window,
                            a_long_silence_loses_no_later_packet_and_revives_no_old_one);
    suite_add_loop(suite, each_recent_packet_is_accepted_exactly_once_in_any_order, 2);
    return suite;
}
