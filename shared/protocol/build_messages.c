#include "shared/protocol/build_messages.h"

#include "shared/editing/document.h"

static void code_round_id(Codec *codec, RoundId *round)
{
    CODEC_INT(codec, *round, 0, UINT16_MAX);
}

void document_offer_code(Codec *codec, DocumentOffer *offer)
{
    code_round_id(codec, &offer->round);
    CODEC_INT(codec, offer->sequence, 0, MAX_EDIT_SEQUENCE);
    CODEC_INT(codec, offer->size, 1, MAX_DOCUMENT_BYTES);
    codec_block(codec, offer->author.bytes, AUTHOR_KEY_BYTES);
}

void edit_piece_code(Codec *codec, EditPiece *piece, bool relayed)
{
    Edit *edit = &piece->edit;
    code_round_id(codec, &piece->round);
    CODEC_INT_WITHIN(codec, edit->serial, relayed ? 0 : 1, UINT32_MAX);
    if (CODEC_INT_WITHIN(codec, edit->kind, 0, relayed ? EDIT_REVERT : EDIT_REDO) == EDIT_APPLY) {
        codec_bytes(codec, &edit->text);
        codec->failed |= edit->text.size > EDIT_PIECE_BYTES;
        CODEC_INT(codec, piece->more, 0, 1);
    }
    if (relayed) {
        codec_block(codec, edit->author.bytes, AUTHOR_KEY_BYTES);
        CODEC_INT(codec, piece->sequence, 1, MAX_EDIT_SEQUENCE);
        CODEC_INT(codec, piece->player, 0, CONSOLE_PLAYER);
        CODEC_INT(codec, piece->check, 0, UINT32_MAX);
    }
}

void edit_refusal_code(Codec *codec, EditRefusal *refusal)
{
    code_round_id(codec, &refusal->round);
    CODEC_INT(codec, refusal->serial, 1, UINT32_MAX);
    codec_text(codec, refusal->reason, sizeof refusal->reason);
    CODEC_INT(codec, refusal->sequence, 0, MAX_EDIT_SEQUENCE);
}

void draft_status_code(Codec *codec, DraftStatus *status)
{
    CODEC_INT(codec, status->may_build, 0, 1);
    CODEC_INT(codec, status->may_save, 0, 1);
    CODEC_INT(codec, status->unsaved, 0, 1);
    codec_text(codec, status->saved_as, sizeof status->saved_as);
}

void save_answer_code(Codec *codec, SaveAnswer *answer)
{
    CODEC_INT(codec, answer->saved, 0, 1);
    codec_text(codec, answer->text, sizeof answer->text);
}

static void code_body(Codec *codec, Pose *body)
{
    codec_record(codec);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        CODEC_INT(codec, body->at[axis], INT16_MIN, INT16_MAX);
    }
    CODEC_INT(codec, body->yaw, 0, POSE_YAWS - 1);
    CODEC_INT(codec, body->action, 0, ACTION_COUNT - 1);
    CODEC_INT(codec, body->status, 0, PLAYER_STATUS_COUNT - 1);
    CODEC_INT(codec, body->flags, 0, 2 * (POSE_FLAGS_END - 1) - 1);
    CODEC_INT(codec, body->form, 0, FORM_COUNT - 1);
    CODEC_INT(codec, body->warps, 0, POSE_WARPS - 1);
    codec_end(codec);
}

static void code_eye(Codec *codec, BuilderPresence *presence)
{
    codec_record(codec);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        CODEC_INT(codec, presence->eye.at[axis], -MAX_COORDINATE, MAX_COORDINATE);
    }
    CODEC_INT(codec, presence->yaw, 0, FULL_TURN - 1);
    CODEC_INT(codec, presence->pitch, -FULL_TURN / 4, FULL_TURN / 4);
    codec_end(codec);
}

static void code_cell(Codec *codec, Cell *cell)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        CODEC_INT(codec, cell->at[axis], -MAX_PRESENCE_CELL, MAX_PRESENCE_CELL);
    }
}

static void code_box(Codec *codec, CellRange *box)
{
    code_cell(codec, &box->first);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        CODEC_INT_WITHIN(codec, box->last.at[axis], box->first.at[axis], MAX_PRESENCE_CELL);
    }
}

void presence_code(Codec *codec, BuilderPresence *presence)
{
    CODEC_INT(codec, presence->stamp, 0, UINT16_MAX);
    if (CODEC_INT(codec, presence->testing, 0, 1)) {
        code_body(codec, &presence->body);
        return;
    }
    code_eye(codec, presence);
    if (CODEC_INT(codec, presence->pointing, 0, 1)) {
        code_cell(codec, &presence->cell);
    }
    codec_record(codec);
    if (CODEC_INT(codec, presence->selecting, 0, 1)) {
        code_box(codec, &presence->box);
    }
    codec_end(codec);
}

void presences_code(Codec *codec, Presences *presences)
{
    presences->count = codec_list(codec, presences->count, MAX_PRESENCES);
    for (uint32_t i = 0; i < presences->count; i++) {
        codec_record(codec);
        CODEC_INT(codec, presences->rows[i].player, 0, MAX_PLAYERS - 1);
        presence_code(codec, &presences->rows[i]);
        codec_end(codec);
    }
    codec_end(codec);
}

EditPiece edit_piece_cut(const EditPiece *whole, size_t *offset)
{
    EditPiece piece = *whole;
    const size_t left = whole->edit.text.size - *offset;
    piece.more = left > EDIT_PIECE_BYTES;
    if (left > 0) {
        piece.edit.text =
            (Bytes){ whole->edit.text.data + *offset, piece.more ? EDIT_PIECE_BYTES : left };
    }
    *offset += piece.edit.text.size;
    return piece;
}

EditJoining edit_joiner_add(EditJoiner *joiner, EditPiece *piece)
{
    if (!joiner->open || piece->edit.kind != EDIT_APPLY) {
        edit_joiner_free(joiner);
        if (!piece->more) {
            return EDIT_WHOLE;
        }
    }
    /* What is too long stays so until its last piece, and takes no more memory. */
    if (joiner->text.size <= MAX_EDIT_BYTES) {
        buffer_append(&joiner->text, piece->edit.text.data, piece->edit.text.size);
    }
    joiner->open = piece->more;
    if (piece->more) {
        return EDIT_PARTIAL;
    }
    piece->edit.text = buffer_bytes(&joiner->text);
    return joiner->text.size > MAX_EDIT_BYTES ? EDIT_TOO_LONG : EDIT_WHOLE;
}

void edit_joiner_free(EditJoiner *joiner)
{
    buffer_free(&joiner->text);
    joiner->open = false;
}
