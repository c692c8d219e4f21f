#include "shared/formats/vox_attributes.h"

#include "shared/base/number.h"
#include "shared/base/unicode_text.h"

VoxAttributes vox_attributes_read(Cursor *chunk)
{
    VoxAttributes attributes = { .hidden = false };
    for (uint32_t left = cursor_u32(chunk); left > 0 && !chunk->overrun; left--) {
        const Bytes key = cursor_bytes(chunk, cursor_u32(chunk));
        const Bytes value = cursor_bytes(chunk, cursor_u32(chunk));
        if (bytes_spell(key, "_hidden")) {
            attributes.hidden = bytes_spell(value, "1");
        } else if (bytes_spell(key, "_r")) {
            attributes.rotation = value;
        } else if (bytes_spell(key, "_t")) {
            attributes.translation = value;
        }
    }
    return attributes;
}

/* Exactly `count` whole numbers, with spaces between. */
static bool parse_numbers(Bytes value, NumberRule rule, int32_t *out, size_t count, Error *error)
{
    char text[64] = "";
    if (value.size < sizeof text) {
        memcpy(text, value.data, value.size);
    }
    char *rest = text;
    const char *word = text_cut_piece(&rest, " ");
    Error ignored; /* It would quote bytes that need not be text. */
    size_t found = 0;
    while (word && found < count && number_parse(word, rule, &out[found], &ignored)) {
        found++;
        word = text_cut_piece(&rest, " ");
    }
    return (found == count && !word) || FAIL(error, "%s is malformed or too large", rule.what);
}

/* Two bits each name the column of rows 1 and 2 that is not zero, and three give the signs. */
static bool parse_rotation(Bytes value, VoxTransform *transform, Error *error)
{
    int32_t bits = 0;
    if (!parse_numbers(value, (NumberRule){ "a rotation", 0, 127, 1 }, &bits, 1, error)) {
        return false;
    }
    const int32_t first = bits & 3;
    const int32_t second = bits >> 2 & 3;
    if (first == second || first == AXIS_COUNT || second == AXIS_COUNT) {
        return FAIL(error, "%d is not a rotation", bits);
    }
    transform->source = cell_of(first, second, AXIS_COUNT - first - second);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        transform->sign.at[axis] = bits >> (4 + axis) & 1 ? -1 : 1;
    }
    return true;
}

bool vox_attributes_move(VoxAttributes frame, VoxTransform *transform, Error *error)
{
    const NumberRule offset = { "a translation", -VOX_MAX_OFFSET, VOX_MAX_OFFSET, 1 };
    return (!frame.rotation.data || parse_rotation(frame.rotation, transform, error)) &&
           (!frame.translation.data ||
            parse_numbers(frame.translation, offset, transform->offset.at, AXIS_COUNT, error));
}
