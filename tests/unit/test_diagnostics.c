/* What an author is told about bad content. In each text, ^ stands before the character that a
 * diagnostic must point at, and is not written to the file. */
#include <stdio.h>
#include <string.h>

#include "base/portable.h"
#include "support/report_checks.h"
#include "support/testing.h"
#include "support/written_game.h"

enum { MAX_MARKS = 4, TEXT_SIZE = 16384 };

#define ON_THE_KIT ", `requires`: {`battler`: `>=1.0.0`}"
#define CARD(keys) "{`cards`: [\n  {`id`: `spark`,\n   " keys "}]}"
#define PLAY(actions) CARD("`aim`: `enemies`, `values`: {`damage`: 6}, `play`: " actions)
#define AMOUNT(expression) PLAY("{`attack`: `" expression "`}")
#define STATUS(keys) "{`statuses`: [\n  {`id`: `wet`,\n   " keys "}]}"
#define MOVE(keys) "{`scenes`: [{`id`: `camp`, `moves`: [\n  {`id`: `rest`, `do`: [], " keys "}]}]}"

typedef struct mistake {
    const char *content;
    const char *said[MAX_MARKS]; /* what follows "file:line:column: ", or its start, for each ^ */
} mistake;

/* Copies the text without its marks, and writes where each stood. Returns how many there were. */
static int remove_marks(const char *marked, char *plain, int *lines, int *columns) {
    int count = 0;
    int line = 1;
    int column = 1;
    for (; *marked; marked++) {
        if (*marked == '^') {
            lines[count] = line;
            columns[count++] = column;
            continue;
        }
        bool continues_a_character = (*marked & 0xc0) == 0x80;
        line += *marked == '\n';
        column = *marked == '\n' ? 1 : column + !continues_a_character;
        *plain++ = *marked;
    }
    *plain = '\0';
    return count;
}

/* Shows what differs, so that one run shows every row that does. */
static bool is_told(scratch_folder *folder, const char *file, const mistake *made) {
    char plain[TEXT_SIZE];
    int lines[MAX_MARKS];
    int columns[MAX_MARKS];
    int count = remove_marks(made->content, plain, lines, columns);
    faro_load_options options = {.game = write_pack(folder, "game", ON_THE_KIT, "{}")};
    const char *path = write_json(folder, file, plain);
    faro_report *report = faro_report_create();
    faro_content *content = faro_content_load(&options, report);
    bool told = faro_report_count(report) == count &&
                (content == NULL) == (faro_report_error_count(report) > 0);
    for (int i = 0; i < count && told; i++) {
        char start[TEXT_SIZE];
        snprintf(start, sizeof start, "%s:%d:%d: %s", path, lines[i], columns[i], made->said[i]);
        told = !strncmp(faro_report_get(report, i)->text, start, strlen(start));
    }
    for (int i = 0; i < count && !told; i++) {
        print_error("expected %d:%d: %s\n", lines[i], columns[i], made->said[i]);
    }
    for (int i = 0; i < faro_report_count(report) && !told; i++) {
        print_error("     got %s\n", faro_report_get(report, i)->text);
    }
    faro_content_destroy(content);
    faro_report_destroy(report);
    return told;
}

static void check_mistakes(scratch_folder *folder, const char *file, const mistake *mistakes,
                           int count) {
    int wrong = 0;
    for (int i = 0; i < count; i++) {
        wrong += !is_told(folder, file, &mistakes[i]);
    }
    assert_int_equal(wrong, 0);
}

#define CHECK_RULES(state, table)                                                                  \
    check_mistakes(*(state), "game/rules.json", table, COUNT_OF(table))

