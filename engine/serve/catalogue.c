/* The operations that tell of the content, whatever the game. */
#include <string.h>

#include "base/spelling.h"
#include "faro/show.h"
#include "serve/descriptions.h"
#include "serve/hosting.h"
#include "serve/operations.h"
#include "serve/sight.h"

static void write_catalogued(const request *asked, faro_id id, int level) {
    const faro_content *content = asked->content;
    json_writer *reply = asked->reply;
    int highest = faro_definition_max_level(content, id);
    faro_text text;
    faro_definition_describe_level(content, id, level, &text);
    write_open(reply, NULL, '{');
    write_full_name(reply, "name", content, FARO_DEFINITION, id);
    write_full_name(reply, "kind", content, FARO_KIND, faro_definition_kind(content, id));
    write_whole(reply, "level", level < highest ? level : highest);
    write_whole(reply, "max_level", highest);
    write_boolean(reply, "hidden", faro_definition_is_hidden(content, id));
    descriptions_write_text(asked, id, &text);
    write_open(reply, "stats", '{');
    faro_id stat = 0;
    for (int i = 0; (stat = faro_definition_stat_at(content, id, i)); i++) {
        faro_value value = faro_definition_stat_at_level(content, id, level, stat);
        if (value) {
            write_seen(reply, faro_full_name(content, FARO_STAT, stat), asked->server->scratch,
                       faro_stat_get(content, stat).type, value, FARO_REFEREE);
        }
    }
    write_close(reply, '}');
    write_close(reply, '}');
}

static bool has_name(const faro_content *content, faro_id id, const char *name) {
    return strcmp(faro_name(content, FARO_DEFINITION, id), name) == 0 ||
           strcmp(faro_full_name(content, FARO_DEFINITION, id), name) == 0;
}

static bool list_definitions(request *asked) {
    const faro_content *content = asked->content;
    const node *name = request_get(asked, "name");
    faro_id kind_id = 0;
    int64_t level = 1;
    if (!request_name(asked, "kind", FARO_KIND, &kind_id) ||
        !request_whole(asked, "level", 1, UINT16_MAX, &level)) {
        return false;
    }
    bool found = false;
    write_open(asked->reply, "definitions", '[');
    for (faro_id id = 1; id <= faro_count(content, FARO_DEFINITION); id++) {
        if ((!kind_id || faro_definition_kind(content, id) == kind_id) &&
            (!name || has_name(content, id, name->text))) {
            write_catalogued(asked, id, (int)level);
            found = true;
        }
    }
    write_close(asked->reply, ']');
    char reason[MESSAGE_SIZE / 2];
    return found || !name ||
           request_fail(asked, FAILURE_BAD_FIELD, "%s",
                        faro_explain_missing(content, FARO_DEFINITION, kind_id, name->text, reason,
                                             sizeof reason));
}

const request_op definitions_operation = {
    .name = "definitions",
    .fields =
        FIELDS({"kind", TAKES(STRING), 0}, {"name", TAKES(STRING), 0}, {"level", TAKES(NUMBER), 0}),
    .answer = list_definitions,
};

static void write_particulars(json_writer *reply, const faro_content *content,
                              faro_category category, faro_id id) {
    switch (category) {
    case FARO_STAT:
        write_type(reply, faro_stat_get(content, id).type);
        write_full_name(reply, "maximum", content, FARO_STAT, faro_stat_get(content, id).maximum);
        write_boolean(reply, "hidden", faro_stat_get(content, id).hidden);
        write_boolean(reply, "option", faro_stat_get(content, id).option);
        break;
    case FARO_ZONE:
        write_boolean(reply, "shared", faro_zone_get(content, id).shared);
        write_boolean(reply, "hidden", faro_zone_get(content, id).hidden);
        write_whole(reply, "rows", faro_zone_get(content, id).rows);
        write_whole(reply, "columns", faro_zone_get(content, id).columns);
        break;
    case FARO_MOVE:
        write_boolean(reply, "console", faro_move_get(content, id).console);
        write_parameters(reply, content, category, id);
        break;
    case FARO_SIGNAL:
    case FARO_ACTION:
        write_parameters(reply, content, category, id);
        break;
    case FARO_SCENARIO:
        write_whole(reply, "seats", faro_scenario_seat_count(content, id));
        break;
    case FARO_SOUND:
        write_string(reply, "path", faro_theme_sound(content, id, 0).path);
        break;
    case FARO_MUSIC:
        write_string(reply, "path", faro_theme_music(content, id));
        break;
    case FARO_ICON:
        write_string(reply, "path", faro_theme_icon(content, id));
        break;
    case FARO_ANIMATION:
        write_string(reply, "path", faro_theme_animation(content, id).path);
        break;
    default:
        break;
    }
}

static bool list_names(request *asked) {
    const char *wanted = request_get(asked, "category")->text;
    spelling search = spelling_begin(wanted);
    faro_category category = FARO_KIND;
    for (; category < FARO_CATEGORY_COUNT && strcmp(faro_category_name(category), wanted) != 0;
         category++) {
        spelling_consider(&search, faro_category_name(category));
    }
    if (category == FARO_CATEGORY_COUNT) {
        return request_fail(asked, FAILURE_BAD_FIELD,
                            "there is no category \"%.80s\"; try one such as \"%s\"", wanted,
                            search.nearest ? search.nearest : "scenario");
    }
    write_open(asked->reply, "names", '[');
    for (faro_id id = 1; id <= faro_count(asked->content, category); id++) {
        write_open(asked->reply, NULL, '{');
        write_full_name(asked->reply, "name", asked->content, category, id);
        write_string(asked->reply, "title", faro_title(asked->content, category, id));
        write_string(asked->reply, "description", faro_description(asked->content, category, id));
        write_particulars(asked->reply, asked->content, category, id);
        write_close(asked->reply, '}');
    }
    write_close(asked->reply, ']');
    return true;
}

const request_op names_operation = {
    .name = "names",
    .fields = FIELDS({"category", TAKES(STRING), FIELD_REQUIRED}),
    .answer = list_names,
};
