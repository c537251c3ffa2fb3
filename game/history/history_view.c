#include "history/history_view.h"

#include "faro/names.h"
#include "faro/tr.h"
#include "history/past_games.h"
#include "screen/theme.h"
#include "widgets/artwork.h"
#include "widgets/controls.h"
#include "widgets/description.h"
#include "widgets/icons.h"
#include "widgets/inputs.h"
#include "widgets/page.h"

#include <inttypes.h>
#include <stdio.h>

#define ROW_HEIGHT 50.0F
#define MEDAL_HEIGHT 96.0F
#define FIGURE_COUNT 6
#define FIGURE_WIDTH 128.0F

enum { TAB_GAMES, TAB_STATISTICS, TAB_ACHIEVEMENTS };

typedef struct history {
    int tab;
    int tab_count;
    past_games games;
    scroll_area body;
    float body_height;
} history;

static faro_id next_achievement(const faro_content *content, faro_id after) {
    faro_id kind = faro_find(content, FARO_KIND, FARO_KIND_ACHIEVEMENT);
    faro_id id = after + 1;
    while (faro_definition_kind(content, id) != 0 && faro_definition_kind(content, id) != kind) {
        id++;
    }
    return faro_definition_kind(content, id) == kind ? id : 0;
}

static bool open_history(void *self, stage *host) {
    bool has_achievements = next_achievement(host->match->content, 0) != 0;
    ((history *)self)->tab_count = TAB_ACHIEVEMENTS + has_achievements;
    return true;
}

static void handle_history(void *self, stage *host, const input *given) {
    history *shown = self;
    if (page_handle(host, given)) {
        return;
    }
    if (tabs_handle(given, "section", shown->tab_count, &shown->tab)) {
        shown->body = (scroll_area){0};
    } else if (shown->tab == TAB_GAMES) {
        past_games_handle(&shown->games, host, given);
    } else {
        scroll_handle(&shown->body, host, given);
    }
}

static bool update_history(void *self, stage *host, float seconds) {
    history *shown = self;
    return shown->tab == TAB_GAMES ? past_games_update(&shown->games, host, seconds)
                                   : scroll_update(&shown->body, host, seconds);
}

/* ---- Statistics ---- */

static void draw_cells(faro_ui *ui, faro_ui_rect row, const char *title,
                       const char *const figures[FIGURE_COUNT], faro_ui_colour colour) {
    float left = row.x + row.width - 16 - FIGURE_COUNT * FIGURE_WIDTH;
    faro_ui_text text = {
        .text = title, .size = 18, .minimum_size = 14, .colour = colour, .align = FARO_UI_LEFT};
    faro_ui_draw_text(ui, &text, (faro_ui_rect){row.x + 16, row.y, left - row.x - 16, row.height},
                      NULL);
    text.align = FARO_UI_RIGHT;
    for (int i = 0; i < FIGURE_COUNT; i++) {
        text.text = figures[i];
        faro_ui_draw_text(
            ui, &text,
            (faro_ui_rect){left + (float)i * FIGURE_WIDTH, row.y, FIGURE_WIDTH, row.height}, NULL);
    }
}

static void draw_group(stage *host, const faro_statistics *group, region part) {
    char title[256];
    (void)snprintf(title, sizeof title, "%s", TR("All games"));
    if (group->of != NULL) {
        (void)snprintf(title, sizeof title, "%.100s: %.100s", group->of->title,
                       group->of->items->title);
    }
    int64_t share = group->games > 0 ? (group->wins * 200 / group->games + 1) / 2 : 0;
    const int64_t numbers[FIGURE_COUNT] = {group->games, group->wins,   group->losses,
                                           share,        group->streak, group->best_streak};
    char figures[FIGURE_COUNT][24];
    const char *cells[FIGURE_COUNT];
    for (int i = 0; i < FIGURE_COUNT; i++) {
        (void)snprintf(figures[i], sizeof figures[i], "%" PRId64 "%s", numbers[i],
                       i == 3 ? " %" : "");
        cells[i] = figures[i];
    }
    row_draw(host, part, group->of == NULL);
    draw_cells(host->ui, part.rect, title, cells, COLOUR_TEXT);
}

