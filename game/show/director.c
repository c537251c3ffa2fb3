#include "show/director.h"

#include "stage/stage_layers.h"

static void take_cues(stage *host) {
    director *show = host->show;
    cue_inbox *inbox = &host->cues;
    cues_observe(inbox, host->match);
    if (!inbox->is_new) {
        return;
    }
    show->view_acts = false;
    show->speech.count = host->is_still ? 0 : show->speech.count;
    hints_note_moves(&show->hints, host, inbox->hints, inbox->hint_count);
    show->music.coming = inbox->music != 0 ? inbox->music : show->music.coming;
    inbox->is_new = false;
    inbox->hint_count = 0;
    inbox->music = 0;
}

void director_forget(director *show) {
    show->animations.count = 0;
    show->speech.count = 0;
}

static void catch_up(stage *host) {
    director *show = host->show;
    take_cues(host);
    if (show->scene != host->shown_scene) {
        show->scene = host->shown_scene;
        show->animations.count = 0;
        speech_change_scene(&show->speech);
    }
}

static float play_cue(stage *host, const faro_cue *cue) {
    director *show = host->show;
    switch (cue->type) {
    case FARO_CUE_SOUND:
        stage_sound_by_id(host, cue->id);
        return 0;
    case FARO_CUE_MUSIC:
        show->music.cued = cue->id;
        show->music.coming = show->music.coming == cue->id ? 0 : show->music.coming;
        return 0;
    case FARO_CUE_ANIMATION:
        return animations_start(&show->animations, host, cue);
    case FARO_CUE_SPEECH:
        return speech_start(&show->speech, host, cue);
    default:
        return 0;
    }
}

float show_event(stage *host, const faro_event *event) {
    catch_up(host);
    host->show->view_acts = true;
    faro_cue cue;
    if (!faro_event_cue(host->match->content, event, &cue)) {
        return 0;
    }
    cues_strike_off(&host->cues, &cue);
    return play_cue(host, &cue);
}

/* As by a run's summary. Nobody is then left on the screen to speak. */
static bool scene_is_hidden(const stage *host) {
    const view *overlay = host->layers[OVERLAY_LAYER].type;
    return overlay != NULL && overlay->opaque;
}

/* What the player has skipped stays skipped, but for speech, which may matter. */
static void play_what_is_left(stage *host) {
    const director *show = host->show;
    for (int i = 0; i < host->cues.waiting_count; i++) {
        if (!show->view_acts || host->cues.waiting[i].type == FARO_CUE_SPEECH) {
            (void)play_cue(host, &host->cues.waiting[i]);
        }
    }
    if (host->cues.overflows && !show->view_acts) {
        omission_note(host->match, OMITTED_CUES);
    }
    host->cues.waiting_count = 0;
}

bool director_update(stage *host, float seconds) {
    director *show = host->show;
    catch_up(host);
    if (stage_is_paused(host) && host->shown_scene != 0) {
        music_update(&show->music, host, !stage_scene_is_behind(host));
        return false;
    }
    /* Speech and hints are for reading, so the speed of animation does not hurry them. */
    bool moved = animations_update(&show->animations, seconds * host->settings.speed);
    moved |= !host->is_still && speech_update(&show->speech, seconds);
    bool has_caught_up = !stage_scene_is_behind(host);
    if (has_caught_up) {
        moved |= host->cues.waiting_count > 0;
        play_what_is_left(host);
    }
    show->speech.count = scene_is_hidden(host) ? 0 : show->speech.count;
    moved |= !host->is_still && hints_update(&show->hints, host, has_caught_up, seconds);
    music_update(&show->music, host, has_caught_up);
    return moved;
}

void show_draw(stage *host, show_locator *locate, void *self) {
    director *show = host->show;
    whereabouts places = {host, locate, self};
    show->view_drew = true;
    animations_draw(&show->animations, &places);
    speech_draw(&show->speech, &places);
}

float show_shake(const stage *host, faro_entity entity) {
    return host->settings.reduced_motion ? 0 : animations_shake(&host->show->animations, entity);
}

float show_below_hint(const stage *host, float top) {
    faro_ui_rect plate = host->show->hints.plate;
    return host->show->hints.shown.id != 0 ? plate.y + plate.height + 4 : top;
}

void show_forget_hints(stage *host) {
    hints_forget(&host->show->hints, host);
}

void director_draw(stage *host) {
    if (host->layer_count == FIRST_OPENED_LAYER) {
        if (!host->show->view_drew) {
            show_draw(host, NULL, NULL);
        }
        hints_draw(&host->show->hints, host);
    }
    host->show->view_drew = false;
}

bool director_handle(stage *host, const input *given) {
    return hints_handle(&host->show->hints, host, given);
}
