#include "balance/charts.h"

#include <math.h>

/* In the units of a chart's view box. */
enum {
    WIDTH = 1000,
    NARROW_WIDTH = 500,
    HEIGHT = 300,
    LEFT = 70,
    RIGHT = 20,
    TOP = 26,
    FLOOR = HEIGHT - 46,
    CELL_WIDTH = 240,
    CELL_MARGIN = 22,
    CELL_HEIGHT = 18
};

enum { MOST_TICKS = 12, MOST_LABELS = 20, NAMED_OUTLIERS = 4, LINE_HEIGHT = 14 };

static axis axis_over(double low, double high, int ticks, notation form) {
    double rough = (high > low ? high - low : 1) / ticks;
    double power = pow(10, floor(log10(rough)));
    double share = rough / power;
    double step = power * (share <= 1 ? 1 : share <= 2 ? 2 : share <= 5 ? 5 : 10);
    axis made = {floor(low / step) * step, ceil(high / step) * step, step, form};
    made.high = made.high > made.low ? made.high : made.low + step;
    return made;
}

/* A row of few games has a vast interval, which is cut off lest it squeeze the rest. */
static void widen(markup *page, row_set rows, const char *column_name, double range[2]) {
    int count = rows.indices.count;
    double *widths = store_allocate(page->store, (size_t)count + 1, sizeof *widths);
    for (int i = 0; widths && i < count; i++) {
        estimate each = estimate_in(page, row_at(rows, i), column_name);
        widths[i] = each.high - each.low;
    }
    double leeway = widths ? 2 * median_of(widths, count) : 0;
    for (int i = 0; i < count; i++) {
        estimate each = estimate_in(page, row_at(rows, i), column_name);
        range[0] = fmin(range[0], fmax(each.low, each.value - leeway));
        range[1] = fmax(range[1], fmin(each.high, each.value + leeway));
    }
}

axis axis_of_column(markup *page, row_set rows, const char *column_name, notation form) {
    double range[2] = {0, 0};
    widen(page, rows, column_name, range);
    return axis_over(range[0], range[1], 4, form);
}

static int position(axis along, double value, int from, int to) {
    double share = fmax(0, fmin(1, (value - along.low) / (along.high - along.low)));
    return from + (int)lround(share * (to - from));
}

static int tick_count(axis along) {
    return (int)fmin(MOST_TICKS, round((along.high - along.low) / along.step)) + 1;
}

static const char *tick_label(markup *page, axis along, double value) {
    bool is_share = along.form == AS_PERCENT || along.form == AS_POINTS;
    return store_format(page->store, "%s%s", figure(page, value * (is_share ? 100 : 1), AS_TICK),
                        along.form == AS_PERCENT ? "%" : "");
}

/* ---- In tables ---- */

static int cell_x(axis along, double value) {
    return position(along, value, CELL_MARGIN, CELL_WIDTH - CELL_MARGIN);
}

static void open_cell(markup *page, const char *tone) {
    markup_add(page, "<svg class=\"cell %s\" viewBox=\"0 0 %d %d\" aria-hidden=\"true\">", tone,
               CELL_WIDTH, CELL_HEIGHT);
}

void chart_ticks(markup *page, axis along) {
    open_cell(page, "");
    for (int i = 0; i < tick_count(along); i++) {
        double value = along.low + i * along.step;
        markup_add(page, "<text x=\"%d\" y=\"14\">%s</text>", cell_x(along, value),
                   tick_label(page, along, value));
    }
    markup_add(page, "</svg>");
}

void chart_interval(markup *page, axis along, estimate shown, const char *tone) {
    open_cell(page, tone);
    markup_add(page,
               "<path class=\"grid\" d=\"M%d 9H%d\"/><path class=\"zero\" d=\"M%d 0v18\"/>"
               "<path class=\"range\" d=\"M%d 9H%d\"/><circle cx=\"%d\" cy=\"9\" r=\"4\"/></svg>",
               CELL_MARGIN, CELL_WIDTH - CELL_MARGIN, cell_x(along, 0), cell_x(along, shown.low),
               cell_x(along, shown.high), cell_x(along, shown.value));
}