static void a_misspelt_name_gets_the_nearest_one(void **state) {
    static const mistake MISTAKES[] = {
        {PLAY("{^`atack`: 6}"), {"error: there is no action \"atack\"; did you mean \"attack\"?"}},
        {PLAY("{^`zigzag`: `hand`, `by`: 1}"), {"error: there is no action \"zigzag\""}},
        {PLAY("{^`sort`: `hand`, `by`: 1}"), {"error: \"sort\" is a function; to put a zone in"}},
        {PLAY("^`discard_hnd`"),
         {"error: there is no action \"discard_hnd\"; did you mean \"discard_hand\"?"}},
        {PLAY("{`attack`: 6, ^`tmes`: 2}"),
         {"error: \"attack\" has no field \"tmes\"; did you mean \"times\"?"}},
        {CARD("^`cots`: 1"), {"error: a card has no field \"cots\"; did you mean \"cost\"?"}},
        {AMOUNT("1 + target.^blok"), {"error: an entity has no \"blok\"; did you mean \"block\"?"}},
        {AMOUNT("^enrgy"), {"error: \"enrgy\" means nothing here; did you mean \"energy\"?"}},
        {AMOUNT("2 * ^damge"), {"error: \"damge\" means nothing here; did you mean \"damage\"?"}},
        {AMOUNT("^cuont(hand)"),
         {"error: there is no function \"cuont\"; did you mean \"count\"?"}},
        {PLAY("[{`let`: `bonus`, `be`: 2},\n {`attack`: `^bonsu`}]"),
         {"error: \"bonsu\" means nothing here; did you mean \"bonus\"?"}},
        {STATUS("`on`: {^`turn_stared`: {`block`: 1}}"),
         {"error: there is no signal \"turn_stared\"; did you mean \"turn_started\"?"}},
        {STATUS("`intercept`: {^`attack_takn`: {`add`: 1}}"),
         {"error: there is no point \"attack_takn\"; did you mean \"attack_taken\"?"}},
        {"{`statuses`: [{`id`: `soaked`}],\n `cards`: [{`id`: `rain`, `play`: {`apply`: "
         "`^soked`}}]}",
         {"error: there is no status \"soked\"; did you mean \"soaked\"?"}},
        {"{`stats`: {`rank`: {`of`: ^`enmy`}}}",
         {"error: there is no kind \"enmy\"; did you mean \"enemy\"?"}},
        {"{\n  ^`crads`: []}", {"error: a file cannot hold \"crads\"; did you mean \"cards\"?"}},
        {"{`scenarios`: [{`id`: `a`, `scene`: ^`combta`}]}",
         {"error: there is no scene \"combta\"; did you mean \"combat\"?"}},
        {STATUS("`decay`: `^turn_edn`"),
         {"error: \"turn_edn\" is not one of never, turn_start, turn_end, round_end; did you mean "
          "\"turn_end\"?"}},
        {CARD("`values`: {`damage`: 6}, `upgrade`: {^`damag`: 9}"),
         {"error: \"spark\" has no constant stat or value \"damag\" to upgrade; did you mean "
          "\"damage\"?"}},
        {"{`stats`: {`duplicateFishCatching`: 0},\n"
         " `cards`: [{`id`: `lucky_catch`, `effects`: {^`DuplicateFishCatching`: 0.05}}]}",
         {"error: there is no stat \"DuplicateFishCatching\"; did you mean "
          "\"duplicateFishCatching\"?"}},
    };
    CHECK_RULES(state, MISTAKES);
}

static void a_malformed_ability_is_told_what_it_needs(void **state) {
    static const mistake MISTAKES[] = {
        {STATUS("`on`: {`round_ended`: {^`of`: `enemies`, `do`: []}}"),
         {"error: this signal is about nobody, so \"of\" cannot narrow it"}},
        {STATUS("`on`: {`stat_changed`: ^{`do`: []}}"),
         {"error: a listener to \"stat_changed\" needs \"stat\" and \"do\""}},
        {STATUS("`on`: {`stat_changed`: ^{`stat`: `tags`, `do`: []}}"),
         {"error: changes to a list are not signalled"}},
        {STATUS("`intercept`: {`attack_taken`: ^{`add`: 1, `multiply`: 2}}"),
         {"error: an interceptor does one thing; write a list of several"}},
        {STATUS("`intercept`: {`attack_taken`: ^{`priority`: 1}}"),
         {"error: an interceptor needs one of add, multiply, min, max"}},
        {STATUS("`modify`: {`draws`: ^{`add`: 1, `set`: 2}}"),
         {"error: a modifier needs exactly one of add, multiply and set"}},
    };
    CHECK_RULES(state, MISTAKES);
}

static void a_malformed_statement_is_told_what_it_needs(void **state) {
    static const mistake MISTAKES[] = {
        {PLAY("{`add`: ^`self.exhausts`}"), {"error: \"add\" needs a number, but this is"}},
        {PLAY("{`attack`: 1, ^`block`: 2}"),
         {"error: \"attack\" and \"block\" are two actions; give each an object of its own"}},
        {PLAY("^{}"), {"error: this names no action"}},
        {PLAY("{`shuffle`: `draw`, `as`: ^`mixed`}"), {"error: \"shuffle\" has no result to name"}},
        {PLAY("{`let`: `n`, `be`: 1, ^`if`: `energy > 0`}"),
         {"error: \"let\" always gives its name a value"}},
        {PLAY("^{`emit`: ^`stat_changed`}"),
         {"error: the signal \"stat_changed\" needs \"entity\"",
          "error: only the recompute pass raises \"stat_changed\""}},
        {PLAY("{`run`: `^self`}"), {"error: \"run\" takes an entity's script"}},
        {AMOUNT("sum(^[[1], [2]])"), {"error: a list cannot hold lists"}},
    };
    CHECK_RULES(state, MISTAKES);
}

