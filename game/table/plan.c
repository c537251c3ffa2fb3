#include "table/plan.h"

#include "match/wording.h"
#include "table/automatic_plan.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "for_each.h"
#include "match/omissions.h"

#define GAP 8.0F
#define BUTTON_HEIGHT 48.0F
#define LEAST_BUTTON_HEIGHT 36.0F
#define LEAST_BUTTON_WIDTH 104.0F

/* A line for each stat, if there is room. */
static void write_stats(plot *plate, const match *played) {
    stats_in_words(played, plate->holder, "\n", plate->text, sizeof plate->text);
    float height = 60;
    for (const char *each = plate->text; *each != '\0'; each++) {
        height += *each == '\n' ? 19.0F : 0;
    }
    if (height > plate->rect.height) {
        stats_in_words(played, plate->holder, ",  ", plate->text, sizeof plate->text);
    }
}

plot *plan_add(plan *to, const match *played, faro_widget widget, int seat, faro_ui_rect rect) {
    if (to->count == MAX_PLOTS) {
        omission_note(played, OMITTED_WIDGETS);
        return NULL;
    }
    const faro_game *game = played->game;
    plot *added = &to->plots[to->count++];
    *added = (plot){.widget = widget, .seat = seat, .rect = rect};
    added->holder = seat == FARO_NO_SEAT ? faro_game_entity(game) : faro_game_player(game, seat);
    if (widget.type == FARO_WIDGET_ZONE) {
        added->zone = faro_zone_of(game, widget.id, seat);
        added->sight = faro_zone_sight(game, added->zone, played->viewer);
    } else if (widget.type == FARO_WIDGET_SEAT) {
        write_stats(added, played);
    } else if (widget.type == FARO_WIDGET_PROMPT) {
        faro_text about;
        faro_game_describe_scene(game, to->scene, played->viewer, &about);
        description_in_words(played, &about, added->text, sizeof added->text);
    }
    return added;
}

const plot *plan_find(const plan *in, faro_widget_type type, faro_id id, faro_entity holder) {
    FOR_EACH (const plot, each, in->plots, in->count) {
        if (each->widget.type == type && (id == 0 || each->widget.id == id) &&
            (holder == 0 || each->holder == holder)) {
            return each;
        }
    }
    return NULL;
}

const plot *plan_find_zone(const plan *in, faro_zone zone) {
    FOR_EACH (const plot, each, in->plots, in->count) {
        if (zone != 0 && each->zone == zone) {
            return each;
        }
    }
    return NULL;
}

const plot *plan_find_plate(const plan *in, faro_entity holder) {
    const plot *found = holder == 0 ? NULL : plan_find(in, FARO_WIDGET_SEAT, 0, holder);
    return found != NULL || holder == 0 ? found : plan_find(in, FARO_WIDGET_NAME, 0, holder);
}

bool plot_is_hand(const plot *of, const match *played) {
    return of->widget.type == FARO_WIDGET_ZONE && of->seat == played->viewer && of->count > 0 &&
           (of->widget.style == FARO_AS_FAN ||
            strcmp(faro_name(played->content, FARO_ZONE, of->widget.id), "hand") == 0);
}

faro_ui_rect plan_hand_area(const plan *in, const match *played) {
    faro_ui_rect area = {0};
    FOR_EACH (const plot, each, in->plots, in->count) {
        if (!plot_is_hand(each, played)) {
            continue;
        }
        faro_ui_rect more = each->rect;
        area = area.width > 0 ? area : more;
        float right = fmaxf(area.x + area.width, more.x + more.width);
        float bottom = fmaxf(area.y + area.height, more.y + more.height);
        area.x = fminf(area.x, more.x);
        area.y = fminf(area.y, more.y);
        area.width = right - area.x;
        area.height = bottom - area.y;
    }
    return area;
}

faro_value plot_button_value(const plan *in, const plot *button) {
    faro_value apart = button->widget.pick_count > 0 ? button - in->plots + 1 : 0;
    return apart << 32 | button->widget.id;
}

const plot *plan_find_button(const plan *in, faro_value value) {
    FOR_EACH (const plot, each, in->plots, in->count) {
        if (each->widget.type == FARO_WIDGET_BUTTON && plot_button_value(in, each) == value) {
            return each;
        }
    }
    return NULL;
}

bool plot_begins(const plot *button, const faro_move *move) {
    const faro_widget *widget = &button->widget;
    return widget->type == FARO_WIDGET_BUTTON && widget->id == move->id &&
           memcmp(widget->picks, move->picks, (size_t)widget->pick_count * sizeof *move->picks) ==
               0;
}

const char *plot_title(const plot *of, const match *played) {
    return of->title[0] != '\0' ? of->title : faro_widget_title(played->content, &of->widget);
}

/* ---- From a layout ---- */

