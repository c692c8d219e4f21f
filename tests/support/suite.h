/* Each test file defines test_suite, and is a program of its own with the main of suite.c. */
#pragma once
#include <check.h>
#include <string.h>

enum { EXIT_SKIPPED = 77 }; /* Tells CTest that a suite could not run here. */

Suite *test_suite(void);

/* Makes a suite from a list of tests that ends with NULL. */
Suite *suite_of(const char *name, const TTest *const *tests);
/* Adds a test that runs `count` times, with `_i` counting from 0. */
void suite_add_loop(Suite *suite, const TTest *test, int count);

#define SUITE_OF(name, ...) suite_of(name, (const TTest *const[]){ __VA_ARGS__, NULL })

#define ck_assert_contains(text, part) \
    ck_assert_msg(strstr(text, part) != NULL, "\"%.900s\" does not contain \"%s\"", text, part)