static void a_declaration_that_contradicts_itself_is_an_error(void **state) {
#define STAT(keys) "{`stats`: {`mood`: " keys "}}"
    static const mistake MISTAKES[] = {
        {STAT("^{`min`: 2, `max`: 1}"), {"error: \"min\" is above \"max\""}},
        {STAT("^{`type`: `boolean`, `max`: 1}"),
         {"error: only a number has limits or can be empty"}},
        {STAT("^{`max`: 5, `on_max_change`: `ratio`}"), {"error: \"on_max_change\" is for a bar"}},
        {"{`zones`: {`well`: {`refill`: ^`well`}}}",
         {"error: a zone cannot be refilled from itself"}},
        {"{`actions`: {`mix`: {`parameters`: [`n`, ^`n`], `do`: []}}}",
         {"error: \"n\" is named twice"}},
        {MOVE("`pick`: ^{`name`: `what`}"), {"error: a pick needs \"from\", or \"type\""}},
        {"{`scenes`: {`camp`: {`moves`: [{`id`: `rest`, `do`: []}, {`id`: ^`rest`, `do`: []}]}}}",
         {"error: the scene has the move \"rest\" twice"}},
        {"{`scenes`: {`camp`: {`moves`: {`id`: ^`undo`, `do`: []}}}}",
         {"error: the engine offers \"undo\" itself"}},
        {"{`cards`: {`spark`: {`id`: ^`ember`}}}",
         {"error: this \"id\" differs from its key, \"spark\""}},
    };
    CHECK_RULES(state, MISTAKES);
}

static void fields_hosts_and_includes_are_checked(void **state) {
#define FIELD(keys) "{`fields`: {`lore`: {" keys "}}"
    static const mistake MISTAKES[] = {
        {FIELD("^`as_player`: true") "}",
         {"error: only a formula can be worked out as the player"}},
        {FIELD("`of`: [`card`, ^`relci`]") "}",
         {"error: there is no kind \"relci\"; did you mean \"relic\"?"}},
        {FIELD("`of`: [`card`, `relic`]") ", `statuses`: {`wet`: {^`lore`: []}}}",
         {"error: a status has no field \"lore\""}},
        {FIELD("`type`: ^`parts of crad`") "}",
         {"error: there is no kind \"crad\"; did you mean \"card\"?"}},
        {FIELD("`type`: `number`, `as_player`: true") ", `cards`: {`a`: {`lore`: `^cost`}}}",
         {"error: say whose \"cost\" is meant"}},
        {"{`enchantments`: {`a`: {`host`: ^`crad`}}}",
         {"error: there is no kind \"crad\"; did you mean \"card\"?"}},
        {"{`scenes`: {`camp`: {`include`: ^`tolls`}}}",
         {"error: there is no scene \"tolls\"; did you mean \"tools\"?"}},
        {"{`scenes`: {`a`: {`include`: `b`}, `b`: {`include`: `a`, `moves`: {`id`: `go`, `do`: "
         "^`drwa`}}}}",
         {"error: there is no action \"drwa\""}},
        {"{`kinds`: {`spell`: {`key`: ^`cards`}}}", {"error: the key \"cards\" is taken"}},
        {AMOUNT("given(self.^cost)"), {"error: \"given\" takes a formula or script"}},
        {AMOUNT("stat_of(self, ^cots)"),
         {"error: there is no stat \"cots\"; did you mean \"cost\"?"}},
        {PLAY("{`raise`: `^cots`}"), {"error: there is no stat \"cots\"; did you mean \"cost\"?"}},
        {CARD("`playable`: ^`pick_by(hand, cost)`"), {"error: \"playable\" cannot roll dice"}},
        {PLAY("{`for_each`: [1], `do`: {`apply`: ^`it`}}"),
         {"error: expected a status definition, but this is a number"}},
        {PLAY("{`use_tool`: ^`self`}"),
         {"error: expected a consumable or relic, but this is a card"}},
        {PLAY("{`let`: `a`, `be`: ^`hero`, `type`: `item`}"),
         {"error: expected a card, consumable or relic, but this is a player"}},
    };
    CHECK_RULES(state, MISTAKES);
}

static void a_doubtful_value_gets_a_warning_and_still_loads(void **state) {
#define ENCHANTMENT(keys) "{`stats`: {`health`: 100}, `enchantments`: [\n  {" keys "}]}"
    static const mistake MISTAKES[] = {
        {ENCHANTMENT("`id`: `void_shield`, `type`: `additive`, `value`: ^20.0"),
         {"warning: the additive value of \"void_shield\" adds 2,000 %; to add 20 points, use the "
          "type \"flat\""}},
        {ENCHANTMENT("`id`: `drain`, `type`: `multiplicative`, `value`: ^-1.5"),
         {"warning: the multiplicative value of \"drain\" takes away 150 %"}},
        {CARD("`type`: `attack`, `playable`: `any(hand, type == ^'atack')`"),
         {"warning: nothing is ever given the word \"atack\", so this cannot match; did you mean "
          "\"attack\"?"}},
        {ENCHANTMENT("`id`: `most`, `type`: `additive`, `value`: 10"), {NULL}},
        {ENCHANTMENT("`id`: `least`, `type`: `additive`, `value`: -1"), {NULL}},
        {ENCHANTMENT("`id`: `iron_heart`, `type`: `flat`, `value`: 20"), {NULL}},
        {CARD("`values`: {`damage`: 6}, `description`: `Deal {^damge}.`"),
         {"warning: \"damge\" means nothing here; did you mean \"damage\"?"}},
    };
    CHECK_RULES(state, MISTAKES);
}

