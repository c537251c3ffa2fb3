#include "developer/console_view.h"

#include "developer/commands.h"
#include "developer/trace_drawing.h"
#include "screen/theme.h"
#include "widgets/column.h"
#include "widgets/controls.h"
#include "widgets/inputs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PANEL ((faro_ui_rect){8, 8, 1264, 420})
#define LOG ((faro_ui_rect){24, 18, 850, 352})
#define QUEUE ((faro_ui_rect){896, 18, 364, 352})
#define QUEUE_ROWS 20
#define PAGE_LINES 12

typedef struct console {
    char line[TRACE_LINE_SIZE];
    int recalled; /* how many commands back */
    int skipped;  /* how many lines it is scrolled back */
} console;

static bool open_console(void *self, stage *host) {
    (void)self;
    if (host->trace == NULL && (host->trace = calloc(1, sizeof *host->trace)) != NULL) {
        trace_observe(host->trace, host->match->game);
        trace_add(host->trace, TRACE_REPLY, "Type help for the commands.");
    }
    return host->trace != NULL;
}

static void submit(console *prompt, stage *host) {
    trace *log = host->trace;
    if (prompt->line[strspn(prompt->line, " ")] != '\0') {
        char *kept = log->commands[log->command_count++ % TRACE_COMMANDS];
        memcpy(kept, prompt->line, sizeof prompt->line);
        *prompt = (console){0};
        commands_run(host, kept);
    }
}

static int within(int value, int most) {
    return value > most ? most : value < 0 ? 0 : value;
}

static void recall(console *prompt, const trace *log, int step) {
    prompt->recalled = within(prompt->recalled + step, within(log->command_count, TRACE_COMMANDS));
    (void)snprintf(prompt->line, sizeof prompt->line, "%s",
                   prompt->recalled == 0
                       ? ""
                       : log->commands[(log->command_count - prompt->recalled) % TRACE_COMMANDS]);
}

static void scroll_back(console *prompt, const trace *log, int lines) {
    prompt->skipped = within(prompt->skipped + lines, within(log->line_count - 1, TRACE_LINES - 1));
}

static void handle_console(void *self, stage *host, const input *given) {
    console *prompt = self;
    const faro_ui_event *event = &given->event;
    int key = event->type == FARO_UI_KEY_PRESSED ? event->key : 0;
    if (key == '`' || (event->type == FARO_UI_TYPED && strcmp(event->text, "`") == 0)) {
        stage_close(host);
    } else if (key == FARO_UI_KEY_ENTER) {
        submit(prompt, host);
    } else if (key == FARO_UI_KEY_TAB) {
        commands_complete(host, prompt->line);
    } else if (key == FARO_UI_KEY_UP || key == FARO_UI_KEY_DOWN) {
        recall(prompt, host->trace, key == FARO_UI_KEY_UP ? 1 : -1);
    } else if (key == FARO_UI_KEY_PAGE_UP || key == FARO_UI_KEY_PAGE_DOWN) {
        scroll_back(prompt, host->trace, key == FARO_UI_KEY_PAGE_UP ? PAGE_LINES : -PAGE_LINES);
    } else if (event->type == FARO_UI_WHEEL) {
        scroll_back(prompt, host->trace, -3 * event->steps);
    } else {
        faro_ui_edit_text(event, prompt->line, sizeof prompt->line);
    }
}

static void add_queued(column *page, const faro_content *content, const faro_queued *item) {
    const char *file = strrchr(item->file, '/') != NULL ? strrchr(item->file, '/') + 1 : item->file;
    const char *what = item->signal != 0 ? faro_name(content, FARO_SIGNAL, item->signal)
                                         : faro_name(content, FARO_ACTION, item->action);
    char place[128] = "";
    char text[512];
    (void)snprintf(place, file[0] != '\0' ? sizeof place : 1, "  %.100s:%d", file, item->line);
    (void)snprintf(text, sizeof text, "%s%s%s%s%s", item->signal != 0 ? "on " : "", what,
                   what[0] != '\0' ? ": " : "",
                   faro_name(content, FARO_DEFINITION, item->definition), place);
    column indented = *page;
    indented.x += (float)within(item->depth, 8) * 10;
    indented.width -= indented.x - page->x;
    column_add(&indented, (faro_ui_text){.text = text,
                                         .size = 14,
                                         .colour = item->has_started ? COLOUR_TEXT : COLOUR_QUIET,
                                         .unscaled = true});
    page->y = indented.y - 4;
}

static void draw_queue(const stage *host) {
    const faro_game *game = host->match->game;
    const faro_content *content = host->match->content;
    faro_queued queued[QUEUE_ROWS];
    int count = faro_game_queue(game, queued, QUEUE_ROWS);
    char heading[192];
    (void)snprintf(heading, sizeof heading, "%.100s, move %d. Queue: %d",
                   faro_name(content, FARO_SCENE, faro_game_decision(game).scene),
                   faro_game_move_count(game), count);
    column page = {host->ui, QUEUE.x, QUEUE.y, QUEUE.width, FARO_UI_LEFT};
    faro_ui_push_clip(host->ui, QUEUE);
    column_add(&page, (faro_ui_text){.text = heading,
                                     .face = FARO_UI_BOLD,
                                     .size = 14,
                                     .colour = COLOUR_ACCENT,
                                     .unscaled = true});
    for (int i = 0; i < count && i < QUEUE_ROWS; i++) {
        add_queued(&page, content, &queued[i]);
    }
    faro_ui_pop_clip(host->ui);
}

static void draw_console(void *self, stage *host) {
    const console *prompt = self;
    const trace *log = host->trace;
    panel_draw(host->ui, PANEL);
    faro_ui_fill(host->ui, (faro_ui_rect){QUEUE.x - 12, QUEUE.y, 1, QUEUE.height}, COLOUR_EDGE);
    trace_draw(log, host->ui, LOG, prompt->skipped);
    draw_queue(host);
    const char *last =
        log->line_count > 0 ? log->lines[(log->line_count - 1) % TRACE_LINES].text : "";
    stage_add_region(host, (region){.name = "log", .label = last, .rect = LOG});
    text_field_draw(host, (region){.name = "command", .rect = {20, 378, 1240, 40}}, prompt->line,
                    true);
}

static bool console_takes_key(const void *self, int key) {
    (void)self;
    return key != FARO_UI_KEY_ESCAPE;
}

const view console_view = {.size = sizeof(console),
                           .open = open_console,
                           .handle = handle_console,
                           .draw = draw_console,
                           .takes_key = console_takes_key};
