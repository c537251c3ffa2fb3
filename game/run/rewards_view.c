/* The rewards are a list of bundles. A bundle that is a choice, or a card, is laid out beside it.
 */
#include "run/run_views.h"

#include "faro/tr.h"
#include "run/emblems.h"
#include "run/offers.h"
#include "run/run_bar.h"
#include "run/scenery.h"
#include "screen/theme.h"
#include "stage/advice_marks.h"
#include "widgets/gallery.h"
#include "widgets/icons.h"
#include "widgets/lettering.h"

#include <math.h>

#define LIST_WIDTH 420.0F
#define PADDING 20.0F
#define HEADING_HEIGHT 68.0F
#define ROW_HEIGHT 64.0F
#define GAP 8.0F
#define WORDS_LEFT 70.0F
#define WORDS_WIDTH (LIST_WIDTH - 2 * PADDING - WORDS_LEFT - 10)
#define WORDS_SIZE 16.0F
#define NO_BUNDLE (-1)

static const faro_ui_rect draft_area = {468, 200, 800, 380};

/* A bundle goes by the index of its first item. */
typedef struct rewards {
    offer_list loot;
    faro_number gold;
    faro_id room; /* 0 unless it is treasure */
    bool has_drafts;
    faro_ui_tween opening; /* of the chest */
    int drafted;           /* the bundle that is laid out */
    int revealed;          /* the one that the list was last scrolled to */
    gallery draft;
    scroll_area scroll;
    int lit;
    faro_ui_rect lit_rect;
} rewards;

static int end_of(const rewards *shown, int bundle) {
    int end = bundle + 1;
    while (end < shown->loot.count &&
           shown->loot.items[end].bundle == shown->loot.items[bundle].bundle) {
        end++;
    }
    return end;
}

static bool is_draft(const rewards *shown, int bundle) {
    return end_of(shown, bundle) > bundle + 1 ||
           shown->loot.items[bundle].shown.form == EXHIBIT_CARD;
}

static bool is_open(const rewards *shown, int bundle) {
    for (int i = bundle; i < end_of(shown, bundle); i++) {
        if (!shown->loot.items[i].gone) {
            return true;
        }
    }
    return false;
}

static void lay_out(rewards *shown, int bundle) {
    gallery_close(&shown->draft);
    shown->drafted = NO_BUNDLE;
    if (bundle == NO_BUNDLE ||
        !gallery_open(&shown->draft, FARO_TYPE_ENTITY, end_of(shown, bundle) - bundle)) {
        return;
    }
    shown->drafted = bundle;
    for (int i = bundle; i < end_of(shown, bundle); i++) {
        const offer *item = &shown->loot.items[i];
        gallery_add(&shown->draft, item->entity,
                    item->refusal[0] != '\0' ? TR("Cannot be taken") : NULL);
    }
}

/* The first that is still open, from `bundle` on. */
static int next_draft(const rewards *shown, int bundle) {
    for (; bundle < shown->loot.count; bundle = end_of(shown, bundle)) {
        if (is_draft(shown, bundle) && is_open(shown, bundle)) {
            return bundle;
        }
    }
    return NO_BUNDLE;
}

static void count_gold(rewards *shown, const match *played) {
    faro_event event;
    for (int i = 0; run_next_event(played, FARO_RUNS_SIGNAL_GOLD_GAINED, &i, &event);) {
        shown->gold = faro_number_add(shown->gold, event.fields[1]);
    }
}

/* The room that gave this loot for just walking in, or 0. A game that was loaded has no events to
 * tell by. */
static faro_id treasure_room(const match *played) {
    faro_id room = run_current(played, FARO_RUNS_STAT_HERE);
    if (faro_game_event_count(played->game) == 0) {
        return room == faro_find(played->content, FARO_DEFINITION, FARO_RUNS_ROOM_TREASURE) ? room
                                                                                            : 0;
    }
    if (run_has_event(played, FARO_BATTLER_SIGNAL_FIGHT_STARTED) ||
        run_has_event(played, FARO_RUNS_SIGNAL_EVENT_STARTED) ||
        run_has_event(played, FARO_RUNS_SIGNAL_ACT_STARTED)) {
        return 0;
    }
    faro_event event;
    for (int i = faro_game_event_count(played->game) - 1; i >= 0; i--) {
        if (faro_game_event(played->game, i, OWN_SEAT, &event) &&
            run_is_a(played, event.definition, FARO_RUNS_KIND_ROOM)) {
            return event.definition;
        }
    }
    return 0;
}