#define STALE(text, keys) CARD("`aim`: `enemies`, `description`: ^`" text "`, " keys)
#define SOUND(text, keys)                                                                          \
    {                                                                                              \
        CARD("`aim`: `enemies`, `description`: `" text "`, " keys), {                              \
            NULL                                                                                   \
        }                                                                                          \
    }
#define SHOWS(words)                                                                               \
    { "warning: the description of \"spark\" shows the number " words }
#define BY_VALUE(damage) "`play`: {`attack`: `damage`}, `values`: {`damage`: " damage "}"

static void a_typed_number_that_the_effect_belies_gets_a_warning(void **state) {
    static const mistake MISTAKES[] = {
        {STALE("Deal 6 damage.", BY_VALUE("9")), SHOWS("6, but its \"damage\" is 9;")},
        {STALE("Deal 6 damage.", "`play`: {`attack`: 9}"), SHOWS("6, but its \"attack\" is 9;")},
        {STALE("6 Schaden.", "`play`: {`attack`: 9}"), SHOWS("6, but its \"attack\" is 9;")},
        {STALE("Deal 6 damage.", BY_VALUE("6") ", `upgrade`: [{`cost`: 0}, {`damage`: 9}]"),
         SHOWS("6, but its \"damage\" is 9 at level 3;")},
        {STALE("Deal {if level > 1: 8|6} damage.", BY_VALUE("6") ", `upgrade`: {`damage`: 9}"),
         SHOWS("6, but its \"damage\" is 9 at level 2;")},
        {STALE("Deal 6 damage.", "`max_level`: 2, `play`: {`attack`: `if(level > 1, 9, 6)`}"),
         SHOWS("6, but its \"attack\" changes with the level;")},
        {STALE("Deal 6 damage. Gain 6 block.", "`play`: [{`attack`: 9}, {`block`: 6}]"),
         SHOWS("6, but its \"attack\" is 9;")},
        {STALE("Deal 6 damage. Gain 9 block.", "`play`: [{`attack`: 9}, {`block`: 6}]"),
         SHOWS("6, but its \"attack\" is 9;")},
        {STALE("Draw 1 card.", "`cost`: 1, `play`: {`draw`: 2}"),
         SHOWS("1, but its \"draw\" is 2;")},
        {STALE("Deal {attack} damage 2 times.", "`play`: {`attack`: 2, `times`: 3}"),
         SHOWS("2, but its \"times\" is 3;")},
        {STALE("Deal 3 damage for each card.", "`play`: {`attack`: `4 * count(hand)`}"),
         SHOWS("3, but its \"attack\" is \"4 * count(hand)\";")},
        {STATUS(
             "`description`: ^`Takes 25% more.`, `intercept`: {`attack_taken`: {`multiply`: 1.5}}"),
         {"warning: the description of \"wet\" shows the number 25, but its \"multiply\" is 1.5;"}},
        {"{`statuses`: {`wet`: {}}, `cards`: {`spark`: {`description`: ^`Gain 2 [wet].`, `play`: "
         "{`apply`: `wet`}}}}",
         SHOWS("2, but its \"stacks\" is left at 1;")},
    };
    CHECK_RULES(state, MISTAKES);
}

static void a_typed_number_that_the_effect_bears_out_gets_none(void **state) {
    static const mistake MISTAKES[] = {
        SOUND("Deal 6 damage.", BY_VALUE("6") ", `upgrade`: {`cost`: 0}"),
        SOUND("Deal 6 (9) damage.", BY_VALUE("6") ", `upgrade`: {`damage`: 9}"),
        SOUND("Deal {if level > 1: 9|6} damage.", BY_VALUE("6") ", `upgrade`: {`damage`: 9}"),
        SOUND("Deal {6} damage.", BY_VALUE("9")),
        SOUND("Deal 12 damage in all.", "`play`: {`attack`: 4, `times`: 3}"),
        SOUND("Deal 1,000 damage twice.", "`play`: {`attack`: 1000, `times`: 2}"),
        SOUND("Deal 6 damage, or 3 more damage on turn 1.",
              "`play`: {`if`: `turn == 1`, `do`: {`attack`: 9}, `else`: {`attack`: 6}}"),
        SOUND("Gain 1 block for every 2 cards.", "`play`: {`block`: `count(hand) / 2`}"),
        SOUND("With 3 or more cards, strike hard.",
              "`play`: {`attack`: 9, `if`: `count(hand) > 2`}"),
        SOUND("Forged in 1066, on the 5th day.", "`play`: {`attack`: 9}"),
        SOUND("Choose 1 of them.", "`play`: {`draw`: 3}"),
        {"{`statuses`: {`spark`: {`on`: {`turn_started`: {`block`: 4}}}}, `cards`: {`spark`: {"
         "`description`: `Gain 4 each turn, for a while.`, `play`: {`apply`: `spark`, `stacks`: "
         "3}}}}",
         {NULL}},
    };
    CHECK_RULES(state, MISTAKES);
}

