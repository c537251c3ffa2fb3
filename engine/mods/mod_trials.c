/* Loading a game with the mods that work. Where an error lies does not say whose fault it is: a
 * patch can break a definition in another pack's file. So the mods are put in a row, and the one at
 * fault is the one that the game cannot take when it loads with all those before it. */
#include <stdio.h>
#include <string.h>

#include "faro/language.h"
#include "loops/for_each.h"
#include "mods/mods.h"
#include "packs/pack_files.h"

enum { ERRORS_FOR_EACH_MOD = 20, NO_LENGTH = -1 };

typedef struct trials {
    faro_mods *mods;
    pack_workspace work;
    mod **row; /* each after those that it requires, or uses if they are there */
    int length;
    const char **paths;
} trials;

typedef struct trial {
    int length; /* of the part of the row that was tried */
    faro_content *content;
    faro_report *report;
} trial;

static bool is_in_the_running(const mod *each) {
    return each && each->info.on && each->info.state != FARO_MOD_LEFT_OUT;
}

static void leave_out(trials *all, mod *faulty, const char *problem);

static void leave_out_because(trials *all, mod *faulty, const char *problem) {
    report_error(all->work.report, (location){.file = faulty->info.path},
                 "the mod \"%s\" is left out: %s", faulty->info.id, problem);
    leave_out(all, faulty, problem);
}

static void leave_out_dependants(trials *all, const mod *needed, const char *fate) {
    FOR_EACH (mod, each, all->mods->items, all->mods->count) {
        if (is_in_the_running(each) &&
            node_get(node_get(each->manifest.root, "requires"), needed->info.id)) {
            leave_out_because(all, each,
                              workspace_format(&all->work, "it requires \"%s\", which is %s",
                                               needed->info.id, fate));
        }
    }
}

static void leave_out(trials *all, mod *faulty, const char *problem) {
    faulty->info.state = FARO_MOD_LEFT_OUT;
    faulty->info.problem = problem;
    leave_out_dependants(all, faulty, "left out");
}

static void leave_out_the_hopeless(trials *all) {
    FOR_EACH (mod, each, all->mods->items, all->mods->count) {
        if (!each->info.on) {
            leave_out_dependants(all, each, "off");
        } else if (each->other_game && is_in_the_running(each)) {
            leave_out_because(
                all, each,
                workspace_format(&all->work, "it is for the game \"%s\"", each->other_game));
        }
    }
}

/* ---- The row ---- */

static void line_up(trials *all, mod *next) {
    if (!is_in_the_running(next) || next->marked) {
        return;
    }
    next->marked = true;
    for (int i = 0; i < next->manifest.required.count; i++) {
        line_up(all, mods_find(all->mods, next->manifest.required.items[i].id));
    }
    for (int i = 0; i < next->manifest.optional.count; i++) {
        line_up(all, mods_find(all->mods, next->manifest.optional.items[i].id));
    }
    all->row[all->length++] = next;
}

/* Named mods go first, so that they stay if they clash with one of the list. */
static bool goes_before(const mod *left, const mod *right) {
    bool is_named = left->info.source == FARO_MOD_NAMED;
    if (is_named != (right->info.source == FARO_MOD_NAMED)) {
        return is_named;
    }
    return left->manifest.priority < right->manifest.priority;
}

static void form_row(trials *all) {
    faro_mods *mods = all->mods;
    mods_clear_marks(mods);
    mod *first = NULL;
    do {
        first = NULL;
        FOR_EACH (mod, each, mods->items, mods->count) {
            if (is_in_the_running(each) && !each->marked && (!first || goes_before(each, first))) {
                first = each;
            }
        }
        line_up(all, first);
    } while (first);
}

static void close_ranks(trials *all) {
    int length = all->length;
    all->length = 0;
    for (int i = 0; i < length; i++) {
        if (is_in_the_running(all->row[i])) {
            all->row[all->length++] = all->row[i];
        }
    }
}

/* ---- Trials ---- */

/* What the first mods require comes too, even from further on, so that a cycle shows as one. */
static trial try_first(trials *all, int length) {
    faro_load_options options = all->mods->load;
    options.mods = all->paths;
    options.mod_count = 0;
    mods_clear_marks(all->mods);
    for (int i = 0; i < length; i++) {
        mods_mark_required(all->mods, all->row[i]);
    }
    for (int i = 0; i < all->length; i++) {
        if (all->row[i]->marked) {
            all->paths[options.mod_count++] = all->row[i]->info.path;
        }
    }
    trial tried = {length, .report = report_create(all->mods->load.host)};
    if (tried.report) {
        tried.content = faro_content_load(&options, tried.report);
    }
    /* That is no mod's fault. */
    if (!tried.report || report_ran_out(tried.report)) {
        workspace_run_out(&all->work);
    }
    return tried;
}