static bool open_rewards(void *self, stage *host) {
    rewards *shown = self;
    if (!offers_open(&shown->loot, host->match, FARO_RUNS_ZONE_LOOT, FARO_RUNS_MOVE_CLAIM)) {
        return false;
    }
    count_gold(shown, host->match);
    shown->room = treasure_room(host->match);
    if (shown->room != 0) {
        shown->opening.duration = 1;
        stage_sound(host, "treasure");
    }
    lay_out(shown, next_draft(shown, 0));
    shown->has_drafts = shown->drafted != NO_BUNDLE;
    shown->revealed = shown->drafted;
    return true;
}

static void close_rewards(void *self) {
    rewards *shown = self;
    offers_close(&shown->loot);
    gallery_close(&shown->draft);
}

static void observe_rewards(void *self, stage *host) {
    rewards *shown = self;
    if (!offers_are_current(&shown->loot, host->match)) {
        return;
    }
    int known = shown->loot.count;
    offers_refresh(&shown->loot, host->match);
    lay_out(shown, next_draft(shown, shown->drafted != NO_BUNDLE ? shown->drafted : known));
    shown->has_drafts |= shown->drafted != NO_BUNDLE;
}

static int open_bundle_count(const rewards *shown) {
    int count = 0;
    for (int bundle = 0; bundle < shown->loot.count; bundle = end_of(shown, bundle)) {
        count += is_open(shown, bundle);
    }
    return count;
}

/* No rule knows of skipping, so the player can still come back to it until leaving. */
static void skip(rewards *shown, stage *host) {
    if (open_bundle_count(shown) == 1) {
        faro_move leave = run_move(host->match, FARO_RUNS_MOVE_LEAVE, 0);
        stage_apply(host, &leave);
    } else {
        lay_out(shown, next_draft(shown, end_of(shown, shown->drafted)));
    }
}

static void handle_rewards(void *self, stage *host, const input *given) {
    rewards *shown = self;
    const region *part = &given->activated;
    if (scenery_handle(host, given) || scroll_handle(&shown->scroll, host, given)) {
        return;
    }
    int drafted =
        shown->drafted == NO_BUNDLE ? GALLERY_NONE : gallery_handle(&shown->draft, host, given);
    if (drafted != GALLERY_NONE) {
        offers_take(&shown->loot, host, shown->drafted + drafted, part->rect);
    } else if (region_is(part, "skip") && shown->drafted != NO_BUNDLE) {
        skip(shown, host);
    } else if (region_is(part, "draft")) {
        lay_out(shown, (int)part->value);
        stage_focus(host, "item", 0);
    } else if (region_is(part, "reward")) {
        faro_ui_rect picture = {part->rect.x, part->rect.y, WORDS_LEFT, part->rect.height};
        offers_take(&shown->loot, host, (int)part->value, picture);
    }
}

static float row_height(const rewards *shown, const stage *host, int bundle) {
    if (is_draft(shown, bundle)) {
        return ROW_HEIGHT;
    }
    lettering_entry entry = offer_entry(&shown->loot.items[bundle], WORDS_SIZE);
    return fmaxf(ROW_HEIGHT, lettering_entry_height(host->ui, &entry, WORDS_WIDTH) + 16);
}

static void reveal_drafted(rewards *shown, const stage *host) {
    float top = shown->gold > 0 ? ROW_HEIGHT + GAP : 0;
    for (int bundle = 0; bundle < shown->drafted; bundle = end_of(shown, bundle)) {
        top += row_height(shown, host, bundle) + GAP;
    }
    scroll_reveal(&shown->scroll, top, ROW_HEIGHT + GAP);
    shown->revealed = shown->drafted;
}

static bool update_rewards(void *self, stage *host, float seconds) {
    rewards *shown = self;
    if (shown->drafted != NO_BUNDLE && shown->drafted != shown->revealed) {
        reveal_drafted(shown, host);
    }
    bool moved = faro_ui_tween_advance(&shown->opening, seconds);
    moved |= scroll_update(&shown->draft.scroll, host, seconds);
    return scroll_update(&shown->scroll, host, seconds) || moved;
}

static faro_ui_rect picture_in(faro_ui_rect row) {
    return faro_ui_rect_around((faro_ui_point){row.x + WORDS_LEFT / 2, row.y + row.height / 2}, 48,
                               48);
}

static void draw_label(stage *host, const char *text, faro_ui_rect row, faro_ui_colour colour) {
    faro_ui_rect words = {row.x + WORDS_LEFT, row.y + 4, WORDS_WIDTH - 30, row.height - 8};
    lettering_title(host->ui, text, words, 19, colour, FARO_UI_LEFT);
}

