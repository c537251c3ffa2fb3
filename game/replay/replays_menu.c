#include "faro/tr.h"
#include "match/wording.h"
#include "menus/menu_parts.h"
#include "menus/progress.h"
#include "replay/replay_menus.h"
#include "replay/viewer.h"
#include "screen/theme.h"
#include "widgets/controls.h"
#include "widgets/lettering.h"
#include "widgets/scroll.h"

#define ROW_PITCH 72.0F
#define COPY_WIDTH 130.0F
#define DATE_WIDTH 200.0F

typedef struct replay_list {
    faro_kept_replays *kept; /* NULL if they cannot be listed */
    uint64_t identity;
    int count; /* that are shown */
    scroll_area area;
} replay_list;

/* The index of the next one that is shown, or -1. */
static int next_shown(const replay_list *list, int after) {
    for (int i = after + 1; list->kept != NULL && i < faro_kept_replays_count(list->kept); i++) {
        if (list->identity == 0 ||
            faro_kept_replays_get(list->kept, i)->identity == list->identity) {
            return i;
        }
    }
    return -1;
}

static void watch(const replay_list *list, stage *host, int index) {
    (void)viewer_request(host, faro_kept_replays_get(list->kept, index)->path, 0, true);
}

static bool open_replays(void *self, stage *host) {
    replay_list *list = self;
    list->identity = (uint64_t)host->opened_with;
    faro_report *report = faro_report_create();
    list->kept = faro_kept_replays_list(host->match->content, report);
    if (list->kept == NULL && report != NULL && faro_report_count(report) > 0) {
        stage_tell(host, TR("The replays cannot be listed"), faro_report_get(report, 0)->text);
    }
    faro_report_destroy(report);
    for (int i = next_shown(list, -1); i >= 0; i = next_shown(list, i)) {
        list->count++;
    }
    if (list->identity != 0 && list->count == 1) {
        watch(list, host, next_shown(list, -1));
    }
    return true;
}

static void close_replays(void *self) {
    faro_kept_replays_destroy(((replay_list *)self)->kept);
}

static void handle_replays(void *self, stage *host, const input *given) {
    replay_list *list = self;
    const region *activated = &given->activated;
    if (scroll_handle(&list->area, host, given)) {
        return;
    }
    if (region_is(activated, "close")) {
        stage_close(host);
    } else if (region_is(activated, "replay")) {
        watch(list, host, (int)activated->value);
    } else if (region_is(activated, "copy")) {
        faro_ui_copy_text(host->ui, faro_kept_replays_get(list->kept, (int)activated->value)->path);
        notice_show(&host->notice, TR("The path of the file has been copied."), SCREEN_MIDDLE);
    }
}

static bool update_replays(void *self, stage *host, float seconds) {
    return scroll_update(&((replay_list *)self)->area, host, seconds);
}

static const char *ending_of(const faro_kept_replay *replay, int seat_count) {
    switch (replay->ending) {
    case FARO_ENDS_DAMAGED:
        return TR("Cannot be read");
    case FARO_ENDS_CUT_OFF:
        return TR("Cut off");
    case FARO_ENDS_STOPPED:
        return TR("Unfinished");
    default:
        if (seat_count > 1) {
            return TR("Finished");
        }
        return replay->winners != 0 ? TR("Victory") : TR("Defeat");
    }
}

static void word_details(const faro_content *content, const faro_kept_replay *replay, char *text,
                         size_t size) {
    char part[128];
    char seed[FARO_SEED_TEXT_SIZE];
    text[0] = '\0';
    if (replay->ending == FARO_ENDS_DAMAGED) {
        words_append(text, size, "", replay->name);
        return;
    }
    words_append(text, size, "", faro_title(content, FARO_SCENARIO, replay->scenario));
    faro_format(part, sizeof part, TR("Seed %s"), faro_seed_format(replay->seed, seed));
    words_append(text, size, " · ", part);
    faro_format(part, sizeof part,
                replay->from_save
                    ? TR_PLURAL("%d step from a save", "%d steps from a save", replay->steps)
                    : TR_PLURAL("%d step", "%d steps", replay->steps),
                replay->steps);
    words_append(text, size, " · ", part);
}

static void draw_row(stage *host, const faro_kept_replay *replay, int index, faro_ui_rect rect) {
    const faro_content *content = host->match->content;
    const char *ending = ending_of(replay, faro_scenario_seat_count(content, replay->scenario));
    bool is_sound = replay->ending == FARO_ENDS_OVER || replay->ending == FARO_ENDS_STOPPED;
    rect.width -= COPY_WIDTH + 10;
    row_draw(host, (region){.name = "replay", .value = index, .label = ending, .rect = rect},
             false);
    faro_ui_rect line = {rect.x + 16, rect.y + 4, rect.width - 32, 30};
    lettering_title(host->ui, ending, (faro_ui_rect){line.x, line.y, line.width - DATE_WIDTH, 30},
                    19, is_sound ? COLOUR_TEXT : COLOUR_BAD, FARO_UI_LEFT);
    char text[512];
    progress_date(replay->written / 1000000, text, sizeof text);
    lettering_line(host->ui, text, line, 16, COLOUR_QUIET, FARO_UI_RIGHT);
    word_details(content, replay, text, sizeof text);
    lettering_line(host->ui, text, (faro_ui_rect){line.x, rect.y + 33, line.width, 26}, 16,
                   COLOUR_QUIET, FARO_UI_LEFT);
    region copy = {.name = "copy",
                   .value = index,
                   .label = TR("Copy path"),
                   .rect = {rect.x + rect.width + 10, rect.y, COPY_WIDTH, rect.height}};
    row_draw(host, copy, false);
    caption_draw(host->ui, copy.label, copy.rect);
}

static void draw_replays(void *self, stage *host) {
    replay_list *list = self;
    faro_ui_rect room = menu_draw_panel(host, TR("Replays"), 900, 620);
    faro_ui_rect back = {SCREEN_MIDDLE - 100, room.y + room.height - 48, 200, 48};
    room.height -= 92;
    if (list->kept != NULL) {
        caption_draw(host->ui, faro_kept_replays_folder(list->kept),
                     (faro_ui_rect){room.x, room.y + room.height + 6, room.width, 30});
    }
    if (list->count == 0) {
        caption_draw(host->ui,
                     list->identity != 0 ? TR("No replay of this game is kept.")
                                         : TR("No game has been recorded yet."),
                     room);
    }
    faro_ui_rect rect = {room.x, 0, room.width, ROW_PITCH - 8};
    room.width += SCROLL_BAR_WIDTH;
    rect.y = scroll_begin(&list->area, host, room, (float)list->count * ROW_PITCH);
    for (int i = next_shown(list, -1); i >= 0; i = next_shown(list, i)) {
        if (scroll_needs(&list->area, rect)) {
            draw_row(host, faro_kept_replays_get(list->kept, i), i, rect);
        }
        rect.y += ROW_PITCH;
    }
    scroll_end(&list->area, host);
    button_draw(host, (region){.name = "close", .label = TR("Back"), .rect = back}, BUTTON_PLAIN);
}

const view replays_menu = {.size = sizeof(replay_list),
                           .open = open_replays,
                           .close = close_replays,
                           .handle = handle_replays,
                           .update = update_replays,
                           .draw = draw_replays};
