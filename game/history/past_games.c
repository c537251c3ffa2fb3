#include "history/past_games.h"

#include "faro/tr.h"
#include "menus/progress.h"
#include "screen/theme.h"
#include "widgets/artwork.h"
#include "widgets/column.h"
#include "widgets/controls.h"

#include <stdio.h>
#include <string.h>

#define LIST ((faro_ui_rect){40, 140, 400, 560})
#define DETAILS ((faro_ui_rect){454, 140, 786, 560})
#define ROW_HEIGHT 72.0F
#define CHIP_HEIGHT 40.0F
#define CHIP_COLUMNS 3

static const faro_past_game *game_at(const stage *host, int index) {
    const faro_profile *profile = host->match->profile;
    const faro_past_game *each = profile == NULL ? NULL : faro_profile_history(profile);
    while (each != NULL && index-- > 0) {
        each = each->next;
    }
    return each;
}

void past_games_handle(past_games *games, stage *host, const input *given) {
    bool is_on_details = faro_ui_rect_contains(DETAILS, 0, host->pointer);
    if (scroll_handle(is_on_details ? &games->details : &games->list, host, given)) {
        return;
    }
    if (region_is(&given->activated, "game")) {
        games->chosen = (int)given->activated.value;
        games->details = (scroll_area){0};
    } else if (region_is(&given->activated, "watch")) {
        stage_open_named(host, "replays", given->activated.value);
    } else if (region_is(&given->activated, "seed")) {
        faro_ui_copy_text(host->ui, games->seed);
        notice_show(&host->notice, TR("The seed has been copied."), SCREEN_MIDDLE);
    }
}

bool past_games_update(past_games *games, stage *host, float seconds) {
    bool moved = scroll_update(&games->list, host, seconds);
    return scroll_update(&games->details, host, seconds) || moved;
}

static const char *outcome_title(faro_outcome outcome) {
    static const char *const titles[] = {TR_NOOP("Victory"), TR_NOOP("Defeat"), TR_NOOP("Tie"),
                                         TR_NOOP("Abandoned"), TR_NOOP("Stopped")};
    return TR(titles[outcome]);
}

static faro_ui_colour outcome_colour(faro_outcome outcome) {
    return outcome == FARO_OUTCOME_WON    ? COLOUR_GOOD
           : outcome == FARO_OUTCOME_LOST ? COLOUR_BAD
                                          : COLOUR_QUIET;
}

/* The first option that is a definition, such as the character; else the scenario. */
static const faro_profile_item *emblem_of(const faro_past_game *game) {
    for (const faro_profile_entry *each = game->options; each != NULL; each = each->next) {
        if (!each->is_list && each->items->type == FARO_TYPE_DEFINITION) {
            return each->items;
        }
    }
    return game->scenario;
}

static void draw_line(faro_ui *ui, faro_ui_text text, faro_ui_rect rect) {
    text.minimum_size = 14;
    faro_ui_draw_text(ui, &text, rect, NULL);
}

static void draw_row(stage *host, const faro_past_game *game, region part, bool is_chosen) {
    const faro_profile_item *emblem = emblem_of(game);
    row_draw(host, part, is_chosen);
    faro_ui_rect inner = faro_ui_rect_inset(part.rect, 6);
    float left = inner.x + 8;
    if (emblem->type == FARO_TYPE_DEFINITION && emblem->value != 0) {
        faro_ui_image figure = artwork_figure(host->match, (faro_id)emblem->value);
        faro_ui_draw_image(host->ui, &figure, (faro_ui_rect){inner.x, inner.y, 54, inner.height},
                           NULL);
        left += 54;
    }
    char date[32];
    progress_date(game->date, date, sizeof date);
    float width = inner.x + inner.width - 120 - left;
    draw_line(host->ui,
              (faro_ui_text){.text = emblem->title,
                             .face = FARO_UI_BOLD,
                             .size = 17,
                             .colour = COLOUR_TEXT,
                             .align = FARO_UI_LEFT},
              (faro_ui_rect){left, inner.y, width, 28});
    draw_line(
        host->ui,
        (faro_ui_text){.text = date, .size = 15, .colour = COLOUR_QUIET, .align = FARO_UI_LEFT},
        (faro_ui_rect){left, inner.y + 28, width, 24});
    draw_line(host->ui,
              (faro_ui_text){.text = part.label,
                             .face = FARO_UI_BOLD,
                             .size = 17,
                             .colour = outcome_colour(game->outcome),
                             .align = FARO_UI_RIGHT},
              (faro_ui_rect){left + width, inner.y, 112, inner.height});
}