static void draw_tick(stage *host, faro_ui_rect row) {
    icon_draw(host->ui, ICON_TICK, (faro_ui_point){row.x + row.width - 24, row.y + row.height / 2},
              26, NULL);
}

static void draw_gold(const rewards *shown, stage *host, faro_ui_rect row) {
    char amount[FARO_NUMBER_TEXT_SIZE];
    char text[128];
    faro_format(text, sizeof text, TR("%s gold"), faro_number_format(shown->gold, amount));
    emblem_draw(host, EMBLEM_GOLD, picture_in(row), NULL);
    draw_label(host, text, row, COLOUR_TEXT);
    draw_tick(host, row);
}

static void draw_closed(const rewards *shown, stage *host, int bundle, faro_ui_rect row) {
    const offer *item = &shown->loot.items[bundle];
    for (int i = bundle; i < end_of(shown, bundle); i++) {
        item = shown->loot.items[i].taken ? &shown->loot.items[i] : item;
    }
    exhibit_draw_badge(&item->shown, host, picture_in(row), NULL);
    draw_label(host, item->shown.title, row, COLOUR_TEXT);
    draw_tick(host, row);
}

static const char *draft_label(const rewards *shown, const match *played, int bundle) {
    faro_id first = shown->loot.items[bundle].shown.definition;
    for (int i = bundle; i < end_of(shown, bundle); i++) {
        if (faro_definition_kind(played->content, shown->loot.items[i].shown.definition) !=
            faro_definition_kind(played->content, first)) {
            return TR("Choose one");
        }
    }
    if (run_is_a(played, first, FARO_KIND_CARD)) {
        return end_of(shown, bundle) > bundle + 1 ? TR("Choose a card") : TR("Take a card");
    }
    return run_is_a(played, first, FARO_BATTLER_KIND_RELIC) ? TR("Choose a relic")
                                                            : TR("Choose a consumable");
}

static void draw_draft_row(const rewards *shown, stage *host, int bundle, faro_ui_rect row) {
    const exhibit *first = &shown->loot.items[bundle].shown;
    region part = {.name = "draft",
                   .value = bundle,
                   .label = draft_label(shown, host->match, bundle),
                   .rect = row};
    /* A hint leads to a bundle that is not laid out. */
    for (int i = bundle; i < end_of(shown, bundle) && bundle != shown->drafted; i++) {
        if (advice_picks(host, FARO_TYPE_ENTITY, shown->loot.items[i].entity)) {
            part.pick_type = FARO_TYPE_ENTITY;
            part.pick = shown->loot.items[i].entity;
        }
    }
    row_draw(host, part, true);
    emblem_draw(host, first->form == EXHIBIT_CARD ? EMBLEM_DECK : EMBLEM_OPEN_CHEST,
                picture_in(row), NULL);
    draw_label(host, part.label, row, COLOUR_ACCENT);
    if (bundle == shown->drafted) {
        faro_ui_point centre = {row.x + row.width - 24, row.y + row.height / 2};
        emblem_draw(host, EMBLEM_ARROW, faro_ui_rect_around(centre, 26, 26), NULL);
    }
}

static void draw_item_row(rewards *shown, stage *host, int bundle, faro_ui_rect row) {
    const offer *item = &shown->loot.items[bundle];

    region part = {.name = "reward",
                   .value = bundle,
                   .label = item->shown.title,
                   .rect = row,
                   .disabled = item->refusal[0] != '\0',
                   .preferred = true,
                   .pick_type = FARO_TYPE_ENTITY,
                   .pick = item->entity};
    if (row_draw(host, part, !part.disabled)) {
        shown->lit = bundle;
        shown->lit_rect = row;
    }
    exhibit_draw_badge(&item->shown, host, picture_in(row), NULL);
    lettering_entry entry = offer_entry(item, WORDS_SIZE);
    lettering_entry_draw(host->ui, &entry,
                         (faro_ui_rect){row.x + WORDS_LEFT, row.y, WORDS_WIDTH, row.height});
}

