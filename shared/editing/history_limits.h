/* How much a document remembers. */
#pragma once

enum {
    UNDO_DEPTH = 512, /* Edits, for each author. */
    /* For all together. Past these, whoever holds the most loses their oldest. */
    MAX_UNDO_EDITS = 8192,
    MAX_UNDO_BYTES = 8 << 20,
    /* However old an edit is, it can be reverted: each cell, item and setting remembers what this
     * many different authors last made of it, and what was there before them. */
    REVERT_DEPTH = 3,
    MAX_AUTHORS = 1024, /* One more, and the work of the longest idle becomes nobody's. */
    MAX_DOCUMENT_BYTES = 128 << 20, /* With all that it remembers. A pack is never larger. */
};
