#include "table/numbers.h"

#include "match/wording.h"
#include "screen/theme.h"
#include "table/tabletop.h"
#include "widgets/controls.h"

#include <math.h>

#include "for_each.h"

static faro_value meter_value(const meter *of) {
    if (!faro_ui_tween_is_running(&of->change)) {
        return of->to;
    }
    faro_number part =
        (faro_number)(faro_ui_tween_value(&of->change, FARO_UI_EASE_OUT) * (float)FARO_ONE);
    faro_number step = faro_number_multiply(faro_number_subtract(of->to, of->from), part);
    return faro_number_add(of->from, faro_number_floor(faro_number_add(step, FARO_ONE / 2)));
}

static int find_meter(const numbers *in, faro_entity holder, faro_id stat) {
    int index = in->meter_count - 1;
    while (index >= 0 && (in->meters[index].holder != holder || in->meters[index].stat != stat)) {
        index--;
    }
    return index;
}

static void send_meter(tabletop *table, meter *sent, faro_value goal) {
    bool eases = faro_stat_get(table->played->content, sent->stat).type == FARO_TYPE_NUMBER;
    if (goal != sent->to) {
        sent->from = meter_value(sent);
        sent->to = goal;
        sent->change = (faro_ui_tween){.duration = eases ? 0.35F : 0};
    }
}

void numbers_read(tabletop *table) {
    numbers *shown = &table->numbers;
    FOR_EACH (const plot, each, table->plan.plots, table->plan.count) {
        faro_id stat = each->widget.id;
        if (each->widget.type == FARO_WIDGET_STAT && shown->meter_count < MAX_METERS &&
            (faro_stat_get(table->played->content, stat).type & FARO_TYPE_LIST) == 0 &&
            find_meter(shown, each->holder, stat) < 0) {
            shown->meters[shown->meter_count++] =
                (meter){.holder = each->holder,
                        .stat = stat,
                        .to = match_stat(table->played, each->holder, stat)};
        }
    }
    FOR_EACH (meter, each, shown->meters, shown->meter_count) {
        send_meter(table, each, match_stat(table->played, each->holder, each->stat));
    }
}

faro_value numbers_stat(const tabletop *table, faro_entity holder, faro_id stat) {
    int index = find_meter(&table->numbers, holder, stat);
    return index >= 0 ? meter_value(&table->numbers.meters[index])
                      : match_stat(table->played, holder, stat);
}

float numbers_swell(const tabletop *table, faro_entity holder, faro_id stat) {
    int index = find_meter(&table->numbers, holder, stat);
    const faro_ui_tween *change = index >= 0 ? &table->numbers.meters[index].change : NULL;
    return change != NULL && faro_ui_tween_is_running(change)
               ? 1 - faro_ui_tween_value(change, FARO_UI_EASE_OUT)
               : 0;
}

bool numbers_can_float(const tabletop *table, const faro_event *change) {
    faro_id stat = (faro_id)change->fields[1];
    faro_stat_info info = faro_stat_get(table->played->content, stat);
    const plot *label = plan_find(&table->plan, FARO_WIDGET_STAT, stat, change->fields[0]);
    return info.type == FARO_TYPE_NUMBER && !info.hidden &&
           (label == NULL || label->widget.style != FARO_AS_FIGURE);
}

static void add_floater(numbers *to, faro_ui_rect over, faro_number change, const char *title) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    floater added = {.is_gain = change > 0, .start = faro_ui_rect_centre(over), .life = {1.0F}};
    words_append(added.text, sizeof added.text, "", change > 0 ? "+" : "");
    words_append(added.text, sizeof added.text, "", faro_number_format(change, digits));
    words_append(added.text, sizeof added.text, " ", title);
    added.start.y -= fminf(over.height / 2, 24);
    FOR_EACH (const floater, each, to->floaters, MAX_FLOATERS) {
        bool is_in_the_way = each->life.duration > 0 && each->life.elapsed < 0.4F &&
                             each->start.x == added.start.x && each->start.y == added.start.y;
        added.start.y += is_in_the_way ? 26.0F : 0;
    }
    to->floaters[to->next_floater] = added;
    to->next_floater = (to->next_floater + 1) % MAX_FLOATERS;
}

/* Returns whether the piece shows that stat. */
static bool change_badge(tabletop *table, piece *of, faro_id stat, faro_value value) {
    const plot *zone = plan_find_zone(&table->plan, of->zone);
    for (int i = 0; i < FARO_MAX_BADGES; i++) {
        if (of->face.badges[i].stat == stat) {
            of->face.badges[i].value = value;
            return zone != NULL && of->leader >= 0;
        }
    }
    return false;
}

float numbers_act_change(tabletop *table, stage *host, const beat *now) {
    const faro_value *fields = now->event.fields;
    faro_id stat = (faro_id)fields[1];
    int index = find_meter(&table->numbers, fields[0], stat);
    if (index >= 0) {
        send_meter(table, &table->numbers.meters[index], fields[3]);
    }
    if (!numbers_can_float(table, &now->event)) {
        return 0;
    }
    const plot *label = plan_find(&table->plan, FARO_WIDGET_STAT, stat, fields[0]);
    piece *card = pieces_find(&table->pieces, fields[0]);
    bool is_shown = card != NULL ? change_badge(table, card, stat, fields[3])
                                 : plan_find(&table->plan, FARO_WIDGET_SEAT, 0, fields[0]) != NULL;
    faro_ui_rect rect = label != NULL ? label->rect : (faro_ui_rect){0};
    if (label == NULL && (!is_shown || !playback_locate(table, host, fields[0], &rect))) {
        return 0;
    }
    add_floater(&table->numbers, rect, faro_number_subtract(fields[3], fields[2]),
                label != NULL ? "" : faro_title(host->match->content, FARO_STAT, stat));
    return table->playback.pace;
}

void numbers_draw_floaters(const numbers *shown, const stage *host) {
    FOR_EACH (const floater, each, shown->floaters, MAX_FLOATERS) {
        if (faro_ui_tween_is_running(&each->life)) {
            faro_ui_point at = each->start;
            at.y -= host->settings.reduced_motion
                        ? 16
                        : 36 * faro_ui_tween_value(&each->life, FARO_UI_EASE_OUT);
            label_draw(host->ui, each->text, at, 240, 24, each->is_gain ? COLOUR_GOOD : COLOUR_BAD,
                       &(faro_ui_look){.fade = faro_ui_tween_value(&each->life, FARO_UI_EASE_IN)});
        }
    }
}

bool numbers_advance(numbers *shown, float seconds) {
    bool moved = false;
    for (int i = 0; i < shown->meter_count; i++) {
        moved |= faro_ui_tween_advance(&shown->meters[i].change, seconds);
    }
    for (int i = 0; i < MAX_FLOATERS; i++) {
        moved |= faro_ui_tween_advance(&shown->floaters[i].life, seconds);
    }
    return moved;
}
