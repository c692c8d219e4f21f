/* Scripts, the server's config, saved progress, keys, known servers, edits, and what users type. */
#include <string.h>
#include <utf8proc.h>

#include "client/connect/known_servers.h"
#include "server/admin/commands.h"
#include "server/app/settings.h"
#include "server/campaign/progress_file.h"
#include "shared/base/lookalike.h"
#include "shared/base/unicode_text.h"
#include "shared/formats/input_script.h"
#include "shared/transport/address.h"
#include "shared/transport/bad_link.h"
#include "tests/fuzz/edits.h"

static void check_cleaning(Bytes input)
{
    char once[64];
    char twice[64];
    text_clean(once, sizeof once, input);
    text_clean_string(twice, sizeof twice, once);
    fuzz_require(strcmp(once, twice) == 0);
    for (const char *at = once; *at;) {
        int32_t code = 0;
        const utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)at, -1, &code);
        fuzz_require(size > 0 && utf8proc_category(code) != UTF8PROC_CATEGORY_CC &&
                     utf8proc_category(code) != UTF8PROC_CATEGORY_CF);
        at += size;
    }
    lookalike_hash(once);
}

static void check_edits(Bytes commands)
{
    static const char SOURCE[] =
        "size 21 9 20\nspawn 0 1 0\nfill -3 0 -3 3 0 3 grass\n"
        "object egg 1 1 1\ngate 2 1 2 3 2 2 needs a\nshape a\nblock 0 0 0 log\nend";
    const Bytes source = { (const uint8_t *)SOURCE, sizeof SOURCE - 1 };
    Error error;
    edit_lacks_end(commands);
    World *world = world_parse("fuzz", source, &(Warnings){ .count = 0 }, &error);
    fuzz_edit(document_create(world, source, &error), commands);
    world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Bytes file = { data, size };
    Error error;
    check_cleaning(file);
    if (size > 0 && memchr(data, ';', size)) { /* A document takes far longer than all the rest. */
        check_edits(file);
    }

    Script script;
    if (script_parse(&script, "fuzz", file, &error)) {
        const Input last = script_input(&script, script_length(&script));
        fuzz_require(input_equal(last, input_clamped(last)));
        script_free(&script);
    }
    Settings settings;
    settings_parse(&settings, "fuzz", file, &error);
    settings_free(&settings);

    Achievements achievements;
    progress_file_parse(&achievements, "fuzz", file, &error);
    achievements_free(&achievements);

    CommandLine command;
    command_line_parse(VERBS, file, &command, &error);

    Identity identity;
    bool found = false;
    identity_parse("fuzz", file, &identity, &error);
    known_servers_find("fuzz", file, "example.org:7575", &found, &identity.public_key, &error);

    Buffer typed = text_decode(file);
    HostAndPort where;
    LinkFaults faults;
    address_split((const char *)typed.data, &where, &error);
    link_faults_parse((const char *)typed.data, &faults, &error);
    buffer_free(&typed);
    return 0;
}