static void a_key_that_would_do_nothing_gets_a_warning(void **state) {
#define ENEMY(keys) "{`enemies`: [\n  {`id`: `rat`, " keys "}]}"
    static const mistake MISTAKES[] = {
        {CARD("^`max_x`: 3"), {"warning: \"max_x\" goes with \"x_cost\", which \"spark\" lacks"}},
        {CARD("`max_x`: 3, `upgrade`: {`x_cost`: true}"), {NULL}},
        {STATUS("`halves`: false"), {NULL}},
        {PLAY("{`activate`: `^left(player)`}"), {"warning: \"left\" is about places in a zone"}},
        {PLAY("{`choose`: `hand`, `prompt`: `Keep {damage} for {target}.`}"), {NULL}},
        {PLAY("{`choose`: `hand`, `prompt`: `Keep {^damgae}.`}"),
         {"warning: \"damgae\" means nothing"}},
        {PLAY("{`choose`: `hand`, `prompt`: ^`Keep {random(1, 2)}.`}"),
         {"warning: a prompt rolls no"}},
        {PLAY("{`defer`: {`choose_many`: `hand`, `count`: `damage`, `prompt`: `{damage}?`}}"),
         {NULL}},
        {PLAY("{`defer`: {`choose`: `hand`, `prompt`: ^`{damage}?`}}"),
         {"error: in an effect that runs later, a prompt"}},
        {"{`stats`: {`motto`: {`of`: `card`, `type`: `text`}}, `cards`: {`a`: {`motto`: "
         "^`{cost}`}}}",
         {"warning: this text is shown as it stands"}},
        {STATUS("^`halves`: true"), {"warning: \"halves\" goes with \"decay\""}},
        {"{`relics`: {`sling`: {^`aim`: `enemies`}}}", {"warning: \"aim\" goes with \"use\""}},
        {"{`enemies`: [^{`id`: `rat`, `hp`: 1}]}",
         {"warning: the enemy \"rat\" has no \"max_hp\""}},
        {ENEMY("`max_hp`: ^`10-14`"), {"warning: \"max_hp\" should be at least 1, but this is 0"}},
        {ENEMY("`max_hp`: `random(10, 14)`, `phases`: [0.7, ^50]"),
         {"warning: \"phases\" should be at most 1, but this is 50; write 50 % as 0.5"}},
        {CARD("`play`: {`block`: 1, `if`: `^chance(50)`}"),
         {"warning: a chance above 1 is certain"}},
        {CARD("`type`: ^`powr`"),
         {"warning: no rule looks for the word \"powr\"; did you mean \"power\"?"}},
        {CARD("`type`: `tower`, `playable`: `any(hand, type == 'tower')`"), {NULL}},
        {"{`achievements`: {`rich`: {}}, `cards`: {`gem`: {`playable`: ^`rich`}}}",
         {"warning: \"rich\" only names an achievement, so as a condition it always holds"}},
        {"{`achievements`: {`rich`: {}}, `cards`: {`gem`: {`playable`: `none ^== rich`}}}",
         {"warning: \"rich\" only names an achievement, so it is never none"}},
        {"{`achievements`: {`rich`: ^{`on`: {`fight_ended`: {`achieve`: `rich`}}}}}",
         {"warning: an achievement is never in play"}},
    };
    CHECK_RULES(state, MISTAKES);
}

static void a_key_from_another_game_leads_to_ours(void **state) {
    static const mistake MISTAKES[] = {
        {CARD("^`target`: `enemy`, ^`name`: `Spark`"),
         {"error: a card has no field \"target\"; did you mean \"aim\"?",
          "error: a card has no field \"name\"; did you mean \"title\"?"}},
        {CARD("`cost`: ^-1"), {"error: \"cost\" is at least 0"}},
        {CARD("`upgrade`: {^`play`: []}"),
         {"error: an upgrade changes stats and values, not \"play\""}},
        {"{`stats`: {`luck`: {`check`: {`with`: ^`enrgy`, ^`form`: 1}}}}",
         {"error: there is no stat \"enrgy\"", "error: a check has no field \"form\""}},
    };
    CHECK_RULES(state, MISTAKES);
}