/* Returns where it ends. An option that every game had the same value of tells nothing new. */
static float draw_statistics(stage *host, faro_ui_rect row) {
    const char *headings[FIGURE_COUNT] = {TR("Games"), TR("Wins"),   TR("Losses"),
                                          TR("Won"),   TR("Streak"), TR("Best streak")};
    row.height = ROW_HEIGHT - 6;
    draw_cells(host->ui, row, "", headings, COLOUR_QUIET);
    const faro_profile *profile = host->match->profile;
    const faro_statistics *all =
        profile == NULL ? &(faro_statistics){0} : faro_profile_statistics(profile);
    int index = 0;
    for (const faro_statistics *group = all; group != NULL; group = group->next) {
        if (group == all || group->games != all->games) {
            row.y += ROW_HEIGHT;
            const char *label = group->of != NULL ? group->of->items->title : TR("All games");
            draw_group(host, group,
                       (region){.name = "group", .value = index++, .label = label, .rect = row});
        }
    }
    return row.y + ROW_HEIGHT;
}

/* ---- Achievements ---- */

static void draw_achievement(stage *host, faro_id id, faro_ui_rect rect) {
    const match *played = host->match;
    bool is_achieved = played->profile != NULL && faro_profile_achieved(played->profile, id);
    faro_id secret = faro_find(played->content, FARO_STAT, FARO_STAT_SECRET);
    bool is_told = is_achieved || !faro_definition_stat(played->content, id, secret);
    faro_text about = {0};
    description_append(&about, TR("You will know it when you have done it."));
    region part = {.name = "achievement",
                   .value = id,
                   .label = is_told ? match_title(played, id) : TR("A secret"),
                   .rect = rect,
                   .disabled = !is_achieved};
    row_draw(host, part, is_achieved);
    faro_ui_point medal = {rect.x + 46, rect.y + rect.height / 2};
    faro_ui_look look = {.tint = is_achieved ? 0 : COLOUR_EDGE};
    if (is_told) {
        faro_definition_describe(played->content, id, &about);
        artwork_draw_badge(host->ui, played, id, faro_ui_rect_around(medal, 64, 64), &look);
    } else {
        icon_draw(host->ui, ICON_UNKNOWN, medal, 48, &look);
    }
    if (is_achieved) {
        icon_draw(host->ui, ICON_TICK, (faro_ui_point){rect.x + rect.width - 28, rect.y + 24}, 26,
                  NULL);
    }
    faro_ui_text title = {.text = part.label,
                          .face = FARO_UI_BOLD,
                          .size = 18,
                          .minimum_size = 14,
                          .colour = is_achieved ? COLOUR_ACCENT : COLOUR_QUIET,
                          .align = FARO_UI_LEFT};
    faro_ui_draw_text(host->ui, &title,
                      (faro_ui_rect){rect.x + 92, rect.y + 6, rect.width - 140, 30}, NULL);
    faro_ui_span spans[DESCRIPTION_SPANS];
    faro_ui_text words = description_style(&about, spans);
    words.size = 16;
    words.minimum_size = 14;
    words.align = FARO_UI_LEFT;
    faro_ui_draw_text(host->ui, &words,
                      (faro_ui_rect){rect.x + 92, rect.y + 36, rect.width - 104, rect.height - 42},
                      NULL);
}

static float draw_achievements(const history *shown, stage *host, faro_ui_rect area) {
    const faro_content *content = host->match->content;
    float end = area.y;
    int place = 0;
    for (faro_id id = next_achievement(content, 0); id != 0; id = next_achievement(content, id)) {
        int row = place / 2;
        faro_ui_rect rect = {area.x + (float)(place++ % 2) * area.width / 2,
                             area.y + (float)row * MEDAL_HEIGHT, area.width / 2 - 8,
                             MEDAL_HEIGHT - 8};
        if (scroll_needs(&shown->body, rect)) {
            draw_achievement(host, id, rect);
        }
        end = rect.y + rect.height;
    }
    return end;
}

static void draw_history(void *self, stage *host) {
    const char *tabs[] = {TR("Past games"), TR("Statistics"), TR("Achievements")};
    history *shown = self;
    page_draw(host, TR("History"));
    tabs_draw(host, "section", tabs, shown->tab_count, shown->tab, PAGE_TABS);
    if (shown->tab == TAB_GAMES) {
        past_games_draw(&shown->games, host);
        return;
    }
    faro_ui_rect area = PAGE_BODY;
    area.y = scroll_begin(&shown->body, host, PAGE_BODY, shown->body_height);
    area.width -= SCROLL_BAR_WIDTH;
    float end = shown->tab == TAB_STATISTICS ? draw_statistics(host, area)
                                             : draw_achievements(shown, host, area);
    shown->body_height = end - area.y;
    scroll_end(&shown->body, host);
}

const view history_view = {.size = sizeof(history),
                           .open = open_history,
                           .handle = handle_history,
                           .update = update_history,
                           .draw = draw_history,
                           .opaque = true};
