#include "shared/base/memory.h"
#include "shared/protocol/message.h"
#include "tests/support/suite.h"

#define RAW(...) \
    ((Bytes){ (const uint8_t[]){ __VA_ARGS__ }, sizeof((const uint8_t[]){ __VA_ARGS__ }) })

static bool decodes(Channel channel, Bytes bytes, Message *message)
{
    Unpacker unpacker;
    unpacker_init(&unpacker);
    const bool good = message_decode(&unpacker, channel, bytes, message);
    unpacker_free(&unpacker);
    return good;
}

static Message build_sample(MessageType type, Bytes bytes)
{
    const BuilderPresence flying = { .player = 2047,
                                     .eye.x = -MAX_COORDINATE,
                                     .pointing = true,
                                     .selecting = true,
                                     .box = { .first.y = -4, .last.z = 9 } };
    const Message samples[MESSAGE_TYPE_COUNT] = {
        [MESSAGE_EDIT] = { .edit = { .round = 3,
                                     .edit = { .serial = 9, .text = bytes },
                                     .more = true } },
        [MESSAGE_SAVE] = { .save_name = "Zoë's hill" },
        [MESSAGE_PRESENCE] = { .presence = flying },
        [MESSAGE_DOCUMENT] = { .document = { 3, MAX_EDIT_SEQUENCE, 5000, { { 7 } } } },
        [MESSAGE_CONFIRMED_EDIT] = { .edit = { .edit = { .kind = EDIT_REVERT, .author = { { 7 } } },
                                               .sequence = 12,
                                               .player = CONSOLE_PLAYER,
                                               .check = UINT32_MAX } },
        [MESSAGE_REFUSED_EDIT] = { .refusal = { 3, 9, "the disk is full", 12 } },
        [MESSAGE_DRAFT] = { .draft = { true, false, true, "hill" } },
        [MESSAGE_SAVED] = { .saved = { true, "saved as hill" } },
        [MESSAGE_PRESENCES] = { .presences = { 2,
                                               { flying, { .testing = true, .body.yaw = 9 } } } },
    };
    return samples[type];
}

static Message sample(MessageType type)
{
    static const uint8_t BYTES[] = { 1, 2, 3, 4 };
    const Bytes bytes = { BYTES, sizeof BYTES };
    const Message samples[MESSAGE_TYPE_COUNT] = {
        [MESSAGE_JOIN] = { .join = { PROTOCOL_VERSION,
                                     "Zoë",
                                     bytes,
                                     { { 9 } },
                                     true,
                                     { DYE_BROWN, HAT_CROWN },
                                     true } },
        [MESSAGE_FETCH] = { .fetch = { 300, 70000 } },
        [MESSAGE_READY] = { .round_id = 65535 },
        [MESSAGE_INPUTS] = { .inputs = { 7,
                                         990,
                                         1000,
                                         3,
                                         { { 127, -127, -3000, 7 }, { .turn = 1 }, { .turn = 1 } },
                                         984 } },
        [MESSAGE_PROBE] = { .probe = MAX_NET_TICK },
        [MESSAGE_SAY] = { .chat = { .text = "héllo" } },
        [MESSAGE_WELCOME] = { .welcome = { 2047, { { 5 } }, true } },
        [MESSAGE_ROUND] = { .round = { 3, MODE_RACE, PROFILE_STEPPER, { { 8 }, 100, 2000 }, 0 } },
        [MESSAGE_PIECE] = { .piece = { 3, bytes } },
        [MESSAGE_KEYFRAME] = { .keyframe = { 3,
                                             UINT32_MAX,
                                             bytes,
                                             { 255, VIEWPOINT_FOLLOWING, 2047 } } },
        [MESSAGE_SNAPSHOT] = { .snapshot = { 3,
                                             1000,
                                             { 1003, true, 1002, -2 },
                                             true,
                                             ROUND_PLAY,
                                             4,
                                             { { INT32_MIN, 0, 5 } },
                                             77,
                                             80,
                                             bytes,
                                             bytes,
                                             255,
                                             MAX_SNAPSHOT_GAP } },
        [MESSAGE_REPORT] = { .report = { 1000, { { 1, 2, 3 } } } },
        [MESSAGE_ROSTER] = { .roster = bytes },
        [MESSAGE_STANDINGS] = { .standings = { OUTCOME_FINISHED,
                                               5000,
                                               40,
                                               1,
                                               { { 3, "", { 0 }, { 600, 2, 1 }, 3, 48, true } },
                                               ROUND_RESULTS,
                                               2 } },
        [MESSAGE_CHAT] = { .chat = { "Ann", "hi", 7 } },
        [MESSAGE_POLL] = { .poll = { "Again?", 2, 1, 3 } },
        [MESSAGE_LEADERS] = { .leaders = { 2, { { "Ann", 600 }, { "Zoë", MAX_CLOCK } } } },
        [MESSAGE_GHOST] = { .ghost = { 3, { "Ann", 600 }, 2000, 1024, bytes } },
        [MESSAGE_WATCH] = { .type = MESSAGE_WATCH },
        [MESSAGE_PARTING] = { .parting = { FAREWELL_BANNED, "for 2 hours: spam" } },
        [MESSAGE_RENAME] = { .name = "Zoë" },
        [MESSAGE_APPEARANCE] = { .appearance = { DYE_LIME, HAT_STRAW } },
        [MESSAGE_GESTURE] = { .gesture.place = vec3_of(-MAX_COORDINATE, 1, MAX_COORDINATE) },
        [MESSAGE_SPECTATE] = { .spectates = true },
        [MESSAGE_FOLLOW] = { .follow = { 2047, -1 } },
        [MESSAGE_RELAYED_GESTURE] = { .gesture = { .player = 5, .emote = EMOTE_CHEER } },
        [MESSAGE_NEWS] = { .news = { NEWS_KEY, 3, 4, KEY_COLOURS - 1 } },
        [MESSAGE_PLACINGS] = { .placings = { 40, 1, { { 3, "", { 0 }, 40, 2, 5, true, 600 } } } },
        [MESSAGE_OWN_GHOST] = { .ghost = { 3, { "Ann", 600 }, 4, 0, bytes } },
        [MESSAGE_CAMPAIGN] = { .campaign = bytes },
        [MESSAGE_GATHERING] = { .gathering = { .team = 2, .countdown = 3 } },
    };
    Message message = type >= MESSAGE_EDIT ? build_sample(type, bytes) : samples[type];
    message.type = type;
    return message;
}