static void draw_list(past_games *games, stage *host) {
    int count = 0;
    for (const faro_past_game *each = game_at(host, 0); each != NULL; each = each->next) {
        count++;
    }
    float top = scroll_begin(&games->list, host, LIST, (float)count * ROW_HEIGHT);
    int index = 0;
    for (const faro_past_game *each = game_at(host, 0); each != NULL; each = each->next, index++) {
        region part = {.name = "game",
                       .value = index,
                       .label = outcome_title(each->outcome),
                       .rect = {LIST.x, top + (float)index * ROW_HEIGHT,
                                LIST.width - SCROLL_BAR_WIDTH, ROW_HEIGHT - 6},
                       .preferred = index == games->chosen};
        if (scroll_needs(&games->list, part.rect)) {
            draw_row(host, each, part, index == games->chosen);
        }
    }
    scroll_end(&games->list, host);
}

/* ---- One game ---- */

/* Chips are set in rows of a few. */
typedef struct chips {
    column *page;
    faro_ui_rect row;
    int count;
} chips;

static faro_ui_rect next_chip(chips *set) {
    int place = set->count++ % CHIP_COLUMNS;
    if (place == 0) {
        set->row = column_take(set->page, CHIP_HEIGHT);
    }
    float width = set->row.width / CHIP_COLUMNS;
    return (faro_ui_rect){set->row.x + (float)place * width, set->row.y, width - 6, CHIP_HEIGHT};
}

static void add_figure(chips *set, const faro_profile_entry *entry) {
    faro_ui_rect chip = next_chip(set);
    chip.width -= 14;
    faro_ui_text value = {.text = entry->items->title,
                          .face = FARO_UI_BOLD,
                          .size = 16,
                          .minimum_size = 14,
                          .colour = COLOUR_TEXT,
                          .align = FARO_UI_RIGHT};
    faro_ui_rect half = {chip.x + chip.width * 0.4F, chip.y, chip.width * 0.6F, chip.height};
    chip.width -= faro_ui_text_area(set->page->ui, &value, half).width + 8;
    faro_ui_draw_text(set->page->ui, &value, half, NULL);
    draw_line(set->page->ui,
              (faro_ui_text){
                  .text = entry->title, .size = 16, .colour = COLOUR_QUIET, .align = FARO_UI_LEFT},
              chip);
}

/* What is 0, false or none says little about a game. */
static void add_figures(chips *set, const faro_profile_entry *entries) {
    for (const faro_profile_entry *each = entries; each != NULL; each = each->next) {
        if (!each->is_list && each->items->value != 0) {
            add_figure(set, each);
        }
    }
}

static bool are_alike(const faro_profile_item *left, const faro_profile_item *right) {
    if (strcmp(left->name, right->name) != 0 || left->level != right->level) {
        return false;
    }
    const faro_profile_item *ours = left->attachments;
    const faro_profile_item *theirs = right->attachments;
    while (ours != NULL && theirs != NULL && are_alike(ours, theirs)) {
        ours = ours->next;
        theirs = theirs->next;
    }
    return ours == NULL && theirs == NULL;
}

/* How many are like it, or 0 if one of those comes before it. */
static int count_alike(const faro_profile_item *first, const faro_profile_item *item) {
    int count = 0;
    for (const faro_profile_item *each = first; each != NULL; each = each->next) {
        if (each == item && count > 0) {
            return 0;
        }
        count += are_alike(each, item);
    }
    return count;
}

static void explain_item(tooltip *tip, const match *played, const faro_profile_item *item) {
    faro_text about;
    faro_definition_describe_level(played->content, (faro_id)item->value, item->level, &about);
    tooltip_add_described(tip, played, (faro_id)item->value, &about);
    for (const faro_profile_item *each = item->attachments; each != NULL; each = each->next) {
        explain_item(tip, played, each);
    }
}

