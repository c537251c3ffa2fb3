#include "widgets/artwork.h"

#include "faro/language.h"
#include "match/omissions.h"
#include "screen/theme.h"
#include "terminal/utf8.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define WIDEST_FIGURE 420.0F
#define TALLEST_FIGURE 340.0F
/* The longer side of a figure is at least this. */
#define SMALLEST_FIGURE 90.0F
#define MOST_PHASES 9

#define FIGURE(height, shapes)                                                                     \
    "<svg width='200' height='" height "' viewBox='0 0 200 " height "'><g stroke='#07111c' "       \
    "stroke-width='3' stroke-linejoin='round' stroke-linecap='round'>" shapes "</g></svg>"

static const char hero[] = FIGURE(
    "240", "<path d='M78 72Q36 120 26 214Q60 204 84 214L110 90Z' fill='#24507a'/>"
           "<path d='M74 160 66 224 62 236H92L98 180 110 224 108 236H144Q142 226 130 222L126 160Z' "
           "fill='#2c3a4c'/>"
           "<path d='M76 78Q100 66 124 80L132 176Q100 188 68 176Z' fill='#7d93a8'/>"
           "<path d='M72 138H129V150H71Z' fill='#6b4226'/>"
           "<path d='M160 118 164 24 171 10 177 25 172 119Z' fill='#e6eef5'/>"
           "<path d='M149 117 183 119V127L149 125Z' fill='#e2b464'/>"
           "<path d='M116 84Q134 84 138 110L162 127 157 143 124 126Z' fill='#66809a'/>"
           "<circle cx='165' cy='136' r='10' fill='#6b4226'/>"
           "<path d='M94 24Q76 0 52 20Q70 20 80 38Z' fill='#e8933a'/>"
           "<path d='M78 50Q78 20 103 20Q127 22 127 50L124 74Q102 84 80 72Z' fill='#a9bccd'/>"
           "<path d='M98 45H127V54H117V74H110V54H98Z' fill='#07111c' stroke='none'/>"
           "<path d='M48 96Q68 96 82 86Q96 96 114 96Q116 148 82 170Q46 148 48 96Z' fill='#2f6ea8'/>"
           "<path d='M82 104Q84 122 100 126Q84 129 82 150Q79 129 63 126Q79 122 82 104Z' "
           "fill='#ffd27a' stroke='none'/>");

static const char ally[] =
    "<svg width='120' height='150' viewBox='0 0 120 150'><g stroke='#07111c' stroke-width='3' "
    "stroke-linejoin='round' stroke-linecap='round'>"
    "<path d='M98 30V146' stroke='#8a6a44' stroke-width='5'/>"
    "<path d='M98 4 107 30H89Z' fill='#e6eef5'/>"
    "<path d='M38 108 34 146H54L57 120 62 146H84L76 108Z' fill='#2c3a4c'/>"
    "<path d='M36 58Q56 48 76 58L82 116Q56 124 30 116Z' fill='#3f8a6e'/>"
    "<path d='M33 92H79V101H32Z' fill='#6b4226'/>"
    "<path d='M68 60Q82 62 96 80L90 92 68 80Z' fill='#2f6e58'/>"
    "<circle cx='97' cy='86' r='7' fill='#e8b88a'/><circle cx='57' cy='38' r='18' fill='#e8b88a'/>"
    "<path d='M32 34Q38 10 58 12Q76 12 82 34Z' fill='#a9bccd'/>"
    "<path d='M66 41V43' stroke-width='4'/></g></svg>";

