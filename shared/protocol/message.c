#include "shared/protocol/message.h"

#include <assert.h>

#include "shared/sim/stage.h"

enum {
    MAX_VALUES = 512,
    /* At most, in a message besides its lists and texts: with the encryption, for the bytes. */
    FIXED_VALUES = 32,
    FIXED_BYTES = 64,
};

/* Each row of a list is a value, and so is each of its fields. */
static_assert(FIXED_VALUES + 6 * MAX_INPUTS_IN_PACKET <= MAX_VALUES, "inputs can be read");
static_assert(FIXED_VALUES + PLAYER_WORDS <= MAX_VALUES, "and a report");
static_assert(FIXED_VALUES + 8 * MAX_STANDINGS <= MAX_VALUES, "and standings");
static_assert(FIXED_VALUES + 3 * MAX_LEADERS <= MAX_VALUES, "and leaders");
static_assert(FIXED_VALUES + 7 * MAX_PLACINGS <= MAX_VALUES, "and placings");
static_assert(FIXED_VALUES + 24 * MAX_PRESENCES <= MAX_VALUES, "and presences");

static_assert(FIXED_BYTES + NAME_BYTES + MAX_PASSWORD_BYTES + TOKEN_BYTES <= MAX_CLIENT_MESSAGE,
              "a server takes the longest join");
static_assert(FIXED_BYTES + CHAT_BYTES <= MAX_CLIENT_MESSAGE, "and the longest line of chat");
static_assert(FIXED_BYTES + 11 * MAX_INPUTS_IN_PACKET <= MAX_CLIENT_MESSAGE,
              "and inputs that all differ");
static_assert(FIXED_BYTES + EDIT_PIECE_BYTES <= MAX_CLIENT_MESSAGE, "and a piece of an edit");
static_assert(FIXED_BYTES + MAX_CHANGES_BYTES <= MAX_SERVER_MESSAGE, "a client takes any keyframe");

static void code_round_id(Codec *codec, RoundId *round)
{
    CODEC_INT(codec, *round, 0, UINT16_MAX);
}

static void code_tick(Codec *codec, NetTick *tick)
{
    CODEC_INT(codec, *tick, 0, MAX_NET_TICK);
}

/* As its distance from another, which usually takes one byte. */
static void code_tick_near(Codec *codec, NetTick *tick, NetTick other)
{
    *tick = other + codec_int(codec, *tick - other, -other, MAX_NET_TICK - other);
}

static void code_player_id(Codec *codec, PlayerId *id)
{
    CODEC_INT(codec, *id, 0, MAX_PLAYERS - 1);
}

static void code_join(Codec *codec, Message *message)
{
    Join *join = &message->join;
    if (CODEC_INT(codec, join->version, 0, UINT32_MAX) == PROTOCOL_VERSION) {
        codec_text(codec, join->name, sizeof join->name);
        codec_bytes(codec, &join->password);
        codec_block(codec, join->token.bytes, TOKEN_BYTES);
        CODEC_INT(codec, join->automated, 0, 1);
        appearance_code_with_role(codec, &join->appearance, &join->spectates);
    }
}

static void code_fetch(Codec *codec, Message *message)
{
    code_round_id(codec, &message->fetch.round);
    if (codec_has_field(codec, message->fetch.offset != 0)) {
        CODEC_INT(codec, message->fetch.offset, 0, MAX_PACKED_WORLD);
    }
}

static void code_ready(Codec *codec, Message *message)
{
    code_round_id(codec, &message->round_id);
}

