/* The steps that turn declarations into rules. Each takes one record and its spec, and load.c runs
 * them in the order in which they depend on each other. */
#ifndef FARO_CONTENT_DECLARATIONS_H
#define FARO_CONTENT_DECLARATIONS_H

#include "content/context.h"
#include "content/gather.h"

#define ABOUT_KEYS "id title description"

typedef void declaration_step(compiler *build, void *record, const node *spec);

/* stat_compiler.c */
declaration_step shape_kind, shape_stat, link_stat, compile_stat, link_kind;
/* The stat that a member of a definition's "values" names, declared if it is new. */
stat_rule *declare_value(compiler *build, const definition *of, const node *member);
/* The JSON that a stat starts as, from a spec that may be that alone. NULL if none is given. */
const node *stat_default(const node *spec);
void assign_slots(compiler *build);

/* zone_compiler.c */
declaration_step shape_stream, shape_zone, compile_zone;
void lay_places(compiler *build);
void finish_places(compiler *build);

/* action_compiler.c */
declaration_step shape_signal, shape_action, shape_function, shape_field, compile_action,
    compile_field;
void declare_natives(compiler *build);
void shape_natives(compiler *build);
void link_natives(compiler *build);
void link_actions(compiler *build);
void fill_links(compiler *build);

/* definition_compiler.c */
declaration_step shape_definition, fill_rows, compile_definition;
/* Whether any definition writes the field. It is known once all definitions are compiled. */
bool is_ever_given(const compiler *build, const field *part);

/* upgrade_compiler.c: levelled cards and enchantments */
/* The keys that it reads of a definition of this kind. */
const char *upgrade_keys(const compiler *build, faro_id kind_id);
void compile_upgrades(compiler *build, definition *of, const node *spec);

/* text_compiler.c */
void compile_description(compiler *build, definition *of, const node *spec);
/* A text in the same form that belongs to no definition. `parameters` are the context's locals. */
const struct text_piece *compile_template(const context *in, const signature *parameters,
                                          const node *text, int *count);
/* The same with mistakes as warnings, as in a description. `text` may be NULL. It is translated in
 * the context of `of`, or else as a refusal. */
worded_text compile_worded_text(const context *in, const entry *of, const node *text);
/* The same for the prompt of a choice, which is translated as a word. */
const worded_text *compile_prompt(const context *in, const node *text);

/* table_compiler.c */
declaration_step compile_table_of_scene, extend_table;

/* scene_compiler.c */
declaration_step compile_scene;

/* scenario_compiler.c */
declaration_step seat_scenario, compile_scenario;

/* bot_compiler.c */
declaration_step compile_bot;

/* invariant_compiler.c */
declaration_step compile_invariant;
/* A list of scenes, or one. `given` may be NULL, which stands for every scene and gives none. */
const faro_id *read_scene_filter(compiler *build, const node *given, int *count);

/* study_compiler.c */
declaration_step compile_study;

/* sieve_compiler.c */
/* Whether entities of the list could lie in a pile whose order is hidden. `list` may be NULL. */
bool may_list_in_secret_order(const faro_content *content, const expression *list);
sieve compile_sieve(compiler *build, const move_rule *rule);

/* migration_compiler.c */
void declare_migration(compiler *build, const named_spec *named);
void compile_migrations(compiler *build);

/* test_compiler.c */
void compile_tests(compiler *build);

#endif
