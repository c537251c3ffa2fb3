#include "content/cue_compiler.h"

#include <string.h>

#include "content/theme_compiler.h"
#include "content/translations.h"
#include "core/show.h"

enum { MAX_SPEECH_BYTES = 240, MAX_HINT_BYTES = 600 };

static void check_length(compiler *build, const node *text, const char *noun, int most) {
    if (!*text->text || strlen(text->text) > (size_t)most) {
        compile_error(build, text->where, "%s must have 1 to %d bytes", noun, most);
    }
}

void compile_hint(compiler *build, void *record, const node *spec) {
    (void)record;
    check_keys(build, spec, (key_set){"id title description", NULL}, "a hint");
    const node *text = require_key(build, spec, "description", "a hint");
    if (text && text->type == NODE_STRING) {
        check_length(build, text, "a hint", MAX_HINT_BYTES);
    }
}

/* Gives one of the cues from `first` on. An effect that runs later keeps what it reads as its own
 * stats, which are state, so a cue may not add to those. */
static void add_cue_statement(context *in, const request *asked, int first) {
    compiler *build = in->build;
    const char *no_dice = in->no_dice;
    int captured = in->captured_stats.count;
    const node *target = node_get(asked->spec, "target");
    in->no_dice = "a cue";
    const expression *condition = compile_key(in, asked->spec, "if", BOOLEAN_TYPE);
    const expression *targets =
        compile_value(in, target ? target : generated_json(build, asked->where, "\"self\""),
                      list_of(ENTITY_TYPE(ANY_KIND)));
    in->no_dice = no_dice;
    if (in->captured_stats.count > captured) {
        compile_error(build, asked->where,
                      "in an effect that runs later, a cue can use only the locals and values "
                      "that an action before it there uses");
    }
    statement *line = add_statement(in, DO_CUE, asked->where);
    line->value = condition;
    line->subject = targets;
    line->cues.first = first;
    line->cues.count = build->cues.count - first;
}

static void compile_named(context *in, const request *asked, faro_cue_type type,
                          faro_category category) {
    compiler *build = in->build;
    faro_id id = use_style(build, category, asked->head);
    const char *text = type == FARO_CUE_HINT ? faro_description(build->content, category, id) : "";
    *PUSH(build, &build->cues, faro_cue) = (faro_cue){.type = type, .id = id, .text = text};
    add_cue_statement(in, asked, build->cues.count - 1);
}

static void compile_sound(context *in, const request *asked) {
    compile_named(in, asked, FARO_CUE_SOUND, FARO_SOUND);
}

static void compile_music(context *in, const request *asked) {
    compile_named(in, asked, FARO_CUE_MUSIC, FARO_MUSIC);
}

static void compile_animate(context *in, const request *asked) {
    compile_named(in, asked, FARO_CUE_ANIMATION, FARO_ANIMATION);
}

static void compile_show_hint(context *in, const request *asked) {
    compile_named(in, asked, FARO_CUE_HINT, FARO_HINT);
}

static void compile_say(context *in, const request *asked) {
    compiler *build = in->build;
    int first = build->cues.count;
    int count = 0;
    const node *lines = as_list(asked->head, &count);
    if (!count) {
        compile_error(build, asked->head->where, "\"say\" needs at least one line");
    }
    for (int i = 0; i < count; i++) {
        if (expect_type(build, &lines[i], NODE_STRING)) {
            check_length(build, &lines[i], "a line of speech", MAX_SPEECH_BYTES);
            const char *line = translate_text(build, "speech", in->label, &lines[i]);
            *PUSH(build, &build->cues, faro_cue) =
                (faro_cue){.type = FARO_CUE_SPEECH, .text = line};
        }
    }
    add_cue_statement(in, asked, first);
}

static const form CUE_FORMS[] = {
    {"sound",
     "target",
     compile_sound,
     "A cue: plays a sound.",
     {{"sound: name", "One of the theme's sounds.", NULL},
      {"target: list of entity = self", "Where it comes from.", NULL}}},
    {"music",
     "",
     compile_music,
     "A cue: changes the music, until a scene calls for another.",
     {{"music: name", "One of the theme's pieces of music.", NULL}}},
    {"animate",
     "target",
     compile_animate,
     "A cue: plays an animation on entities.",
     {{"animate: name", "One of the theme's animations.", NULL},
      {"target: list of entity = self",
       "On what. One that is not on the screen gives way to its owner.", NULL}}},
    {"say",
     "target",
     compile_say,
     "A cue: shows speech over an entity.",
     {{"say: text", "What it says; or a list, of which it says one.", NULL},
      {"target: list of entity = self", "Who says it.", NULL}}},
    {"hint",
     "",
     compile_show_hint,
     "A cue: shows a hint, if this player has not seen it.",
     {{"hint: name", "One that a pack declares under \"hints\".", NULL}}},
};

void declare_cue_forms(compiler *build) {
    declare_form_table(build, CUE_FORMS, COUNT_OF(CUE_FORMS));
}

bool is_cue_form(const form *asked) {
    for (int i = 0; i < COUNT_OF(CUE_FORMS); i++) {
        if (asked == &CUE_FORMS[i]) {
            return true;
        }
    }
    return false;
}

bool are_all_cues(const context *in, int first) {
    for (int i = first; i < in->statements.count; i++) {
        if (statement_at(in, i)->type != DO_CUE) {
            return false;
        }
    }
    return true;
}

static void compile_signal_cues(context in, const node *member, vector *found) {
    compiler *build = in.build;
    const core_names *core = &build->content->core;
    signal_rule *signal = resolve(build, FARO_SIGNAL, ANY_KIND, member->key, member->key_where);
    if (signal == core->cue || signal == core->stat_changed) {
        compile_error(build, member->key_where, "\"%s\" can have no cues", signal->entry.name);
    } else if (signal) {
        add_parameters(&in, &signal->fields);
        compile_actions(&in, member);
        if (!are_all_cues(&in, 0)) {
            compile_error(
                build, member->where,
                "\"cues\" takes only \"sound\", \"music\", \"animate\", \"say\" and \"hint\", each "
                "with its own \"if\"; other actions belong under \"on\"");
        }
        signal->has_cues = true;
        *PUSH(build, found, signal_cues) =
            (signal_cues){signal, KEEP_ITEMS(build, in.statements, statement), in.statements.count};
    }
}

void compile_cues(context in, const node *cues, vector *found) {
    int count = expect_type(in.build, cues, NODE_OBJECT) ? cues->count : 0;
    for (int i = 0; i < count; i++) {
        compile_signal_cues(in, &cues->items[i], found);
    }
}
