/* faro translate */
#include <stdlib.h>

#include "invocation.h"
#include "translation.h"

static exit_status run_translate(invocation *call) {
    faro_template_options options = {.path = argument_value(call, OPTION_OUT),
                                     .pack = argument_value(call, OPTION_PACK),
                                     .messages = interface_messages,
                                     .message_count = interface_message_count,
                                     .pseudo = find_argument(call, OPTION_PSEUDO) != NULL};
    faro_load_options load = {0};
    faro_template_counts counts = {0};
    const char **mods = fill_load_options(call, &load);
    faro_status status = faro_template_write(&load, &options, &counts, call->report);
    free((void *)mods);
    flush_report(call);
    if (status != FARO_OK) {
        return status == FARO_REFUSED ? STATUS_USAGE : STATUS_FAILURE;
    }
    json_add_whole(&call->json, "translated", counts.translated);
    json_add_whole(&call->json, "fuzzy", counts.fuzzy);
    json_add_whole(&call->json, "untranslated", counts.untranslated);
    json_add_whole(&call->json, "obsolete", counts.obsolete);
    if (!call->wants_json) {
        print("wrote %s: %d translated, %d fuzzy, %d untranslated, %d obsolete\n", options.path,
              counts.translated, counts.fuzzy, counts.untranslated, counts.obsolete);
    }
    return STATUS_SUCCESS;
}

const command_info translate_command = {
    .name = "translate",
    .summary = "Write the text of a game and the interface for translators",
    .description = "Writes a gettext template to a .pot file. Given a .po file, it begins a "
                   "translation there, or brings one up to date and keeps all its work. With "
                   "--pack it takes only that pack's text; the interface's is that of faro.",
    .example = "faro translate beacon --out my_mod/languages/ru.po",
    .required = OPTIONS(OPTION_OUT),
    .optional = OPTIONS(OPTION_PACK, OPTION_PSEUDO, OPTION_JSON),
    .run = run_translate,
};
