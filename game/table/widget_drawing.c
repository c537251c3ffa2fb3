#include "table/widget_drawing.h"

#include "faro/tr.h"
#include "match/wording.h"
#include "screen/theme.h"
#include "table/zone_drawing.h"
#include "widgets/readout.h"

static float size_of(const plot *widget, float usual) {
    return widget->widget.size != 0 ? (float)widget->widget.size : usual;
}

static void add_readout_region(tabletop *table, stage *host, const plot *widget) {
    region part = {.name = widget->widget.type == FARO_WIDGET_STAT ? "stat" : "widget",
                   .value = widget - table->plan.plots,
                   .label = plot_title(widget, table->played),
                   .rect = widget->rect,
                   .unfocusable = true};
    stage_add_region(host, part);
}

/* It shows two decimal places at most, and nothing for none. */
static void draw_figure(const tabletop *table, stage *host, const plot *widget, faro_value value) {
    faro_id stat = widget->widget.id;
    faro_type type = faro_stat_get(table->played->content, stat).type;
    char words[READOUT_TEXT_SIZE] = "";
    value -= type == FARO_TYPE_NUMBER ? value % (FARO_ONE / 100) : 0;
    if (value != 0 || type == FARO_TYPE_NUMBER || type == FARO_TYPE_BOOLEAN) {
        readout_write_stat(table->played, "", widget->holder, &widget->widget, value, words);
    }
    readout shown = {
        .words = words,
        .icon = widget->widget.icon,
        .size = size_of(widget, 32),
        .swell = host->settings.reduced_motion ? 0 : numbers_swell(table, widget->holder, stat),
        .lettered = &widget->widget};
    readout_draw(host->ui, &shown, widget->rect);
}

static void draw_stat(tabletop *table, stage *host, const plot *widget) {
    const match *played = table->played;
    faro_id stat = widget->widget.id;
    faro_value value = numbers_stat(table, widget->holder, stat);
    add_readout_region(table, host, widget);
    if (widget->widget.style == FARO_AS_FIGURE) {
        draw_figure(table, host, widget, value);
        return;
    }
    panel_draw(host->ui, widget->rect);
    if (widget->widget.style == FARO_AS_BAR) {
        readout_draw_bar(host, &widget->widget, widget->holder, value, widget->rect);
    }
    char words[READOUT_TEXT_SIZE];
    readout_write_stat(played, plot_title(widget, played), widget->holder, &widget->widget, value,
                       words);
    readout shown = {.words = words,
                     .icon = readout_icon(played, &widget->widget, value),
                     .size = size_of(widget, 20)};
    readout_draw(host->ui, &shown, widget->rect);
}

static void draw_text(tabletop *table, stage *host, const plot *widget) {
    if (widget->widget.has_tooltip) {
        add_readout_region(table, host, widget);
    }
    readout shown = {widget->text, widget->widget.icon, size_of(widget, 18), 0, &widget->widget};
    readout_draw(host->ui, &shown, widget->rect);
}

static void draw_button(tabletop *table, stage *host, const plot *widget) {
    faro_id move = widget->widget.id;
    region part = {.name = "move",
                   .value = plot_button_value(&table->plan, widget),
                   .label = plot_title(widget, table->played),
                   .rect = widget->rect,
                   .disabled = !widget->is_available || !tabletop_is_asked(table),
                   .move = move};
    /* Of the buttons of one move, a hint marks the one that gives its picks. */
    if (widget->widget.pick_count > 0 && !plot_begins(widget, host->advice.given.moves)) {
        part.move = 0;
    }
    bool is_main = widget->widget.is_main || faro_move_get(table->played->content, move).pass;
    readout_draw_button(host, &widget->widget, part, is_main ? BUTTON_PRIMARY : BUTTON_PLAIN);
}

static void draw_image(tabletop *table, stage *host, const plot *widget) {
    if (widget->widget.has_tooltip) {
        add_readout_region(table, host, widget);
    }
    faro_ui_draw_image(host->ui, &(faro_ui_image){.path = widget->widget.image}, widget->rect,
                       NULL);
}

static void draw_blank(tabletop *table, stage *host, const plot *widget) {
    (void)table;
    panel_draw(host->ui, widget->rect);
}

/* An arrow marks the seat that is to move, and a line beneath it the one whose zones show. */
static void draw_seat_marks(const tabletop *table, faro_ui *ui, const plot *widget,
                            faro_ui_rect name) {
    if (widget->seat != FARO_NO_SEAT && widget->seat == table->plan.mover) {
        faro_ui_text arrow = {
            .text = "\xe2\x96\xb8", .size = 20, .colour = COLOUR_ACCENT, .unscaled = true};
        faro_ui_draw_text(ui, &arrow, (faro_ui_rect){widget->rect.x + 2, name.y, 18, name.height},
                          NULL);
        faro_ui_draw_shape(
            ui, &(faro_ui_shape){.radius = 10, .border = COLOUR_ACCENT, .border_width = 2.5F},
            widget->rect, NULL);
    }
    if (table->plan.is_automatic && widget->seat == table->watched &&
        faro_game_seat_count(table->played->game) > 2) {
        faro_ui_rect line = {widget->rect.x + 16, widget->rect.y + widget->rect.height + 1,
                             widget->rect.width - 32, 5};
        faro_ui_draw_shape(ui, &(faro_ui_shape){.radius = 2, .fill = COLOUR_TEXT}, line, NULL);
    }
}

