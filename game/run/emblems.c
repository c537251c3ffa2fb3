#include "run/emblems.h"

#include "run/reading.h"
#include "screen/theme.h"
#include "widgets/artwork.h"
#include "widgets/lettering.h"

#include <string.h>

#define OUTLINED(width, shapes)                                                                    \
    "<svg width='64' height='64' viewBox='0 0 64 64'><g stroke='#07111c' stroke-width='" width     \
    "' stroke-linejoin='round' stroke-linecap='round'>" shapes "</g></svg>"

#define BLADE(turn)                                                                                \
    "<g transform='rotate(" turn " 32 32)'><path d='M32-2 38 8V42H26V8Z' fill='#dfe9f0'/>"         \
    "<path d='M32 2 36.5 9V41H32Z' fill='#9db3c6' stroke='none'/>"                                 \
    "<path d='M29 47H35V60H29Z' fill='#8a4a2a'/><path d='M20 42H44V47H20Z' fill='#ffc561'/>"       \
    "<circle cx='32' cy='62' r='3.5' fill='#ffc561'/></g>"

#define SKULL(fill, eyes)                                                                          \
    "<path d='M13 35Q12 17 32 17Q52 17 51 35Q51 44 43 47V58H21V47Q13 44 13 35Z' fill='" fill "'/>" \
    "<path d='M19 33 29 37Q28 43 23 42Q18 41 19 33ZM45 33 35 37Q36 43 41 42Q46 41 45 33Z' "        \
    "fill='" eyes "' stroke-width='2'/><path d='M32 43 29.5 48H34.5Z' fill='#07111c' "             \
    "stroke-width='1'/><path d='M28 53V58M36 53V58' stroke-width='2'/>"

#define CHEST_BODY                                                                                 \
    "<path d='M7 34H57L55.5 57H8.5Z' fill='#86502e'/>"                                             \
    "<path d='M7.3 36H56.7L56.5 39H7.5ZM8.2 53H55.8L55.5 57H8.5Z' fill='#5e351e' stroke='none'/>"  \
    "<path d='M8 43H56M8 50H56M22 46q3-1 6 0M36 47q3 .8 6-.3M21 53h5M39 41h4' fill='none' "        \
    "stroke='#4a2816' stroke-width='.4'/>"                                                         \
    "<path d='M7 34H57L55.5 57H8.5Z' fill='none'/>"                                                \
    "<path d='M13 34H18V57H13.6ZM46 34H51L50.4 57H46Z' fill='#b98a44'/>"                           \
    "<path d='M7.9 50 13 57.5H7.5ZM56.1 50 51 57.5H56.5Z' fill='#d8aa58'/>"                        \
    "<path d='M6 32H58V36H6Z' fill='#d8aa58'/><path d='M7 33.1H57' stroke='#ffe9a6' "              \
    "stroke-width='.6'/>"                                                                          \
    "<path d='M15.6 40v.1M15.7 46v.1M15.8 52v.1M48.4 40v.1M48.3 46v.1M48.2 52v.1M10 34.5h.1M22 "   \
    "34.5h.1M42 34.5h.1M54 34.5h.1' stroke='#5a3512' stroke-width='1.1'/>"                         \
    "<path d='M27.5 32H36.5V41Q35 44 32 45.5Q29 44 27.5 41Z' fill='#ffd27a'/>"                     \
    "<path d='M32 35.5a1.5 1.5 0 0 1 .8 2.8L33.3 41.5H30.7L31.2 38.3a1.5 1.5 0 0 1 .8-2.8Z' "      \
    "fill='#07111c' stroke='none'/>"

#define COIN(x, y) "<ellipse cx='" x "' cy='" y "' rx='2.3' ry='1.2'/>"

