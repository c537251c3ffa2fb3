/* Writing a template, or bringing a translation up to date with one. */
#include <string.h>

#include "base/letter_case.h"
#include "content/characters.h"
#include "content/translations.h"
#include "language/language_codes.h"
#include "language/plural_forms.h"
#include "load/load.h"
#include "packs/pack_files.h"
#include "system/file_system.h"
#include "system/output_file.h"
#include "template/po_merge.h"
#include "template/pseudo_language.h"
#include "template/template_entries.h"

#define CONTENT_TYPE "Content-Type: text/plain; charset=UTF-8\n"
#define UNKNOWN_PLURALS "nplurals=INTEGER; plural=EXPRESSION;"

typedef struct template_job {
    const faro_template_options *options;
    faro_template_counts counts;
} template_job;

/* It has no date, so that the same content gives the same file. */
static po_file new_file(compiler *build, const char *language) {
    const faro_pack_info *game = faro_pack_of_game(build->content);
    const char *plurals = *language ? language_plural_forms(language) : NULL;
    const char *header = scratch_format(
        build,
        "Project-Id-Version: %s %s\nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \n"
        "Language: %s\nMIME-Version: 1.0\n" CONTENT_TYPE
        "Content-Transfer-Encoding: 8bit\nPlural-Forms: %s\n",
        game->id, game->version, language, plurals ? plurals : UNKNOWN_PLURALS);
    if (*language && !plurals) {
        report_warning(build->report, (location){0},
                       "the plurals of \"%s\" are not known; fill in Plural-Forms in the header",
                       language);
    }
    return (po_file){
        .header = {.key = {"", ""}, .forms = {header}, .form_count = 1, .is_fuzzy = !*language}};
}

/* Whatever the file was read from, it is written in UTF-8. */
static void declare_utf8(compiler *build, po_file *file) {
    vector out = {0};
    bool is_declared = false;
    for (const char *line = file->header.forms[0]; *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        bool declares =
            !compare_ignoring_case(scratch_format(build, "%.13s", line), "Content-Type:");
        characters_add(build, &out,
                       declares ? CONTENT_TYPE
                                : scratch_format(build, "%.*s\n", (int)length, line));
        is_declared |= declares;
        line += length;
    }
    characters_add(build, &out, is_declared ? "" : CONTENT_TYPE);
    file->header.forms[0] = characters_end(build, &out);
}

static po_file open_translation(compiler *build, const char *path, const char *language) {
    if (file_inspect(path).error == FILE_MISSING) {
        return new_file(build, language);
    }
    po_file file = po_read(build, path, path);
    if (!*file.header.forms[0]) {
        file.header.forms[0] = new_file(build, language).header.forms[0];
    }
    declare_utf8(build, &file);
    return file;
}

static void count_entry(faro_template_counts *counts, const po_entry *message) {
    ++*(message->is_obsolete        ? &counts->obsolete
        : message->is_fuzzy         ? &counts->fuzzy
        : po_is_translated(message) ? &counts->translated
                                    : &counts->untranslated);
}

static void write_file(compiler *build, const char *path, const char *text) {
    const char *problem = NULL;
    output_file *file = output_file_open(build->scratch.host, path, &problem);
    if (file) {
        output_file_write(file, text, strlen(text));
        problem = output_file_close(file);
    }
    if (problem) {
        compile_error(build, (location){.file = path}, "cannot write this file: %s", problem);
    }
}

static void write_template(compiler *build, void *user) {
    template_job *job = user;
    const char *path = job->options->path;
    bool is_translation = has_extension(path, ".po");
    language_code language = is_translation ? language_code_of_path(path) : (language_code){""};
    po_file file =
        is_translation ? open_translation(build, path, language.text) : new_file(build, "");
    const plural_rule *rule = plural_rule_of(build, &file, language.text);
    po_merge(build, &file, template_entries(build, job->options), rule ? rule->form_count : 2);
    for (int i = 0; i < file.entries.count; i++) {
        po_entry *each = &ITEMS(file.entries, po_entry)[i];
        if (job->options->pseudo && !each->is_obsolete) {
            fill_with_pseudo_language(build, each);
        }
        count_entry(&job->counts, each);
    }
    if (file.has_mistakes) {
        compile_error(build, (location){.file = path},
                      "the file is left as it is, since what is faulty in it would be lost");
    } else if (!faro_report_error_count(build->report)) {
        write_file(build, path, po_format(build, &file));
    }
}

static void begin_listing(compiler *build, void *user) {
    (void)user;
    build->translator = scratch(build, sizeof(translator));
    build->translator->is_listing = true;
}

static const char *problem_with(const faro_template_options *options) {
    if (has_extension(options->path, ".pot")) {
        return options->pseudo ? "a pseudo-language needs a .po file, such as languages/qps.po"
                               : NULL;
    }
    if (!has_extension(options->path, ".po")) {
        return "a template's name ends in .pot, and a translation's in .po";
    }
    return *language_code_of_path(options->path).text
               ? NULL
               : "name a translation for its language, as in languages/ru.po or "
                 "languages/pt_BR/cards.po";
}

faro_status faro_template_write(const faro_load_options *load, const faro_template_options *options,
                                faro_template_counts *counts, faro_report *report) {
    const char *problem = problem_with(options);
    if (problem) {
        report_error(report, (location){.file = options->path}, "%s", problem);
        return FARO_REFUSED;
    }
    faro_load_options as_written = *load;
    as_written.language = NULL;
    template_job job = {options};
    faro_content *content = content_load_visited(
        &as_written, &(load_visitors){begin_listing, write_template, &job}, report);
    faro_status status = content ? FARO_OK : FARO_BAD_INPUT;
    faro_content_destroy(content);
    if (counts) {
        *counts = job.counts;
    }
    return status;
}
