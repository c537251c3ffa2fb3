#include "balance/sweep.h"

#include "balance/files.h"
#include "balance/plan.h"
#include "base/report.h"
#include "json/json_writer.h"

static faro_status write_out(lab *work, json_writer *writer, const char *folder, const char *name) {
    write_close(writer, '}');
    faro_status status =
        writer->out_of_memory
            ? FARO_NO_MEMORY
            : files_write(work, store_format(&work->store, "%s/%s", folder, name), writer->text);
    faro_free(writer->text);
    return status;
}

static faro_status write_manifest(lab *work, const char *folder) {
    json_writer writer = {.host = work->store.memory.host, .tall_depth = 1};
    write_open(&writer, NULL, '{');
    write_string(&writer, "id", "balance_sweep");
    write_string(&writer, "version", "1.0.0");
    write_open(&writer, "requires", '{');
    for (int i = 1; i < faro_pack_count(lab_content(work)); i++) {
        write_string(&writer, faro_pack_get(lab_content(work), i)->id, "*");
    }
    write_close(&writer, '}');
    return write_out(work, &writer, folder, "pack.json");
}

static faro_status write_patch(lab *work, const char *folder, faro_number value) {
    const faro_balance_sweep *sweep = work->options->sweep;
    json_writer writer = {.host = work->store.memory.host, .tall_depth = 2};
    write_open(&writer, NULL, '{');
    write_open(&writer, "patches", '[');
    write_open(&writer, NULL, '{');
    write_string(&writer, sweep->sort, sweep->name);
    write_open(&writer, "set", '{');
    write_number(&writer, sweep->path, value);
    write_close(&writer, '}');
    write_close(&writer, '}');
    write_close(&writer, ']');
    return write_out(work, &writer, folder, "patch.json");
}

static faro_status load_with_mod(lab *work, version *of) {
    faro_load_options load = *work->options->load;
    const char **mods =
        (const char **)store_allocate(&work->store, (size_t)load.mod_count + 1, sizeof *mods);
    faro_report *said = report_create(load.host);
    if (mods && said) {
        for (int i = 0; i < load.mod_count; i++) {
            mods[i] = load.mods[i];
        }
        mods[load.mod_count++] = files_path(work, of->mod);
        load.mods = mods;
        of->owned = faro_content_load(&load, said);
        of->content = of->owned;
    }
    bool ran_out = !mods || !said || report_ran_out(said);
    if (!ran_out && !of->owned) {
        report_error(work->report, (location){0}, "the game does not load with %s", of->name);
        report_merge_sorted(work->report, said);
    }
    faro_report_destroy(said);
    return ran_out ? FARO_NO_MEMORY : of->owned ? FARO_OK : FARO_REFUSED;
}

static faro_status load_version(lab *work, version *of, faro_number value) {
    const faro_balance_sweep *sweep = work->options->sweep;
    char digits[FARO_NUMBER_TEXT_SIZE];
    (void)faro_number_format(value, digits);
    of->value = value;
    of->name = store_format(&work->store, "%s %s = %s", sweep->name, sweep->path, digits);
    of->mod = store_format(&work->store, "sweep/%s", digits);
    faro_status status = files_make_folder(work, of->mod);
    status = status == FARO_OK ? write_manifest(work, of->mod) : status;
    status = status == FARO_OK ? write_patch(work, of->mod, value) : status;
    status = status == FARO_OK ? load_with_mod(work, of) : status;
    /* A patch takes a misspelt value for a new one. */
    if (status == FARO_OK &&
        faro_count(of->content, FARO_STAT) > faro_count(lab_content(work), FARO_STAT)) {
        report_error(work->report, (location){0},
                     "the %s \"%s\" has no \"%s\"; `faro show` lists what it has", sweep->sort,
                     sweep->name, sweep->path);
        return FARO_REFUSED;
    }
    return status == FARO_OK ? plan_version(work, of) : status;
}

faro_status sweep_load(lab *work) {
    const faro_balance_sweep *sweep = work->options->sweep;
    faro_status status = FARO_OK;
    for (int i = 0; sweep && i < sweep->value_count && status == FARO_OK; i++) {
        status = load_version(work, &work->versions[work->version_count - sweep->value_count + i],
                              sweep->values[i]);
    }
    return status;
}