static const struct {
    const char *asset; /* an icon of the theme, or else a path */
    const char *drawing;
} emblems[EMBLEM_COUNT] = {
    [EMBLEM_GOLD] = {"stats/gold",
                     OUTLINED("3", "<circle cx='32' cy='32' r='26' fill='#e8a93a'/>"
                                   "<circle cx='32' cy='32' r='18.5' fill='#ffd66e' "
                                   "stroke='#a86a1c' stroke-width='2'/>"
                                   "<path d='M32 19Q34 30 45 32Q34 34 32 45Q30 34 19 32Q30 30 32 "
                                   "19Z' fill='#c9852a' stroke='none'/>")},
    [EMBLEM_MAP] = {FARO_ICON_MAP,
                    OUTLINED("3", "<path d='M5 14 23 8 41 14 59 8V50L41 56 23 50 5 56Z' "
                                  "fill='#ecdcb4'/><path d='M23 10 41 16V54L23 48Z' fill='#cdb888' "
                                  "stroke='none'/><path d='M13 45Q20 28 30 37T44 28' fill='none' "
                                  "stroke='#7a4a2a' stroke-dasharray='1 6'/>"
                                  "<path d='M45 17 53 25M53 17 45 25' stroke='#c8402e' "
                                  "stroke-width='4'/>")},
    [EMBLEM_DECK] = {FARO_ICON_DECK,
                     OUTLINED("2.5",
                              "<rect x='9' y='12' width='32' height='44' rx='5' fill='#9a3c2e' "
                              "transform='rotate(-14 25 34)'/><g transform='rotate(8 38 32)'>"
                              "<rect x='21' y='8' width='34' height='47' rx='5' fill='#3573a8'/>"
                              "<path d='M38 18Q39 30 49 32Q39 34 38 46Q37 34 27 32Q37 30 38 18Z' "
                              "fill='#ffd27a' stroke='none'/></g>")},
    [EMBLEM_PAUSE] = {FARO_ICON_PAUSE,
                      OUTLINED("8", "<path d='M14 17H50M14 32H50M14 47H50' stroke='#f3ecdc'/>")},
    [EMBLEM_FLOOR] = {"stats/floor",
                      OUTLINED("3", "<path d='M6 57V42H22V26H38V10H58V57Z' fill='#7f99b0'/>"
                                    "<path d='M9 45.5H22M25 29.5H38M41 13.5H55' "
                                    "stroke='#dbe7f0'/>")},
    [EMBLEM_LOCK] = {FARO_ICON_LOCK,
                     OUTLINED("3", "<path d='M20 30V21A12 12 0 0 1 44 21V30' fill='none' "
                                   "stroke-width='11'/><path d='M20 30V21A12 12 0 0 1 44 21V30' "
                                   "fill='none' stroke='#c3d0dc' stroke-width='5'/>"
                                   "<rect x='11' y='28' width='42' height='31' rx='6' "
                                   "fill='#c99a4e'/><path d='M32 39V49' stroke-width='6'/>")},
    [EMBLEM_ARROW] = {FARO_ICON_ARROW,
                      OUTLINED("3", "<path d='M6 24H32V9L59 32 32 55V40H6Z' fill='#ffc561'/>")},
    [EMBLEM_DIE] = {FARO_ICON_DIE,
                    OUTLINED("3", "<g transform='rotate(12 32 32)'><rect x='10' y='10' width='44' "
                                  "height='44' rx='9' fill='#f3ecdc'/><path d='M21 21v.1M43 21v.1"
                                  "M32 32v.1M21 43v.1M43 43v.1' stroke-width='8'/></g>")},
    [EMBLEM_FIGHT] = {"", OUTLINED("2.5", BLADE("-42") BLADE("42"))},
    [EMBLEM_ELITE] = {"", OUTLINED("2.5",
                                   "<path d='M17 28Q2 22 7 4Q13 17 26 19ZM47 28Q62 22 57 "
                                   "4Q51 17 38 19Z' fill='#f0705c'/>" SKULL("#f3ecdc", "#07111c"))},
    [EMBLEM_BOSS] = {"", OUTLINED("2", SKULL("#e4d2f8", "#e5534b") "<path d='M15 25 11 5 23 14 32 "
                                                                   "2 41 14 53 5 49 25Q32 20 15 "
                                                                   "25Z' fill='#ffc561'/>")},
    [EMBLEM_FIRE] = {"", OUTLINED("2", "<path d='M9 48 57 56 55 62 7 54ZM55 48 7 56 9 62 57 54Z' "
                                       "fill='#8a5230'/><path d='M33 3Q35 14 44 22Q53 32 48 43Q43 "
                                       "52 32 52Q17 51 15 39Q14 30 21 22Q22 28 26 29Q24 14 33 3Z' "
                                       "fill='#f08a32'/><path d='M33 26Q43 37 40 44Q37 50 31 50Q23 "
                                       "48 24 41Q26 37 29 38Q29 31 33 26Z' fill='#ffe08a' "
                                       "stroke='none'/>")},
    [EMBLEM_PURSE] = {"", OUTLINED("2.5",
                                   "<path d='M25 19 19 6Q26 9 32 5Q38 9 45 6L39 19Q56 31 55 47Q54 "
                                   "59 32 59Q10 59 9 47Q8 31 25 19Z' fill='#b07a44'/>"
                                   "<path d='M23 17H41V22H23Z' fill='#e5534b'/><circle cx='32' "
                                   "cy='42' r='10' fill='#ffd66e'/><path d='M32 37V47' "
                                   "stroke='#a86a1c'/>")},
    [EMBLEM_MYSTERY] = {"", OUTLINED("14", "<path d='M19 22Q20 9 33 9Q46 10 45 22Q44 30 32 35V40"
                                           "M32 55v.1' fill='none'/><path d='M19 22Q20 9 33 9Q46 "
                                           "10 45 22Q44 30 32 35V40M32 55v.1' fill='none' "
                                           "stroke='#9fe6e0' stroke-width='8'/>")},
    [EMBLEM_CHEST] =
        {FARO_ICON_CHEST,
         OUTLINED(
             ".65",
             "<path d='M7 33Q6 15 18 15H46Q58 15 57 33Z' fill='#9c6238'/>"
             "<path d='M11 19Q13 16.5 18 16.5H46Q51 16.5 53 19Z' fill='#bd8050' stroke='none'/>"
             "<path d='M9 21.5H55M7.5 27H56.5M26 24q4-1 8 0M34 30h7' fill='none' stroke='#5c341c' "
             "stroke-width='.4'/>"
             "<path d='M13 33Q12 18 18 15H22.5Q17 19 18 33ZM51 33Q52 18 46 15H41.5Q47 19 46 33Z' "
             "fill='#d8aa58'/>"
             "<path d='M29 27H35V33H29Z' fill='#d8aa58'/>" CHEST_BODY)},
    [EMBLEM_OPEN_CHEST] =
        {FARO_ICON_OPEN_CHEST,
         OUTLINED(
             ".65",
             "<path d='M9 32 6.5 14Q7 8 15 7.5H49Q57 8 57.5 14L55 32Z' fill='#b98a44'/>"
             "<path d='M12 32 9.8 14.5Q10.5 11 16 10.7H48Q53.5 11 54.2 14.5L52 32Z' "
             "fill='#4e1c2a'/>"
             "<path d='M14 32Q18 15 32 15Q46 15 50 32Z' fill='#8a3a30' opacity='.7' stroke='none'/>"
             "<path d='M9 33Q12 27 19 27Q24 21 32 22.5Q40 21.5 45 27Q52 27 55 33Z' fill='#e8a93a'/>"
             "<path d='M41 27 39.5 20.5H46L44.5 27ZM38.5 18.5H47V20.5H38.5Z' fill='#c3d0dc' "
             "transform='rotate(16 43 26)'/>"
             "<g fill='#ffd66e' stroke='#8a5516' stroke-width='.35'>" COIN("28", "24") COIN(
                 "33", "23.5") COIN("24", "26.5") COIN("30", "26.5") COIN("36", "26")
                 COIN("18", "29") COIN("23", "29.5") COIN("33", "29") COIN("39", "29") COIN(
                     "45", "29.5") COIN("13.5", "31") COIN("50", "31")
                     COIN("28", "30.5") "</g><path d='M19 24 22 24 23.5 26.5 20.5 29.5 17.5 26.5Z' "
                                        "fill='#5fd0c4' stroke-width='.45'/>"
                                        "<path d='M24 13q.3 2.7 3 3q-2.7 .3-3 3q-.3-2.7-3-3q2.7-.3 "
                                        "3-3ZM37 "
                                        "15q.2 1.8 2 2q-1.8 .2-2 2q-.2-1.8-2-2q1.8-.2 2-2Z' "
                                        "fill='#fff6d8' "
                                        "stroke='none'/>" CHEST_BODY)},
};

