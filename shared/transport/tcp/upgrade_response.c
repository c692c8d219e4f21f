#include "shared/transport/tcp/upgrade_response.h"

#include <string.h>

static const char STATUS[] = "HTTP/1.1 101";
static const char END[] = "\r\n\r\n";

void upgrade_response_expect(UpgradeResponse *response, const UpgradeKey *sent)
{
    *response = (UpgradeResponse){ .size = 0 };
    upgrade_key_answer(sent->text, &response->expected);
}

static bool is_whole(const UpgradeResponse *response)
{
    return response->size >= strlen(END) &&
           strcmp(response->text + response->size - strlen(END), END) == 0;
}

bool upgrade_response_read(UpgradeResponse *response, Bytes *bytes)
{
    while (!is_whole(response)) {
        if (bytes->size == 0 || response->size == sizeof response->text - 1) {
            return bytes->size == 0;
        }
        response->text[response->size++] = (char)bytes->data[0];
        *bytes = (Bytes){ bytes->data + 1, bytes->size - 1 };
    }
    response->accepted =
        response->accepted || (strncmp(response->text, STATUS, strlen(STATUS)) == 0 &&
                               strstr(response->text, response->expected.text));
    return response->accepted;
}
