/* GIF time-lapses.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include <unistd.h>

#include "pictures/images.h"

#ifdef HAVE_GIFLIB

#include <gif_lib.h>

/* Lays a frame over the screen as a viewer would, and returns how long it shows. */
static int play_frame(GifFileType *file, int frame, const burgh_surface *screen)
{
    GraphicsControlBlock control;
    ck_assert_int_eq(DGifSavedExtensionToGCB(file, frame, &control), GIF_OK);
    const SavedImage *image = &file->SavedImages[frame];
    ck_assert_int_eq(image->ImageDesc.Width * image->ImageDesc.Height, screen->width * screen->height);
    for (int i = 0; i < screen->width * screen->height; i++) {
        GifColorType each = file->SColorMap->Colors[image->RasterBits[i]];
        if (image->RasterBits[i] != control.TransparentColor)
            screen->pixels[i] = pixel_of(each.Red, each.Green, each.Blue, OPAQUE);
    }
    return control.DelayTime;
}

START_TEST(each_frame_equals_the_png_of_its_moment)
{
    enum { FRAMES = 5 };
    burgh_picture picture = {.size = sizeof picture,
                             .scale = 6,
                             .caption = BURGH_CAPTION_ALWAYS,
                             .layer = _i ? BURGH_LAYER_POLLUTION : BURGH_LAYER_TILES};
    burgh_city *city = planned_city(48, 32, 1);
    burgh_surface expected[FRAMES];
    const char *path = scratch_path("town.gif");
    burgh_gif *gif = burgh_open_gif(path, &picture, 48, 32, 12, NULL);
    for (int frame = 0; frame < FRAMES; frame++) {
        burgh_snapshot *snapshot = snapshot_of(city);
        ck_assert(burgh_add_gif_frame(gif, snapshot, NULL));
        picture.frame = frame;
        expected[frame] = png_of(snapshot, picture);
        burgh_destroy_snapshot(snapshot);
        step_cycles(city, 48);
    }
    ck_assert(burgh_commit_gif(gif, NULL));

    GifFileType *file = DGifOpenFileName(path, NULL);
    ck_assert_int_eq(DGifSlurp(file), GIF_OK);
    ck_assert_int_eq(file->ImageCount, FRAMES);
    ck_assert_mem_eq(file->SavedImages[0].ExtensionBlocks[0].Bytes, "NETSCAPE2.0", 11);
    burgh_surface screen = new_surface(file->SWidth, file->SHeight);
    ck_assert_int_gt(count_differences(&expected[0], &expected[1], bounds_of(&screen)), 1000);
    for (int frame = 0; frame < FRAMES; frame++) {
        ck_assert_int_eq(play_frame(file, frame, &screen), frame < FRAMES - 1 ? 12 : 212);
        assert_same_image(&screen, &expected[frame]);
        free(expected[frame].pixels);
    }
    free(screen.pixels);
    DGifCloseFile(file, NULL);
    unlink(path);
    burgh_destroy(city);
}
END_TEST

START_TEST(a_gif_that_fails_leaves_no_file)
{
    burgh_error error;
    const char *path = scratch_path("town.gif");
    burgh_snapshot *snapshot = lively_snapshot();
    burgh_picture picture = {.size = sizeof picture, .scale = 16};
    ck_assert_ptr_null(burgh_open_gif(path, &picture, 4096, 16, 10, &error));
    assert_contains(error.text, "65535");
    ck_assert_ptr_null(burgh_open_gif(path, NULL, 16, 16, 0, &error));
    ck_assert(!burgh_commit_gif(burgh_open_gif(path, NULL, 16, 16, 10, NULL), &error));
    assert_contains(error.text, "at least one frame");
    burgh_gif *gif = burgh_open_gif(path, NULL, 16, 16, 10, NULL);
    ck_assert(!burgh_add_gif_frame(gif, snapshot, &error));
    burgh_abandon_gif(gif);

    picture.scale = 1;
    picture.crop = (burgh_rect){0, 0, 1, 1};
    gif = burgh_open_gif(path, &picture, 70, 53, 10, NULL);
    int frames = 0;
    while (burgh_add_gif_frame(gif, snapshot, &error))
        frames++;
    ck_assert_int_eq(frames, BURGH_MAX_FRAMES);
    burgh_abandon_gif(gif);
    ck_assert_int_ne(access(path, F_OK), 0);

    if (access("/dev/full", W_OK) == 0) {
        gif = burgh_open_gif("/dev/full", NULL, 70, 53, 10, NULL);
        ck_assert(burgh_add_gif_frame(gif, snapshot, &error));
        ck_assert(!burgh_commit_gif(gif, &error));
        assert_contains(error.text, "No space");
    }
    burgh_destroy_snapshot(snapshot);
}
END_TEST

TESTS(gifs)
{
    tcase_add_loop_test(tests, each_frame_equals_the_png_of_its_moment, 0, 2);
    tcase_add_test(tests, a_gif_that_fails_leaves_no_file);
}

#else

START_TEST(the_lack_of_giflib_is_named)
{
    burgh_error error;
    ck_assert_ptr_null(burgh_open_gif(scratch_path("town.gif"), NULL, 16, 16, 10, &error));
    assert_contains(error.text, "without giflib");
}
END_TEST

TESTS(gifs)
{
    tcase_add_test(tests, the_lack_of_giflib_is_named);
}

#endif