static void add_item(past_games *games, stage *host, chips *set, const faro_profile_item *item,
                     int count) {
    faro_ui_rect chip = next_chip(set);
    if (!scroll_needs(&games->details, chip)) {
        return;
    }
    faro_id definition = item->type == FARO_TYPE_DEFINITION ? (faro_id)item->value : 0;
    region part = {
        .name = "item", .value = (faro_value)(intptr_t)item, .label = item->title, .rect = chip};
    if (row_draw(host, part, false) && definition != 0) {
        games->tip.anchor = chip;
        explain_item(&games->tip, host->match, item);
    }
    faro_ui_image picture = {.path = faro_definition_art(host->match->content, definition),
                             .fit = FARO_UI_COVER,
                             .radius = 5};
    faro_ui_rect words = {chip.x + 10, chip.y, chip.width - 16, chip.height};
    if (picture.path[0] != '\0') {
        faro_ui_draw_image(host->ui, &picture, (faro_ui_rect){chip.x + 4, chip.y + 4, 32, 32},
                           NULL);
        words.x += 34;
        words.width -= 34;
    }
    char level[16] = "";
    char copies[16] = "";
    char text[256];
    (void)snprintf(level, item->level > 1 ? sizeof level : 1, item->level > 2 ? "+%d" : "+",
                   item->level - 1);
    (void)snprintf(copies, count > 1 ? sizeof copies : 1, " ×%d", count);
    (void)snprintf(text, sizeof text, "%.200s%s%s%s", item->title, level,
                   item->attachments != NULL ? " ✦" : "", copies);
    draw_line(host->ui,
              (faro_ui_text){.text = text,
                             .size = 16,
                             .colour = item->level > 1 ? COLOUR_GOOD : COLOUR_TEXT,
                             .align = FARO_UI_LEFT},
              words);
}

static void add_lists(past_games *games, stage *host, column *page,
                      const faro_profile_entry *entries) {
    for (const faro_profile_entry *list = entries; list != NULL; list = list->next) {
        if (!list->is_list || list->items == NULL) {
            continue;
        }
        chips set = {page};
        column_add_heading(page, list->title);
        for (const faro_profile_item *each = list->items; each != NULL; each = each->next) {
            int count = count_alike(list->items, each);
            if (count > 0) {
                add_item(games, host, &set, each, count);
            }
        }
    }
}

static void draw_details(past_games *games, stage *host, const faro_past_game *game) {
    faro_ui_rect inner = faro_ui_rect_inset(DETAILS, 10);
    panel_draw(host->ui, DETAILS);
    float top = scroll_begin(&games->details, host, inner, games->details_height);
    column page = {host->ui, inner.x + 14, top + 6, inner.width - 14 - SCROLL_BAR_WIDTH,
                   FARO_UI_LEFT};
    faro_ui_rect head = column_take(&page, 44);
    draw_line(host->ui,
              (faro_ui_text){.text = outcome_title(game->outcome),
                             .face = FARO_UI_TITLE,
                             .size = 28,
                             .colour = outcome_colour(game->outcome),
                             .align = FARO_UI_LEFT},
              (faro_ui_rect){head.x, head.y, head.width - 400, head.height});
    region seed = {.name = "seed",
                   .label = faro_seed_format(game->seed, games->seed),
                   .rect = {head.x + head.width - 246, head.y + 2, 240, 40}};
    button_draw(host, seed, BUTTON_PLAIN);
    region watch = {.name = "watch",
                    .value = (faro_value)game->identity,
                    .label = TR("Watch"),
                    .rect = {seed.rect.x - 140, seed.rect.y, 130, 40}};
    button_draw(host, watch, BUTTON_PLAIN);
    chips figures = {&page};
    add_figures(&figures, game->options);
    int before = figures.count;
    add_figures(&figures, game->details);
    /* Metrics are for designers, and stand in only if the scenario keeps no figures for players. */
    add_figures(&figures, figures.count == before ? game->metrics : NULL);
    add_lists(games, host, &page, game->details);
    games->details_height = page.y - top;
    scroll_end(&games->details, host);
}

void past_games_draw(past_games *games, stage *host) {
    const faro_past_game *chosen = game_at(host, games->chosen);
    games->tip.count = 0;
    if (chosen == NULL) {
        caption_draw(host->ui, TR("No game has ended yet."), SCREEN_RECT);
        return;
    }
    draw_list(games, host);
    draw_details(games, host, chosen);
    tooltip_draw(&games->tip, host->ui);
}