/* One of `count` like parts, side by side or one above another, whichever keeps them squarer. Text
 * and buttons want to be wide. */
static faro_ui_rect part_of(faro_ui_rect whole, int index, int count, bool is_of_cards) {
    bool across = whole.width > whole.height * (is_of_cards ? 1.0F : 2.5F);
    float *start = across ? &whole.x : &whole.y;
    float *length = across ? &whole.width : &whole.height;
    float step = (*length + GAP) / (float)count;
    *start += step * (float)index;
    *length = fmaxf(step - GAP, 1);
    return whole;
}

static bool is_offered(const match *played, faro_id scene, faro_id move) {
    faro_id each = 0;
    for (int i = 0; (each = faro_scene_move(played->content, scene, i)) != 0 && each != move;) {
        i++;
    }
    return each != 0;
}

static void add_if_shown(plan *to, const match *played, const faro_widget *widget, int seat) {
    faro_text text;
    faro_entity target = seat == FARO_NO_SEAT ? 0 : faro_game_player(played->game, seat);
    if (!faro_widget_read(played->game, widget, played->viewer, target, &text)) {
        return;
    }
    faro_area area = widget->area;
    faro_ui_rect rect = {(float)area.x, (float)area.y, (float)area.width, (float)area.height};
    plot *added = plan_add(to, played, *widget, seat, rect);
    if (added != NULL) {
        added->source = widget;
        description_in_words(played, &text, added->text, sizeof added->text);
    }
}

static void add_widget(plan *to, const match *played, faro_widget_seats of,
                       const faro_widget *widget) {
    if (of == FARO_OF_GAME) {
        add_if_shown(to, played, widget, FARO_NO_SEAT);
        return;
    }
    int seats = faro_game_seat_count(played->game);
    for (int i = of == FARO_OF_OPPONENTS; i < (of == FARO_OF_VIEWER ? 1 : seats); i++) {
        add_if_shown(to, played, widget, (played->viewer + i) % seats);
    }
}

/* The widgets of one seat stay together in a place, and the seats go in the order of their turns.
 */
static int turn_of(const plot *of, const match *played) {
    int seats = faro_game_seat_count(played->game);
    return of->seat == FARO_NO_SEAT ? 0 : (of->seat - played->viewer + seats) % seats;
}

static void share_places(plan *in, const match *played) {
    for (int i = 0; i < in->count; i++) {
        plot *each = &in->plots[i];
        int before = 0;
        int count = 0;
        bool is_of_cards = false;
        for (int j = 0; j < in->count; j++) {
            bool shares = in->plots[j].widget.place == each->widget.place;
            count += shares;
            int later = turn_of(each, played) - turn_of(&in->plots[j], played);
            before += shares && (later > 0 || (later == 0 && j < i));
            is_of_cards |= shares && in->plots[j].widget.type == FARO_WIDGET_ZONE;
        }
        each->rect = part_of(each->rect, before, count, is_of_cards);
    }
}

/* Nothing shows through it, so another in the same area would be hidden. */
static bool is_solid(const faro_widget *widget) {
    return widget->type != FARO_WIDGET_TEXT && widget->type != FARO_WIDGET_IMAGE &&
           widget->type != FARO_WIDGET_BLANK &&
           (widget->type != FARO_WIDGET_STAT || widget->style != FARO_AS_FIGURE);
}

/* An area with no name is a place for this widget's seats, and for other solid widgets there. */
static int place_of(const plan *in, const match *played, const faro_widget *widget, int index) {
    for (int i = 0; is_solid(widget) && i < index; i++) {
        const faro_widget *other = faro_table_widget(played->content, in->layout, i);
        if (is_solid(other) && memcmp(&other->area, &widget->area, sizeof widget->area) == 0) {
            return other->place != 0 ? other->place : -1 - i;
        }
    }
    return -1 - index;
}

static bool has_plates(const plan *in, faro_widget_seats of) {
    FOR_EACH (const plot, each, in->plots, in->count) {
        if (each->widget.of == of &&
            (each->widget.type == FARO_WIDGET_NAME || each->widget.type == FARO_WIDGET_SEAT)) {
            return true;
        }
    }
    return false;
}

static bool needs_seat_name(const plan *in, const plot *of) {
    bool has_a_twin = false;
    FOR_EACH (const plot, each, in->plots, in->count) {
        has_a_twin |= each != of && each->source == of->source;
    }
    return has_a_twin && !has_plates(in, of->widget.of) &&
           (of->widget.type == FARO_WIDGET_ZONE || of->widget.type == FARO_WIDGET_STAT);
}

