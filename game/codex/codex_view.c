#include "codex/codex_view.h"

#include "codex/article.h"
#include "faro/tr.h"
#include "screen/theme.h"
#include "widgets/artwork.h"
#include "widgets/controls.h"
#include "widgets/inputs.h"
#include "widgets/page.h"
#include "widgets/scroll.h"

#include <stdio.h>

#include "for_each.h"

#define SHELF ((faro_ui_rect){40, 140, 850, 560})
#define ARTICLE ((faro_ui_rect){904, 140, 336, 560})
#define CARD_SCALE 0.74F
#define TILE_GAP 8.0F

typedef struct codex {
    codex_entries all;
    codex_article article;
    char query[CODEX_QUERY_SIZE];
    int section;
    int level;
    int last_level;
    scroll_area shelf;
    scroll_area reading;
    float article_height;
    char level_label[96]; /* labels must outlast the frame */
    char section_labels[CODEX_MAX_SECTIONS][96];
} codex;

static bool is_on_shelf(const codex *book, const codex_entry *entry) {
    return entry->is_found && entry->section == book->section;
}

static bool shows_cards(const codex *book, const match *played) {
    return book->all.sections[book->section].kind == played->ids.card;
}

static void read_entry(codex *book, const match *played, const codex_entry *entry) {
    codex_article_set(&book->article, played, entry, book->level);
    book->reading = (scroll_area){0};
}

static void start_shelf(codex *book, const match *played) {
    const codex_entry *first = NULL;
    book->last_level = 1;
    for (const codex_entry *each = book->all.items + book->all.count; each-- > book->all.items;) {
        int last = faro_definition_max_level(played->content, each->definition);
        first = is_on_shelf(book, each) ? each : first;
        book->last_level =
            is_on_shelf(book, each) && last > book->last_level ? last : book->last_level;
    }
    book->shelf = (scroll_area){0};
    read_entry(book, played, first);
}

/* A search that finds nothing here turns to where it does. */
static void search(codex *book, const match *played) {
    codex_entries_search(&book->all, played, book->query);
    for (int i = 0; i < book->all.section_count && book->all.sections[book->section].found == 0;
         i++) {
        book->section = book->all.sections[i].found > 0 ? i : book->section;
    }
    start_shelf(book, played);
}

static bool open_codex(void *self, stage *host) {
    codex *book = self;
    book->level = 1;
    if (!codex_entries_open(&book->all, host->match)) {
        return false;
    }
    start_shelf(book, host->match);
    return true;
}

static void close_codex(void *self) {
    codex_entries_close(&((codex *)self)->all);
}

static void handle_codex(void *self, stage *host, const input *given) {
    codex *book = self;
    const match *played = host->match;
    bool is_on_article = faro_ui_rect_contains(ARTICLE, 0, host->pointer);
    if (page_handle(host, given) ||
        scroll_handle(is_on_article ? &book->reading : &book->shelf, host, given)) {
        return;
    }
    if (faro_ui_edit_text(&given->event, book->query, sizeof book->query)) {
        search(book, played);
    } else if (tabs_handle(given, "section", book->all.section_count, &book->section)) {
        start_shelf(book, played);
    } else if (region_is(&given->activated, "entry")) {
        read_entry(book, played, &book->all.items[given->activated.value]);
    } else if (region_is(&given->activated, "level")) {
        book->level = book->level < book->last_level ? book->level + 1 : 1;
        read_entry(book, played, book->article.entry);
    }
}

static bool update_codex(void *self, stage *host, float seconds) {
    codex *book = self;
    bool moved = scroll_update(&book->shelf, host, seconds);
    moved |= scroll_update(&book->reading, host, seconds);
    if (host->by_keys && region_is(&host->hovered, "entry") &&
        book->article.entry != &book->all.items[host->hovered.value]) {
        read_entry(book, host->match, &book->all.items[host->hovered.value]);
        return true;
    }
    return moved;
}

static void draw_card(const codex *book, stage *host, const codex_entry *entry, region part) {
    int last = faro_definition_max_level(host->match->content, entry->definition);
    card_face face;
    card_face_of_level(&face, host->match, entry->definition,
                       book->level < last ? book->level : last);
    bool is_hovered = stage_add_region(host, part);
    face.glow = entry == book->article.entry ? CARD_CHOSEN
                : is_hovered                 ? CARD_PLAYABLE
                                             : CARD_UNLIT;
    card_face_draw(&face, host->ui, faro_ui_rect_centre(part.rect), CARD_SCALE, NULL);
}

