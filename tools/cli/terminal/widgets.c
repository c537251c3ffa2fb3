#include "widgets.h"

#include <stdlib.h>

#include "faro/table.h"
#include "faro/tr.h"
#include "items.h"

enum { MOST_WIDGETS = 256, MOST_DESCRIBED = 12 };

static void add_fill(text *line, const viewpoint *view, const faro_placed_widget *placed) {
    const faro_widget *widget = placed->widget;
    faro_zone_info info = faro_zone_get(view->content, widget->id);
    faro_number slots = info.rows > 0 ? faro_number_from_whole((int64_t)info.rows * info.columns)
                                      : faro_entity_stat(view->game, placed->holder, widget->slots);
    text_add(line, "%d",
             faro_zone_count(view->game, faro_zone_of(view->game, widget->id, view->viewer)));
    if (slots > 0) {
        text_add(line, "/");
        add_number(line, slots);
    }
}

/* A few entities get a row each, in their order. Of many, the names will do. */
static void list_zone(sheet *rows, const viewpoint *view, const faro_widget *widget) {
    faro_zone zone = faro_zone_of(view->game, widget->id, view->viewer);
    int count = 0;
    faro_entity *entities = view_zone(view->game, zone, view->viewer, &count);
    if (count > MOST_DESCRIBED && widget->style != FARO_AS_STACK) {
        add_zone_contents(&sheet_add(rows, ROW_PLAIN)->words, view, zone);
    }
    for (int i = 0; i < count && count <= MOST_DESCRIBED && widget->style != FARO_AS_STACK; i++) {
        if (entities[i] == 0) {
            continue;
        }
        row *line = sheet_add(rows, ROW_PLAIN);
        text_add(&line->label, "  ");
        add_entity_label(&line->label, view, entities[i]);
        add_entity_text(&line->words, view, entities[i], 0);
        if (line->words.length == 0 && widget->count != 0) {
            add_stat(&line->words, view, entities[i], widget->count);
        }
    }
    free(entities);
}

static void add_value(text *line, const viewpoint *view, const faro_placed_widget *placed) {
    faro_stat_info info = faro_stat_get(view->content, placed->widget->id);
    add_value_label(line, view, info.type,
                    faro_entity_stat(view->game, placed->holder, placed->widget->id));
    if (placed->widget->style == FARO_AS_BAR) {
        text_add(line, "/");
        add_number(line, faro_widget_maximum(view->game, placed->widget, placed->holder));
    } else if (info.maximum != 0) {
        text_add(line, "/");
        add_number(line, faro_entity_stat(view->game, placed->holder, info.maximum));
    }
}

static void list_widget(sheet *rows, const viewpoint *view, const faro_placed_widget *placed) {
    const faro_widget *widget = placed->widget;
    const char *title = faro_widget_title(view->content, widget);
    row *line = sheet_add(rows, ROW_PLAIN);
    faro_text words = {0};
    if (placed->target != 0) {
        add_entity_label(&line->label, view, placed->target);
        text_add(&line->label, ":");
    }
    if (*title != '\0') {
        text_separate(&line->label, " ");
        text_add(&line->label, "%s", title);
    }
    if (widget->type != FARO_WIDGET_IMAGE) {
        text_separate(&line->label, " ");
    }
    if (widget->type == FARO_WIDGET_STAT) {
        add_value(&line->label, view, placed);
    } else if (widget->type == FARO_WIDGET_ZONE) {
        add_fill(&line->label, view, placed);
    } else if (faro_widget_read(view->game, widget, view->viewer, placed->target, &words)) {
        add_description(&line->label, view, &words);
    }
    faro_widget_explain(view->game, widget, view->viewer, placed->target, &words);
    add_description(&line->words, view, &words);
    if (widget->type == FARO_WIDGET_ZONE) {
        list_zone(rows, view, widget);
    }
}

void add_widgets(text *page, const viewpoint *view) {
    faro_placed_widget placed[MOST_WIDGETS];
    int count = faro_game_widgets(view->game, view->viewer, placed, MOST_WIDGETS);
    sheet rows = {0};
    for (int i = 0; i < count && i < MOST_WIDGETS; i++) {
        const faro_widget *widget = placed[i].widget;
        bool is_worded = widget->type != FARO_WIDGET_IMAGE || widget->title || widget->has_tooltip;
        if (widget->type != FARO_WIDGET_BUTTON && is_worded) {
            list_widget(&rows, view, &placed[i]);
        }
    }
    if (count > MOST_WIDGETS) {
        text_add(&sheet_add(&rows, ROW_PLAIN)->label, TR("+%d more"), count - MOST_WIDGETS);
    }
    if (rows.count > 0) {
        add_blank_line(page);
        add_sheet(page, view, &rows);
    }
}
