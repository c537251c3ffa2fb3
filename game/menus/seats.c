#include "faro/tr.h"
#include "match/wording.h"
#include "menus/menu_parts.h"
#include "menus/menus.h"
#include "screen/theme.h"
#include "seat_mention.h"
#include "widgets/controls.h"
#include "widgets/inputs.h"
#include "widgets/page.h"

#include <string.h>

#define ROW_PITCH 58.0F

typedef struct seat_choice {
    int takers[FARO_MAX_SEATS]; /* see taker_name */
    int count;
    /* A bot from the command line that is not among the takers, such as "search:200". */
    char given[FARO_MAX_SEATS][sizeof((match *)NULL)->bot_names[0]];
} seat_choice;

static const char *const usual_takers[] = {PERSON, "eager", "random", "greedy", "search"};
static const char *const usual_titles[] = {TR_NOOP("Person"), TR_NOOP("Bot: Eager"),
                                           TR_NOOP("Bot: Random"), TR_NOOP("Bot: Greedy"),
                                           TR_NOOP("Bot: Search")};
enum { USUAL_TAKERS = sizeof usual_takers / sizeof *usual_takers };

static int common_takers(const faro_content *content) {
    return USUAL_TAKERS + faro_count(content, FARO_BOT);
}

/* The usual ones, the game's own, and last the seat's given one. */
static const char *taker_name(const seat_choice *choice, const faro_content *content, int seat) {
    int taker = choice->takers[seat];
    if (taker == common_takers(content)) {
        return choice->given[seat];
    }
    return (size_t)taker < USUAL_TAKERS ? usual_takers[taker]
                                        : faro_name(content, FARO_BOT, taker - USUAL_TAKERS + 1);
}

static bool open_seats(void *self, stage *host) {
    seat_choice *choice = self;
    const match *played = host->match;
    choice->count = faro_game_seat_count(played->game);
    for (int seat = 0; seat < choice->count; seat++) {
        const char *name = played->bots[seat] != NULL ? played->bot_names[seat] : PERSON;
        int *taker = &choice->takers[seat];
        while (*taker < common_takers(played->content) &&
               strcmp(taker_name(choice, played->content, seat), name) != 0) {
            (*taker)++;
        }
        if (*taker == common_takers(played->content)) {
            (void)snprintf(choice->given[seat], sizeof choice->given[seat], "%s", name);
        }
    }
    return true;
}

static void handle_seats(void *self, stage *host, const input *given) {
    seat_choice *choice = self;
    const faro_content *content = host->match->content;
    int direction = stepper_direction(given, "seat");
    if (direction != 0) {
        int count = common_takers(content) + (choice->given[given->under.value][0] != '\0');
        int *taker = &choice->takers[given->under.value];
        *taker = (*taker + direction + count) % count;
    } else if (region_is(&given->activated, "confirm")) {
        const char *names[FARO_MAX_SEATS];
        for (int seat = 0; seat < choice->count; seat++) {
            names[seat] = taker_name(choice, content, seat);
        }
        stage_seat(host, names, choice->count);
    }
}

static void draw_seat(const seat_choice *choice, stage *host, int seat, faro_ui_rect rect) {
    const faro_content *content = host->match->content;
    int taker = choice->takers[seat];
    region part = {
        .name = "seat", .value = seat, .label = taker_name(choice, content, seat), .rect = rect};
    char title[128];
    if (taker < USUAL_TAKERS) {
        (void)snprintf(title, sizeof title, "%s", TR(usual_titles[taker]));
    } else {
        faro_format(title, sizeof title, TR("Bot: %s"),
                    taker == common_takers(content)
                        ? part.label
                        : faro_title(content, FARO_BOT, taker - USUAL_TAKERS + 1));
    }
    stepper_draw(host, part, title);
    /* Who has it is yet to be settled. */
    caption_draw(host->ui, usual_seat_name(seat),
                 (faro_ui_rect){rect.x + 8, rect.y, 120, rect.height});
}

static void draw_seats(void *self, stage *host) {
    const seat_choice *choice = self;
    page_draw_background(host, "scenes/title");
    faro_ui_rect room =
        menu_draw_panel(host, TR("Who plays?"), 580, (float)choice->count * ROW_PITCH + 170);
    for (int seat = 0; seat < choice->count; seat++) {
        draw_seat(choice, host, seat,
                  (faro_ui_rect){room.x, room.y + 4 + (float)seat * ROW_PITCH, room.width,
                                 ROW_PITCH - 8});
    }
    region confirm = {.name = "confirm",
                      .label = TR("Play"),
                      .rect = {SCREEN_MIDDLE - 100, room.y + room.height - 48, 200, 48},
                      .key = FARO_UI_KEY_ENTER};
    button_draw(host, confirm, BUTTON_PRIMARY);
}

const view seats_menu = {.size = sizeof(seat_choice),
                         .open = open_seats,
                         .handle = handle_seats,
                         .draw = draw_seats,
                         .pauses = true,
                         .opaque = true};

static void handle_hand_over(void *self, stage *host, const input *given) {
    (void)self;
    if (region_is(&given->activated, "ready")) {
        stage_close(host);
    }
}

static void draw_hand_over(void *self, stage *host) {
    (void)self;
    char heading[128];
    faro_format(heading, sizeof heading, TR("Over to %s"),
                seat_name(host->match, host->match->viewer));
    page_draw_background(host, "scenes/title");
    faro_ui_rect room = menu_draw_panel(host, heading, 580, 220);
    caption_draw(host->ui, TR("The next screen shows what only they may see."),
                 (faro_ui_rect){room.x, room.y, room.width, 52});
    region ready = {.name = "ready",
                    .label = TR("Ready"),
                    .rect = {SCREEN_MIDDLE - 100, room.y + room.height - 48, 200, 48},
                    .key = FARO_UI_KEY_ENTER};
    button_draw(host, ready, BUTTON_PRIMARY);
}

const view hand_over_menu = {
    .handle = handle_hand_over, .draw = draw_hand_over, .pauses = true, .opaque = true};