static const char *const enemies[] = {
    FIGURE("220", "<path d='M70 66Q40 120 34 214L56 204 74 216 98 204 122 216 146 204 174 214"
                  "Q166 110 134 64Z' fill='#4d3b72'/>"
                  "<path d='M118 84Q144 140 146 204L172 212Q164 112 134 68Z' fill='#382a58' "
                  "stroke='none'/>"
                  "<path d='M26 60 30 216' stroke='#8a6a44' stroke-width='6'/>"
                  "<path d='M26 26 39 46 26 66 13 46Z' fill='#9ff0dc'/>"
                  "<path d='M84 92Q60 104 36 110L40 146Q80 140 102 116' fill='#5d498a'/>"
                  "<circle cx='29' cy='120' r='9' fill='#a9bccd'/>"
                  "<path d='M60 62Q66 16 134 6Q124 24 138 58Q138 88 98 92Q62 88 60 62Z' "
                  "fill='#5d498a'/>"
                  "<path d='M68 62Q76 36 98 38Q118 50 114 72Q92 92 68 62Z' fill='#07111c'/>"
                  "<path d='M76 58 87 62M97 62 107 57' stroke='#9ff0dc' stroke-width='4.5'/>"),
    FIGURE("180", "<path d='M96 40 112 12 124 40 148 24 150 56 178 52 168 82 194 92 172 112Z' "
                  "fill='#c9b48a'/>"
                  "<path d='M120 130 158 126 166 176H124L134 164ZM54 130H92L88 176H44L58 162Z' "
                  "fill='#5a2f30'/>"
                  "<path d='M14 92Q22 34 96 32Q176 36 180 112Q174 158 100 156Q24 156 14 92Z' "
                  "fill='#8a4640'/>"
                  "<path d='M120 38Q174 50 177 112Q170 152 104 153Q164 116 120 38Z' "
                  "fill='#6d3636' stroke='none'/>"
                  "<path d='M16 96Q60 108 112 94Q100 142 54 138Q24 128 16 96Z' fill='#260d14'/>"
                  "<path d='M24 98 33 114 41 101 51 118 60 102 71 117 79 101 90 113 98 98Z"
                  "M42 133 48 122 56 137 65 124 73 137Z' fill='#f3ecdc' stroke-width='2'/>"
                  "<path d='M32 66 52 78Q34 86 32 66ZM68 78 94 62Q94 88 68 78Z' fill='#ffd27a'/>"),
    FIGURE("220", "<path d='M70 160H98L96 216H58ZM110 160H138L148 216H110Z' fill='#3c5563'/>"
                  "<path d='M52 66 148 60 162 96 138 170H68L42 100Z' fill='#587887'/>"
                  "<path d='M118 64 147 62 159 96 136 167H114Z' fill='#46626f' stroke='none'/>"
                  "<path d='M22 76 54 64 58 108 44 132 50 172 12 176 8 134Z"
                  "M150 58 182 72 194 134 190 174 154 170 160 130 146 104Z' fill='#6b8c9a'/>"
                  "<path d='M70 22 112 12 128 32 124 72 92 82 68 66Z' fill='#7fa0ad'/>"
                  "<path d='M76 44 87 48M99 47 111 41' stroke='#ffc561' stroke-width='5'/>"
                  "<path d='M96 98 111 118 96 140 81 118Z' fill='#ffc561'/>"),
};

static const char background[] =
    "<svg width='1280' height='720' viewBox='0 0 1280 720'>"
    "<linearGradient id='a' gradientUnits='userSpaceOnUse' x1='0' y1='0' x2='0' y2='720'>"
    "<stop offset='0' stop-color='#0a1628'/><stop offset='.5' stop-color='#2a4a68'/>"
    "<stop offset='.53' stop-color='#20384c'/><stop offset='1' stop-color='#070f1a'/>"
    "</linearGradient><radialGradient id='b' gradientUnits='userSpaceOnUse' cx='470' cy='160' "
    "r='200'><stop offset='0' stop-color='#cfe4f2' stop-opacity='.3'/>"
    "<stop offset='1' stop-color='#cfe4f2' stop-opacity='0'/></radialGradient>"
    "<rect width='1280' height='720' fill='url(#a)'/>"
    "<circle cx='470' cy='160' r='200' fill='url(#b)'/>"
    "<circle cx='470' cy='160' r='36' fill='#c4d8e6'/>"
    "<path d='M0 290 110 220 200 270 320 210 470 300 620 240 720 280 880 190 1020 270 1150 220 "
    "1280 280V380H0Z' fill='#1b334c'/>"
    "<path d='M0 330Q160 290 340 340T700 330T1040 335T1280 315V384H0Z' fill='#14283c'/>"
    "<path d='M0 384H1280' stroke='#35556e' stroke-width='2'/></svg>";

faro_ui_image artwork_figure(const match *played, faro_id definition) {
    faro_ui_image image = {.path = faro_definition_art(played->content, definition),
                           .svg = hero,
                           .fit = FARO_UI_STAND};
    faro_id kind = faro_definition_kind(played->content, definition);
    if (kind == played->ids.ally) {
        image.svg = ally;
    } else if (kind == played->ids.enemy) {
        /* By name, so that an enemy keeps its looks whatever else is loaded. */
        uint64_t hash =
            faro_seed_from_text(faro_name(played->content, FARO_DEFINITION, definition));
        image.svg = enemies[hash % (sizeof enemies / sizeof *enemies)];
    }
    return image;
}

/* Empty if there is none. */
static const char *figure_of_phase(const match *played, const char *first, int phase) {
    const char *name = strrchr(first, '/');
    const char *extension = name == NULL ? NULL : strrchr(name, '.');
    if (extension == NULL) {
        return "";
    }
    char partial[256];
    (void)snprintf(partial, sizeof partial, "%.*s.phase%d", (int)(extension - name - 1), name + 1,
                   phase);
    return faro_find_asset(played->content, partial);
}

