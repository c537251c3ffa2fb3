#include "overlays/overlays.h"

#include "faro/tr.h"
#include "screen/theme.h"
#include "widgets/controls.h"

typedef struct fault_report {
    bool stuck;
} fault_report;

bool fault_needs_recovery(match *played) {
    int count = 0;
    const faro_move *moves = faro_game_moves(played->game, &count);
    return count == 1 && moves[0].id == played->ids.recover;
}

/* Asking about recovery makes the engine try the other moves, which spares the player that. */
static bool open_fault(void *self, stage *host) {
    faro_move recover = {.id = host->match->ids.recover};
    ((fault_report *)self)->stuck = faro_game_is_legal(host->match->game, &recover);
    return true;
}

static void handle_fault(void *self, stage *host, const input *given) {
    (void)self;
    if (region_is(&given->activated, "close")) {
        host->fault[0] = '\0';
    } else if (region_is(&given->activated, "recover")) {
        host->fault[0] = '\0';
        stage_apply(host, &(faro_move){.id = host->match->ids.recover});
    }
}

static void draw_fault(void *self, stage *host) {
    const fault_report *report = self;
    veil_draw(host->ui);
    panel_draw(host->ui, (faro_ui_rect){300, 180, 680, 350});
    heading_draw(host->ui, TR("That move ran into a fault"), (faro_ui_rect){330, 204, 620, 44});
    faro_ui_text reason = {
        .text = host->fault, .size = 18, .minimum_size = 14, .colour = COLOUR_TEXT};
    faro_ui_draw_text(host->ui, &reason, (faro_ui_rect){340, 256, 600, 130}, NULL);
    caption_draw(host->ui,
                 report->stuck ? TR("So does every other move. Recover to go on.")
                               : TR("It has been taken back. Try another."),
                 (faro_ui_rect){330, 396, 620, 30});
    region button = {.name = report->stuck ? "recover" : "close",
                     .label = report->stuck ? TR("Recover") : TR("Go back"),
                     .rect = {550, 450, 180, 52},
                     .key = FARO_UI_KEY_ENTER};
    button_draw(host, button, BUTTON_PRIMARY);
}

static const char *fault_state(const void *self) {
    (void)self;
    return "fault";
}

const view fault_overlay = {.size = sizeof(fault_report),
                            .open = open_fault,
                            .handle = handle_fault,
                            .draw = draw_fault,
                            .state = fault_state};