/* Keys are held for many ticks, so inputs go as runs: a length, and the input. */
static void code_inputs(Codec *codec, Message *message)
{
    Inputs *inputs = &message->inputs;
    code_round_id(codec, &inputs->round);
    code_tick(codec, &inputs->first);
    code_tick_near(codec, &inputs->snapshot, inputs->first);

    uint32_t lengths[MAX_INPUTS_IN_PACKET] = { 0 };
    uint32_t runs = 0;
    for (uint32_t i = 0; i < inputs->count; i++) {
        runs += i == 0 || !input_equal(inputs->inputs[i], inputs->inputs[i - 1]);
        lengths[runs - 1]++;
    }
    runs = codec_list(codec, runs, MAX_INPUTS_IN_PACKET);
    inputs->count = 0;
    for (uint32_t run = 0; run < runs && !codec->failed; run++) {
        Input input = inputs->inputs[inputs->count % MAX_INPUTS_IN_PACKET];
        codec_record(codec);
        CODEC_INT_WITHIN(codec, lengths[run], 1, MAX_INPUTS_IN_PACKET - inputs->count);
        CODEC_INT(codec, input.forward, -INPUT_FULL, INPUT_FULL);
        CODEC_INT(codec, input.strafe, -INPUT_FULL, INPUT_FULL);
        CODEC_INT(codec, input.turn, -MAX_TURN, MAX_TURN);
        CODEC_INT(codec, input.buttons, 0, BUTTON_ALL);
        codec_end(codec);
        for (uint32_t i = 0; i < lengths[run] && !codec->failed; i++) {
            inputs->inputs[inputs->count++] = input;
        }
    }
    codec_end(codec);
    if (codec_has_field(codec, inputs->middle != 0)) {
        code_tick_near(codec, &inputs->middle, inputs->snapshot);
    }
}

static void code_probe(Codec *codec, Message *message)
{
    code_tick(codec, &message->probe);
}

static void code_say(Codec *codec, Message *message)
{
    codec_text(codec, message->chat.text, sizeof message->chat.text);
}

static void code_rename(Codec *codec, Message *message)
{
    codec_text(codec, message->name, sizeof message->name);
}

static void code_appearance(Codec *codec, Message *message)
{
    appearance_code(codec, &message->appearance);
}

static void code_gesture(Codec *codec, Message *message)
{
    Gesture *gesture = &message->gesture;
    if (CODEC_INT(codec, gesture->emote, 0, EMOTE_COUNT - 1) == EMOTE_NONE) {
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            CODEC_INT(codec, gesture->place.at[axis], -MAX_COORDINATE, MAX_COORDINATE);
        }
    }
}

static void code_relayed_gesture(Codec *codec, Message *message)
{
    code_player_id(codec, &message->gesture.player);
    code_gesture(codec, message);
}

static void code_spectate(Codec *codec, Message *message)
{
    CODEC_INT(codec, message->spectates, 0, 1);
}

static void code_follow(Codec *codec, Message *message)
{
    code_player_id(codec, &message->follow.id);
    CODEC_INT(codec, message->follow.step, -1, 1);
}

static void code_welcome(Codec *codec, Message *message)
{
    code_player_id(codec, &message->welcome.id);
    codec_block(codec, message->welcome.token.bytes, TOKEN_BYTES);
    CODEC_INT(codec, message->welcome.resumed, 0, 1);
}

static void code_round(Codec *codec, Message *message)
{
    RoundStart *round = &message->round;
    code_round_id(codec, &round->round);
    CODEC_INT(codec, round->mode, 0, MODE_COUNT - 1);
    CODEC_INT(codec, round->movement, 0, PROFILE_OF_WORLD);
    if (CODEC_INT(codec, round->draft, 0, UINT32_MAX) == 0) {
        world_label_code(codec, &round->world);
    }
}

static void code_piece(Codec *codec, Message *message)
{
    code_round_id(codec, &message->piece.round);
    codec_bytes(codec, &message->piece.bytes);
}

static void code_keyframe(Codec *codec, Message *message)
{
    code_round_id(codec, &message->keyframe.round);
    CODEC_INT(codec, message->keyframe.serial, 0, UINT32_MAX);
    codec_bytes(codec, &message->keyframe.changes);
    Viewpoint *viewpoint = &message->keyframe.viewpoint;
    if (codec_has_field(codec, viewpoint->serial != 0 || viewpoint->kind != VIEWPOINT_OWN)) {
        CODEC_INT(codec, viewpoint->serial, 0, UINT8_MAX);
        CODEC_INT(codec, viewpoint->kind, 0, VIEWPOINT_KIND_COUNT - 1);
        code_player_id(codec, &viewpoint->id);
    }
}