const char *tone_of(data_row row) {
    static const char *const TONES[][3] = {{"outlier", "strong", "strong"},
                                           {"outlier", "weak", "weak"},
                                           {"verdict", "unclear", "faint"},
                                           {"verdict", "no effect", "faint"},
                                           {"verdict", "same", "faint"}};
    for (int i = 0; i < COUNT_OF(TONES); i++) {
        if (text_is(row, TONES[i][0], TONES[i][1])) {
            return TONES[i][2];
        }
    }
    return "";
}

/* ---- Whole charts ---- */

static int chart_y(axis up, double value) {
    return position(up, value, FLOOR, TOP);
}

/* `titles` are of what goes across and of what goes up. */
static void open_chart(markup *page, int width, axis up, const char *const titles[2]) {
    const char *across = escaped(page, titles[0]);
    const char *upward = escaped(page, titles[1]);
    markup_add(page,
               "<svg class=\"chart\" viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s by %s\">"
               "<text class=\"title start\" x=\"0\" y=\"12\">%s</text>"
               "<text class=\"title\" x=\"%d\" y=\"%d\">%s</text>",
               width, HEIGHT, upward, across, upward, (LEFT + width - RIGHT) / 2, HEIGHT - 6,
               across);
    for (int i = 0; i < tick_count(up); i++) {
        double value = up.low + i * up.step;
        markup_add(page,
                   "<path class=\"%s\" d=\"M%d %dH%d\"/><text class=\"end\" x=\"%d\" y=\"%d\">%s"
                   "</text>",
                   fabs(value) < up.step / 2 ? "zero" : "grid", LEFT, chart_y(up, value),
                   width - RIGHT, LEFT - 8, chart_y(up, value) + 4, tick_label(page, up, value));
    }
}

static void label_across(markup *page, int x, const char *label) {
    markup_add(page, "<text x=\"%d\" y=\"%d\">%s</text>", x, FLOOR + 18, label);
}

static int column_x(int index, int count) {
    return LEFT + (2 * index + 1) * (WIDTH - LEFT - RIGHT) / (2 * count);
}

static void add_bar(markup *page, const char *tone, int x, int width, int top, int bottom) {
    markup_add(page, "<rect class=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>", tone,
               x - width / 2, top, width, bottom - top);
}

void chart_endings(markup *page, row_set rows, const char *stage, bool shows_wins) {
    int count = rows.indices.count;
    axis up = axis_of_column(page, all_rows(page, rows.table), "share", AS_PERCENT);
    open_chart(page, WIDTH, up, (const char *const[]){stage, "Share of games"});
    for (int i = 0; i < count; i++) {
        data_row row = row_at(rows, i);
        double games = number_in(row, "games");
        double share = number_in(row, "share");
        double won = shows_wins && games > 0 ? share * number_in(row, "won") / games : 0;
        int width = (int)fmin(60, 0.8 * (WIDTH - LEFT - RIGHT) / count);
        const char *from = figure(page, number_in(row, "from"), AS_WHOLE);
        bool is_range = number_in(row, "to") > number_in(row, "from");
        markup_add(page, "<g><title>%s%s%s: %s games, %s</title>", from, is_range ? " to " : "",
                   is_range ? figure(page, number_in(row, "to"), AS_WHOLE) : "",
                   figure(page, games, AS_WHOLE), figure(page, share, AS_PERCENT));
        add_bar(page, shows_wins ? "lost" : "won", column_x(i, count), width,
                chart_y(up, share - won), FLOOR);
        add_bar(page, "won", column_x(i, count), width, chart_y(up, share),
                chart_y(up, share - won));
        markup_add(page, "</g>");
        if (i % ((count - 1) / MOST_LABELS + 1) == 0) {
            label_across(page, column_x(i, count), from);
        }
    }
    markup_add(page, "</svg>\n");
}

/* From one end of the rows inward, each name beside its dot, or as near as the last name allows. */
static void name_outliers(markup *page, row_set rows, axis up, const char *sort, int inward) {
    int count = rows.indices.count;
    int y = inward > 0 ? 0 : HEIGHT;
    for (int i = 0; i < count && i < NAMED_OUTLIERS; i++) {
        int index = inward > 0 ? i : count - 1 - i;
        data_row row = row_at(rows, index);
        if (text_is(row, "outlier", sort)) {
            int beside = chart_y(up, number_in(row, "worth")) + 4;
            y = (beside - y) * inward > LINE_HEIGHT ? beside : y + inward * LINE_HEIGHT;
            markup_add(page, "<text class=\"name %s %s\" x=\"%d\" y=\"%d\">%s</text>", sort,
                       inward > 0 ? "start" : "end", column_x(index, count) + inward * 10, y,
                       escaped_in(page, row, "title"));
        }
    }
}

