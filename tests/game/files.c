/* Files are written whole or not at all, and read within limits.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/helpers.h"

START_TEST(the_old_file_stays_until_the_commit)
{
    put_text("a", "old");
    burgh_output *output = burgh_open_output("a", NULL);
    fputs("new", burgh_output_stream(output));
    fflush(burgh_output_stream(output));
    assert_file_holds("a", "old");
    if (_i)
        ck_assert(burgh_commit_output(output, NULL));
    else
        burgh_abandon_output(output);
    assert_file_holds("a", _i ? "new" : "old");
    ck_assert_int_eq(count_files(), 1);
}
END_TEST

START_TEST(links_and_permissions_are_kept)
{
    struct stat status;
    ck_assert(mkdir("d", 0777) == 0 && symlink("real", "d/link") == 0 && symlink("d/link", "a") == 0);
    put_text("a", "first");
    ck_assert_int_eq(chmod("d/real", 0640), 0);
    put_text("a", "second");
    assert_file_holds("d/real", "second");
    ck_assert(lstat("a", &status) == 0 && S_ISLNK(status.st_mode));
    ck_assert(stat("d/real", &status) == 0 && (status.st_mode & 0777) == 0640);
}
END_TEST

START_TEST(pipes_and_devices_are_written_directly)
{
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    ck_assert(burgh_check_output("pipe", NULL)); /* which would hang if it opened the pipe */
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    put_text("pipe", "hello");
    char text[8] = "";
    ck_assert_int_eq(read(reader, text, sizeof text - 1), 5);
    close(reader);
    put_text("/dev/null", "gone");
    assert_file_holds("/dev/null", "");
}
END_TEST

START_TEST(a_write_that_fails_loses_nothing)
{
    static const char big[1 << 21];
    put_text("a", "old");
    struct rlimit before, small;
    getrlimit(RLIMIT_FSIZE, &before);
    small = (struct rlimit){sizeof big / 2, before.rlim_max};
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    burgh_error error;
    bool written = burgh_write_file("a", big, sizeof big, &error);
    setrlimit(RLIMIT_FSIZE, &before);
    ck_assert(!written);
    assert_contains(error.text, "a: cannot write: File too large");
    assert_file_holds("a", "old");
    ck_assert_int_eq(count_files(), 1);
}
END_TEST

START_TEST(bad_outputs_are_found_beforehand)
{
    static const char *const bad[] = {"", ".", "missing/a", "new/", "file/a", "loop"};
    put_text("file", "");
    ck_assert_int_eq(symlink("loop", "loop"), 0);
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!burgh_check_output(bad[i], NULL), "'%s'", bad[i]);
    ck_assert(burgh_check_output("new", NULL));
    ck_assert_int_eq(count_files(), 2);
}
END_TEST

START_TEST(one_file_is_known_under_any_name)
{
    ck_assert(mkdir("d", 0777) == 0 && symlink("a", "link") == 0);
    for (int round = 0; round < 2; round++) {
        ck_assert(burgh_same_file("a", "d/../a") && burgh_same_file("link", "./a"));
        ck_assert(!burgh_same_file("a", "d/a") && !burgh_same_file("a", "b"));
        put_text("a", "now it exists");
    }
    ck_assert(!burgh_same_file("/dev/null", "/dev/null"));
}
END_TEST

START_TEST(reading_stops_at_the_limit)
{
    size_t size = 0;
    burgh_error error;
    put_text("a", "12345");
    char *text = burgh_read_file("a", 5, &size, NULL);
    ck_assert_str_eq(text, "12345");
    free(text);
    ck_assert_ptr_null(burgh_read_file("a", 4, &size, NULL));
    ck_assert_ptr_null(burgh_read_file("/dev/zero", 1000000, &size, &error));
    assert_contains(error.text, "limit of 1,000,000 bytes");
}
END_TEST

START_TEST(a_save_that_is_cut_or_changed_is_refused)
{
    burgh_city *city = planned_city(16, 16, 1);
    ck_assert(burgh_save_city(city, "a.burgh", BURGH_FILE_NATIVE, NULL, NULL));
    ck_assert_uint_eq(final_hash("a.burgh"), burgh_hash(city));
    size_t size;
    char *bytes = read_whole_file("a.burgh", &size);
    for (size_t length = 0; length < size; length++)
        ck_assert_ptr_null(burgh_unpack_scenario(bytes, length, "a.burgh", NULL));
    bytes[size / 2] ^= 0x55;
    burgh_error error;
    ck_assert_ptr_null(burgh_unpack_scenario(bytes, size, "a.burgh", &error));
    assert_contains(error.text, "a.burgh: the save is damaged");
    free(bytes);
    burgh_destroy(city);
}
END_TEST

TESTS(files)
{
    use_scratch_folder(tests);
    tcase_add_loop_test(tests, the_old_file_stays_until_the_commit, 0, 2);
    tcase_add_test(tests, links_and_permissions_are_kept);
    tcase_add_test(tests, pipes_and_devices_are_written_directly);
    tcase_add_test(tests, a_write_that_fails_loses_nothing);
    tcase_add_test(tests, bad_outputs_are_found_beforehand);
    tcase_add_test(tests, one_file_is_known_under_any_name);
    tcase_add_test(tests, reading_stops_at_the_limit);
    tcase_add_test(tests, a_save_that_is_cut_or_changed_is_refused);
}
