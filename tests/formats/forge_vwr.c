#include <string.h>

#include "tests/formats/forge.h"

void forge_record(VwrPlan *plan, Cell cell, uint16_t type, const void *payload, size_t size)
{
    put(&plan->records, (uint32_t)(cell.x + 10 * cell.y + 100 * cell.z), 4);
    put(&plan->records, type, 2);
    put(&plan->records, size, 2);
    buffer_append(&plan->records, payload, size);
    plan->record_count++;
}

void forge_object(VwrPlan *plan, uint8_t type, const float fields[11], size_t size)
{
    uint8_t payload[64] = { type };
    for (size_t i = 0; i < 11; i++) {
        uint32_t bits = 0;
        memcpy(&bits, &fields[i], sizeof bits);
        store_u32(payload + 1 + 4 * i, bits);
    }
    forge_record(plan, cell_of(0, 0, 0), 1, payload, size);
}

static Buffer forge_payload(const VwrPlan *plan)
{
    uint16_t palette[1000];
    uint64_t indices[1000];
    size_t count = 0;
    for (size_t i = 0; i < 1000; i++) {
        palette[count] = plan->blocks[i / 100][i / 10 % 10][i % 10];
        for (indices[i] = 0; palette[indices[i]] != palette[count];) {
            indices[i]++;
        }
        count += indices[i] == count;
    }
    const size_t bits = count <= 2 ? 1 : 32 - (size_t)__builtin_clz((unsigned)count - 1);
    uint64_t words[160] = { 0 };
    for (size_t i = 0; i < 1000; i++) {
        words[i * bits / 64] |= indices[i] << i * bits % 64;
        words[i * bits / 64 + 1] |= indices[i] >> 1 >> (63 - i * bits % 64);
    }
    const size_t word_count = (1000 * bits + 63) / 64;
    Buffer out = { 0 };
    put_text(&out, plan->old_chunk ? "VCH1\x01\x0A" : "VCH1\x02\x0A");
    put(&out, bits, 1);
    put(&out, plan->record_count > 0, 1);
    put(&out, count, 4);
    put(&out, 1000, 4);
    put(&out, 8 * word_count, 4);
    put(&out, plan->record_count > 0 ? 12 + plan->records.size : 0, plan->old_chunk ? 0 : 4);
    for (size_t i = 0; i < count; i++) {
        put(&out, (uint64_t)palette[i] * 16, 2);
    }
    for (size_t i = 0; i < word_count; i++) {
        put(&out, words[i], 8);
    }
    if (plan->record_count > 0) {
        put_text(&out, "BMD1");
        put(&out, 1, 4);
        put(&out, plan->record_count, 4);
        buffer_append(&out, plan->records.data, plan->records.size);
    }
    return out;
}

Buffer forge_vwr(VwrPlan *plan)
{
    const uint32_t table = plan->old_header ? 32 : FORGED_TABLE;
    const uint32_t data = table + 8 * 20;
    Buffer payload = forge_payload(plan);
    Buffer file = { 0 };
    put_text(&file, plan->old_header ? "VWR1\x01\x0A\x02" : "VWR1\x02\x0A\x02");
    put(&file, !plan->old_header && !plan->old_saws, 1);
    put(&file, 8, 4);
    put(&file, table, 4);
    put(&file, data, 4);
    put(&file, 0, plan->old_header ? 12 : 8);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT && !plan->old_header; axis++) {
        put(&file, (uint32_t)plan->spawn.at[axis], 4);
    }
    /* Not in the usual order: the full chunk, 1 0 1, comes first. */
    for (uint32_t i = 0; i < 8; i++) {
        put(&file, i == 0 ? data : 0, 8);
        put(&file, i == 0 ? payload.size : 0, 4);
        for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
            put(&file, (i ^ 5) >> axis & 1, 2);
        }
        put(&file, i != 0, 2);
    }
    buffer_append(&file, payload.data, payload.size);
    buffer_free(&payload);
    buffer_free(&plan->records);
    return file;
}