faro_ui_image artwork_figure_in_phase(const match *played, faro_id definition, int phase) {
    faro_ui_image image = artwork_figure(played, definition);
    if (phase > MOST_PHASES && figure_of_phase(played, image.path, phase)[0] != '\0') {
        omission_note(played, OMITTED_PHASES);
    }
    for (phase = phase < MOST_PHASES ? phase : MOST_PHASES; phase > 1; phase--) {
        const char *path = figure_of_phase(played, image.path, phase);
        if (path[0] != '\0') {
            image.path = path;
            break;
        }
    }
    return image;
}

faro_ui_point artwork_figure_size(faro_ui *ui, const faro_ui_image *figure) {
    faro_ui_point size = faro_ui_image_size(ui, figure);
    if (size.x <= 0 || size.y <= 0) {
        return (faro_ui_point){200, 220};
    }
    float scale = fmaxf(1, SMALLEST_FIGURE / fmaxf(size.x, size.y));
    scale = fminf(scale, fminf(WIDEST_FIGURE / size.x, TALLEST_FIGURE / size.y));
    return (faro_ui_point){size.x * scale, size.y * scale};
}

faro_ui_image artwork_background(const match *played) {
    faro_entity whole = faro_game_entity(played->game);
    const faro_entity places[] = {match_stat(played, whole, played->ids.encounter),
                                  match_stat(played, whole, played->ids.act), whole};
    faro_ui_image image = {.path = "", .svg = background, .fit = FARO_UI_COVER};
    for (size_t i = 0; i < sizeof places / sizeof *places && image.path[0] == '\0'; i++) {
        image.path =
            faro_definition_art(played->content, faro_entity_definition(played->game, places[i]));
    }
    return image;
}

const char *artwork_of_stat(const match *played, faro_id stat, faro_id word) {
    const char *name = faro_name(played->content, FARO_STAT, stat);
    char partial[256];
    (void)snprintf(partial, sizeof partial, "stats/%s.%s", name,
                   faro_name(played->content, FARO_WORD, word));
    const char *path = word == 0 ? "" : faro_find_asset(played->content, partial);
    (void)snprintf(partial, sizeof partial, "stats/%s", name);
    return path[0] != '\0' ? path : faro_find_asset(played->content, partial);
}

/* Adds the first characters of a text. */
static void add_start(char *initials, size_t size, const char *text, size_t characters) {
    size_t used = strlen(initials);
    for (; *text != '\0' && used + 1 < size; text++) {
        if (!utf8_is_continuation(*text) && characters-- == 0) {
            break;
        }
        initials[used++] = *text;
    }
    initials[used] = '\0';
}

/* "Gl" for Glare, "KH" for King of hearts and "10H" for 10 of hearts. */
static void write_initials(char *initials, size_t size, const char *title) {
    const char *space = strrchr(title, ' ');
    initials[0] = '\0';
    if (space == NULL || space[1] == '\0') {
        add_start(initials, size, title, 2);
        return;
    }
    add_start(initials, size, title, strspn(title, "0123456789") > 1 ? 2 : 1);
    char last[16] = "";
    add_start(last, sizeof last, space + 1, strspn(space + 1, "0123456789") > 1 ? 2 : 1);
    faro_text_capitalise(last);
    add_start(initials, size, last, 2);
}

static void draw_initials(faro_ui *ui, const char *title, faro_ui_rect rect,
                          const faro_ui_look *look) {
    char initials[16];
    write_initials(initials, sizeof initials, title);
    faro_ui_text text = {.text = initials,
                         .face = FARO_UI_BOLD,
                         .size = rect.height * 0.42F,
                         .minimum_size = rect.height * 0.25F,
                         .colour = COLOUR_TEXT,
                         .unscaled = true};
    faro_ui_draw_text(ui, &text, faro_ui_rect_inset(rect, 2), look);
}

void artwork_draw_icon(faro_ui *ui, const char *path, const char *title, faro_ui_rect rect,
                       const faro_ui_look *look) {
    if (path[0] != '\0') {
        faro_ui_draw_image(ui, &(faro_ui_image){.path = path}, rect, look);
    } else {
        draw_initials(ui, title, rect, look);
    }
}

void artwork_draw_badge(faro_ui *ui, const match *played, faro_id definition, faro_ui_rect rect,
                        const faro_ui_look *look) {
    const char *path = faro_definition_art(played->content, definition);
    if (path[0] == '\0') {
        /* A debuff differs in shape as well as in colour. */
        bool is_debuff = faro_definition_stat(played->content, definition, played->ids.debuff) != 0;
        faro_ui_shape plate = {.radius = rect.width / (is_debuff ? 6.0F : 2.0F),
                               .fill = COLOUR_PANEL,
                               .fill_bottom = COLOUR_PANEL_BOTTOM,
                               .border = is_debuff ? COLOUR_CURSE : COLOUR_ACCENT,
                               .border_width = 1.5F};
        faro_ui_draw_shape(ui, &plate, faro_ui_rect_inset(rect, 1), look);
    }
    artwork_draw_icon(ui, path, match_title(played, definition), rect, look);
}
