/* Documents for tests. An author is a number, and whatever goes wrong fails the test. */
#pragma once
#include "shared/editing/document.h"

enum { ANN = 1, BOB, CAT, VANDAL };

AuthorKey desk_key(uint32_t author);
Document *desk_open(const char *source);
/* "undo", "redo" and "revert" are those commands, and any other text is applied. */
Edit desk_command(uint32_t author, const char *text);

ItemId desk_do(Document *document, uint32_t author, const char *format, ...) PRINTF_LIKE(3);
/* It must be refused with words that hold `reason`, and change nothing. */
void desk_refuse(Document *document, uint32_t author, const char *text, const char *reason);

BlockId desk_block(const Document *document, int32_t x, int32_t y, int32_t z);
BlockId desk_id(const char *block);
/* As a string, which the caller frees. */
char *desk_text(const World *world);
/* Its world must be the one that this file gives. */
void desk_expect(const Document *document, const char *source);
/* Unpacked, baked, and saved and read again, it must give the same world. */
void desk_check_copies(const Document *document);
Document *desk_unpacked(const Document *document);
