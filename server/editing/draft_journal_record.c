#include "server/editing/draft_journal_record.h"

#include <string.h>

enum { MAX_VALUES = 32 + 6 * MAX_BATCH_EDITS + 4 * MAX_AUTHORS };

static void code_edits(Codec *codec, DraftRecord *record)
{
    record->edit_count = codec_list(codec, record->edit_count, MAX_BATCH_EDITS);
    for (SignedEdit *item = record->edits; item < record->edits + record->edit_count; item++) {
        codec_record(codec);
        CODEC_INT(codec, item->edit.kind, 0, EDIT_KIND_COUNT - 1);
        codec_block(codec, item->edit.author.bytes, AUTHOR_KEY_BYTES);
        CODEC_INT(codec, item->edit.serial, 0, UINT32_MAX);
        codec_text(codec, item->name, sizeof item->name);
        if (item->edit.kind == EDIT_APPLY) {
            codec_bytes(codec, &item->edit.text);
        }
        codec_end(codec);
    }
    codec_end(codec);
}

/* As bytes, since a path is not text to be cleaned. */
static void code_path(Codec *codec, Path *path)
{
    Bytes bytes = { (const uint8_t *)path->text, codec->reading ? 0 : strlen(path->text) };
    codec_bytes(codec, &bytes);
    codec->failed |= bytes.size >= sizeof path->text;
    if (codec->reading && !codec->failed) {
        memcpy(path->text, bytes.data, bytes.size);
        path->text[bytes.size] = '\0';
    }
}

static void code_label(Codec *codec, DraftLabel *label)
{
    codec_record(codec);
    CODEC_INT(codec, label->id, 1, UINT32_MAX);
    codec_text(codec, label->title, sizeof label->title);
    codec_text(codec, label->saved_as, sizeof label->saved_as);
    CODEC_INT(codec, label->saved_at, 0, MAX_EDIT_SEQUENCE);
    code_path(codec, &label->source);
    codec_block(codec, label->source_hash, sizeof label->source_hash);
    codec_end(codec);
}

static void code_authors(Codec *codec, Authors *authors)
{
    authors->count = codec_list(codec, authors->count, MAX_AUTHORS);
    for (Author *author = authors->items; author < authors->items + authors->count; author++) {
        codec_record(codec);
        codec_block(codec, author->key.bytes, AUTHOR_KEY_BYTES);
        codec_text(codec, author->name, sizeof author->name);
        CODEC_INT(codec, author->edits, 0, MAX_EDIT_SEQUENCE);
        codec_end(codec);
    }
    codec_end(codec);
}

static void code_record(Codec *codec, DraftRecord *record)
{
    codec_record(codec);
    CODEC_INT(codec, record->sequence, 0, MAX_EDIT_SEQUENCE);
    code_edits(codec, record);
    if (codec_has_field(codec, record->label != NULL) && record->label) {
        code_label(codec, record->label);
    }
    if (codec_has_field(codec, record->authors != NULL) && record->authors) {
        code_authors(codec, record->authors);
        codec_bytes(codec, &record->pack);
    }
    codec_end(codec);
}

void draft_record_write(DraftRecord *record, Buffer *out)
{
    Codec codec;
    codec_write_to(&codec, out);
    code_record(&codec, record);
}

bool draft_record_read(DraftRecord *record, Unpacker *unpacker, Bytes bytes)
{
    *record = (DraftRecord){ .label = record->label, .authors = record->authors };
    Codec codec;
    codec_read_from(&codec, unpacker, bytes, MAX_VALUES);
    code_record(&codec, record);
    return !codec.failed;
}

void authors_note(Authors *authors, const SignedEdit *edit)
{
    if (edit->edit.kind == EDIT_REVERT) {
        return;
    }
    Author noted = { .key = edit->edit.author, .edits = 1 };
    memcpy(noted.name, edit->name, NAME_BYTES);
    uint32_t place = authors->count == MAX_AUTHORS ? 0 : authors->count;
    for (uint32_t i = 0; i < authors->count; i++) {
        if (memcmp(&authors->items[i].key, &noted.key, sizeof noted.key) == 0) {
            noted.edits += authors->items[i].edits;
            place = i;
        }
    }
    authors->count += place == authors->count;
    memmove(authors->items + place, authors->items + place + 1,
            (authors->count - 1 - place) * sizeof noted);
    authors->items[authors->count - 1] = noted;
}