static const struct {
    const char *room;
    emblem picture;
} rooms[] = {
    {FARO_RUNS_ROOM_FIGHT, EMBLEM_FIGHT},     {FARO_RUNS_ROOM_ELITE, EMBLEM_ELITE},
    {FARO_RUNS_ROOM_BOSS, EMBLEM_BOSS},       {FARO_RUNS_ROOM_REST, EMBLEM_FIRE},
    {FARO_RUNS_ROOM_SHOP, EMBLEM_PURSE},      {FARO_RUNS_ROOM_TREASURE, EMBLEM_CHEST},
    {FARO_RUNS_ROOM_MYSTERY, EMBLEM_MYSTERY},
};

faro_ui_image emblem_image(const stage *host, emblem which) {
    const char *asset = emblems[which].asset;
    const char *replaced = theme_icon(asset);
    return (faro_ui_image){
        .path = replaced[0] != '\0' ? replaced : faro_find_asset(host->match->content, asset),
        .svg = emblems[which].drawing};
}

void emblem_draw(stage *host, emblem which, faro_ui_rect rect, const faro_ui_look *look) {
    faro_ui_image image = emblem_image(host, which);
    faro_ui_draw_image(host->ui, &image, rect, look);
}

void emblem_draw_room(stage *host, faro_id room, faro_ui_rect rect, const faro_ui_look *look) {
    const faro_content *content = host->match->content;
    bool has_art = faro_definition_art(content, room)[0] != '\0';
    for (size_t i = 0; i < sizeof rooms / sizeof *rooms && !has_art; i++) {
        if (strcmp(faro_full_name(content, FARO_DEFINITION, room), rooms[i].room) == 0) {
            emblem_draw(host, rooms[i].picture, rect, look);
            return;
        }
    }
    artwork_draw_badge(host->ui, host->match, room, rect, look);
}

void emblem_draw_price(stage *host, faro_number price, faro_ui_rect rect, faro_ui_colour colour) {
    const float coin = 26;
    char amount[FARO_NUMBER_TEXT_SIZE];
    faro_ui_text text = {.text = faro_number_format(price, amount),
                         .face = FARO_UI_BOLD,
                         .size = 19,
                         .minimum_size = 14,
                         .align = FARO_UI_LEFT};
    rect.width -= coin;
    rect.x += (rect.width - faro_ui_text_area(host->ui, &text, rect).width) / 2 + coin;
    faro_ui_point centre = {rect.x - coin / 2 - 3, rect.y + rect.height / 2};
    emblem_draw(host, EMBLEM_GOLD, faro_ui_rect_around(centre, coin, coin), NULL);
    lettering_figure(host->ui, amount, rect, text.size, colour, FARO_UI_LEFT);
}
