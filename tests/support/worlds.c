#include "tests/support/worlds.h"

#include "shared/formats/world_file.h"
#include "tests/support/suite.h"

World *world_from_text(const char *text)
{
    Error error;
    Warnings warnings;
    World *world = world_parse("test.world", bytes_of_string(text), &warnings, &error);
    ck_assert_msg(world, "%s", error.text);
    return world;
}

Script script_from_text(const char *text)
{
    Error error;
    Script script;
    ck_assert_msg(script_parse(&script, "test.script", bytes_of_string(text), &error), "%s",
                  error.text);
    return script;
}
