#include "ui/sound.h"

#include "system/file_stamp.h"
#include "system/sound_complaints.h"
#include "ui/files.h"
#include "ui/window.h"

#include <stdlib.h>
#include <string.h>

#define SAMPLE_RATE 44100
#define BUFFER_SAMPLES 1024
#define SAME_INSTANT_SECONDS 0.05
#define MAX_COPIES 3
#define MAX_FADE_SECONDS 60
/* An effect is decoded whole, so long files are for music only. */
#define MAX_EFFECT_MEGABYTES 8
#define CACHED_BYTES (64U << 20U)

typedef struct effect {
    struct effect *next;
    uint64_t key;
    Mix_Chunk *chunk;
    double began;
} effect;

static float within_unit(float level) {
    return fminf(1, fmaxf(0, level));
}

static int mixer_volume(const mixer *sound, faro_ui_volume which, float volume) {
    return (int)ceilf(MIX_MAX_VOLUME * sound->levels[FARO_UI_MASTER] * sound->levels[which] *
                      volume);
}

static void apply_volumes(const mixer *sound) {
    Mix_VolumeMusic(mixer_volume(sound, FARO_UI_MUSIC, 1));
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        Mix_Volume(channel, mixer_volume(sound, FARO_UI_EFFECTS, sound->channel_volumes[channel]));
    }
}

static bool start_mixer(void) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    if (Mix_OpenAudio(SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_SAMPLES) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return true;
}

static bool open_device(faro_ui *ui) {
    mixer *sound = &ui->mixer;
    if (sound->tried || (ui->options.offscreen && !ui->options.sound_offscreen)) {
        return sound->open;
    }
    sound->tried = true;
    sound->open = faro_ui_without_sound_complaints(start_mixer);
    if (!sound->open) {
        if (ui->options.warn != NULL) {
            ui->options.warn("no sound device could be opened, so nothing will be heard",
                             ui->options.user);
        }
        return false;
    }
    Mix_AllocateChannels(CHANNEL_COUNT);
    Mix_HookMusicFinished(faro_ui_wake);
    apply_volumes(sound);
    return true;
}

void faro_ui_set_volume(faro_ui *ui, faro_ui_volume which, float level) {
    if ((unsigned)which >= VOLUME_COUNT) {
        return;
    }
    ui->mixer.levels[which] = within_unit(level);
    if (ui->mixer.open) {
        apply_volumes(&ui->mixer);
    }
}

/* SDL_mixer would hand anything else to whichever decoders this machine happens to have. */
static SDL_RWops *keep_if_sound(SDL_RWops *file) {
    if (file == NULL) {
        return NULL;
    }
    char magic[4] = {0};
    SDL_RWread(file, magic, 1, sizeof magic);
    if (memcmp(magic, "RIFF", sizeof magic) != 0 && memcmp(magic, "OggS", sizeof magic) != 0) {
        SDL_RWclose(file);
        SDL_SetError("it is neither WAV nor Ogg");
        return NULL;
    }
    SDL_RWseek(file, 0, RW_SEEK_SET);
    return file;
}

/* ---- Effects ---- */

static int copies_playing(const Mix_Chunk *chunk) {
    int count = 0;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        count += Mix_Playing(channel) != 0 && Mix_GetChunk(channel) == chunk;
    }
    return count;
}

static void drop_effect(effect **link) {
    effect *entry = *link;
    *link = entry->next;
    Mix_FreeChunk(entry->chunk);
    free(entry);
}

static void trim_effects(mixer *sound) {
    size_t bytes = 0;
    for (effect **link = &sound->effects; *link != NULL;) {
        bytes += (*link)->chunk->alen;
        if (bytes > CACHED_BYTES && copies_playing((*link)->chunk) == 0) {
            drop_effect(link);
        } else {
            link = &(*link)->next;
        }
    }
}

static Mix_Chunk *load_chunk(const faro_host *host, const char *path) {
    SDL_RWops *file = keep_if_sound(faro_ui_file_open(host, path));
    if (file != NULL && SDL_RWsize(file) > MAX_EFFECT_MEGABYTES << 20) {
        SDL_RWclose(file);
        SDL_SetError("a sound effect may be at most %d MB", MAX_EFFECT_MEGABYTES);
        return NULL;
    }
    return file == NULL ? NULL : Mix_LoadWAV_RW(file, 1);
}

/* Takes the effect out of the cache, or loads it. */
static effect *take_effect(faro_ui *ui, const char *path) {
    uint64_t key = faro_ui_key_add_text(0, path);
    for (effect **link = &ui->mixer.effects; *link != NULL; link = &(*link)->next) {
        effect *entry = *link;
        if (entry->key == key) {
            *link = entry->next;
            return entry;
        }
    }
    Mix_Chunk *chunk = load_chunk(ui->options.host, path);
    effect *entry = chunk == NULL ? NULL : malloc(sizeof *entry);
    if (entry == NULL) {
        faro_ui_file_give_up(ui, "play the sound", path);
        Mix_FreeChunk(chunk);
        return NULL;
    }
    trim_effects(&ui->mixer);
    ui->counters.sounds_loaded++;
    *entry = (effect){.key = key, .chunk = chunk, .began = -1};
    return entry;
}