void chart_worth(markup *page, row_set rows, data_row of_study, const char *score) {
    int count = rows.indices.count;
    double range[2] = {0, 0};
    widen(page, rows, "worth", range);
    axis up = axis_over(range[0], range[1], 6, AS_CHANGE);
    open_chart(page, WIDTH, up,
               (const char *const[]){"From the best to the worst",
                                     store_format(page->store, "Worth: %s", score)});
    if (datum_at(of_study, "median").type) {
        add_bar(page, "usual", (LEFT + WIDTH - RIGHT) / 2, WIDTH - LEFT - RIGHT,
                chart_y(up, number_in(of_study, "usual_high")) - 1,
                chart_y(up, number_in(of_study, "usual_low")) + 1);
    }
    for (int i = 0; i < count; i++) {
        data_row row = row_at(rows, i);
        estimate worth = estimate_in(page, row, "worth");
        if (worth.count) {
            markup_add(
                page,
                "<g class=\"%s\"><title>%s: %s</title><path class=\"range\" d=\"M%d %dV%d\"/>"
                "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"/></g>",
                tone_of(row), escaped_in(page, row, "title"), figure(page, worth.value, AS_CHANGE),
                column_x(i, count), chart_y(up, worth.low), chart_y(up, worth.high),
                column_x(i, count), chart_y(up, worth.value),
                count > 150  ? 2
                : count > 60 ? 3
                             : 4);
        }
    }
    name_outliers(page, rows, up, "strong", 1);
    name_outliers(page, rows, up, "weak", -1);
    markup_add(page, "</svg>\n");
}

typedef struct plot {
    markup *page;
    row_set rows;
    const char *column_name;
    axis across;
    axis up;
} plot;

static int plot_x(const plot *on, double value) {
    return position(on->across, value, LEFT + RIGHT, NARROW_WIDTH - 2 * RIGHT);
}

/* `end` is -1 for the intervals' low ends, which run backwards, 1 for the high, and 0 for values.
 */
static void add_points(const plot *on, int end) {
    int count = on->rows.indices.count;
    for (int i = 0; i < count; i++) {
        data_row row = row_at(on->rows, end < 0 ? count - 1 - i : i);
        estimate each = estimate_in(on->page, row, on->column_name);
        if (each.count) {
            markup_add(on->page, "%d,%d ", plot_x(on, number_in(row, "swept")),
                       chart_y(on->up, end < 0   ? each.low
                                       : end > 0 ? each.high
                                                 : each.value));
        }
    }
}

void chart_sweep(markup *page, row_set rows, data_row plain, const char *column_name, notation form,
                 const char *const titles[2]) {
    double usual = number_in(plain, column_name);
    double range[2] = {usual, usual};
    double swept[2] = {INFINITY, -INFINITY};
    widen(page, rows, column_name, range);
    widen(page, rows, "swept", swept);
    plot on = {page, rows, column_name, axis_over(swept[0], swept[1], 8, AS_TICK),
               axis_over(range[0], range[1], 5, form)};
    open_chart(page, NARROW_WIDTH, on.up, titles);
    for (int i = 0; i < tick_count(on.across); i++) {
        double value = on.across.low + i * on.across.step;
        label_across(page, plot_x(&on, value), figure(page, value, AS_TICK));
    }
    markup_add(page, "<path class=\"plain\" d=\"M%d %dH%d\"/><polygon class=\"band\" points=\"",
               LEFT, chart_y(on.up, usual), NARROW_WIDTH - RIGHT);
    add_points(&on, 1);
    add_points(&on, -1);
    markup_add(page, "\"/><polyline class=\"line\" points=\"");
    add_points(&on, 0);
    markup_add(page, "\"/>");
    for (int i = 0; i < rows.indices.count; i++) {
        data_row row = row_at(rows, i);
        if (datum_at(row, column_name).type) {
            markup_add(page, "<circle cx=\"%d\" cy=\"%d\" r=\"4\"><title>%s: %s</title></circle>",
                       plot_x(&on, number_in(row, "swept")),
                       chart_y(on.up, number_in(row, column_name)), text_in(row, "swept"),
                       figure(page, number_in(row, column_name), form));
        }
    }
    markup_add(page, "</svg>\n");
}
