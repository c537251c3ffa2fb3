/* faro reference */
#include <stdlib.h>
#include <string.h>

#include "faro/show.h"
#include "faro/table.h"
#include "invocation.h"

typedef struct entry {
    const faro_content *content;
    faro_category category;
    faro_id id;
} entry;

typedef struct section {
    faro_category category;
    const char *title;
    const char *introduction;
    /* A section with no columns gives each entry a heading, and a table of its parameters. */
    const char *columns;
    void (*add_detail)(text *page, entry item);
} section;

static const char *const type_names[] = {
    [FARO_TYPE_NONE] = "none",
    [FARO_TYPE_NUMBER] = "number",
    [FARO_TYPE_BOOLEAN] = "boolean",
    [FARO_TYPE_ENTITY] = "entity",
    [FARO_TYPE_DEFINITION] = "definition",
    [FARO_TYPE_WORD] = "word",
    [FARO_TYPE_ZONE] = "zone",
    [FARO_TYPE_STAT] = "stat",
    [FARO_TYPE_SCENE] = "scene",
};

/* A bar or a line break would end the cell. */
static void add_cell_text(text *page, const char *words) {
    for (; words && *words != '\0'; words++) {
        text_add(page, "%s%c", *words == '|' ? "\\" : "", *words == '\n' ? ' ' : *words);
    }
}

static void add_stat_type(text *page, entry item) {
    faro_stat_info info = faro_stat_get(item.content, item.id);
    int item_type = (int)info.type & ~FARO_TYPE_LIST;
    text_add(page, "%s%s", info.type & FARO_TYPE_LIST ? "list of " : "",
             item_type < COUNT_OF(type_names) ? type_names[item_type] : "");
    if (info.maximum != 0) {
        text_add(page, ", a bar up to `%s`", faro_name(item.content, FARO_STAT, info.maximum));
    }
    text_add(page, "%s", info.hidden ? ", hidden" : "");
}

static void add_zone_shape(text *page, entry item) {
    faro_zone_info info = faro_zone_get(item.content, item.id);
    if (info.rows > 0) {
        text_add(page, "%d by %d slots", info.rows, info.columns);
    } else {
        text_add(page, "a pile");
    }
    text_add(page, "%s%s", info.shared ? ", shared" : " for each seat",
             info.hidden ? ", hidden" : "");
}

static void add_declarations(text *page, entry item) {
    for (int i = 0;; i++) {
        const faro_parameter_info *parameter =
            faro_parameter_get(item.content, item.category, item.id, i);
        if (!parameter) {
            return;
        }
        text_add(page, "%s`", i > 0 ? ", " : "");
        add_cell_text(page, parameter->declaration);
        text_add(page, "`");
    }
}

static void add_colour(text *page, entry item) {
    text_add(page, "`#%08lx`", (unsigned long)faro_theme_colour(item.content, item.id));
}

static void add_places(text *page, entry item) {
    for (int place = 1; faro_table_place(item.content, item.id, place); place++) {
        text_add(page, "%s`", place > 1 ? "<br>" : "");
        add_cell_text(page, faro_table_place(item.content, item.id, place)->name);
        const char *about = faro_table_place(item.content, item.id, place)->description;
        text_add(page, "`%s", *about != '\0' ? ": " : "");
        add_cell_text(page, about);
    }
}

static const section sections[] = {
    {FARO_ACTION, "Actions",
     "A script is a list of actions. The first parameter is written under the action's own name.",
     NULL, NULL},
    {FARO_POINT, "Interception points",
     "An entity can change, redirect or cancel an action at these points, before it runs.",
     "name | description", NULL},
    {FARO_FUNCTION, "Functions", "Expressions call these. None changes the game.", NULL, NULL},
    {FARO_SIGNAL, "Signals", "Listeners hear these, and programs read them as events.",
     "name | fields | description", add_declarations},
    {FARO_STAT, "Stats", "Each instance has its own value of a stat.", "name | type | description",
     add_stat_type},
    {FARO_FIELD, "Fields", "A field is a script, formula or table that a definition gives.",
     "name | description", NULL},
    {FARO_ZONE, "Zones", "An entity is in one zone, or is attached to another entity.",
     "name | shape | description", add_zone_shape},
    {FARO_KIND, "Kinds", "Every definition is of one kind.", "name | description", NULL},
    {FARO_MOVE, "Moves", "What a scene or a choice can offer to a seat.",
     "name | picks | description", add_declarations},
    {FARO_INVARIANT, "Invariants", "Rule tests and `faro fuzz` check these after every move.",
     "name | description", NULL},
    {FARO_COLOUR, "Colours", "A theme changes these, and adds its own.",
     "name | colour | description", add_colour},
    {FARO_SOUND, "Sounds", "A theme gives these their files, and adds its own for cues.",
     "name | description", NULL},
    {FARO_MUSIC, "Music", "The scene chooses among these, and so can a cue.", "name | description",
     NULL},
    {FARO_ANIMATION, "Animations", "The action `animate` plays these.", "name | description", NULL},
    {FARO_ICON, "Icons", "The window's own pictures, which a theme can replace.",
     "name | description", NULL},
    {FARO_TABLE, "Tables",
     "A table lays out a scene in the window. Other packs can add widgets at its places.",
     "name | places | description", add_places},
};

