#include "language/language_codes.h"

#include <stdio.h>
#include <string.h>

#include "base/letter_case.h"
#include "core/catalog.h"
#include "core/rules.h"

#define NO_PLURAL "nplurals=1; plural=0;"
#define ONE_OTHER "nplurals=2; plural=(n != 1);"
#define ZERO_IS_ONE "nplurals=2; plural=(n > 1);"
#define FEW "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20)"
#define SLAVIC "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : " FEW " ? 1 : 2);"
#define CZECH "nplurals=3; plural=(n==1) ? 0 : (n>=2 && n<=4) ? 1 : 2;"

static const struct known_language {
    const char *code;
    const char *name;
    const char *plural_forms;
} KNOWN[] = {
    {"ar", "العربية",
     "nplurals=6; plural=n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : "
     "n%100>=11 ? 4 : 5;"},
    {"be", "Беларуская", SLAVIC},
    {"bg", "Български", ONE_OTHER},
    {"ca", "Català", ONE_OTHER},
    {"cs", "Čeština", CZECH},
    {"da", "Dansk", ONE_OTHER},
    {"de", "Deutsch", ONE_OTHER},
    {"el", "Ελληνικά", ONE_OTHER},
    {"en", "English", ONE_OTHER},
    {"eo", "Esperanto", ONE_OTHER},
    {"es", "Español", ONE_OTHER},
    {"et", "Eesti", ONE_OTHER},
    {"fi", "Suomi", ONE_OTHER},
    {"fr", "Français", ZERO_IS_ONE},
    {"he", "עברית", ONE_OTHER},
    {"hr", "Hrvatski", SLAVIC},
    {"hu", "Magyar", ONE_OTHER},
    {"id", "Bahasa Indonesia", NO_PLURAL},
    {"it", "Italiano", ONE_OTHER},
    {"ja", "日本語", NO_PLURAL},
    {"ko", "한국어", NO_PLURAL},
    {"nb", "Norsk bokmål", ONE_OTHER},
    {"nl", "Nederlands", ONE_OTHER},
    {"pl", "Polski", "nplurals=3; plural=(n==1 ? 0 : " FEW " ? 1 : 2);"},
    {"pt", "Português", ONE_OTHER},
    {"pt_BR", "Português do Brasil", ZERO_IS_ONE},
    {"qps", "Pseudo", ONE_OTHER},
    {"ro", "Română", "nplurals=3; plural=n==1 ? 0 : (n==0 || (n%100 > 0 && n%100 < 20)) ? 1 : 2;"},
    {"ru", "Русский", SLAVIC},
    {"sk", "Slovenčina", CZECH},
    {"sr", "Српски", SLAVIC},
    {"sv", "Svenska", ONE_OTHER},
    {"th", "ไทย", NO_PLURAL},
    {"tr", "Türkçe", ONE_OTHER},
    {"uk", "Українська", SLAVIC},
    {"vi", "Tiếng Việt", NO_PLURAL},
    {"zh", "中文", NO_PLURAL},
    {"zh_CN", "简体中文", NO_PLURAL},
    {"zh_TW", "繁體中文", NO_PLURAL},
};

static bool is_small(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/* Gives "pt_BR" for "pt-br" and for "pt_BR.UTF-8". */
static language_code language_code_read(const char *text, size_t length) {
    language_code code = {""};
    size_t used = 0;
    char part = '\0';
    for (size_t i = 0; i < length; i++) {
        char letter = (char)(text[i] == '-' ? '_' : letter_lower(text[i]));
        if (letter == '.' || letter == '@' || (letter == '_' && !part)) {
            part = letter;
        } else if (!is_small(letter) && letter != '_' && (letter < '0' || letter > '9' || !part)) {
            return (language_code){""};
        }
        if (used == sizeof code.text - 1) {
            return (language_code){""};
        }
        if (part != '.') {
            code.text[used++] =
                (char)(part == '_' && is_small(letter) ? letter - 'a' + 'A' : letter);
        }
    }
    size_t base = strcspn(code.text, "_@");
    return base == 2 || base == 3 ? code : (language_code){""};
}

language_code language_code_base(const char *code) {
    return language_code_read(code, strcspn(code, "_@"));
}

language_code language_code_of_path(const char *path) {
    static const char FOLDER[] = "languages/";
    const char *name = path;
    bool is_in_folder = false;
    for (const char *each = path; *each; each += strcspn(each, "/"), each += *each == '/') {
        if (!strncmp(each, FOLDER, sizeof FOLDER - 1)) {
            name = each + sizeof FOLDER - 1;
            is_in_folder = true;
        } else if (!is_in_folder) {
            name = each;
        }
    }
    return language_code_read(name, strcspn(name, "./"));
}

/* From the best fit: the same code, the same without a variant, the bare language, and for a bare
 * language any of its regions. */
static const char *find_fit(const char *const *offered, int count, const char *wanted) {
    const language_code fits[] = {language_code_read(wanted, strlen(wanted)),
                                  language_code_read(wanted, strcspn(wanted, "@")),
                                  language_code_base(wanted)};
    for (int fit = 0; fit < COUNT_OF(fits); fit++) {
        for (int i = 0; i < count; i++) {
            if (!strcmp(offered[i], fits[fit].text)) {
                return offered[i];
            }
        }
    }
    for (int i = 0; strcmp(wanted, "en") != 0 && i < count; i++) {
        if (!strcmp(language_code_base(offered[i]).text, wanted)) {
            return offered[i];
        }
    }
    return NULL;
}

const char *language_choose(const char *const *offered, int count, const char *wanted) {
    for (const char *next = wanted ? wanted : ""; *next; next += *next == ':') {
        language_code code = language_code_read(next, strcspn(next, ":"));
        const char *found = *code.text ? find_fit(offered, count, code.text) : NULL;
        if (found || !strcmp(language_code_base(code.text).text, "en")) {
            return found ? found : "";
        }
        next += strcspn(next, ":");
    }
    return NULL;
}

const char *faro_language_match(const faro_content *content, const char *wanted) {
    const catalog *loaded = content->catalog;
    return language_choose(loaded ? loaded->languages : NULL, loaded ? loaded->language_count : 0,
                           wanted);
}

/* The language itself, or else the one that it is a region of, or NULL. */
static const struct known_language *find_known(const char *code) {
    const struct known_language *found = NULL;
    for (int i = 0; i < COUNT_OF(KNOWN); i++) {
        if (!strcmp(KNOWN[i].code, code) ||
            (!found && !strcmp(KNOWN[i].code, language_code_base(code).text))) {
            found = &KNOWN[i];
        }
    }
    return found;
}

const char *language_plural_forms(const char *code) {
    const struct known_language *known = find_known(code);
    return known ? known->plural_forms : NULL;
}

const char *faro_language_name(const char *code, char text[FARO_LANGUAGE_SIZE]) {
    language_code read = language_code_read(code, strlen(code));
    const struct known_language *known = find_known(read.text);
    size_t region = known ? strlen(known->code) + 1 : 0;
    if (known && region < strlen(read.text)) {
        (void)snprintf(text, FARO_LANGUAGE_SIZE, "%s (%s)", known->name, read.text + region);
    } else {
        (void)snprintf(text, FARO_LANGUAGE_SIZE, "%s", known ? known->name : code);
    }
    return text;
}