/* A mask of the words that are not 0, and then those words. */
static void code_words(Codec *codec, PlayerWords *words)
{
    static_assert(PLAYER_WORDS < 63, "the mask has a bit for each");
    int64_t mask = 0;
    for (uint32_t i = 0; i < PLAYER_WORDS; i++) {
        mask |= (int64_t)(words->at[i] != 0) << i;
    }
    codec_list(codec, 1 + (uint32_t)__builtin_popcountll((uint64_t)mask), MAX_VALUES);
    CODEC_INT(codec, mask, 0, INT64_MAX);
    /* Bits for words that a later version has added are passed over. */
    for (uint64_t rest = (uint64_t)mask % (UINT64_C(1) << PLAYER_WORDS); rest; rest &= rest - 1) {
        int32_t *word = &words->at[__builtin_ctzll(rest)];
        CODEC_INT(codec, *word, INT32_MIN, INT32_MAX);
    }
    codec_end(codec);
}

static void code_snapshot(Codec *codec, Message *message)
{
    snapshot_code(codec, &message->snapshot);
}

static void code_report(Codec *codec, Message *message)
{
    code_tick(codec, &message->report.tick);
    code_words(codec, &message->report.self);
}

static void code_roster(Codec *codec, Message *message)
{
    codec_bytes(codec, &message->roster);
}

static void code_standings(Codec *codec, Message *message)
{
    Standings *standings = &message->standings;
    CODEC_INT(codec, standings->phase, 0, ROUND_PHASE_COUNT - 1);
    CODEC_INT(codec, standings->outcome, 0, OUTCOME_COUNT - 1);
    code_tick(codec, &standings->ends);
    CODEC_INT(codec, standings->player_count, 0, MAX_PLAYERS);
    standings->count = codec_list(codec, standings->count, MAX_STANDINGS);
    for (uint32_t i = 0; i < standings->count; i++) {
        Standing *row = &standings->rows[i];
        codec_record(codec);
        code_player_id(codec, &row->id);
        CODEC_INT(codec, row->score.best_time, 0, MAX_CLOCK);
        CODEC_INT(codec, row->score.treasures, 0, MAX_OBJECTS);
        CODEC_INT(codec, row->score.deaths, 0, MAX_CLOCK);
        CODEC_INT(codec, row->lives, 0, MAX_LIVES);
        CODEC_INT(codec, row->ping, 0, UINT16_MAX);
        if (codec_has_field(codec, row->spectating)) {
            CODEC_INT(codec, row->spectating, 0, 1);
        }
        codec_end(codec);
    }
    codec_end(codec);
    if (codec_has_field(codec, standings->spectator_count != 0)) {
        CODEC_INT(codec, standings->spectator_count, 0, MAX_PLAYERS);
    }
}

static void code_placings(Codec *codec, Message *message)
{
    Placings *placings = &message->placings;
    CODEC_INT(codec, placings->runner_count, 0, MAX_PLAYERS);
    placings->count = codec_list(codec, placings->count, MAX_PLACINGS);
    for (uint32_t i = 0; i < placings->count; i++) {
        Placing *row = &placings->rows[i];
        codec_record(codec);
        code_player_id(codec, &row->id);
        CODEC_INT(codec, row->place, 1, MAX_PLAYERS);
        CODEC_INT(codec, row->checkpoints, 0, MAX_OBJECTS);
        CODEC_INT(codec, row->treasures, 0, MAX_OBJECTS);
        CODEC_INT(codec, row->finished, 0, 1);
        CODEC_INT(codec, row->time, 0, MAX_CLOCK);
        codec_end(codec);
    }
    codec_end(codec);
}

static void code_news(Codec *codec, Message *message)
{
    NewsItem *item = &message->news;
    CODEC_INT(codec, item->kind, 0, NEWS_KIND_COUNT - 1);
    code_player_id(codec, &item->player);
    code_player_id(codec, &item->other);
    CODEC_INT_WITHIN(codec, item->value, 0, item->kind == NEWS_KEY ? KEY_COLOURS - 1 : MAX_CLOCK);
}

static void code_campaign(Codec *codec, Message *message)
{
    codec_bytes(codec, &message->campaign);
}