static const char *full_name(entry item) {
    return faro_full_name(item.content, item.category, item.id);
}

static void add_row(text *page, const section *part, entry item) {
    text_add(page, "| `%s` | ", full_name(item));
    if (part->add_detail) {
        part->add_detail(page, item);
        text_add(page, " | ");
    }
    add_cell_text(page, faro_description(item.content, item.category, item.id));
    text_add(page, " |\n");
}

static const faro_parameter_info *get_parameter(entry item, bool result, int index) {
    if (result) {
        return item.category == FARO_ACTION ? faro_action_result_get(item.content, item.id, index)
                                            : NULL;
    }
    return faro_parameter_get(item.content, item.category, item.id, index);
}

static void add_parameter_table(text *page, entry item, bool results) {
    if (get_parameter(item, results, 0)) {
        text_add(page, "\n| %s | description |\n|---|---|\n", results ? "result" : "parameter");
    }
    for (int i = 0; get_parameter(item, results, i); i++) {
        const faro_parameter_info *parameter = get_parameter(item, results, i);
        text_add(page, "| `");
        add_cell_text(page, parameter->declaration);
        text_add(page, "` | ");
        add_cell_text(page, parameter->description);
        text_add(page, " |\n");
    }
}

static void add_article(text *page, entry item) {
    const char *description = faro_description(item.content, item.category, item.id);
    text_add(page, "\n### `%s`\n", full_name(item));
    if (description[0] != '\0') {
        text_add(page, "\n%s\n", description);
    }
    add_parameter_table(page, item, false);
    add_parameter_table(page, item, true);
}

static int pack_number(entry item) {
    const char *name = full_name(item);
    int number = 0;
    for (; number < faro_pack_count(item.content); number++) {
        const char *id = faro_pack_get(item.content, number)->id;
        if (strncmp(name, id, strlen(id)) == 0 && name[strlen(id)] == ':') {
            break;
        }
    }
    return number;
}

/* By pack, in load order, and then by name. */
static int compare_entries(const void *left, const void *right) {
    entry first = *(const entry *)left;
    entry second = *(const entry *)right;
    int order = pack_number(first) - pack_number(second);
    return order != 0 ? order : strcmp(full_name(first), full_name(second));
}

static void add_section(text *page, const faro_content *content, const section *part) {
    size_t count = (size_t)faro_count(content, part->category);
    entry *entries = resize_or_exit(NULL, count, sizeof *entries);
    for (size_t i = 0; i < count; i++) {
        entries[i] = (entry){content, part->category, (faro_id)i + 1};
    }
    qsort(entries, count, sizeof *entries, compare_entries);
    text_add(page, "\n## %s\n\n%s\n", part->title, part->introduction);
    if (part->columns && count > 0) {
        text_add(page, "\n| %s |\n|---|---|%s\n", part->columns, part->add_detail ? "---|" : "");
    }
    for (size_t i = 0; i < count; i++) {
        if (part->columns) {
            add_row(page, part, entries[i]);
        } else {
            add_article(page, entries[i]);
        }
    }
    free(entries);
}

static exit_status run_reference(invocation *call) {
    if (!load_content(call, false)) {
        return STATUS_FAILURE;
    }
    flush_report(call);
    text page = {0};
    text_add(&page,
             "# Reference: %s\n\n`faro reference` writes this page from the registry. Content may "
             "leave out the `pack:` of a name\nif it is the pack's own, or if only one of the "
             "packs that it requires has that name.\n",
             faro_pack_of_game(call->content)->title);
    for (int i = 0; i < COUNT_OF(sections); i++) {
        add_section(&page, call->content, &sections[i]);
    }
    print_and_free(&page);
    return STATUS_SUCCESS;
}

const command_info reference_command = {
    .name = "reference",
    .summary = "Print a Markdown reference of what content can use",
    .description = "Prints every action, interception point, function, signal, stat, field, "
                   "zone, kind and move that the loaded packs declare.",
    .example = "faro reference market > market.md",
    .run = run_reference,
};
