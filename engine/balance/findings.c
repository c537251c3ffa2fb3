/* Outliers, endless turns and faults. Each is played again, into a replay. */
#include <inttypes.h>
#include <math.h>

#include "balance/experiment.h"
#include "balance/files.h"
#include "balance/results.h"
#include "faro/system.h"

enum { NAMED_PARTS = 6 };

typedef struct reporter {
    lab *work;
    bench desk;
    data_table *to;
    faro_status status;
} reporter;

/* A row of the table. */
typedef struct discovery {
    const char *kind;
    job example;
    const entry *about; /* NULL if no one thing is to blame */
    const char *text;
    int64_t games;
    const char *replays[2]; /* with the thing, and without it */
} discovery;

static const char *replay_name(lab *work, int number, bool is_without) {
    return store_format(&work->store, "replays/%d%s.jsonl", number, is_without ? "-without" : "");
}

/* Returns its name, or NULL if the game cannot even be set up. */
static const char *write_replay(reporter *out, job task, replay_end end, bool is_without,
                                retelling *told) {
    const char *name = replay_name(out->work, row_count(out->to) + 1, is_without);
    *told = (retelling){.fault = ""};
    out->status = out->status == FARO_OK ? files_make_folder(out->work, "replays") : out->status;
    if (out->status == FARO_OK) {
        out->status = experiment_record(&out->desk, task, end, files_path(out->work, name), told);
    }
    return told->has_replay ? name : NULL;
}

static void put_discovery(reporter *out, const discovery *found) {
    lab *work = out->work;
    const version *of = &work->versions[found->example.version];
    put_text(out->to, found->kind);
    put_text(out->to, of->name);
    put_text(out->to, found->about ? found->about->full_name : NULL);
    put_text(out->to, found->about ? found->about->title : NULL);
    put_text(out->to, found->text);
    put_whole(out->to, found->games);
    put_text(out->to, store_format(&work->store, "%" PRIu64,
                                   work->options->seed + (uint64_t)found->example.game));
    put_text(out->to, found->replays[0]);
    put_text(out->to, found->replays[1]);
    put_text(out->to, of->mod);
}

static const char *rounded(lab *work, double real) {
    char digits[FARO_NUMBER_TEXT_SIZE];
    return store_format(&work->store, "%s",
                        faro_number_format(number_of_real(round(real * 100) / 100), digits));
}

static void add_outlier(reporter *out, int index, const judgements *all) {
    lab *work = out->work;
    const thing *about = &LIST(work->things, thing)[index];
    const study *by = lab_study(work, about->study);
    const judgement *judged = &all->by_thing[index];
    bool is_strong = judged->outlier > 0;
    discovery found = {
        is_strong ? "strong" : "weak",
        {0, index, about->extreme_games[is_strong]},
        entry_at(lab_content(work), FARO_DEFINITION, about->definition),
        store_format(
            &work->store,
            "It is worth %s, where the median of \"%s\" is %s. The replays are the pair in "
            "which it did %s.",
            rounded(work, judged->worth.value), by->entry.title,
            rounded(work, all->by_study[about->study].median), is_strong ? "best" : "worst"),
        judged->worth.count};
    for (int side = 0; side < 2; side++) {
        job task = found.example;
        task.thing = (side == 0) == (by->give != 0) ? index : NO_THING;
        retelling told;
        found.replays[side] = write_replay(out, task, REPLAY_WHOLE, side, &told);
    }
    put_discovery(out, &found);
}

static const entry *part_entry(const version *of, faro_id part) {
    return entry_or_blank(of->content, part > 0 ? FARO_DEFINITION : FARO_MOVE,
                          part > 0 ? part : -part);
}

static const char *describe_loop(lab *work, const version *of, const turn_watch *turn) {
    faro_id parts[LOOP_MOVES];
    int count = turn_parts(turn, parts);
    stored_list letters = {0};
    store_add_text(&work->store, &letters,
                   store_format(&work->store,
                                "A turn need never end: after %d moves it still repeats ",
                                turn->moves));
    for (int i = 0; i < count && i < NAMED_PARTS; i++) {
        store_add_text(&work->store, &letters, !i ? "" : i + 1 == count ? " and " : ", ");
        store_add_text(&work->store, &letters, part_entry(of, parts[i])->title);
    }
    store_add_text(&work->store, &letters, count > NAMED_PARTS ? " and more." : ".");
    return store_end_text(&work->store, &letters);
}

static const char *with_treatment(lab *work, job example, const char *text) {
    if (example.thing == NO_THING) {
        return text;
    }
    const thing *about = &LIST(work->things, thing)[example.thing];
    return store_format(&work->store, "%s (In this game, %s was %s.)", text,
                        faro_title(lab_content(work), FARO_DEFINITION, about->definition),
                        method_of(lab_study(work, about->study)));
}

static void add_mishap(reporter *out, const mishap *seen) {
    const version *of = &out->work->versions[seen->example.version];
    bool is_endless = seen->kind == MISHAP_ENDLESS;
    discovery found = {is_endless ? "endless" : "fault", seen->example, .games = seen->games};
    retelling told;
    found.replays[0] = write_replay(
        out, seen->example, is_endless ? REPLAY_TO_ENDLESS_TURN : REPLAY_WHOLE, false, &told);
    faro_id blamed = (faro_id)(is_endless ? seen->cause : seen->cause & INT32_MAX);
    found.about = blamed ? part_entry(of, blamed) : NULL;
    found.text = with_treatment(out->work, seen->example,
                                is_endless ? describe_loop(out->work, of, &told.turn) : told.fault);
    put_discovery(out, &found);
}

/* So that none is taken for this report's. A finding may have had no replay, and left a gap. */
static void remove_earlier_replays(lab *work) {
    enum { LONGEST_GAP = 16 };
    for (int number = 1, gap = 0; gap < LONGEST_GAP && !work->store.out_of_memory; number++) {
        gap = faro_file_remove(files_path(work, replay_name(work, number, false))) ? 0 : gap + 1;
        (void)faro_file_remove(files_path(work, replay_name(work, number, true)));
    }
}

faro_status add_findings(lab *work, const judgements *judged, faro_balance *made) {
    reporter out = {work, .to = &made->tables[TABLE_FINDINGS]};
    remove_earlier_replays(work);
    bench_create(&out.desk, work);
    for (int i = 0; i < work->mishaps.count; i++) {
        add_mishap(&out, &LIST(work->mishaps, mishap)[i]);
    }
    stored_list order = things_in_order(work, judged);
    for (int i = 0; i < order.count; i++) {
        int index = LIST(order, int)[i];
        if (judged->by_thing[index].outlier) {
            add_outlier(&out, index, judged);
        }
    }
    bench_destroy(&out.desk);
    return out.status;
}
