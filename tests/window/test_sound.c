/* Listens to what the mixer gives SDL's disk driver, which runs many times faster than a device. */
#include "window/sheet.h"

#include <SDL_mixer.h>
#include <unistd.h>

#include "faro/system.h"

#define LEVEL 8000
#define RATE 44100
#define PATIENCE_MILLISECONDS 120000

static struct {
    SDL_atomic_t buffers;
    SDL_atomic_t highest[2]; /* left and right */
    SDL_atomic_t lowest;
    SDL_atomic_t partial; /* buffers that began neither silent nor at LEVEL */
} heard;

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is SDL_mixer's */
static void note_buffer(void *user, Uint8 *bytes, int size) {
    (void)user;
    const Sint16 *samples = (const void *)bytes;
    for (int i = 0; i < size / 2; i++) {
        SDL_atomic_t *highest = &heard.highest[i % 2];
        SDL_AtomicSet(highest, SDL_max(SDL_AtomicGet(highest), samples[i]));
        SDL_AtomicSet(&heard.lowest, SDL_min(SDL_AtomicGet(&heard.lowest), samples[i]));
    }
    SDL_AtomicAdd(&heard.partial, samples[0] != 0 && abs(samples[0]) < LEVEL);
    SDL_AtomicAdd(&heard.buffers, 1);
}

static void begin_listening(void) {
    Mix_SetPostMix(NULL, NULL);
    memset(&heard, 0, sizeof heard);
    Mix_SetPostMix(note_buffer, NULL);
}

static void hear_buffers(sheet *page, int count) {
    int goal = SDL_AtomicGet(&heard.buffers) + count;
    for (int waited = 0; SDL_AtomicGet(&heard.buffers) < goal; waited++) {
        assert_true(waited < PATIENCE_MILLISECONDS);
        faro_ui_begin_frame(page->ui);
        SDL_Delay(1);
    }
}

/* A WAV whose samples all have one value. */
static const char *write_level(sheet *page, const char *name, int level, int count) {
    const char *path = scratch_folder_path(page->folder, name);
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    assert_non_null(file);
    SDL_RWwrite(file, "RIFF", 1, 4);
    SDL_WriteLE32(file, (Uint32)(36 + 2 * count));
    SDL_RWwrite(file, "WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0data", 1, 32);
    SDL_WriteLE32(file, (Uint32)(2 * count));
    for (int i = 0; i < count; i++) {
        SDL_WriteLE16(file, (Uint16)level);
    }
    assert_int_equal(SDL_RWclose(file), 0);
    return path;
}

static void play_through(sheet *page, faro_ui_sound sound) {
    faro_ui_play_sound(page->ui, &(faro_ui_sound){write_level(page, "silence.wav", 0, 8)});
    begin_listening();
    faro_ui_play_sound(page->ui, &sound);
    hear_buffers(page, 4);
}

static void an_effect_has_its_volumes_multiplied_and_its_side(void **state) {
    sheet *page = *state;
    faro_ui_set_volume(page->ui, FARO_UI_MASTER, 0.5F);
    faro_ui_set_volume(page->ui, FARO_UI_EFFECTS, 0.5F);
    faro_ui_set_volume(page->ui, FARO_UI_MUSIC, 0);
    play_through(page, (faro_ui_sound){write_level(page, "hit.wav", LEVEL, 500), 0.5F, -1});
    assert_in_range(SDL_AtomicGet(&heard.highest[0]), LEVEL / 8 - 5, LEVEL / 8);
    assert_int_equal(SDL_AtomicGet(&heard.highest[1]), 0);
}

static void ogg_plays_as_an_effect_and_as_music(void **state) {
    sheet *page = *state;
    const char *tone = FARO_SOURCE_DIR "/tests/window/tone.ogg";
    play_through(page, (faro_ui_sound){tone});
    assert_true(SDL_AtomicGet(&heard.highest[0]) > LEVEL / 2);
    Mix_HaltChannel(-1);
    begin_listening();
    faro_ui_play_music(page->ui, tone, 0);
    hear_buffers(page, 4);
    assert_true(SDL_AtomicGet(&heard.highest[0]) > LEVEL / 2);
    assert_int_equal(page->warning_count, 0);
}

static void an_effect_is_loaded_once_and_does_not_pile_up(void **state) {
    sheet *page = *state;
    faro_ui_sound hit = {write_level(page, "hit.wav", LEVEL, RATE)};
    const faro_ui_counters *counted = faro_ui_get_counters(page->ui);
    double start = faro_ui_time(page->ui);
    for (int i = 0; i < 20; i++) {
        faro_ui_play_sound(page->ui, &hit);
    }
    assert_in_range(counted->sounds_played, 1,
                    1 + (unsigned)((faro_ui_time(page->ui) - start) / 0.05));
    for (int i = 0; i < 4; i++) {
        Mix_Pause(-1);
        SDL_Delay(51);
        faro_ui_play_sound(page->ui, &hit);
    }
    assert_true(counted->sounds_played >= 3);
    assert_in_range(Mix_Playing(-1), 0, 3);
    assert_int_equal(counted->sounds_loaded, 1);
}

