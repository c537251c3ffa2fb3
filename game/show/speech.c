#include "show/speech.h"

#include "screen/theme.h"
#include "show/director.h"
#include "stage/stage.h"

#include <math.h>
#include <string.h>

#define LEAD_SECONDS 0.45F
#define FADE_SECONDS 0.16F
#define TEXT_WIDTH 250.0F
#define TEXT_HEIGHT 150.0F
#define TAIL 16.0F
/* Below a run's top bar. */
#define ROOM ((faro_ui_rect){8, 100, SCREEN_WIDTH - 16, SCREEN_HEIGHT - 108})

float speech_start(speech_list *list, const stage *host, const faro_cue *cue) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].text == cue->text && list->items[i].place.owner == cue->owner) {
            return 0;
        }
    }
    if (list->count == MAX_SPEECHES) {
        omission_note(host->match, OMITTED_CUES);
        memmove(list->items, list->items + 1, (size_t)--list->count * sizeof *list->items);
    }
    list->items[list->count++] =
        (speech_line){.text = cue->text,
                      .place = {.target = cue->target, .owner = cue->owner},
                      .life = {.duration = 2 + 0.045F * (float)strlen(cue->text)}};
    stage_sound(host, FARO_SOUND_SPEECH);
    return LEAD_SECONDS;
}

void speech_change_scene(speech_list *list) {
    int count = list->count;
    list->count = 0;
    for (int i = 0; i < count; i++) {
        list->items[i].life.elapsed = 0;
        if (!list->items[i].was_drawn) {
            list->items[list->count++] = list->items[i];
        }
    }
}

static bool has_its_turn(const speech_list *list, int index) {
    for (int i = 0; i < index; i++) {
        if (list->items[i].place.owner == list->items[index].place.owner) {
            return false;
        }
    }
    return true;
}

bool speech_update(speech_list *list, float seconds) {
    int count = list->count;
    for (int i = count - 1; i >= 0; i--) {
        speech_line *each = &list->items[i];
        (void)faro_ui_tween_advance(&each->life, has_its_turn(list, i) ? seconds : 0);
        if (!faro_ui_tween_is_running(&each->life)) {
            memmove(each, each + 1, (size_t)(--list->count - i) * sizeof *each);
        }
    }
    return count > 0;
}

/* Level with the head, on the side towards the middle. Intents are higher, and bars lower. */
static faro_ui_rect place_bubble(faro_ui_rect speaker, float width, float height) {
    bool is_left = faro_ui_rect_centre(speaker).x > SCREEN_MIDDLE;
    float overlap = speaker.width * 0.1F;
    float top = fmaxf(speaker.y + 4, ROOM.y + 84);
    faro_ui_rect plate = {is_left ? speaker.x + overlap - width
                                  : speaker.x + speaker.width - overlap,
                          top, width, height};
    return faro_ui_rect_keep_within(plate, ROOM);
}

/* Moves a plate down, past those that it would cover. */
static faro_ui_rect make_way(faro_ui_rect plate, const faro_ui_rect *others, int count) {
    for (int i = 0; i < count; i++) {
        faro_ui_rect other = faro_ui_rect_inset(others[i], -TAIL);
        if (plate.x < other.x + other.width && other.x < plate.x + plate.width &&
            plate.y < other.y + other.height && other.y < plate.y + plate.height) {
            plate.y = other.y + other.height + 1;
            i = -1;
        }
    }
    return plate;
}

static void draw_tail(faro_ui *ui, faro_ui_rect plate, faro_ui_rect speaker, faro_ui_look look) {
    faro_ui_image tail = {
        .svg = "<svg width='30' height='22' viewBox='0 0 30 22'><path d='M2 0Q8 16 29 20"
               "Q19 13 20 0Z' fill='#fff'/></svg>"};
    look.mirrored = faro_ui_rect_centre(speaker).x < faro_ui_rect_centre(plate).x;
    look.tint = COLOUR_SPEECH;
    float x = look.mirrored ? plate.x + 6 : plate.x + plate.width - 36;
    faro_ui_draw_image(ui, &tail, (faro_ui_rect){x, plate.y + plate.height - 4, 30, 22}, &look);
}

static faro_ui_rect draw_speech(const speech_line *each, const stage *host,
                                const faro_ui_rect *others, int count) {
    faro_ui *ui = host->ui;
    faro_ui_text text = {.text = each->text, .size = 18, .minimum_size = 14, .colour = COLOUR_INK};
    faro_ui_rect room = {0, 0, each->place.is_placed ? TEXT_WIDTH : 2 * TEXT_WIDTH, TEXT_HEIGHT};
    faro_ui_rect area = faro_ui_text_area(ui, &text, room);
    float width = fmaxf(area.width + 32, 72);
    faro_ui_rect plate = {SCREEN_MIDDLE - width / 2, ROOM.y + 8, width, area.height + 20};
    if (each->place.is_placed) {
        plate = place_bubble(each->place.rect, plate.width, plate.height);
    }
    plate = make_way(plate, others, count);
    float age = fminf(each->life.elapsed, each->life.duration - each->life.elapsed);
    faro_ui_look look = {.fade = host->is_still ? 0 : fmaxf(0, 1 - age / FADE_SECONDS)};
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 16, .fill = COLOUR_SHADOW, .blur = 6},
                       faro_ui_rect_inset(plate, -2), &look);
    if (each->place.is_placed) {
        draw_tail(ui, plate, each->place.rect, look);
    }
    faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 14, .fill = COLOUR_SPEECH}, plate, &look);
    faro_ui_draw_text(
        ui, &text, faro_ui_rect_around(faro_ui_rect_centre(plate), room.width, room.height), &look);
    return plate;
}

void speech_draw(speech_list *list, const whereabouts *places) {
    const stage *host = places->host;
    /* Someone with no place here may have one in the scene that the game has moved on to. */
    bool scene_stays = faro_game_result(host->match->game).over ||
                       faro_game_decision(host->match->game).scene == host->shown_scene;
    faro_ui_rect plates[MAX_SPEECHES + 1] = {host->show->hints.plate};
    int count = host->show->hints.shown.id != 0;
    for (int i = 0; i < list->count; i++) {
        speech_line *each = &list->items[i];
        if ((anchor_follow(&each->place, places) || scene_stays) && has_its_turn(list, i)) {
            plates[count] = draw_speech(each, host, plates, count);
            count++;
            each->was_drawn = true;
        }
    }
}
