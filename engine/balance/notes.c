/* What a report is of, and what it leaves out. */
#include <inttypes.h>
#include <string.h>

#include "balance/results.h"

enum { NAMED_THINGS = 40 };

static void add_item(lab *work, stored_list *letters, const char *text) {
    store_add_text(&work->store, letters, letters->count ? ", " : "");
    store_add_text(&work->store, letters, text);
}

static void add_about(lab *work, data_table *to) {
    const version *plain = work->versions;
    const faro_balance_sweep *sweep = work->options->sweep;
    stored_list bots = {0};
    for (int seat = 0; seat < work->seat_count; seat++) {
        add_item(work, &bots, work->bots[seat]);
    }
    stored_list options = {0};
    for (int i = 0; i < work->fixed.count; i++) {
        const faro_option *each = &LIST(work->fixed, faro_option)[i];
        add_item(work, &options, store_format(&work->store, "%s=%s", each->name, each->value));
    }
    put_text(to, faro_pack_of_game(plain->content)->id);
    put_text(to, faro_pack_of_game(plain->content)->title);
    put_text(to, faro_full_name(plain->content, FARO_SCENARIO, plain->scenario));
    put_whole(to, work->seat_count);
    put_text(to, store_end_text(&work->store, &bots));
    put_text(to, store_format(&work->store, "%" PRIu64, work->options->seed));
    put_text(to, store_end_text(&work->store, &options));
    put_text(to, plain->reads.score.name);
    put_text(to, plain->reads.stage.name);
    put_text(to, sweep ? store_format(&work->store, "%s %s", sweep->name, sweep->path) : NULL);
    put_whole(to, plain->played);
    put_whole(to, work->played);
    put_whole(to, work->is_stopped ? work->planned : work->played);
    put_boolean(to, work->is_stopped);
}

static void add_packs(lab *work, const version *of, data_table *to) {
    for (int i = 0; i < faro_pack_count(of->content); i++) {
        const faro_pack_info *each = faro_pack_get(of->content, i);
        put_text(to, of->name);
        put_text(to, each->id);
        put_text(to, each->version);
        put_text(to, store_format(&work->store, "%016" PRIx64, each->hash));
    }
}

static void note_gauges(const lab *work, data_table *to) {
    const version *plain = work->versions;
    if (!plain->reads.stage.value) {
        put_text(to,
                 "The game has no stages, so where games end is told in moves. Give the scenario "
                 "a \"progress\", or a study a \"stage\".");
    }
    if (!plain->encounters.count) {
        put_text(to, plain->reads.encounter
                         ? "No game came to an encounter, so encounters are left out."
                         : "Encounters and damage are left out: no study has an \"encounter\".");
    } else if (!plain->reads.damage) {
        put_text(to, "Damage is left out: no study has a \"damage\".");
    }
    if (plain->scoring == SCORE_BY_WINS && !work->options->score) {
        put_text(to, "The score is wins alone, which takes many games to tell things apart. Name a "
                     "metric as the score, or give a study a \"score\".");
    }
}

/* Without `only`, these are the others of the kinds that are measured. */
static void note_unmeasured(lab *work, data_table *to) {
    const faro_content *content = lab_content(work);
    int definitions = faro_count(content, FARO_DEFINITION);
    bool *is_measured = store_allocate(&work->store, (size_t)definitions + 1, sizeof(bool));
    kind_set kinds = 0;
    for (int i = 0; is_measured && i < work->things.count; i++) {
        const thing *each = &LIST(work->things, thing)[i];
        is_measured[each->definition] |= each->is_measured;
        kinds |= each->is_measured ? kind_bit(faro_definition_kind(content, each->definition)) : 0;
    }
    stored_list names = {0};
    int count = 0;
    for (faro_id id = 1; is_measured && id <= definitions; id++) {
        const entry *each = entry_at(content, FARO_DEFINITION, id);
        bool is_named = false;
        for (int i = 0; i < work->options->only_count; i++) {
            is_named |= !strcmp(registry_bare_name(work->options->only[i]), each->name);
        }
        if (!is_measured[id] && is_wanted(work, id) &&
            (kinds ? kinds & kind_bit(each->kind) : is_named) && ++count <= NAMED_THINGS) {
            add_item(work, &names, each->name);
        }
    }
    if (count) {
        put_text(to,
                 store_format(&work->store,
                              "%d %s not measured, since no study offered %s in any game: %s%s.",
                              count, count > 1 ? "are" : "is", count > 1 ? "them" : "it",
                              store_end_text(&work->store, &names),
                              count > NAMED_THINGS ? " and more" : ""));
    } else if (!kinds) {
        put_text(to, "No worth is measured: no study lists such a thing, and no move picks one.");
    }
}

