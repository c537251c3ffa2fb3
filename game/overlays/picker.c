/* The engine takes a choice as single picks, which cannot be taken back. So the picker gathers
 * the whole selection first, and sends it when the player confirms. */
#include "overlays/overlays.h"

#include "theme.h"
#include "widgets/controls.h"
#include "widgets/gallery.h"

typedef struct picker {
    gallery candidates;
    int minimum;
    int maximum;
    int selected;
    bool hidden; /* to look at the scene behind it */
} picker;

static int clamp(int value, int highest) {
    if (value < 0) {
        return 0;
    }
    return value < highest ? value : highest;
}

static bool open_picker(void *self, stage *host) {
    picker *choice = self;
    faro_decision decision = faro_game_decision(host->match->game);
    int move_count = 0;
    const faro_move *moves = faro_game_moves(host->match->game, &move_count);
    if (!gallery_open(&choice->candidates, decision.type, move_count)) {
        return false;
    }
    int count = 0;
    for (int i = 0; i < move_count; i++) {
        if (moves[i].id == host->match->ids.pick) {
            choice->candidates.values[count++] = moves[i].picks[0];
        }
    }
    choice->candidates.count = count;
    choice->minimum = clamp(decision.minimum - decision.picked_count, count);
    choice->maximum = clamp(decision.maximum - decision.picked_count, count);
    return true;
}

static void close_picker(void *self) {
    gallery_close(&((picker *)self)->candidates);
}

static int index_of_rank(const picker *choice, int rank) {
    int index = 0;
    while (choice->candidates.ranks[index] != rank) {
        index++;
    }
    return index;
}

static void deselect(picker *choice, int index) {
    int *ranks = choice->candidates.ranks;
    for (int i = 0; i < choice->candidates.count; i++) {
        if (ranks[i] > ranks[index]) {
            ranks[i]--;
        }
    }
    ranks[index] = 0;
    choice->selected--;
}

/* Selecting one too many lets go of the oldest. */
static void toggle(picker *choice, int index) {
    if (choice->candidates.ranks[index] > 0) {
        deselect(choice, index);
        return;
    }
    choice->candidates.ranks[index] = ++choice->selected;
    if (choice->selected > choice->maximum) {
        deselect(choice, index_of_rank(choice, 1));
    }
}

static void send_selection(const picker *choice, stage *host) {
    const match *played = host->match;
    for (int rank = 1; rank <= choice->selected; rank++) {
        int picked_before = faro_game_decision(played->game).picked_count;
        faro_move pick = {played->ids.pick,
                          {choice->candidates.values[index_of_rank(choice, rank)]}};
        if (!stage_apply(host, &pick)) {
            return;
        }
        /* The last pick that is allowed may end the choice, and another may have begun. */
        faro_decision after = faro_game_decision(played->game);
        if (!after.is_choice || after.picked_count != picked_before + 1) {
            return;
        }
    }
    stage_apply(host, &(faro_move){.id = played->ids.confirm});
}

static void handle_picker(void *self, stage *host, const input *given) {
    picker *choice = self;
    if (region_is(&given->activated, "hide")) {
        choice->hidden = !choice->hidden;
    } else if (region_is(&given->activated, "confirm") && !given->activated.disabled) {
        send_selection(choice, host);
    } else if (!choice->hidden) {
        int index = gallery_handle(&choice->candidates, given);
        if (index != GALLERY_NONE) {
            toggle(choice, index);
        }
    }
}

static void draw_instructions(const picker *choice, stage *host) {
    const match *played = host->match;
    faro_decision decision = faro_game_decision(played->game);
    bool has_prompt = decision.prompt != NULL && decision.prompt[0] != '\0';
    heading_draw(host->ui, has_prompt ? decision.prompt : "Choose",
                 (faro_ui_rect){140, 48, 1000, 42});
    char range[48];
    if (choice->minimum == choice->maximum) {
        (void)snprintf(range, sizeof range, "%d", choice->maximum);
    } else if (choice->minimum == 0) {
        (void)snprintf(range, sizeof range, "up to %d", choice->maximum);
    } else {
        (void)snprintf(range, sizeof range, "%d to %d", choice->minimum, choice->maximum);
    }
    const char *cause = match_title(played, faro_entity_definition(played->game, decision.cause));
    char text[256];
    (void)snprintf(text, sizeof text, "%s%s %s (%d selected)", cause,
                   cause[0] != '\0' ? ": select" : "Select", range, choice->selected);
    caption_draw(host->ui, text, (faro_ui_rect){140, 90, 1000, 24});
}

static void draw_picker(void *self, stage *host) {
    const picker *choice = self;
    region hide = {.name = "hide", .label = "Hide", .rect = {450, 640, 180, 52}, .key = 'h'};
    if (choice->hidden) {
        hide.label = "Back to the choice";
        hide.rect = (faro_ui_rect){510, 60, 260, 48};
        button_draw(host, hide, BUTTON_PRIMARY);
        return;
    }
    faro_ui_fill(host->ui, SCREEN_RECT, COLOUR_VEIL);
    draw_instructions(choice, host);
    button_draw(host, hide, BUTTON_PLAIN);
    region confirm = {.name = "confirm",
                      .label = choice->selected == 0 && choice->minimum == 0 ? "Skip" : "Confirm",
                      .rect = {650, 640, 180, 52},
                      .key = FARO_UI_KEY_ENTER,
                      .disabled = choice->selected < choice->minimum};
    button_draw(host, confirm, BUTTON_PRIMARY);
    gallery_draw(&choice->candidates, host);
}

static const char *picker_state(const void *self) {
    (void)self;
    return "choice";
}

const view picker_overlay = {.size = sizeof(picker),
                             .open = open_picker,
                             .close = close_picker,
                             .handle = handle_picker,
                             .draw = draw_picker,
                             .takes_key = gallery_takes_key,
                             .state = picker_state};