START_TEST(a_message_survives_the_trip_and_no_part_of_it_does)
{
    Message message = sample((MessageType)_i);
    const Channel channel = message_channel(message.type);
    Buffer first = { 0 };
    Buffer second = { 0 };
    message_encode(&message, &first);
    ck_assert(decodes(channel, buffer_bytes(&first), &message));
    message_encode(&message, &second);
    ck_assert_uint_eq(first.size, second.size);
    ck_assert_mem_eq(first.data, second.data, first.size);
    ck_assert(!decodes((channel + 1) % CHANNEL_COUNT, buffer_bytes(&first), &message));
    for (size_t size = 0; size < first.size; size++) {
        ck_assert(!decodes(channel, (Bytes){ first.data, size }, &message));
    }

    /* One more byte is wrong, unless it is declared as a field that a later version has added. */
    *buffer_extend(&first, 1) = 0xC0;
    ck_assert(!decodes(channel, buffer_bytes(&first), &message));
    first.data[0]++;
    ck_assert(decodes(channel, buffer_bytes(&first), &message));
    buffer_free(&first);
    buffer_free(&second);
}
END_TEST

START_TEST(inputs_go_as_runs_of_plain_messagepack)
{
    Message message;
    ck_assert(decodes(
        CHANNEL_STATE,
        RAW(0x95, 3, 1, 100, 0xFE, 0x92, 0x95, 2, 127, 0, 0, 1, 0x95, 1, 0, 0xFF, 5, 0), &message));
    ck_assert_int_eq(message.inputs.first, 100);
    ck_assert_int_eq(message.inputs.snapshot, 98);
    ck_assert_uint_eq(message.inputs.count, 3);
    ck_assert(input_equal(message.inputs.inputs[1], (Input){ 127, 0, 0, BUTTON_JUMP }));
    ck_assert(input_equal(message.inputs.inputs[2], (Input){ 0, -1, 5, 0 }));
}
END_TEST