static void note_studies(lab *work, const judgements *judged, data_table *to) {
    int64_t dropped = 0;
    stored_list small = {0};
    for (int index = 0; index < work->studies.count; index++) {
        const study *by = lab_study(work, index);
        bool is_used = false;
        for (int i = 0; i < work->things.count; i++) {
            const thing *each = &LIST(work->things, thing)[i];
            is_used |= each->is_measured && each->study == index;
            dropped += each->study == index ? each->dropped : 0;
        }
        if (is_used && !by->things) {
            put_text(to, "No study says how a thing is given, so worth is what a player loses by "
                         "never picking it. A thing that the bot never picks shows no effect.");
        }
        if (is_used && judged->by_study[index].count < LEAST_PEERS) {
            add_item(work, &small, by->entry.title);
        }
    }
    if (small.count) {
        put_text(to, store_format(&work->store,
                                  "No outlier is sought where fewer than %d things have %d pairs "
                                  "and some effect: %s.",
                                  LEAST_PEERS, LEAST_PAIRS, store_end_text(&work->store, &small)));
    }
    if (work->options->pairs > work->games) {
        put_text(to, store_format(&work->store,
                                  "No thing has more pairs than the %" PRId64
                                  " plain games, since each pair needs one.",
                                  work->games));
    }
    if (dropped) {
        put_text(to, store_format(&work->store,
                                  "Pairs in which a game faulted count in no worth: %" PRId64 ".",
                                  dropped));
    }
}

static bool is_same_as_plain(const lab *work, const version *of) {
    return of->metric_count == work->versions->metric_count &&
           !memcmp(of->results, work->versions->results,
                   (size_t)of->played * result_cells(work, of) * sizeof(faro_value));
}

static void note_versions(const lab *work, data_table *to) {
    bool are_same = work->version_count > 1;
    for (int i = 1; i < work->version_count; i++) {
        are_same &= work->versions[i].played && is_same_as_plain(work, &work->versions[i]);
    }
    if (are_same) {
        put_text(to, "Every game ended the same in each version. What was changed may never come "
                     "up, or the bot may never use it.");
    }
}

/* A score that hardly varies cannot show what a thing does. */
static void note_extremes(const lab *work, data_table *to) {
    bool has_any = false;
    for (int64_t game = 0; game < work->versions->played; game++) {
        has_any |= result_of(work, work->versions, game)->status == GAME_ENDED;
    }
    if (work->versions->played && !has_any) {
        put_text(to, "Every plain game faulted, so nothing can be measured. The findings say why.");
    } else if (work->versions->played >= LEAST_PAIRS && score_deviation(work) == 0) {
        put_text(to, "Every plain game had the same score, so little can show. Try another bot, "
                     "score or difficulty.");
    }
}

void add_notes(lab *work, const judgements *judged, faro_balance *made) {
    data_table *to = &made->tables[TABLE_NOTES];
    add_about(work, &made->tables[TABLE_ABOUT]);
    for (int i = 0; i < work->version_count; i++) {
        add_packs(work, &work->versions[i], &made->tables[TABLE_PACKS]);
    }
    if (work->is_stopped) {
        put_text(to, store_format(&work->store,
                                  "This report is partial: the work was stopped after %" PRId64
                                  " of about %" PRId64 " games. The same command carries it on.",
                                  work->played, work->planned));
    }
    note_gauges(work, to);
    note_extremes(work, to);
    note_versions(work, to);
    if (!work->studies.count) {
        put_text(to, "The worth of things was not asked for.");
    } else if (work->versions[work->version_count - 1].played < work->games) {
        put_text(to, "No worth is measured yet: the plain games come first.");
    } else {
        note_unmeasured(work, to);
        note_studies(work, judged, to);
    }
}
