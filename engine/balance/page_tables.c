#include "balance/page_tables.h"

#include <string.h>

#include "balance/charts.h"

enum { MAX_COLUMNS = 12, SHORT_HEADING = 10 };

static bool is_shown(row_set rows, const page_column *of) {
    bool has_any = false;
    for (int i = 0; i < rows.indices.count; i++) {
        has_any |= *text_in(row_at(rows, i), of->name) != '\0';
    }
    return has_any && of->heading;
}

/* A short heading stands over the numbers, and not over their intervals. */
static const char *class_of_heading(markup *page, row_set rows, const page_column *of) {
    for (int i = 0; of->form != AS_TEXT && i < rows.indices.count; i++) {
        if (estimate_in(page, row_at(rows, i), of->name).count > 1) {
            return strlen(of->heading) <= SHORT_HEADING ? "number short" : "number";
        }
    }
    return of->form != AS_TEXT ? "number" : "text";
}

static void add_text_cell(markup *page, data_row row, const page_column *of) {
    const char *text = text_in(row, of->name);
    markup_add(page, "<td class=\"%s\"", of->name);
    if (of->tooltip) {
        markup_add(page, " title=\"%s\"", escaped_in(page, row, of->tooltip));
    }
    markup_add(page, "><bdi>%s</bdi></td>", escaped(page, *text || !of->blank ? text : of->blank));
}

static void add_number_cell(markup *page, data_row row, const page_column *of, axis along) {
    estimate shown = estimate_in(page, row, of->name);
    markup_add(page, "<td class=\"number\" data-sort=\"%s\">%s", text_in(row, of->name),
               shown.count ? figure(page, shown.value, of->form) : "");
    if (shown.count > 1) {
        markup_add(page, " <small>%s to %s</small>", figure(page, shown.low, of->form),
                   figure(page, shown.high, of->form));
    }
    markup_add(page, "</td>%s", of->is_plotted ? "<td class=\"plot\">" : "");
    if (of->is_plotted && shown.count) {
        chart_interval(page, along, shown, tone_of(row));
    }
    markup_add(page, "%s", of->is_plotted ? "</td>" : "");
}

void page_table(markup *page, row_set rows, const page_column *columns) {
    const page_column *shown[MAX_COLUMNS];
    axis axes[MAX_COLUMNS] = {{0}};
    int count = 0;
    markup_add(page, "<div class=\"table\"><table><thead><tr>");
    for (const page_column *each = columns; each->name && count < MAX_COLUMNS; each++) {
        if (!is_shown(rows, each)) {
            continue;
        }
        markup_add(page, "<th scope=\"col\" class=\"%s\">%s</th>",
                   class_of_heading(page, rows, each), escaped(page, each->heading));
        if (each->is_plotted) {
            axes[count] = axis_of_column(page, rows, each->name, each->form);
            markup_add(page, "<td class=\"plot\">");
            chart_ticks(page, axes[count]);
            markup_add(page, "</td>");
        }
        shown[count++] = each;
    }
    markup_add(page, "</tr></thead><tbody>\n");
    for (int i = 0; i < rows.indices.count; i++) {
        data_row row = row_at(rows, i);
        markup_add(page, "<tr class=\"%s\">", tone_of(row));
        for (int at = 0; at < count; at++) {
            if (shown[at]->form == AS_TEXT) {
                add_text_cell(page, row, shown[at]);
            } else {
                add_number_cell(page, row, shown[at], axes[at]);
            }
        }
        markup_add(page, "</tr>\n");
    }
    markup_add(page, "</tbody></table></div>\n");
}