static Uint8 side_volume(float pan_away) {
    return (Uint8)(255 * within_unit(1 - pan_away));
}

static void begin_effect(faro_ui *ui, effect *entry, const faro_ui_sound *sound) {
    int channel = Mix_GroupAvailable(-1);
    channel = channel >= 0 ? channel : SDL_max(0, Mix_GroupOldest(-1));
    float volume = sound->volume == 0 ? 1 : within_unit(sound->volume);
    Mix_HaltChannel(channel);
    ui->mixer.channel_volumes[channel] = volume;
    Mix_Volume(channel, mixer_volume(&ui->mixer, FARO_UI_EFFECTS, volume));
    Mix_SetPanning(channel, side_volume(sound->pan), side_volume(-sound->pan));
    ui->counters.sounds_played += Mix_PlayChannel(channel, entry->chunk, 0) >= 0;
    entry->began = faro_ui_time(ui);
}

void faro_ui_play_sound(faro_ui *ui, const faro_ui_sound *sound) {
    if (sound->path == NULL || !open_device(ui) || faro_ui_file_is_broken(ui, sound->path)) {
        return;
    }
    effect *entry = take_effect(ui, sound->path);
    if (entry == NULL) {
        return;
    }
    entry->next = ui->mixer.effects;
    ui->mixer.effects = entry;
    if (faro_ui_time(ui) - entry->began >= SAME_INSTANT_SECONDS &&
        copies_playing(entry->chunk) < MAX_COPIES) {
        begin_effect(ui, entry, sound);
    }
}

/* ---- Music ---- */

static void begin_music(faro_ui *ui, const char *path) {
    mixer *sound = &ui->mixer;
    SDL_RWops *file = keep_if_sound(faro_ui_file_open_for_long(ui->options.host, path));
    sound->music_stamp = file_stamp(ui->options.host, path);
    sound->music = file == NULL ? NULL : Mix_LoadMUS_RW(file, 1);
    if (sound->music != NULL && Mix_MusicDuration(sound->music) == 0) {
        SDL_SetError("it has no length");
    } else if (sound->music != NULL &&
               Mix_FadeInMusic(sound->music, -1, sound->fade_in_milliseconds) == 0) {
        return;
    }
    faro_ui_file_give_up(ui, "play the music", path);
}

void faro_ui_mixer_update(faro_ui *ui) {
    mixer *sound = &ui->mixer;
    if (!sound->changing || Mix_PlayingMusic() != 0) {
        return;
    }
    sound->changing = false;
    Mix_FreeMusic(sound->music);
    sound->music = NULL;
    if (sound->wanted_music != NULL) {
        begin_music(ui, sound->wanted_music);
    }
}

void faro_ui_play_music(faro_ui *ui, const char *path, float seconds) {
    mixer *sound = &ui->mixer;
    bool same = path == NULL || sound->wanted_music == NULL
                    ? path == sound->wanted_music
                    : strcmp(path, sound->wanted_music) == 0;
    if (same || !open_device(ui)) {
        return;
    }
    SDL_free(sound->wanted_music);
    sound->wanted_music = path == NULL ? NULL : SDL_strdup(path);
    sound->changing = true;
    int milliseconds = (int)(1000 * fminf(MAX_FADE_SECONDS, fmaxf(0, seconds)));
    bool has_two_fades = path != NULL && Mix_PlayingMusic() != 0;
    sound->fade_in_milliseconds = has_two_fades ? milliseconds / 2 : milliseconds;
    if (Mix_FadingMusic() != MIX_FADING_OUT) {
        Mix_FadeOutMusic(sound->fade_in_milliseconds);
    }
    faro_ui_mixer_update(ui);
}

void faro_ui_mixer_refresh(faro_ui *ui) {
    mixer *sound = &ui->mixer;
    while (sound->effects != NULL) {
        drop_effect(&sound->effects);
    }
    if (sound->wanted_music != NULL && !sound->changing &&
        file_stamp(ui->options.host, sound->wanted_music) != sound->music_stamp) {
        /* A large file is read as it plays, so it cannot fade out once it is written over. */
        Mix_HaltMusic();
        sound->changing = true;
        faro_ui_mixer_update(ui);
    }
}

void faro_ui_mixer_close(mixer *sound) {
    if (!sound->open) {
        return;
    }
    Mix_HookMusicFinished(NULL);
    Mix_HaltMusic();
    Mix_FreeMusic(sound->music);
    SDL_free(sound->wanted_music);
    while (sound->effects != NULL) {
        drop_effect(&sound->effects);
    }
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}