static void a_parameter_without_its_supplier_gets_a_warning(void **state) {
#define UNAIMED "warning: \"play\" uses \"target\", but \"spark\" has no \"aim\" to supply it"
#define APPLY(keys)                                                                                \
    "{`statuses`: [{`id`: `keen`}, {`id`: `wet`, `debuff`: true}],\n `cards`: [{`id`: "            \
    "`spark`, " keys "}]}"
#define FIELDS(suppliers)                                                                          \
    "{`fields`: {`reach`: {`type`: `number`},\n `hurl`: {`parameters`: [`yards`], "                \
    "`supplied_by`: " suppliers "}},\n"
    static const mistake MISTAKES[] = {
        {CARD("^`play`: {`attack`: 6}"), {UNAIMED}},
        {CARD("^`play`: {`block`: `1 + target.block`}"), {UNAIMED}},
        {APPLY("^`play`: {`apply`: `wet`}"), {UNAIMED}},
        {APPLY("`play`: {`apply`: `keen`}"), {NULL}},
        {CARD("`play`: {`attack`: 6}, `aim`: `enemies`"), {NULL}},
        {CARD("`play`: {`attack`: `x`, `target`: `enemies`}"), {NULL}},
        {FIELDS("{`yards`: `reach`}") "`cards`: [{`id`: `a`, ^`hurl`: {`draw`: `yards`}}]}",
         {"warning: \"hurl\" uses \"yards\", but \"a\" has no \"reach\" to supply it"}},
        {FIELDS("{^`yard`: `reach`}") "`cards`: []}",
         {"error: \"hurl\" has no parameter \"yard\"; did you mean \"yards\"?"}},
        {FIELDS("{`yards`: ^`raech`}") "`cards`: []}", {"error: there is no field \"raech\""}},
        {FIELDS("{`yards`: ^`play`}") "`cards`: []}",
         {"error: only a formula can supply a parameter"}},
        {FIELDS("^`reach`") "`cards`: [{`id`: `a`, `hurl`: {`draw`: `yards`}}]}",
         {"error: \"supplied_by\" must be an object"}},
    };
    CHECK_RULES(state, MISTAKES);
}

static void a_value_of_both_the_item_and_self_is_ambiguous(void **state) {
    static const mistake MISTAKES[] = {
        {AMOUNT("sum(hand, ^damage)"),
         {"error: \"damage\" is ambiguous here; write \"it.damage\" for each item's, or "
          "\"self.damage\" "
          "for that of \"spark\""}},
        {AMOUNT("damage + sum(hand, it.damage + self.damage + cost)"), {NULL}},
        {AMOUNT("count(enemies, hp < damage)"), {NULL}},
        {PLAY("[{`let`: `damage`, `be`: 2}, {`attack`: `sum(hand, damage)`}]"), {NULL}},
        {CARD("`type`: `attack`, `values`: {`attack`: 1}, `playable`: `any(hand, type == attack)`"),
         {NULL}},
    };
    CHECK_RULES(state, MISTAKES);
}

static void a_word_without_its_type_is_shown_how_to_give_one(void **state) {
#define ADVICE                                                                                     \
    "error: \"red\" means nothing here; for a word, write {\"type\": \"word\", \"default\": "      \
    "\"red\"}"
    static const mistake MISTAKES[] = {
        {"{`stats`: {`colour`: `^red`}}", {ADVICE}},
        {"{`stats`: {`colour`: {`of`: `card`, `default`: `^red`}},\n `cards`: [{`id`: `a`}, {`id`: "
         "`b`}]}",
         {ADVICE}},
        {CARD("`values`: {`colour`: `^red`}"), {ADVICE}},
        {CARD("`values`: {`colour`: {`type`: `word`, `default`: `red`}}"), {NULL}},
        {CARD("`values`: {`size`: {`type`: `number`, `default`: `^enrgy`}}"),
         {"error: \"enrgy\" means nothing here; did you mean \"energy\"?"}},
    };
    CHECK_RULES(state, MISTAKES);
}

static void a_wrong_type_says_what_was_expected(void **state) {
    static const mistake MISTAKES[] = {
        {AMOUNT("count(sort(hand, ^'high'))"), {"error: words have an order only as a stat"}},
        {PLAY("{`attack`: ^`hand`}"),
         {"error: expected a number, but this is a zone; count(...) gives its length"}},
        {AMOUNT("1 + ^target"), {"error: expected a number, but this is an entity"}},
        {PLAY("{`attack`: ^{`amount`: 6}}"), {"error: expected a number, not an object"}},
        {PLAY("{`attack`: 6, `target`: ^3}"),
         {"error: expected a player, ally or enemy, but this is a number"}},
        {PLAY("{`attack`: 6, `if`: `target ^== 3`}"),
         {"error: an entity cannot be compared with a number"}},
        {PLAY("[^7]"), {"error: expected an action, such as {\"draw\": 2}, not a number"}},
        {PLAY("{`set`: ^`1 + 2`, `to`: 3}"),
         {"error: only a stat, a result or a name made by \"let\" can be set"}},
        {AMOUNT("^floor(1, 2)"), {"error: expected floor("}},
        {CARD("`title`: ^5"), {"error: \"title\" must be a text, not a number"}},
        {"{`cards`: [^{`cost`: 1}]}", {"error: this card needs \"id\""}},
    };
    CHECK_RULES(state, MISTAKES);
}

