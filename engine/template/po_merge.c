#include "template/po_merge.h"

#include <stdlib.h>
#include <string.h>

#include "loops/for_each.h"

/* Likeness is in hundredths. The limit on guesses keeps a file of another game from taking long. */
enum { LEAST_LIKENESS = 70, SAME_CONTEXT_BONUS = 50, MAX_GUESSES = 20000000 };

typedef struct former_entry {
    po_entry entry;
    int order;
    bool is_taken;
} former_entry;

typedef struct merger {
    compiler *build;
    former_entry *former; /* sorted, with one that is not obsolete before its obsolete twins */
    int count;
    vector spare; /* of former_entry *: translations whose source is gone */
    int form_count;
    int guesses_left;
} merger;

static int compare_former(const void *left, const void *right) {
    const former_entry *first = left;
    const former_entry *second = right;
    int order = compare_message_keys(first, second);
    order = order ? order : first->entry.is_obsolete - second->entry.is_obsolete;
    return order ? order : first->order - second->order;
}

static int compare_orders(const void *left, const void *right) {
    return ((const former_entry *)left)->order - ((const former_entry *)right)->order;
}

static bool has_forms(const po_entry *message) {
    bool found = false;
    for (int i = 0; i < message->form_count; i++) {
        found |= *message->forms[i] != '\0';
    }
    return found;
}

static former_entry *find_former(const merger *work, const po_entry *wanted) {
    former_entry *found =
        bsearch(wanted, work->former, (size_t)work->count, sizeof *found, compare_message_keys);
    while (found && found > work->former && !compare_message_keys(found - 1, wanted)) {
        found--;
    }
    return found;
}

/* By how much of both is a common beginning and end, which is what one edit leaves. */
static int likeness(const po_entry *left, const po_entry *right) {
    const char *one = left->key.source;
    const char *other = right->key.source;
    size_t one_length = strlen(one);
    size_t other_length = strlen(other);
    size_t shorter = one_length < other_length ? one_length : other_length;
    size_t common = 0;
    while (common < shorter && one[common] == other[common]) {
        common++;
    }
    for (size_t back = 1; common < shorter && one[one_length - back] == other[other_length - back];
         back++) {
        common++;
    }
    bool shares_owner =
        strchr(left->key.context, ':') && !strcmp(left->key.context, right->key.context);
    return (int)(200 * common / (one_length + other_length + 1)) +
           (shares_owner ? SAME_CONTEXT_BONUS : 0);
}

static former_entry *guess_former(merger *work, const po_entry *wanted) {
    former_entry *best = NULL;
    int most = LEAST_LIKENESS - 1;
    for (int i = 0; i < work->spare.count && work->guesses_left > 0; i++, work->guesses_left--) {
        former_entry *each = ITEMS(work->spare, former_entry *)[i];
        int alike = each->is_taken ? 0 : likeness(wanted, &each->entry);
        best = alike > most ? each : best;
        most = alike > most ? alike : most;
    }
    return best;
}

/* gettext refuses an obsolete twin of an entry, so forms that have no place become a comment. */
static void keep_as_comments(compiler *build, po_entry *to, const po_entry *from, int first) {
    for (int i = first; i < from->form_count; i++) {
        char *line = scratch_format(build, "%s", from->forms[i]);
        for (char *line_break = line; (line_break = strchr(line_break, '\n'));) {
            *line_break = ' ';
        }
        if (*line) {
            to->comments =
                scratch_format(build, "%s# %s\n", to->comments ? to->comments : "", line);
        }
    }
}

static void inherit(merger *work, po_entry *to, former_entry *former) {
    const po_entry *from = &former->entry;
    bool is_same = !compare_message_keys(to, from) && !to->plural == !from->plural &&
                   (!to->plural || !strcmp(to->plural, from->plural));
    former->is_taken = true;
    to->comments = from->comments;
    if (to->plural && from->plural && from->form_count > to->form_count) {
        to->form_count = has_forms(from) ? from->form_count : to->form_count;
    }
    for (int i = 0; i < to->form_count; i++) {
        to->forms[i] = i < from->form_count ? from->forms[i] : "";
    }
    keep_as_comments(work->build, to, from, to->form_count);
    to->is_fuzzy = has_forms(to) && (from->is_fuzzy || !is_same);
    to->flags = is_same && !to->flags ? from->flags : to->flags;
    if (to->is_fuzzy) {
        to->previous =
            from->previous || is_same ? from->previous : po_format_previous(work->build, from);
    }
}

static void inherit_by_key(merger *work, po_entry *to) {
    to->form_count = to->plural ? work->form_count : 1;
    for (int i = 0; i < to->form_count; i++) {
        to->forms[i] = "";
    }
    former_entry *found = find_former(work, to);
    if (!found) {
        return;
    }
    inherit(work, to, found);
    while (++found < work->former + work->count && !compare_message_keys(found, to)) {
        found->is_taken = true;
        keep_as_comments(work->build, to, &found->entry, 0);
    }
}

void po_merge(compiler *build, po_file *file, vector template, int form_count) {
    merger work = {.build = build,
                   .former =
                       scratch(build, (size_t)(file->entries.count + 1) * sizeof(former_entry)),
                   .count = file->entries.count,
                   .form_count = form_count,
                   .guesses_left = MAX_GUESSES};
    for (int i = 0; i < work.count; i++) {
        work.former[i] = (former_entry){ITEMS(file->entries, po_entry)[i], i};
    }
    qsort(work.former, (size_t)work.count, sizeof *work.former, compare_former);
    po_entry *entries = template.items;
    for (int i = 0; i < template.count; i++) {
        inherit_by_key(&work, &entries[i]);
    }
    FOR_EACH (former_entry, each, work.former, work.count) {
        if (!each->is_taken && !each->entry.is_obsolete && has_forms(&each->entry)) {
            *PUSH(build, &work.spare, former_entry *) = each;
        }
    }
    for (int i = 0; i < template.count; i++) {
        former_entry *like =
            find_former(&work, &entries[i]) ? NULL : guess_former(&work, &entries[i]);
        if (like) {
            inherit(&work, &entries[i], like);
        }
    }
    /* A guess may be wrong, so what it was taken from stays too. */
    for (int i = 0; i < work.spare.count; i++) {
        ITEMS(work.spare, former_entry *)[i]->is_taken = false;
    }
    qsort(work.former, (size_t)work.count, sizeof *work.former, compare_orders);
    FOR_EACH (former_entry, each, work.former, work.count) {
        if (!each->is_taken && (has_forms(&each->entry) || each->entry.comments)) {
            each->entry.is_obsolete = true;
            *PUSH(build, &template, po_entry) = each->entry;
        }
    }
    file->entries = template;
}
