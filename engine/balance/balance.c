/* The lab from end to end: plan, play, and write the report. */
#include "balance/crew.h"
#include "balance/data_files.h"
#include "balance/files.h"
#include "balance/logbook.h"
#include "balance/page.h"
#include "balance/plan.h"
#include "balance/results.h"
#include "balance/sweep.h"
#include "base/report.h"
#include "lua/shortages.h"

static unsigned shortages_of(const lab *work) {
    unsigned count = 0;
    for (int i = 0; i < work->version_count; i++) {
        count += count_lua_shortages(work->versions[i].content);
    }
    return count;
}

/* The versions take turns, so that a stop leaves as many games of each. */
static faro_status play(lab *work) {
    unsigned shortages = shortages_of(work);
    work->planned = work->games * work->version_count + worth_guess_games(work);
    crew_create(work);
    for (int64_t game = 0; game < work->games && !work->is_stopped; game++) {
        for (int i = 0; i < work->version_count; i++) {
            crew_add(work, (job){i, NO_THING, game});
        }
    }
    crew_finish(work);
    worth_measure(work);
    crew_destroy(work);
    return work->store.out_of_memory || shortages != shortages_of(work) ? FARO_NO_MEMORY : FARO_OK;
}

static faro_status write_report(lab *work, faro_balance *made) {
    judgements judged = worth_judge(work);
    if (!made || !judged.by_thing) {
        return FARO_NO_MEMORY;
    }
    made->folder = store_format(&made->store, "%s", work->folder);
    made->is_partial = work->is_stopped;
    add_plain_results(work, made);
    add_worth_results(work, &judged, made);
    faro_status status = add_findings(work, &judged, made);
    add_notes(work, &judged, made);
    if (work->store.out_of_memory || made->store.out_of_memory) {
        return FARO_NO_MEMORY;
    }
    status = status == FARO_OK ? data_files_write(work, made) : status;
    return status == FARO_OK ? files_write(work, "index.html", page_of(made, &work->store))
                             : status;
}

faro_status faro_balance_run(const faro_content *content, const faro_balance_options *options,
                             faro_balance **made, faro_report *report) {
    const faro_host *host = faro_content_host(content);
    lab work = {.options = options, .report = report, .store.memory.host = host};
    faro_status status = plan_lab(&work, content);
    status = status == FARO_OK ? files_open_folder(&work) : status;
    status = status == FARO_OK ? sweep_load(&work) : status;
    status = status == FARO_OK ? logbook_open(&work) : status;
    status = status == FARO_OK ? play(&work) : status;
    /* A game that ran out of memory may have been taken for a fault, so nothing is kept then. */
    faro_status closed = logbook_close(&work, status == FARO_OK);
    status = status == FARO_OK ? closed : status;
    *made = status == FARO_OK ? tables_create(host) : NULL;
    status = status == FARO_OK ? write_report(&work, *made) : status;
    if (status == FARO_OK && !work.is_stopped) {
        logbook_remove(&work);
    }
    if (status == FARO_NO_MEMORY) {
        report_out_of_memory(report);
    }
    if (status != FARO_OK) {
        faro_balance_destroy(*made);
        *made = NULL;
    }
    for (int i = 0; i < work.version_count; i++) {
        faro_content_destroy(work.versions[i].owned);
    }
    arena_free(&work.store.memory);
    return status;
}