static void a_syntax_error_points_inside_the_expression(void **state) {
    static const mistake MISTAKES[] = {
        {AMOUNT("1 + ^* 2"), {"error: expected a value, not \"*\""}},
        {AMOUNT("(1 + 2^"), {"error: expected \")\", but the expression ends"}},
        {AMOUNT("max(1 ^2)"), {"error: expected \",\" or \")\", not \"2\""}},
        {AMOUNT("target.^"), {"error: expected a name after \".\", but the expression ends"}},
        {AMOUNT("hp > 1 ^&& hp < 9"), {"error: expected an operator, not \"&&\"; write \"and\""}},
        {AMOUNT("hp ^= 1"), {"error: expected an operator, not \"=\"; write \"==\""}},
        {AMOUNT("1 < hp ^< 9"), {"error: comparisons cannot be chained"}},
        {AMOUNT("type == ^'skill"), {"error: this quote is never closed"}},
        {AMOUNT("\\u0031\\t+ ^)"), {"error: expected a value, not \")\""}},
        {CARD("`title`: `Éclair ⚡`, `cost`: `1 +^`"), {"error: expected a value, but"}},
    };
    CHECK_RULES(state, MISTAKES);
}

static void dice_are_refused_where_reading_must_change_nothing(void **state) {
    static const mistake MISTAKES[] = {
        {MOVE("`if`: ^`random(1, 6) > 3`"), {"error: what makes a move legal cannot roll dice"}},
        {"{`functions`: {`die`: `random(1, 6)`}, `zones`: {`bag`: {`limit`: ^`1 + die`}}}",
         {"error: a zone's rule cannot roll dice"}},
        {"{`scenarios`: [{`id`: `a`, `scene`: `combat`, `metrics`: {`luck`: ^`random(1, 6)`}}]}",
         {"error: a metric cannot roll dice"}},
        {CARD("`playable`: ^`random(1, 6) > 3`"), {"error: \"playable\" cannot roll dice"}},
        {STATUS("`intercept`: {`attack_taken`: {`add`: ^`random(1, 6)`}}"),
         {"error: an interceptor, which previews also run, cannot roll dice"}},
        {AMOUNT("random(1, 6)"), {NULL}},
    };
    CHECK_RULES(state, MISTAKES);
}

static void one_run_reports_every_error_once_and_in_order(void **state) {
    static const mistake MISTAKES[] = {
        {"{`cards`: [\n"
         "  {`id`: `zap`, `play`: [{^`blok`: 1}, {`draw`: `1 +^`}]},\n"
         "  {`id`: `arc`, `play`: {`draw`: `^enrgy`}}],\n"
         " ^`relix`: []}",
         {"error: there is no action \"blok\"", "error: expected a value", "error: \"enrgy\" means",
          "error: a file cannot hold \"relix\""}},
        {PLAY("[{`let`: `bonus`, `be`: `^enrgy`}, {`attack`: `bonus * 2`}, {`draw`: `bonus`}]"),
         {"error: \"enrgy\" means nothing here"}},
        {"{`functions`: {`twice`: `2 * ^enrgy`},\n"
         " `cards`: [{`id`: `a`, `play`: [{`draw`: `twice`}, {`block`: `twice + 1`}]}]}",
         {"error: \"enrgy\" means nothing here"}},
    };
    CHECK_RULES(state, MISTAKES);
}

static void content_past_a_limit_is_told_the_limit(void **state) {
#define PICK(name) "{`name`: `" name "`, `from`: `hand`}"
    static const mistake MISTAKES[] = {
        {MOVE("`pick`: [^" PICK("a") "," PICK("b") "," PICK("c") "," PICK("d") "]"),
         {"error: a move has at most 3 picks"}},
        {"{`scenarios`: [{`id`: `a`, `scene`: `combat`, `players`: ^9}]}",
         {"error: \"players\" must be a whole number from 1 to 8, not 9"}},
        {"{`zones`: {`field`: ^{`rows`: 33, `columns`: 32}}}",
         {"error: give \"slots\" for a row, or \"rows\" and \"columns\" for a grid of up to 1024"}},
        {AMOUNT("1 + ^9223372036855"), {"error: expected a number up to 9223372036854"}},
        {"{`functions`: {`again`: `1 + ^again`}}", {"error: the function \"again\" calls itself"}},
    };
    static const mistake MANIFESTS[] = {
        {"{`id`: `game`, `version`: `1.0.0`,\n `limits`: {`entities`: ^60001, ^`step`: 5}}",
         {"error: \"entities\" must be a whole number from 16 to 60000, not 60001",
          "error: \"limits\" has no field \"step\"; did you mean \"steps\"?"}},
    };
    CHECK_RULES(state, MISTAKES);
    check_mistakes(*state, "game/pack.json", MANIFESTS, COUNT_OF(MANIFESTS));
}

