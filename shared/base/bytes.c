#include "shared/base/bytes.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

uint8_t *buffer_extend(Buffer *buffer, size_t size)
{
    if (!buffer->data || size > buffer->capacity - buffer->size) {
        buffer->capacity = 2 * buffer->size + size + 64;
        buffer->data = memory_resize(buffer->data, buffer->capacity, 1);
    }
    buffer->size += size;
    return buffer->data + buffer->size - size;
}

void buffer_append(Buffer *buffer, const void *data, size_t size)
{
    if (size > 0) {
        memcpy(buffer_extend(buffer, size), data, size);
    }
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){ 0 };
}
