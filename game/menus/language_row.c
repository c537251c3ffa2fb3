#include "menus/language_row.h"

#include "faro/tr.h"
#include "match/content_source.h"
#include "screen/theme.h"
#include "widgets/inputs.h"
#include "widgets/lettering.h"

#include <string.h>

bool language_row_is_shown(const stage *host) {
    return faro_language_get(host->match->content, 0) != NULL;
}

/* The system's language, English, and then those of the packs. NULL past the last one. */
static const char *choice_at(const faro_content *content, int index) {
    if (index == 0) {
        return "";
    }
    bool has_english = *faro_language_match(content, "en") != '\0';
    return index == 1 && !has_english ? "en" : faro_language_get(content, index - 2 + has_english);
}

/* --language counts until the player chooses here. */
static const char *present_choice(const stage *host) {
    const content_source *source = host->reload.source;
    const char *given = source->options.load.language;
    const char *wanted =
        given != NULL && given != source->language ? given : host->settings.language;
    const char *found = faro_language_match(host->match->content, wanted);
    if (wanted[0] == '\0') {
        return "";
    }
    return found != NULL && found[0] != '\0' ? found : "en";
}

void language_row_apply(stage *host) {
    content_source *source = host->reload.source;
    const faro_content *content = host->match->content;
    if (host->settings.language[0] == '\0') {
        faro_environment_language(source->language);
    } else {
        memcpy(source->language, host->settings.language, sizeof source->language);
    }
    source->options.load.language = source->language;
    const char *found = faro_language_match(content, source->language);
    host->reload.is_wanted |= strcmp(found != NULL ? found : "", faro_language(content)) != 0;
}

void language_row_handle(stage *host, const input *given) {
    int direction = stepper_direction(given, "language");
    if (direction == 0) {
        return;
    }
    const faro_content *content = host->match->content;
    int present = 0;
    int count = 1;
    for (; choice_at(content, count) != NULL; count++) {
        present = strcmp(choice_at(content, count), present_choice(host)) == 0 ? count : present;
    }
    (void)snprintf(host->settings.language, sizeof host->settings.language, "%s",
                   choice_at(content, (present + direction + count) % count));
    stage_change_settings(host);
    stage_sound(host, "click");
    language_row_apply(host);
}

void language_row_draw(stage *host, faro_ui_rect rect) {
    char name[FARO_LANGUAGE_SIZE];
    const char *code = present_choice(host);
    region part = {.name = "language", .label = TR("Language"), .rect = rect, .preferred = true};
    stepper_draw(host, part, code[0] == '\0' ? TR("The system's") : faro_language_name(code, name));
    lettering_line(host->ui, part.label, (faro_ui_rect){rect.x + 16, rect.y, 220, rect.height}, 19,
                   COLOUR_TEXT, FARO_UI_LEFT);
}
