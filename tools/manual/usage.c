#include "usage.h"

#include <assert.h>
#include <string.h>

#include "ascii.h"
#include "help.h"
#include "list.h"

#ifdef FARO_HAS_WINDOW
#include "../../game/terminal/arguments.h"
#endif

static const char WINDOW[] = "faro-play";

/* The first that fits counts. A word is a flag, or else what help calls a value or an operand. */
static const struct {
    const char *word;
    const char *offer;
    const char *only_in;
} offers[] = {
    {"--scenario", "@scenarios"},
    {"--bot", "@bots human", "play"},
    {"--bot", "@bots human", WINDOW},
    {"--bot", "@bots client", "serve"},
    {"--bot", "@bots"},
    {"--option", "@options"},
    {"--check", "@checks"},
    {"--skip", "@checks"},
    {"--load", "@saves"},
    {"--delete", "@saves"},
    {"--until", "@scenes choice end"},
    {"--take", "@cards"},
    {"--enchant", "@enchantments"},
    {"--kind", "@kinds"},
    {"--pack", "@packs"},
    {"--hide", "@packs @definitions"},
    {"--decimal", "point comma"},
    {"--enable", "@mods"},
    {"--disable", "@mods"},
    {"--mod", "@mods %zips"},
    {"--against-mod", "@mods %zips"},
    {"--template", "@templates"},
    {"ID", "@definitions", "show"},
    {"GAME", "@games %zips"},
    {"FILE", "%files"},
    {"DIR", "%folders"},
};

static void add_word(text *offer, const char *word) {
    text_separate(offer, " ");
    text_add(offer, "%s", word);
}

static bool add_known_offer(text *offer, const char *command, const char *word) {
    for (int i = 0; i < COUNT_OF(offers); i++) {
        if (strcmp(offers[i].word, word) == 0 &&
            (!offers[i].only_in || strcmp(offers[i].only_in, command) == 0)) {
            add_word(offer, offers[i].offer);
            return true;
        }
    }
    return false;
}

/* `value` is as in help. It may have several forms, as in "FILE|DIR", and a small word is itself.
 */
static void add_offer_for_value(text *offer, const char *command, const char *value) {
    for (int i = 0; strcmp(value, "WHAT") == 0 && listing_name(i); i++) {
        add_word(offer, listing_name(i));
    }
    while (*value) {
        text form = {0};
        text_add(&form, "%.*s", (int)strcspn(value, "|"), value);
        if (ascii_is_lower((unsigned char)*value)) {
            add_word(offer, text_string(&form));
        } else {
            add_known_offer(offer, command, text_string(&form));
        }
        value += form.length + (value[form.length] == '|');
        text_free(&form);
    }
}

static void add_flag(usage *made, flag_usage flag) {
    assert(made->flag_count < MOST_FLAGS);
    if (flag.value && !add_known_offer(&flag.offer, made->name, flag.name)) {
        add_offer_for_value(&flag.offer, made->name, flag.value);
    }
    made->flags[made->flag_count++] = flag;
}

/* `words` is as in help: "GAME FILE..." or "WHAT [GAME]". It ends where the flags begin. */
static void add_operands(usage *made, const char *words) {
    for (words += strspn(words, " ["); *words && *words != '-'; words += strspn(words, " [")) {
        assert(made->operand_count < MOST_OPERANDS);
        operand_usage *added = &made->operands[made->operand_count++];
        size_t length = strcspn(words, " .]");
        text_add(&added->name, "%.*s", (int)length, words);
        add_offer_for_value(&added->offer, made->name, text_string(&added->name));
        if (strcmp(text_string(&added->name), "GAME") == 0) {
            made->game_operand = made->operand_count;
        }
        words += length + strspn(words + length, "]");
        added->repeatable = *words == '.';
        words += strspn(words, ".]");
    }
}

static void free_usage(usage *made) {
    for (int i = 0; i < made->flag_count; i++) {
        text_free(&made->flags[i].offer);
    }
    for (int i = 0; i < made->operand_count; i++) {
        text_free(&made->operands[i].name);
        text_free(&made->operands[i].offer);
    }
}

static void describe_command(usage *made, const command_info *command) {
    *made = (usage){.name = command->name, .command = command};
    text words = {0};
    add_command_usage(&words, command);
    add_operands(made, text_string(&words));
    text_free(&words);
    for (option id = 0; id < OPTION_COUNT; id++) {
        const option_info *info = &option_table[id];
        if (command_takes(command, id)) {
            bool repeatable = info->repeatable || option_listed(command->repeatable, id);
            add_flag(made, (flag_usage){info->name, info->value, info->description, repeatable});
        }
    }
}

void write_commands(text *output, usage_writer *write) {
    for (int i = 0; i < COMMAND_COUNT; i++) {
        usage made;
        describe_command(&made, command_table[i]);
        write(output, &made);
        free_usage(&made);
    }
}

void write_window(text *output, usage_writer *write) {
#ifdef FARO_HAS_WINDOW
    usage made = {.name = WINDOW};
    add_operands(&made, "GAME");
    flag_help help;
    for (int i = 0; arguments_describe_flag(i, &help); i++) {
        add_flag(&made, (flag_usage){help.name, help.value, help.text, help.repeatable});
    }
    write(output, &made);
    free_usage(&made);
#else
    (void)output;
    (void)write;
#endif
}