static void draw_tile(const codex *book, stage *host, const codex_entry *entry, region part) {
    const match *played = host->match;
    row_draw(host, part, entry == book->article.entry);
    faro_ui_rect words = faro_ui_rect_inset(part.rect, 8);
    if (codex_is_figure(played, book->all.sections[book->section].kind)) {
        faro_ui_image figure = artwork_figure(played, entry->definition);
        faro_ui_rect stand = {words.x, words.y, words.width, words.height - 44};
        faro_ui_draw_image(host->ui, &figure, stand, NULL);
        words = (faro_ui_rect){words.x, words.y + stand.height + 4, words.width, 42};
    } else if (faro_definition_art(played->content, entry->definition)[0] != '\0') {
        artwork_draw_badge(host->ui, played, entry->definition,
                           (faro_ui_rect){words.x, words.y, words.height, words.height}, NULL);
        words.x += words.height + 8;
        words.width -= words.height + 8;
    }
    faro_ui_text title = {.text = entry->title,
                          .face = FARO_UI_BOLD,
                          .size = 16,
                          .minimum_size = 14,
                          .colour = COLOUR_TEXT,
                          .align = words.x > part.rect.x + 8 ? FARO_UI_LEFT : FARO_UI_CENTRE};
    faro_ui_draw_text(host->ui, &title, words, NULL);
}

static void draw_shelf(codex *book, stage *host) {
    const codex_section *section = &book->all.sections[book->section];
    bool has_cards = shows_cards(book, host->match);
    bool has_figures = codex_is_figure(host->match, section->kind);
    int columns = has_cards || has_figures ? 5 : 4;
    float width = (SHELF.width - SCROLL_BAR_WIDTH) / (float)columns;
    float height = has_cards ? CARD_HEIGHT * CARD_SCALE + 20 : has_figures ? 186 : 70;
    int rows = (section->found + columns - 1) / columns;
    float top = scroll_begin(&book->shelf, host, SHELF, (float)rows * height + TILE_GAP);
    int place = 0;
    FOR_EACH (const codex_entry, each, book->all.items, book->all.count) {
        if (!is_on_shelf(book, each)) {
            continue;
        }
        int row = place / columns;
        faro_ui_rect cell = {SHELF.x + (float)(place++ % columns) * width,
                             top + TILE_GAP / 2 + (float)row * height, width, height};
        region part = {.name = "entry",
                       .value = each - book->all.items,
                       .label = each->title,
                       .rect = faro_ui_rect_inset(cell, TILE_GAP / 2),
                       .preferred = each == book->article.entry};
        if (scroll_needs(&book->shelf, cell)) {
            (has_cards ? draw_card : draw_tile)(book, host, each, part);
        }
    }
    scroll_end(&book->shelf, host);
    if (place == 0) {
        caption_draw(host->ui, TR("Nothing is found."), SHELF);
    }
}

static void draw_article(codex *book, stage *host) {
    faro_ui_rect inner = faro_ui_rect_inset(ARTICLE, 10);
    panel_draw(host->ui, ARTICLE);
    if (book->article.entry != NULL) {
        stage_add_region(host, (region){.name = "article",
                                        .label = book->article.entry->title,
                                        .rect = ARTICLE,
                                        .unfocusable = true});
    }
    float top = scroll_begin(&book->reading, host, inner, book->article_height);
    column page = {host->ui, inner.x + 12, top + 4, inner.width - 8 - SCROLL_BAR_WIDTH};
    codex_article_draw(&book->article, host->match, &page);
    book->article_height = page.y - top;
    scroll_end(&book->reading, host);
}

static void draw_sections(codex *book, stage *host) {
    const char *headings[CODEX_MAX_SECTIONS];
    for (int i = 0; i < book->all.section_count; i++) {
        const codex_section *each = &book->all.sections[i];
        char *label = book->section_labels[i];
        (void)snprintf(label, sizeof *book->section_labels, "%s %d", each->heading, each->found);
        headings[i] = book->query[0] != '\0' && each->found > 0 ? label : each->heading;
    }
    tabs_draw(host, "section", headings, book->all.section_count, book->section, PAGE_TABS);
}

static void draw_codex(void *self, stage *host) {
    codex *book = self;
    page_draw(host, TR("Codex"));
    region field = {.name = "search", .label = TR("Type to search"), .rect = {440, 24, 440, 44}};
    text_field_draw(host, field, book->query, true);
    if (shows_cards(book, host->match) && book->last_level > 1) {
        faro_format(book->level_label, sizeof book->level_label, TR("Level %d"), book->level);
        region level = {.name = "level",
                        .label = book->level_label,
                        .rect = {904, 24, 160, 44},
                        .key = FARO_UI_KEY_PAD_Y};
        button_draw(host, level, BUTTON_PLAIN);
    }
    draw_sections(book, host);
    draw_shelf(book, host);
    draw_article(book, host);
}

const view codex_view = {.size = sizeof(codex),
                         .open = open_codex,
                         .close = close_codex,
                         .handle = handle_codex,
                         .update = update_codex,
                         .draw = draw_codex,
                         .opaque = true};
