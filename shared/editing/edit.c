#include "shared/editing/edit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/formats/world_macros.h"
#include "shared/formats/world_statement.h"

ItemIdText item_id_text(ItemId id)
{
    ItemIdText text;
    snprintf(text.text, sizeof text.text, "@%llx", (unsigned long long)id);
    return text;
}

bool item_id_parse(const char *text, ItemId *id)
{
    const size_t digits = text[0] == '@' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if (digits == 0 || digits > 2 * sizeof *id || text[1 + digits] != '\0') {
        return false;
    }
    *id = strtoull(text + 1, NULL, 16);
    return true;
}

bool edit_lacks_end(Bytes text)
{
    Error ignored;
    Lines lines;
    lines_open(&lines, "", text, &ignored);
    int32_t open = 0;
    while (open >= 0 && lines_next(&lines)) {
        open += lines_take(&lines, "shape") ? 1 : flow_nesting_change(&lines);
    }
    return lines_close(&lines) && open > 0;
}

bool edit_has_words(Bytes text)
{
    Error ignored;
    Lines lines;
    lines_open(&lines, "", text, &ignored);
    bool found = false;
    while (!found && lines_next(&lines)) {
        /* No line may end the search by failing: one in an unused shape does not fail the edit. */
        if (lines_take(&lines, "replace") && !lines_done(&lines)) {
            lines_word(&lines, "the id");
        }
        found = lines_take(&lines, STATEMENT_FORMS[STATEMENT_SIGN].keyword) ||
                lines_take(&lines, STATEMENT_FORMS[STATEMENT_NAME].keyword) ||
                lines_take(&lines, STATEMENT_FORMS[STATEMENT_LACKS].keyword);
    }
    lines_close(&lines);
    return found;
}
