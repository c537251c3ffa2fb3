#include "codex/article.h"

#include "faro/names.h"
#include "faro/tr.h"
#include "screen/theme.h"
#include "widgets/artwork.h"

#include <stdio.h>
#include <string.h>

#define CARD_SCALE 1.1F

bool codex_is_figure(const match *played, faro_id kind) {
    return kind == played->ids.enemy || kind == played->ids.ally ||
           kind == faro_find(played->content, FARO_KIND, FARO_KIND_PLAYER);
}

static bool is_card(const codex_article *shown, const match *played) {
    return faro_definition_kind(played->content, shown->entry->definition) == played->ids.card;
}

void codex_article_set(codex_article *shown, const match *played, const codex_entry *entry,
                       int level) {
    shown->entry = entry;
    shown->keywords.count = 0;
    if (entry == NULL) {
        return;
    }
    int last = faro_definition_max_level(played->content, entry->definition);
    if (is_card(shown, played)) {
        card_face_of_level(&shown->face, played, entry->definition, level < last ? level : last);
        card_face_explain(&shown->face, played, &shown->keywords);
    } else {
        faro_definition_describe(played->content, entry->definition, &shown->description);
        tooltip_add_keywords(&shown->keywords, played, &shown->description);
    }
}

static void add_picture(const codex_article *shown, const match *played, column *page) {
    faro_id definition = shown->entry->definition;
    if (codex_is_figure(played, faro_definition_kind(played->content, definition))) {
        faro_ui_image figure = artwork_figure(played, definition);
        faro_ui_draw_image(page->ui, &figure, column_take(page, 190), NULL);
    } else if (faro_definition_art(played->content, definition)[0] != '\0') {
        faro_ui_point centre = faro_ui_rect_centre(column_take(page, 110));
        artwork_draw_badge(page->ui, played, definition, faro_ui_rect_around(centre, 96, 96), NULL);
    }
}

/* A maximum that is rolled reads as the default, which is 1. */
static void add_health(const codex_article *shown, const match *played, column *page) {
    faro_number health =
        faro_definition_stat(played->content, shown->entry->definition, played->ids.max_hp);
    char number[FARO_NUMBER_TEXT_SIZE];
    char text[FARO_NUMBER_TEXT_SIZE + 64];
    (void)snprintf(text, sizeof text, "%s %s", faro_number_format(health, number),
                   faro_title(played->content, FARO_STAT, played->ids.hp));
    column_add_note(page, health > FARO_ONE ? text : "", COLOUR_QUIET);
}

/* Nested definitions, such as a creature's moves, are named after their parent. */
static void add_parts(const codex_article *shown, const match *played, column *page) {
    const faro_content *content = played->content;
    const char *parent = faro_full_name(content, FARO_DEFINITION, shown->entry->definition);
    faro_id move = faro_find(content, FARO_KIND, FARO_BATTLER_KIND_MOVE);
    size_t length = strlen(parent);
    const char *heading = TR("Moves");
    for (faro_id id = 1; id <= faro_count(content, FARO_DEFINITION); id++) {
        const char *name = faro_full_name(content, FARO_DEFINITION, id);
        if (faro_definition_kind(content, id) == move && strncmp(name, parent, length) == 0 &&
            name[length] == '.') {
            faro_text about;
            faro_definition_describe(content, id, &about);
            column_add_heading(page, heading);
            heading = "";
            column_add(page, (faro_ui_text){.text = match_title(played, id),
                                            .face = FARO_UI_BOLD,
                                            .colour = COLOUR_TEXT});
            column_add_description(page, &about);
        }
    }
}

static void add_unlocking(const codex_article *shown, const match *played, column *page) {
    faro_id needs = faro_find(played->content, FARO_STAT, FARO_RUNS_STAT_NEEDS);
    faro_id text = (faro_id)faro_definition_stat(played->content, shown->entry->definition, needs);
    if (text != 0) {
        column_add_heading(page, TR("To unlock"));
        column_add_note(page, faro_title(played->content, FARO_WORD, text), COLOUR_TEXT);
    }
}

void codex_article_draw(const codex_article *shown, const match *played, column *page) {
    if (shown->entry == NULL) {
        return;
    }
    page->align = FARO_UI_CENTRE;
    if (is_card(shown, played)) {
        faro_ui_rect room = column_take(page, CARD_HEIGHT * CARD_SCALE + 24);
        card_face_draw(&shown->face, page->ui, faro_ui_rect_centre(room), CARD_SCALE, NULL);
        column_add_note(page, shown->entry->facts, COLOUR_QUIET);
    } else {
        add_picture(shown, played, page);
        column_add(page, (faro_ui_text){.text = shown->entry->title,
                                        .face = FARO_UI_TITLE,
                                        .size = 23,
                                        .colour = COLOUR_ACCENT});
        column_add_note(page, shown->entry->facts, COLOUR_QUIET);
        add_health(shown, played, page);
        column_add_description(page, &shown->description);
    }
    page->align = FARO_UI_LEFT;
    add_parts(shown, played, page);
    for (int i = 0; i < shown->keywords.count; i++) {
        column_add_heading(page, shown->keywords.entries[i].title);
        column_add_description(page, &shown->keywords.entries[i].body);
    }
    add_unlocking(shown, played, page);
}