static faro_report *report_on(const faro_load_options *options) {
    faro_report *report = faro_report_create();
    assert_null(faro_content_load(options, report));
    return report;
}

static void a_huge_expression_is_refused(void **state) {
    static const struct {
        char filler;
        size_t count;
        const char *said;
    } CASES[] = {{'(', 9000, "nested more than 100 deep"},
                 {'-', 9000, "nested more than 100 deep"},
                 {' ', 10000, "at most 10000 bytes long"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char filler[10001] = "";
        char text[TEXT_SIZE];
        memset(filler, CASES[i].filler, CASES[i].count);
        snprintf(text, sizeof text, AMOUNT("%s1"), filler);
        faro_report *report =
            report_on(&(faro_load_options){.game = write_pack(*state, "game", ON_THE_KIT, text)});
        assert_only_reported(report, CASES[i].said);
        faro_report_destroy(report);
    }
}

static void an_id_defined_twice_names_both_places(void **state) {
    const char *game = write_pack(*state, "game", "", NULL);
    const char *first = write_json(*state, "game/a.json", "{`cards`: [\n {`id`: `spark`}]}");
    const char *second = write_json(*state, "game/cards/b.json", "\n\n{`id`: `spark`}");
    char text[TEXT_SIZE];
    snprintf(text, sizeof text,
             "%s:3:8: error: the card \"spark\" is defined twice; the other is at %s:2:9", second,
             first);
    faro_report *report = report_on(&(faro_load_options){.game = game});
    assert_only_reported(report, text);
    faro_report_destroy(report);
}

static void two_mods_may_each_define_spark(void **state) {
    static const char SPARK[] = "{`cards`: [{`id`: `spark`}], `actions`: {`light`: {`do`: "
                                "{`create`: `spark`, `to`: `deck`}}}}";
    const char *mods[] = {
        write_pack(*state, "a", "", SPARK), write_pack(*state, "b", "", SPARK),
        write_pack(*state, "c", ", `requires`: {`a`: `>=1.0.0`, `b`: `>=1.0.0`}",
                   "{`actions`: {`both`: {`do`: {`create`: `spark`, `to`: `deck`}}}}")};
    faro_load_options options = {.game = FIGHTS_FOLDER, .mods = mods, .mod_count = 2};
    faro_content *content = load_valid(&options);
    assert_int_not_equal(find_known(content, FARO_DEFINITION, "a:spark"),
                         find_known(content, FARO_DEFINITION, "b:spark"));
    assert_int_equal(faro_find(content, FARO_DEFINITION, "spark"), 0);
    char reason[256];
    faro_explain_missing(content, FARO_DEFINITION, 0, "spark", reason, sizeof reason);
    assert_true(strstr(reason, "a:spark") && strstr(reason, "b:spark"));
    faro_content_destroy(content);

    options.mod_count = 3;
    faro_report *report = report_on(&options);
    assert_only_reported(report, "c/rules.json:1:41: error: \"spark\" could mean the card ");
    assert_reported(report, "\"a:spark\"");
    assert_reported(report, "\"b:spark\"");
    faro_report_destroy(report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_misspelt_name_gets_the_nearest_one),
        SCRATCH_TEST(a_malformed_ability_is_told_what_it_needs),
        SCRATCH_TEST(a_malformed_statement_is_told_what_it_needs),
        SCRATCH_TEST(a_declaration_that_contradicts_itself_is_an_error),
        SCRATCH_TEST(fields_hosts_and_includes_are_checked),
        SCRATCH_TEST(a_doubtful_value_gets_a_warning_and_still_loads),
        SCRATCH_TEST(a_typed_number_that_the_effect_belies_gets_a_warning),
        SCRATCH_TEST(a_typed_number_that_the_effect_bears_out_gets_none),
        SCRATCH_TEST(a_key_that_would_do_nothing_gets_a_warning),
        SCRATCH_TEST(a_key_from_another_game_leads_to_ours),
        SCRATCH_TEST(a_parameter_without_its_supplier_gets_a_warning),
        SCRATCH_TEST(a_value_of_both_the_item_and_self_is_ambiguous),
        SCRATCH_TEST(a_word_without_its_type_is_shown_how_to_give_one),
        SCRATCH_TEST(a_wrong_type_says_what_was_expected),
        SCRATCH_TEST(a_syntax_error_points_inside_the_expression),
        SCRATCH_TEST(dice_are_refused_where_reading_must_change_nothing),
        SCRATCH_TEST(one_run_reports_every_error_once_and_in_order),
        SCRATCH_TEST(content_past_a_limit_is_told_the_limit),
        SCRATCH_TEST(a_huge_expression_is_refused),
        SCRATCH_TEST(an_id_defined_twice_names_both_places),
        SCRATCH_TEST(two_mods_may_each_define_spark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
