#include "sheet.h"

#include <stdlib.h>
#include <string.h>

enum { LABEL_COLUMN = 6, GAP = 2, WIDEST_LABEL = 26, NARROWEST_TEXT = 40, HANGING_COLUMN = 9 };

typedef struct columns {
    int price;
    int cost;
    int words;
    bool stacked; /* there is no room for columns, so each row's words go under its label */
} columns;

row *sheet_add(sheet *rows, int number) {
    rows->rows = resize_or_exit(rows->rows, (size_t)rows->count + 1, sizeof *rows->rows);
    rows->rows[rows->count] = (row){.number = number, .copies = 1};
    return &rows->rows[rows->count++];
}

void sheet_add_heading(sheet *rows, const char *words) {
    text_add(&sheet_add(rows, ROW_HEADING)->label, "%s", words);
}

static void free_row(row *line) {
    text_free(&line->label);
    text_free(&line->price);
    text_free(&line->cost);
    text_free(&line->words);
    text_free(&line->refusal);
}

static bool is_same(const text *left, const text *right) {
    return strcmp(text_string(left), text_string(right)) == 0;
}

bool sheet_merge_last(sheet *rows, int reach) {
    row *last = &rows->rows[rows->count - 1];
    for (int i = rows->count - 2; i >= 0 && i >= rows->count - 1 - reach; i--) {
        row *other = &rows->rows[i];
        if (is_same(&other->label, &last->label) && is_same(&other->cost, &last->cost) &&
            is_same(&other->words, &last->words)) {
            other->copies++;
            free_row(last);
            rows->count--;
            return true;
        }
    }
    return false;
}

static int compare_labels(const void *left, const void *right) {
    const row *first = left;
    const row *second = right;
    int order = strcmp(text_string(&first->label), text_string(&second->label));
    return order != 0 ? order : strcmp(text_string(&first->words), text_string(&second->words));
}

void sheet_sort(sheet *rows) {
    if (rows->count > 1) {
        qsort(rows->rows, (size_t)rows->count, sizeof *rows->rows, compare_labels);
    }
}

static int widen(int width, const text *cell) {
    int needed = cell->length > 0 ? string_width(text_string(cell)) + GAP : 0;
    return needed > width ? needed : width;
}

static bool is_long(const row *line) {
    return string_width(text_string(&line->label)) > WIDEST_LABEL;
}

static bool is_only_a_label(const row *line) {
    return line->price.length + line->cost.length + line->words.length == 0;
}

static columns measure(const sheet *rows, int page_width) {
    columns widths = {.price = GAP + 1};
    bool any_is_long = false;
    for (int i = 0; i < rows->count; i++) {
        const row *line = &rows->rows[i];
        if (!is_only_a_label(line)) {
            any_is_long |= is_long(line);
            widths.price = is_long(line) ? widths.price : widen(widths.price, &line->label);
            widths.cost = widen(widths.cost, &line->price);
            widths.words = widen(widths.words, &line->cost);
        }
    }
    columns at = {.price = LABEL_COLUMN + widths.price};
    at.cost = at.price + widths.cost;
    at.words = at.cost + widths.words;
    at.stacked = page_width - at.words < NARROWEST_TEXT || (any_is_long && widths.words == 0);
    return at;
}

static void add_cell(text *page, const text *cell, int column) {
    if (cell->length > 0) {
        text_pad(page, column);
        text_add(page, "%s", text_string(cell));
    }
}

/* The price and the cost keep their columns where they can. */
static void add_stacked_row(text *page, const viewpoint *view, const row *line, columns at) {
    const text *cells[] = {&line->price, &line->cost, &line->refusal};
    const int starts[] = {at.price, at.cost, at.words};
    text first = {0};
    text_add(&first, "%s", text_string(&line->label));
    for (int i = 0; i < COUNT_OF(cells); i++) {
        if (cells[i]->length > 0) {
            text_add(&first, " ");
            add_cell(&first, cells[i], starts[i] - LABEL_COLUMN);
        }
    }
    add_lines(page, view, text_string(&first));
    text_free(&first);
    if (line->words.length > 0) {
        text_pad(page, HANGING_COLUMN);
        add_lines(page, view, text_string(&line->words));
    }
}

static void add_row(text *page, const viewpoint *view, const row *line, columns at) {
    if (line->number > 0) {
        text_add(page, "%4d", line->number);
    } else if (line->number == ROW_BARRED) {
        text_add(page, "%4s", "-");
    }
    text_pad(page, LABEL_COLUMN);
    if (at.stacked || is_only_a_label(line)) {
        add_stacked_row(page, view, line, at);
        return;
    }
    text_add_wrapped(page, text_string(&line->label), view->width);
    text_add(page, "%s", is_long(line) ? "\n" : "");
    add_cell(page, &line->price, at.price);
    add_cell(page, &line->cost, at.cost);
    text words = {0};
    text_add(&words, "%s%s%s", text_string(&line->words),
             line->words.length > 0 && line->refusal.length > 0 ? "\n" : "",
             text_string(&line->refusal));
    text_pad(page, words.length > 0 ? at.words : 0);
    add_lines(page, view, text_string(&words));
    text_free(&words);
}

void add_sheet(text *page, const viewpoint *view, sheet *rows) {
    for (int i = 0; i < rows->count; i++) {
        if (rows->rows[i].copies > 1) {
            text_add(&rows->rows[i].label, " x%d", rows->rows[i].copies);
        }
    }
    columns at = measure(rows, view->width);
    for (int i = 0; i < rows->count; i++) {
        row *line = &rows->rows[i];
        if (line->number == ROW_HEADING) {
            add_blank_line(page);
            add_paragraph(page, view, "", text_string(&line->label));
        } else {
            add_row(page, view, line, at);
        }
        free_row(line);
    }
    free(rows->rows);
    *rows = (sheet){0};
}

void add_blank_line(text *page) {
    if (page->length < 2 || strcmp(page->bytes + page->length - 2, "\n\n") != 0) {
        text_add(page, "\n");
    }
}

void add_lines(text *page, const viewpoint *view, const char *words) {
    const char *line_start = strrchr(text_string(page), '\n');
    int indent = string_width(line_start ? line_start + 1 : text_string(page));
    text part = {0};
    do {
        size_t length = strcspn(words, "\n");
        text_clear(&part);
        text_add(&part, "%.*s", (int)length, words);
        text_pad(page, length > 0 ? indent : 0);
        text_add_wrapped(page, text_string(&part), view->width);
        text_add(page, "\n");
        words += length + (words[length] != '\0');
    } while (*words != '\0');
    text_free(&part);
}

void add_paragraph(text *page, const viewpoint *view, const char *lead, const char *words) {
    if (words[0] != '\0') {
        text_add(page, "  %s", lead);
        add_lines(page, view, words);
    }
}

void add_rule(text *page, const viewpoint *view, const char *title) {
    text_add(page, "\n-- %s ", title);
    for (int column = string_width(title) + 4; column < view->width; column++) {
        text_add(page, "-");
    }
    text_add(page, "\n");
}
