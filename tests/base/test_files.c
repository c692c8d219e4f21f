/* Reading whole files, finding assets and writing results. */
#include <unistd.h>

#include "shared/base/json.h"
#include "shared/platform/file.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

START_TEST(a_file_is_read_whole_up_to_the_limit_and_not_a_byte_more)
{
    const Path path = path_of_asset("sprites/%s.png", "blupi");
    Error error;
    Buffer file;
    ck_assert(file_read(path.text, 1 << 24, &file, &error));
    const size_t size = file.size;
    ck_assert_mem_eq(file.data + size - 8, "IEND", 4);
    buffer_free(&file);
    ck_assert(file_read(path.text, size, &file, &error));
    buffer_free(&file);
    ck_assert(!file_read(path.text, size - 1, &file, &error));
    ck_assert_contains(error.text, "blupi.png: the file is larger than the limit");
}
END_TEST

START_TEST(a_file_is_mapped_whatever_its_size_or_kind)
{
    const off_t size = (off_t)5 << 30;
    SCRATCH(scratch);
    const Path path = scratch_write(&scratch, "sparse", "start");
    ck_assert_int_eq(truncate(path.text, size), 0);
    Error error;
    MappedFile file;
    ck_assert(file_map(path.text, &file, &error));
    ck_assert_uint_eq(file.bytes.size, (size_t)size);
    ck_assert_mem_eq(file.bytes.data, "start", 5);
    file_unmap(&file);

    int ends[2];
    ck_assert(pipe(ends) == 0 && write(ends[1], "piped", 5) == 5 && close(ends[1]) == 0);
    char name[32];
    snprintf(name, sizeof name, "/proc/self/fd/%d", ends[0]);
    ck_assert(file_map(name, &file, &error) && file.bytes.size == 5);
    file_unmap(&file);
    close(ends[0]);

    ck_assert(file_map(scratch_write(&scratch, "small", "kept").text, &file, &error));
    scratch_write(&scratch, "small", "");
    ck_assert_mem_eq(file.bytes.data, "kept", 4);
    file_unmap(&file);

    ck_assert(file_map(scratch_write(&scratch, "empty", "").text, &file, &error) &&
              file.bytes.size == 0);
    file_unmap(&file);
    ck_assert(!file_map(scratch_path(&scratch, "missing").text, &file, &error));
    ck_assert_contains(error.text, "missing: No such file");
}
END_TEST

START_TEST(a_folder_is_not_a_file)
{
    Error error;
    Buffer file;
    ck_assert(!file_exists(BLUPI_TESTS));
    ck_assert(!file_read(BLUPI_TESTS, 100, &file, &error));
    ck_assert_contains(error.text, "Is a directory");
}
END_TEST

START_TEST(assets_are_found_from_any_working_directory)
{
    ck_assert_int_eq(chdir("/"), 0);
    const Path path = path_of_asset("worlds/rotation.list");
    ck_assert(file_exists(path.text));
}
END_TEST

START_TEST(a_result_is_one_line_and_one_that_does_not_fit_is_a_failure)
{
    char room[16] = "";
    Error error;
    FILE *stream = fmemopen(room, sizeof room, "w");
    ck_assert(json_write_line(json_pack("{sf}", "x", 0.1), stream) &&
              results_flush(stream, &error));
    ck_assert_str_eq(room, "{\"x\": 0.1}\n");
    json_write_line(json_pack("[s]", "far too long for it"), stream);
    ck_assert(!results_flush(stream, &error));
    ck_assert_contains(error.text, "cannot write the result");
    fclose(stream);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE_OF("files", a_file_is_read_whole_up_to_the_limit_and_not_a_byte_more,
                    a_folder_is_not_a_file, a_file_is_mapped_whatever_its_size_or_kind,
                    assets_are_found_from_any_working_directory,
                    a_result_is_one_line_and_one_that_does_not_fit_is_a_failure);
}