static bool has_error_in(const faro_report *report, const mod *suspect) {
    for (int i = 0; i < faro_report_count(report); i++) {
        const faro_diagnostic *each = faro_report_get(report, i);
        if (each->severity == FARO_ERROR && path_below(suspect->info.path, each->file)) {
            return true;
        }
    }
    return false;
}

/* A length between one that loads and one that fails. The first mod with an error in its own files
 * is nearly always the one at fault, which two trials prove. */
static int next_length(const trials *all, int sound, const trial *failed) {
    for (int i = sound < 0 ? 0 : sound; i < failed->length; i++) {
        if (has_error_in(failed->report, all->row[i])) {
            return i + 1 < failed->length ? i + 1 : i;
        }
    }
    return sound + (failed->length - sound) / 2;
}

/* Shortens a failed trial until it is one longer than a length that loads, or has no mods. */
static void narrow(trials *all, int sound, trial *failed) {
    while (failed->length > sound + 1 && !all->work.out_of_memory) {
        trial tried = try_first(all, next_length(all, sound, failed));
        if (tried.content) {
            sound = tried.length;
            faro_content_destroy(tried.content);
            faro_report_destroy(tried.report);
        } else {
            faro_report_destroy(failed->report);
            *failed = tried;
        }
    }
}

static void blame_last(trials *all, const trial *failed) {
    mod *faulty = all->row[failed->length - 1];
    const char *problem = "";
    int told = 0;
    for (int i = 0; i < faro_report_count(failed->report) && told < ERRORS_FOR_EACH_MOD; i++) {
        const faro_diagnostic *each = faro_report_get(failed->report, i);
        if (each->severity == FARO_ERROR) {
            report_error(all->work.report, (location){each->file, each->line, each->column}, "%s",
                         each->message);
            problem = told++ ? problem : workspace_format(&all->work, "%s", each->text);
        }
    }
    int count = faro_report_error_count(failed->report);
    report_error(all->work.report, (location){.file = faulty->info.path},
                 "the mod \"%s\" is left out: the game has %d error%s with it", faulty->info.id,
                 count, count == 1 ? "" : "s");
    leave_out(all, faulty, problem);
    close_ranks(all);
}

static faro_content *load_what_works(trials *all) {
    int sound = NO_LENGTH;
    for (;;) {
        trial tried = try_first(all, all->length);
        if (!tried.content) {
            narrow(all, sound < tried.length ? sound : NO_LENGTH, &tried);
        }
        if (tried.content || tried.length == 0 || all->work.out_of_memory) {
            report_merge_sorted(all->work.report, tried.report);
            faro_report_destroy(tried.report);
            return tried.content;
        }
        blame_last(all, &tried);
        faro_report_destroy(tried.report);
        sound = tried.length - 1;
    }
}

static faro_content *load_working_mods(faro_mods *mods, faro_report *report) {
    for (int i = 0; i < mods->count; i++) {
        mods->items[i].info.state = FARO_MOD_NOT_LOADED;
        mods->items[i].info.problem = "";
    }
    arena_free(&mods->problems);
    trials all = {.mods = mods, .work = {.memory = &mods->problems, .report = report}};
    all.row = (mod **)workspace_allocate(&all.work, mods->count + 1, sizeof(mod *));
    all.paths = (const char **)workspace_allocate(&all.work, mods->count + 1, sizeof(char *));
    if (!all.row || !all.paths) {
        return NULL;
    }
    leave_out_the_hopeless(&all);
    form_row(&all);
    faro_content *content = load_what_works(&all);
    if (all.work.out_of_memory) {
        faro_content_destroy(content);
        return NULL;
    }
    for (int i = 0; content && i < all.length; i++) {
        all.row[i]->info.state = FARO_MOD_LOADED;
    }
    return content;
}

static void warn_of_missing_language(const faro_content *content, const char *wanted,
                                     faro_report *report) {
    char offered[200] = "en";
    for (int i = 0; faro_language_get(content, i); i++) {
        size_t used = strlen(offered);
        (void)snprintf(offered + used, sizeof offered - used, ", %s",
                       faro_language_get(content, i));
    }
    report_warning(
        report, (location){0},
        "no loaded pack has the language \"%s\"; the choice is %s. A translation's mod must be on",
        wanted, offered);
}

faro_content *faro_mods_load(faro_mods *mods, faro_report *report) {
    faro_content *content = load_working_mods(mods, report);
    if (content && mods->insists_on_language &&
        !faro_language_match(content, mods->load.language)) {
        warn_of_missing_language(content, mods->load.language, report);
    }
    return content;
}
