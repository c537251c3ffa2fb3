#include "table/callouts.h"

#include "match/wording.h"
#include "screen/theme.h"
#include "table/tabletop.h"

#include <math.h>

#include "for_each.h"

#define LINGER_SECONDS 0.3F
#define POP_SECONDS 0.12F
#define FADE_SECONDS 0.15F
#define SWELL_SECONDS 0.26F
/* About how wide one is, by the size of its letters. */
#define USUAL_LETTERS 7.0F
#define HALF_TURN 3.1415927F

/* Above its card, or below one that is near the top. */
static faro_ui_point place_beside(faro_ui_rect card, float size) {
    faro_ui_point centre = faro_ui_rect_centre(card);
    bool has_room = card.y > 3 * size;
    centre.y += (card.height / 2 + size) * (has_room ? -1.0F : 1.0F);
    return centre;
}

static void add_shout(tabletop *table, stage *host, const faro_callout *sort,
                      const faro_event *event) {
    callouts *shown = &table->callouts;
    faro_area area = sort->area;
    shout added = {.sort = sort,
                   .centre = faro_ui_rect_centre(SCREEN_RECT),
                   .life = {(float)faro_number_to_double(sort->seconds) + LINGER_SECONDS}};
    faro_text words;
    faro_callout_write(host->match->game, sort, event, &words);
    description_in_words(host->match, &words, added.text, sizeof added.text);
    faro_ui_rect rect;
    if (area.width != 0) {
        added.centre = faro_ui_rect_centre(
            (faro_ui_rect){(float)area.x, (float)area.y, (float)area.width, (float)area.height});
    } else if (event->definition != 0 && playback_locate(table, host, event->fields[0], &rect)) {
        added.subject = event->fields[0];
        added.centre = place_beside(rect, (float)sort->size);
    }
    /* It takes the place of those that it would cover. */
    FOR_EACH (shout, each, shown->shouts, MAX_SHOUTS) {
        if (fabsf(each->centre.x - added.centre.x) < USUAL_LETTERS * (float)sort->size &&
            fabsf(each->centre.y - added.centre.y) < (float)sort->size) {
            *each = (shout){0};
        }
    }
    shown->shouts[shown->next] = added;
    shown->next = (shown->next + 1) % MAX_SHOUTS;
}

float callouts_act(tabletop *table, stage *host, const faro_event *event) {
    const faro_callout *sort =
        faro_table_callout(host->match->content, table->plan.layout, event->signal);
    if (sort == NULL || table->playback.is_skipping) {
        return 0;
    }
    stage_sound_by_id(host, sort->sound);
    add_shout(table, host, sort, event);
    return (float)faro_number_to_double(sort->seconds);
}

float callouts_swell(const callouts *shown, const stage *host, faro_entity entity) {
    FOR_EACH (const shout, each, shown->shouts, MAX_SHOUTS) {
        if (entity != 0 && each->subject == entity && each->life.elapsed < SWELL_SECONDS &&
            !host->settings.reduced_motion) {
            return sinf(sqrtf(each->life.elapsed / SWELL_SECONDS) * HALF_TURN);
        }
    }
    return 0;
}

static void draw_shout(const shout *of, const stage *host) {
    float size = (float)of->sort->size;
    faro_ui_text text = {.text = of->text,
                         .face = FARO_UI_BOLD,
                         .size = size,
                         .colour = COLOUR_TEXT,
                         .outline = COLOUR_INK};
    faro_ui_rect area = faro_ui_text_area(host->ui, &text, SCREEN_RECT);
    faro_ui_rect rect = faro_ui_rect_keep_within(
        faro_ui_rect_around(of->centre, ceilf(area.width + size), ceilf(area.height + size / 4)),
        SCREEN_RECT);
    float arrived = host->settings.reduced_motion ? 1 : fminf(1, of->life.elapsed / POP_SECONDS);
    faro_ui_look look = {.zoom = 1.35F - 0.35F * arrived,
                         .fade =
                             fmaxf(0, 1 - (of->life.duration - of->life.elapsed) / FADE_SECONDS)};
    faro_ui_shape plate = {.radius = size / 2,
                           .fill = of->sort->colour != 0 ? of->sort->colour : COLOUR_PANEL,
                           .border = COLOUR_TEXT,
                           .border_width = 2};
    faro_ui_draw_shape(host->ui, &plate, rect, &look);
    faro_ui_draw_text(host->ui, &text, rect, &look);
}

void callouts_draw(const callouts *shown, const stage *host) {
    FOR_EACH (const shout, each, shown->shouts, MAX_SHOUTS) {
        if (faro_ui_tween_is_running(&each->life) && each->text[0] != '\0') {
            draw_shout(each, host);
        }
    }
}

bool callouts_advance(callouts *shown, float seconds) {
    bool moved = false;
    for (int i = 0; i < MAX_SHOUTS; i++) {
        moved |= faro_ui_tween_advance(&shown->shouts[i].life, seconds);
    }
    return moved;
}