static void music_loops_and_fades_to_the_next(void **state) {
    sheet *page = *state;
    const char *first = write_level(page, "first.wav", LEVEL, 2000);
    faro_ui_play_music(page->ui, first, 0);
    begin_listening();
    faro_ui_play_music(page->ui, first, 1);
    hear_buffers(page, 10);
    begin_listening();
    hear_buffers(page, 1);
    assert_int_equal(SDL_AtomicGet(&heard.highest[0]), LEVEL);
    assert_int_equal(SDL_AtomicGet(&heard.partial), 0);

    faro_ui_play_music(page->ui, write_level(page, "second.wav", -LEVEL, 2000), 1);
    for (int i = 0; i < 10000 && SDL_AtomicGet(&heard.lowest) > -LEVEL; i++) {
        hear_buffers(page, 1);
    }
    assert_int_equal(SDL_AtomicGet(&heard.lowest), -LEVEL);
    /* A second is 43 buffers. */
    assert_in_range(SDL_AtomicGet(&heard.partial), 36, 46);

    faro_ui_play_music(page->ui, NULL, 0.1F);
    hear_buffers(page, 10);
    assert_int_equal(Mix_PlayingMusic(), 0);
}

static void a_file_that_cannot_be_played_gives_one_warning(void **state) {
    sheet *page = *state;
    const char *paths[] = {scratch_folder_path(page->folder, "missing.wav"),
                           scratch_folder_path(page->folder, ""),
                           scratch_folder_write(page->folder, "words.ogg", "no sound here"),
                           scratch_folder_write(page->folder, "cut.ogg", "OggS and no more"),
                           scratch_folder_write(page->folder, "cut.wav", "RIFF and no more")};
    for (int i = 0; i < 5; i++) {
        faro_ui_play_music(page->ui, paths[i], 0);
        assert_int_equal(page->warning_count, i + 1);
        faro_ui_play_sound(page->ui, &(faro_ui_sound){paths[i]});
        assert_int_equal(page->warning_count, i + 1);
        assert_non_null(strstr(page->warning, paths[i]));
    }
    faro_ui_play_sound(page->ui,
                       &(faro_ui_sound){scratch_folder_write(page->folder, "hit.wav", "RIFF")});
    faro_ui_play_music(page->ui, write_level(page, "empty.wav", 0, 0), 0);
    assert_int_equal(page->warning_count, 7);
}

static void an_effect_past_the_limit_gives_a_warning(void **state) {
    sheet *page = *state;
    const char *path = write_level(page, "long.wav", LEVEL, 500);
    assert_int_equal(truncate(path, (8 << 20) + 1), 0);
    faro_ui_play_sound(page->ui, &(faro_ui_sound){path});
    assert_non_null(strstr(page->warning, "at most 8 MB"));
    assert_int_equal(faro_ui_get_counters(page->ui)->sounds_played, 0);
}

static void changed_files_are_heard_after_a_reload(void **state) {
    sheet *page = *state;
    play_through(page, (faro_ui_sound){write_level(page, "hit.wav", LEVEL, 500)});
    const char *hit = write_level(page, "hit.wav", LEVEL / 2, 400);
    faro_ui_forget_files(page->ui);
    play_through(page, (faro_ui_sound){hit});
    assert_in_range(SDL_AtomicGet(&heard.highest[0]), LEVEL / 2 - 5, LEVEL / 2);

    /* Another file takes its name, as when an editor saves, so the open one still plays. */
    const char *music = write_level(page, "music.wav", LEVEL, RATE);
    faro_ui_play_music(page->ui, music, 0);
    assert_true(faro_file_rename(write_level(page, "draft.wav", -LEVEL, RATE / 2), music));
    faro_ui_forget_files(page->ui);
    begin_listening();
    hear_buffers(page, 4);
    assert_int_equal(SDL_AtomicGet(&heard.lowest), -LEVEL);
    assert_int_equal(page->warning_count, 0);
}

static void no_sound_device_is_no_error(void **state) {
    sheet *page = *state;
    const char *path = write_level(page, "hit.wav", LEVEL, 500);
    setenv("SDL_AUDIODRIVER", "none", 1);
    faro_ui_play_sound(page->ui, &(faro_ui_sound){path});
    faro_ui_play_music(page->ui, path, 1);
    faro_ui_set_volume(page->ui, FARO_UI_MASTER, 0.5F);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    assert_int_equal(faro_ui_get_counters(page->ui)->sounds_played, 0);
    assert_int_equal(page->warning_count, 1);
}

/* No machine has this device, and ALSA would say so. */
static void a_missing_sound_card_gives_our_warning_alone(void **state) {
    sheet *page = *state;
    FILE *errors = tmpfile();
    assert_non_null(errors);
    int usual = dup(STDERR_FILENO);
    setenv("SDL_AUDIODRIVER", "alsa", 1);
    setenv("AUDIODEV", "no_such_card", 1);
    dup2(fileno(errors), STDERR_FILENO);
    faro_ui_play_music(page->ui, "any.ogg", 1);
    dup2(usual, STDERR_FILENO);
    close(usual);
    unsetenv("AUDIODEV");
    setenv("SDL_AUDIODRIVER", "disk", 1);
    assert_int_equal(lseek(fileno(errors), 0, SEEK_END), 0);
    assert_int_equal(fclose(errors), 0);
    assert_int_equal(page->warning_count, 1);
    assert_non_null(strstr(page->warning, "no sound device"));
}

int main(void) {
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", "/dev/null", 1);
    setenv("SDL_DISKAUDIODELAY", "1", 1);
    const struct CMUnitTest tests[] = {
        SHEET_TEST(an_effect_has_its_volumes_multiplied_and_its_side),
        SHEET_TEST(ogg_plays_as_an_effect_and_as_music),
        SHEET_TEST(an_effect_is_loaded_once_and_does_not_pile_up),
        SHEET_TEST(music_loops_and_fades_to_the_next),
        SHEET_TEST(a_file_that_cannot_be_played_gives_one_warning),
        SHEET_TEST(an_effect_past_the_limit_gives_a_warning),
        SHEET_TEST(changed_files_are_heard_after_a_reload),
        SHEET_TEST(no_sound_device_is_no_error),
        SHEET_TEST(a_missing_sound_card_gives_our_warning_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