static void entitle(const plan *in, plot *of, const match *played) {
    const faro_widget *widget = &of->widget;
    const char *own = faro_widget_title(played->content, widget);
    if (widget->pick_count > 0) {
        words_append(of->title, sizeof of->title, "", own);
    } else if (needs_seat_name(in, of)) {
        words_append(of->title, sizeof of->title, "", seat_name(played, of->seat));
        words_append(of->title, sizeof of->title, ": ", own);
    }
    for (int i = 0; i < widget->pick_count; i++) {
        words_append(of->title, sizeof of->title, i == 0 ? " " : ", ", "");
        value_in_words(played, faro_parameter_get(played->content, FARO_MOVE, widget->id, i)->type,
                       widget->picks[i], of->title, sizeof of->title);
    }
}

static void add_layout(plan *to, const match *played) {
    const faro_widget *widget = NULL;
    for (int i = 0; (widget = faro_table_widget(played->content, to->layout, i)) != NULL; i++) {
        int first = to->count;
        if (widget->type != FARO_WIDGET_BUTTON || is_offered(played, to->scene, widget->id)) {
            add_widget(to, played, widget->of, widget);
        }
        for (int j = first; j < to->count && widget->place == 0; j++) {
            to->plots[j].widget.place = place_of(to, played, widget, i);
        }
    }
    FOR_EACH (plot, each, to->plots, to->count) {
        if (each->widget.title == NULL) {
            entitle(to, each, played);
        }
    }
    share_places(to, played);
}

/* ---- Buttons ---- */

static bool is_available(const plan *in, const match *played, const plot *button) {
    faro_decision decision = faro_game_decision(played->game);
    if (decision.seat != played->viewer || decision.is_choice) {
        return false;
    }
    int count = 0;
    const faro_move *moves = faro_game_moves(played->game, &count);
    for (int i = 0; i < count; i++) {
        if (plot_begins(button, &moves[i])) {
            return true;
        }
    }
    return faro_scene_move_is_command(played->content, in->scene, button->widget.id);
}

static int free_key(const plan *in, const char *keys) {
    for (int i = 0; i < in->count && *keys != '\0'; i++) {
        if (in->plots[i].widget.key == *keys) {
            return free_key(in, keys + 1);
        }
    }
    return *keys;
}

/* From the bottom of the panel up, so that the move that passes is always in one corner. */
static void add_buttons(plan *to, const match *played, faro_ui_rect panel) {
    faro_id moves[MAX_PLOTS];
    int count = 0;
    for (int passes = 0; passes < 2; passes++) {
        faro_id move = 0;
        for (int i = 0; (move = faro_scene_move(played->content, to->scene, i)) != 0; i++) {
            if (count < MAX_PLOTS && faro_move_get(played->content, move).pass == passes &&
                plan_find(to, FARO_WIDGET_BUTTON, move, 0) == NULL) {
                moves[count++] = move;
            }
        }
    }
    int most_rows = (int)fmaxf(1, (panel.height + GAP) / (LEAST_BUTTON_HEIGHT + GAP));
    int most_columns = (int)fmaxf(1, (panel.width + GAP) / (LEAST_BUTTON_WIDTH + GAP));
    int first = count > most_rows * most_columns ? count - most_rows * most_columns : 0;
    int columns = (int)fmaxf(1, ceilf((float)(count - first) / (float)most_rows));
    int rows = (count - first + columns - 1) / columns;
    float width = (panel.width + GAP) / (float)columns;
    float height = fminf(BUTTON_HEIGHT + GAP, (panel.height + GAP) / fmaxf(1, (float)rows));
    for (int i = first; i < count; i++) {
        int row = (count - 1 - i) / columns;
        faro_ui_rect rect = {
            panel.x + panel.width + GAP - width * (float)((count - 1 - i) % columns + 1),
            panel.y + panel.height + GAP - height * (float)(row + 1), width - GAP, height - GAP};
        bool passes = faro_move_get(played->content, moves[i]).pass;
        faro_widget button = {.type = FARO_WIDGET_BUTTON,
                              .id = moves[i],
                              .key = free_key(to, passes ? "e" : "123456789")};
        plan_add(to, played, button, played->viewer, rect);
    }
}

void plan_make(plan *made, const match *played, int watched) {
    made->count = 0;
    made->scene = faro_game_decision(played->game).scene;
    made->mover = faro_game_seat(played->game);
    made->layout = faro_table_of_scene(played->content, made->scene);
    made->is_automatic = faro_table_get(played->content, made->layout)->widget_count == 0;
    if (made->is_automatic) {
        automatic_plan_make(made, played, watched);
    } else {
        add_layout(made, played);
    }
    const plot *panel = plan_find(made, FARO_WIDGET_MOVES, 0, 0);
    if (panel != NULL) {
        add_buttons(made, played, panel->rect);
    }
    FOR_EACH (plot, each, made->plots, made->count) {
        each->is_available =
            each->widget.type == FARO_WIDGET_BUTTON && is_available(made, played, each);
    }
}