static void code_gathering(Codec *codec, Message *message)
{
    gathering_code(codec, &message->gathering);
}

static void code_parting(Codec *codec, Message *message)
{
    CODEC_INT(codec, message->parting.farewell, 0, FAREWELL_COUNT - 1);
    codec_text(codec, message->parting.reason, sizeof message->parting.reason);
}

static void code_chat(Codec *codec, Message *message)
{
    code_player_id(codec, &message->chat.speaker);
    codec_text(codec, message->chat.name, sizeof message->chat.name);
    code_say(codec, message);
}

static void code_poll(Codec *codec, Message *message)
{
    codec_text(codec, message->poll.question, sizeof message->poll.question);
    CODEC_INT(codec, message->poll.yes, 0, MAX_PLAYERS);
    CODEC_INT(codec, message->poll.no, 0, MAX_PLAYERS);
    CODEC_INT(codec, message->poll.needed, 0, MAX_PLAYERS);
}

static void code_leader(Codec *codec, Leader *leader)
{
    codec_record(codec);
    codec_text(codec, leader->name, sizeof leader->name);
    CODEC_INT(codec, leader->time, 0, MAX_CLOCK);
    codec_end(codec);
}

static void code_leaders(Codec *codec, Message *message)
{
    Leaders *leaders = &message->leaders;
    leaders->count = codec_list(codec, leaders->count, MAX_LEADERS);
    for (uint32_t i = 0; i < leaders->count; i++) {
        code_leader(codec, &leaders->rows[i]);
    }
    codec_end(codec);
}

static void code_ghost(Codec *codec, Message *message)
{
    GhostPiece *piece = &message->ghost;
    code_round_id(codec, &piece->round);
    code_leader(codec, &piece->holder);
    CODEC_INT(codec, piece->size, 0, UINT32_MAX);
    CODEC_INT_WITHIN(codec, piece->offset, 0, piece->size);
    codec_bytes(codec, &piece->bytes);
}

static void code_edit(Codec *codec, Message *message)
{
    edit_piece_code(codec, &message->edit, message->type == MESSAGE_CONFIRMED_EDIT);
}

static void code_save(Codec *codec, Message *message)
{
    codec_text(codec, message->save_name, sizeof message->save_name);
}

static void code_presence(Codec *codec, Message *message)
{
    presence_code(codec, &message->presence);
}

static void code_document(Codec *codec, Message *message)
{
    document_offer_code(codec, &message->document);
}

static void code_refusal(Codec *codec, Message *message)
{
    edit_refusal_code(codec, &message->refusal);
}

static void code_draft(Codec *codec, Message *message)
{
    draft_status_code(codec, &message->draft);
}

static void code_saved(Codec *codec, Message *message)
{
    save_answer_code(codec, &message->saved);
}

static void code_presences(Codec *codec, Message *message)
{
    presences_code(codec, &message->presences);
}

static void code_nothing(Codec *codec, Message *message)
{
    (void)codec;
    (void)message;
}