static void draw_seat(tabletop *table, stage *host, const plot *widget) {
    const char *name = seat_name(table->played, widget->seat);
    faro_ui_rect rect = widget->rect;
    bool is_offered =
        gesture_offers(&table->gesture, widget->holder) && table->chooser.kind == CHOOSER_CLOSED;
    bool is_hovered = stage_add_region(host, (region){.name = "seat",
                                                      .value = widget->holder,
                                                      .label = name,
                                                      .rect = rect,
                                                      .disabled = !is_offered});
    panel_draw(host->ui, rect);
    bool has_stats = widget->text[0] != '\0';
    faro_ui_rect line = {rect.x + 20, rect.y + 4, rect.width - 28,
                         has_stats ? 26 : rect.height - 8};
    bool is_tall = rect.height >= 110;
    faro_ui_rect icons = {rect.x + 8, rect.y + rect.height - 34, rect.width - 16, 28};
    if (!is_tall) {
        icons = (faro_ui_rect){line.x + line.width / 2, line.y + line.height / 2 - 12,
                               line.width / 2, 24};
    }
    float taken = attachments_draw(table, host, widget->holder, icons);
    line.width -= is_tall ? 0 : taken;
    faro_ui_text title = {.text = name,
                          .face = FARO_UI_TITLE,
                          .size = 19,
                          .minimum_size = 14,
                          .colour = COLOUR_ACCENT,
                          .align = FARO_UI_LEFT};
    faro_ui_draw_text(host->ui, &title, line, NULL);
    faro_ui_text stats = {.text = widget->text,
                          .size = 16,
                          .minimum_size = 14,
                          .colour = COLOUR_TEXT,
                          .align = FARO_UI_LEFT};
    faro_ui_rect room = {rect.x + 10, rect.y + 30, rect.width - 16,
                         rect.height - (is_tall && taken > 0 ? 64.0F : 34.0F)};
    room.y -= (room.height - faro_ui_text_area(host->ui, &stats, room).height) / 2 - 2;
    faro_ui_draw_text(host->ui, &stats, room, NULL);
    draw_seat_marks(table, host->ui, widget, line);
    if (is_offered) {
        target_mark_draw(host->ui, rect, is_hovered);
    }
}

static void draw_prompt(tabletop *table, stage *host, const plot *widget) {
    const match *played = table->played;
    int mover = table->plan.mover;
    char words[400] = "";
    if (mover == FARO_NO_SEAT) {
        words_append(words, sizeof words, "", TR("The game is over."));
    } else if (mover != table->viewer) {
        faro_format(words, sizeof words, TR("%s is playing."), seat_name(played, mover));
    } else if (faro_game_decision(played->game).is_choice) {
        faro_text prompt;
        faro_game_describe_choice(played->game, &prompt);
        description_in_words(played, &prompt, words, sizeof words);
    } else {
        const char *about = widget->text;
        words_append(words, sizeof words, "",
                     about[0] != '\0' ? about
                                      : faro_title(played->content, FARO_SCENE, table->plan.scene));
    }
    panel_draw(host->ui, widget->rect);
    faro_ui_text text = {.text = words,
                         .face = FARO_UI_TITLE,
                         .size = 19,
                         .minimum_size = 14,
                         .colour = mover == table->viewer ? COLOUR_ACCENT : COLOUR_QUIET};
    faro_ui_draw_text(host->ui, &text, faro_ui_rect_inset(widget->rect, 6), NULL);
}

static void draw_log(tabletop *table, stage *host, const plot *widget) {
    move_log_draw(host, table->viewer, widget->rect);
}

void widget_draw(tabletop *table, stage *host, const plot *widget) {
    /* The plan has made buttons of the panel of moves. */
    static void (*const painters[])(tabletop *, stage *, const plot *) = {
        [FARO_WIDGET_ZONE] = zone_draw,     [FARO_WIDGET_STAT] = draw_stat,
        [FARO_WIDGET_TEXT] = draw_text,     [FARO_WIDGET_BUTTON] = draw_button,
        [FARO_WIDGET_IMAGE] = draw_image,   [FARO_WIDGET_BLANK] = draw_blank,
        [FARO_WIDGET_NAME] = draw_seat,     [FARO_WIDGET_SEAT] = draw_seat,
        [FARO_WIDGET_PROMPT] = draw_prompt, [FARO_WIDGET_LOG] = draw_log};
    if (painters[widget->widget.type] != NULL) {
        painters[widget->widget.type](table, host, widget);
    }
}