static void draw_list(rewards *shown, stage *host, float left) {
    const match *played = host->match;
    float total = shown->gold > 0 ? ROW_HEIGHT + GAP : 0;
    for (int bundle = 0; bundle < shown->loot.count; bundle = end_of(shown, bundle)) {
        total += row_height(shown, host, bundle) + GAP;
    }
    float height = fminf(540, HEADING_HEIGHT + total + PADDING - GAP);
    faro_ui_rect panel = {left, roundf(fmaxf(104, fminf(170, 380 - height / 2))), LIST_WIDTH,
                          height};
    panel_draw(host->ui, panel);
    const char *title = shown->room != 0
                            ? match_title(played, shown->room)
                            : faro_title(played->content, FARO_SCENE, shown->loot.scene);
    heading_draw(host->ui, title,
                 (faro_ui_rect){left + PADDING, panel.y + 12, LIST_WIDTH - 2 * PADDING, 46});
    faro_ui_rect area = {left + 2, panel.y + HEADING_HEIGHT, LIST_WIDTH - 4,
                         height - HEADING_HEIGHT - PADDING + GAP};
    faro_ui_rect row = {left + PADDING, scroll_begin(&shown->scroll, host, area, total),
                        LIST_WIDTH - 2 * PADDING, ROW_HEIGHT};
    if (shown->gold > 0) {
        draw_gold(shown, host, row);
        row.y += ROW_HEIGHT + GAP;
    }
    for (int bundle = 0; bundle < shown->loot.count; bundle = end_of(shown, bundle)) {
        row.height = row_height(shown, host, bundle);
        if (!is_open(shown, bundle)) {
            draw_closed(shown, host, bundle, row);
        } else if (is_draft(shown, bundle)) {
            draw_draft_row(shown, host, bundle, row);
        } else {
            draw_item_row(shown, host, bundle, row);
        }
        row.y += row.height + GAP;
    }
    scroll_end(&shown->scroll, host);
}

static void draw_chest(const rewards *shown, stage *host) {
    const float lid_time = 0.4F;
    float time = faro_ui_tween_value(&shown->opening, FARO_UI_LINEAR);
    float opened = fmaxf(0, time - lid_time) / (1 - lid_time);
    faro_ui_rect rect = faro_ui_rect_around((faro_ui_point){SCREEN_MIDDLE, 388}, 300, 300);
    faro_ui_draw_shape(host->ui, &(faro_ui_shape){.radius = 150, .fill = COLOUR_ACCENT, .blur = 80},
                       faro_ui_rect_inset(rect, 40), &(faro_ui_look){.fade = 1 - 0.35F * opened});
    faro_ui_draw_shape(host->ui, &(faro_ui_shape){.radius = 20, .fill = COLOUR_SHADOW, .blur = 12},
                       (faro_ui_rect){rect.x + 16, rect.y + 252, rect.width - 32, 28}, NULL);
    bool rattles = time < lid_time && !host->settings.reduced_motion;
    emblem_draw(host, time < lid_time ? EMBLEM_CHEST : EMBLEM_OPEN_CHEST, rect,
                &(faro_ui_look){.angle = rattles ? 2.5F * sinf(time * 55) : 0});
}

static void draw_draft(rewards *shown, stage *host) {
    float middle = faro_ui_rect_centre(draft_area).x;
    scenery_draw_title(host, draft_label(shown, host->match, shown->drafted),
                       (faro_ui_rect){middle - 300, 156, 600, 48});
    gallery_draw(&shown->draft, host, draft_area);
    button_draw(
        host,
        (region){
            .name = "skip", .label = TR("Skip"), .rect = {middle - 80, 586, 160, 48}, .key = 's'},
        BUTTON_PLAIN);
}

static void draw_rewards(void *self, stage *host) {
    rewards *shown = self;
    shown->lit = -1;
    scenery_draw_backdrop(
        host, scenery_find(host->match, "scenes", shown->room != 0 ? "treasure" : "rewards"));
    if (shown->drafted != NO_BUNDLE) {
        draw_draft(shown, host);
    } else if (shown->room != 0) {
        draw_chest(shown, host);
    }
    float beside = shown->has_drafts ? 40 : 24;
    draw_list(shown, host,
              shown->has_drafts || shown->room != 0 ? beside : SCREEN_MIDDLE - LIST_WIDTH / 2);
    scenery_draw_exits(host, BUTTON_PLAIN);
    run_bar_draw(host, NULL);
    gallery_draw_lit(&shown->draft, host);
    if (shown->lit >= 0) {
        exhibit_draw_tooltip(&shown->loot.items[shown->lit].shown, host,
                             faro_ui_rect_inset(shown->lit_rect, -12), false);
    }
    run_bar_draw_tooltip(host);
}

static const char *rewards_state(const void *self) {
    return ((const rewards *)self)->room != 0 ? "treasure" : "rewards";
}

const view rewards_view = {.size = sizeof(rewards),
                           .open = open_rewards,
                           .close = close_rewards,
                           .observe = observe_rewards,
                           .handle = handle_rewards,
                           .update = update_rewards,
                           .draw = draw_rewards,
                           .state = rewards_state};