static const struct {
    Channel channel;
    void (*code)(Codec *codec, Message *message);
} TYPES[MESSAGE_TYPE_COUNT] = {
    [MESSAGE_JOIN] = { CHANNEL_CONTROL, code_join },
    [MESSAGE_FETCH] = { CHANNEL_CONTROL, code_fetch },
    [MESSAGE_READY] = { CHANNEL_CONTROL, code_ready },
    [MESSAGE_INPUTS] = { CHANNEL_STATE, code_inputs },
    [MESSAGE_PROBE] = { CHANNEL_CONTROL, code_probe },
    [MESSAGE_SAY] = { CHANNEL_CONTROL, code_say },
    [MESSAGE_WELCOME] = { CHANNEL_CONTROL, code_welcome },
    [MESSAGE_ROUND] = { CHANNEL_CONTROL, code_round },
    [MESSAGE_PIECE] = { CHANNEL_BULK, code_piece },
    [MESSAGE_KEYFRAME] = { CHANNEL_CONTROL, code_keyframe },
    [MESSAGE_SNAPSHOT] = { CHANNEL_STATE, code_snapshot },
    [MESSAGE_REPORT] = { CHANNEL_CONTROL, code_report },
    [MESSAGE_ROSTER] = { CHANNEL_CONTROL, code_roster },
    [MESSAGE_STANDINGS] = { CHANNEL_CONTROL, code_standings },
    [MESSAGE_CHAT] = { CHANNEL_CONTROL, code_chat },
    [MESSAGE_POLL] = { CHANNEL_CONTROL, code_poll },
    [MESSAGE_LEADERS] = { CHANNEL_CONTROL, code_leaders },
    [MESSAGE_GHOST] = { CHANNEL_BULK, code_ghost },
    [MESSAGE_WATCH] = { CHANNEL_CONTROL, code_nothing },
    [MESSAGE_PARTING] = { CHANNEL_CONTROL, code_parting },
    [MESSAGE_RENAME] = { CHANNEL_CONTROL, code_rename },
    [MESSAGE_APPEARANCE] = { CHANNEL_CONTROL, code_appearance },
    [MESSAGE_GESTURE] = { CHANNEL_CONTROL, code_gesture },
    [MESSAGE_SPECTATE] = { CHANNEL_CONTROL, code_spectate },
    [MESSAGE_FOLLOW] = { CHANNEL_CONTROL, code_follow },
    [MESSAGE_RELAYED_GESTURE] = { CHANNEL_CONTROL, code_relayed_gesture },
    [MESSAGE_NEWS] = { CHANNEL_CONTROL, code_news },
    [MESSAGE_PLACINGS] = { CHANNEL_CONTROL, code_placings },
    [MESSAGE_OWN_GHOST] = { CHANNEL_BULK, code_ghost },
    [MESSAGE_CAMPAIGN] = { CHANNEL_CONTROL, code_campaign },
    [MESSAGE_GATHERING] = { CHANNEL_CONTROL, code_gathering },
    [MESSAGE_EDIT] = { CHANNEL_BULK, code_edit },
    [MESSAGE_SAVE] = { CHANNEL_BULK, code_save },
    [MESSAGE_PRESENCE] = { CHANNEL_STATE, code_presence },
    [MESSAGE_DOCUMENT] = { CHANNEL_BULK, code_document },
    [MESSAGE_CONFIRMED_EDIT] = { CHANNEL_BULK, code_edit },
    [MESSAGE_REFUSED_EDIT] = { CHANNEL_BULK, code_refusal },
    [MESSAGE_DRAFT] = { CHANNEL_CONTROL, code_draft },
    [MESSAGE_SAVED] = { CHANNEL_CONTROL, code_saved },
    [MESSAGE_PRESENCES] = { CHANNEL_STATE, code_presences },
};

static void code_message(Codec *codec, Message *message)
{
    codec_record(codec);
    CODEC_INT(codec, message->type, 0, MESSAGE_TYPE_COUNT - 1);
    TYPES[message->type].code(codec, message);
    codec_end(codec);
}

Channel message_channel(MessageType type)
{
    return TYPES[type].channel;
}

void message_encode(Message *message, Buffer *out)
{
    Codec codec;
    codec_write_to(&codec, out);
    code_message(&codec, message);
}

bool message_decode(Unpacker *unpacker, Channel channel, Bytes bytes, Message *message)
{
    Codec codec;
    codec_read_from(&codec, unpacker, bytes, MAX_VALUES);
    memset(message, 0, sizeof *message);
    code_message(&codec, message);
    return !codec.failed && message_channel(message->type) == channel;
}

void campaign_status_pack(CampaignStatus *status, Buffer *out)
{
    Codec codec;
    codec_write_to(&codec, out);
    campaign_status_code(&codec, status);
}

bool campaign_status_unpack(Bytes packed, CampaignStatus *status)
{
    Unpacker unpacker; /* Not the message's, which the bytes are borrowed from. */
    unpacker_init(&unpacker);
    Codec codec;
    codec_read_from(&codec, &unpacker, packed, CAMPAIGN_STATUS_VALUES);
    CampaignStatus read = { .state = CAMPAIGN_NONE };
    campaign_status_code(&codec, &read);
    unpacker_free(&unpacker);
    if (!codec.failed) {
        *status = read;
    }
    return !codec.failed;
}