START_TEST(inputs_out_of_range_are_refused)
{
    const Bytes bad[] = {
        RAW(0x95, 3, 1, 100, 0, 0x91, 0x95, 1, 0xCC, 128, 0, 0, 0),      /* Forward. */
        RAW(0x95, 3, 1, 100, 0, 0x91, 0x95, 1, 0, 0xD0, 0x80, 0, 0),     /* Strafe. */
        RAW(0x95, 3, 1, 100, 0, 0x91, 0x95, 1, 0, 0, 0xCD, 11, 185, 0),  /* A turn of 30.01. */
        RAW(0x95, 3, 1, 100, 0, 0x91, 0x95, 1, 0, 0, 0, BUTTON_ALL + 1), /* No such button. */
        RAW(0x95, 3, 1, 100, 0, 0x91, 0x95, 33, 0, 0, 0, 0),
        RAW(0x95, 3, 1, 100, 0, 0x92, 0x95, 32, 0, 0, 0, 0, 0x95, 1, 1, 0, 0, 0),
        RAW(0x95, 3, 1, 0xFF, 0, 0x90),
        RAW(0x95, 3, 1, 0xCF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0, 0x90),
        RAW(0x95, 3, 1, 0xCA, 0x7F, 0xC0, 0, 0, 0, 0x90), /* Not a number. */
    };
    Message message;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ck_assert_msg(!decodes(CHANNEL_STATE, bad[i], &message), "case %zu", i);
    }
}
END_TEST

/* Unchecked, msgpack-c would take 96 MiB from the zone for the first and more for the second. */
START_TEST(a_declared_count_allocates_nothing)
{
    const Bytes bombs[] = { RAW(0xDD, 0, 0x40, 0, 0), RAW(0x91, 0x91, 0xDF, 0, 0x40, 0, 0, 1, 2) };
    for (size_t i = 0; i < COUNT_OF(bombs); i++) {
        Unpacker unpacker;
        unpacker_init(&unpacker);
        const void *chunk = unpacker.zone.chunk_list.head;
        Codec codec;
        codec_read_from(&codec, &unpacker, bombs[i], SIZE_MAX);
        ck_assert(codec.failed);
        ck_assert_ptr_eq(unpacker.zone.chunk_list.head, chunk);
        unpacker_free(&unpacker);
    }
}
END_TEST

START_TEST(a_join_of_another_version_is_read_only_as_far_as_that)
{
    Message message;
    ck_assert(decodes(CHANNEL_CONTROL, RAW(0x93, 0, 99, 0x80), &message));
    ck_assert_uint_eq(message.join.version, 99);
}
END_TEST

START_TEST(the_longest_roster_survives_the_trip_and_no_part_of_it_does)
{
    Roster roster = { .count = MAX_ROSTER_ENTRIES };
    for (uint32_t i = 0; i < roster.count; i++) {
        RosterEntry *entry = &roster.entries[i];
        *entry = (RosterEntry){
            (PlayerId)(i % 2 ? i : MAX_PLAYERS - 1 - i), "", { DYE_RED, HAT_CAP }, i % 3 == 0
        };
        memset(entry->name, 'a' + (int)i % 26, NAME_BYTES - 1);
    }
    Buffer packed = { 0 };
    roster_pack(&roster, &packed);
    const Roster read = roster_unpack(buffer_bytes(&packed));
    ck_assert_uint_eq(read.count, roster.count);
    for (uint32_t i = 0; i < read.count; i++) {
        const RosterEntry *a = &read.entries[i];
        const RosterEntry *b = &roster.entries[i];
        ck_assert(a->id == b->id && strcmp(a->name, b->name) == 0 &&
                  appearance_equal(a->appearance, b->appearance) && a->spectating == b->spectating);
    }
    for (size_t size = 0; size < packed.size; size++) {
        ck_assert_uint_eq(roster_unpack((Bytes){ packed.data, size }).count, 0);
    }
    buffer_free(&packed);
}
END_TEST

START_TEST(a_roster_with_a_seat_out_of_range_is_empty)
{
    /* A frame of one raw block, with two nameless entries: seat 1, and a step of 1 or -2. */
#define TWO_SEATS(step) \
    RAW(0x28, 0xB5, 0x2F, 0xFD, 0x20, 7, 0x39, 0, 0, 0x92, 0x92, 1, 0xA0, 0x92, step, 0xA0)
    ck_assert_uint_eq(roster_unpack(TWO_SEATS(1)).count, 2);
    ck_assert_uint_eq(roster_unpack(TWO_SEATS(0xFE)).count, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite =
        SUITE_OF("messages", the_longest_roster_survives_the_trip_and_no_part_of_it_does,
                 a_roster_with_a_seat_out_of_range_is_empty, inputs_go_as_runs_of_plain_messagepack,
                 inputs_out_of_range_are_refused, a_declared_count_allocates_nothing,
                 a_join_of_another_version_is_read_only_as_far_as_that);
    suite_add_loop(suite, a_message_survives_the_trip_and_no_part_of_it_does, MESSAGE_TYPE_COUNT);
    return suite;
}
