#include "run/emblems.h"

#include "run/reading.h"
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
    "<path d='M7 34H57L55 57H9Z' fill='#8a5230'/><path d='M44 34H57L55 57H43Z' fill='#6b3c22' "    \
    "stroke='none'/><path d='M8 42H56M8.5 50H55.5' stroke='#4a2816' stroke-width='.7'/>"           \
    "<path d='M7 34H57L55 57H9Z' fill='none'/>"                                                    \
    "<path d='M13 34H19V57H14ZM45 34H51L50 57H45Z' fill='#c99a4e'/>"                               \
    "<path d='M6 32H58V36.5H6Z' fill='#e2b464'/>"                                                  \
    "<path d='M16 41v.1M16.3 47v.1M16.5 53v.1M48 41v.1M47.7 47v.1M47.5 53v.1' "                    \
    "stroke='#5a3512' stroke-width='1.5'/>"                                                        \
    "<path d='M27 32H37V42Q32 47 27 42Z' fill='#ffd27a'/>"                                         \
    "<path d='M32 37V41' stroke-width='1.8'/>"

static const struct {
    const char *asset;
    const char *drawing;
} emblems[EMBLEM_COUNT] = {
    [EMBLEM_GOLD] = {"stats/gold",
                     OUTLINED("3", "<circle cx='32' cy='32' r='26' fill='#e8a93a'/>"
                                   "<circle cx='32' cy='32' r='18.5' fill='#ffd66e' "
                                   "stroke='#a86a1c' stroke-width='2'/>"
                                   "<path d='M32 19Q34 30 45 32Q34 34 32 45Q30 34 19 32Q30 30 32 "
                                   "19Z' fill='#c9852a' stroke='none'/>")},
    [EMBLEM_MAP] = {"emblems/map",
                    OUTLINED("3", "<path d='M5 14 23 8 41 14 59 8V50L41 56 23 50 5 56Z' "
                                  "fill='#ecdcb4'/><path d='M23 10 41 16V54L23 48Z' fill='#cdb888' "
                                  "stroke='none'/><path d='M13 45Q20 28 30 37T44 28' fill='none' "
                                  "stroke='#7a4a2a' stroke-dasharray='1 6'/>"
                                  "<path d='M45 17 53 25M53 17 45 25' stroke='#c8402e' "
                                  "stroke-width='4'/>")},
    [EMBLEM_DECK] = {"emblems/deck",
                     OUTLINED("2.5",
                              "<rect x='9' y='12' width='32' height='44' rx='5' fill='#9a3c2e' "
                              "transform='rotate(-14 25 34)'/><g transform='rotate(8 38 32)'>"
                              "<rect x='21' y='8' width='34' height='47' rx='5' fill='#3573a8'/>"
                              "<path d='M38 18Q39 30 49 32Q39 34 38 46Q37 34 27 32Q37 30 38 18Z' "
                              "fill='#ffd27a' stroke='none'/></g>")},
    [EMBLEM_PAUSE] = {"emblems/pause",
                      OUTLINED("8", "<path d='M14 17H50M14 32H50M14 47H50' stroke='#f3ecdc'/>")},
    [EMBLEM_FLOOR] = {"stats/floor",
                      OUTLINED("3", "<path d='M6 57V42H22V26H38V10H58V57Z' fill='#7f99b0'/>"
                                    "<path d='M9 45.5H22M25 29.5H38M41 13.5H55' "
                                    "stroke='#dbe7f0'/>")},
    [EMBLEM_LOCK] = {"emblems/lock",
                     OUTLINED("3", "<path d='M20 30V21A12 12 0 0 1 44 21V30' fill='none' "
                                   "stroke-width='11'/><path d='M20 30V21A12 12 0 0 1 44 21V30' "
                                   "fill='none' stroke='#c3d0dc' stroke-width='5'/>"
                                   "<rect x='11' y='28' width='42' height='31' rx='6' "
                                   "fill='#c99a4e'/><path d='M32 39V49' stroke-width='6'/>")},
    [EMBLEM_ARROW] = {"emblems/arrow",
                      OUTLINED("3", "<path d='M6 24H32V9L59 32 32 55V40H6Z' fill='#ffc561'/>")},
    [EMBLEM_DIE] = {"emblems/die",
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
    [EMBLEM_CHEST] = {"emblems/chest",
                      OUTLINED("1.1",
                               "<path d='M7 33Q6 14 19 14H45Q58 14 57 33Z' fill='#a5683c'/>"
                               "<path d='M9 21H55M7.5 27H56.5' stroke='#5c341c' "
                               "stroke-width='.7'/><path d='M13 33Q12 17 19 14H24Q18 18 19 33Z"
                               "M51 33Q52 17 45 14H40Q46 18 45 33Z' fill='#d8aa58'/>" CHEST_BODY)},
    [EMBLEM_OPEN_CHEST] = {"emblems/open_chest",
                           OUTLINED("1.1",
                                    "<path d='M10 32 6 13Q7 7 15 7H49Q57 7 58 13L54 32Z' "
                                    "fill='#c99a4e'/><path d='M13 32 10 14Q11 11 16 11H48Q53 11 54 "
                                    "14L51 32Z' fill='#5e2430'/><path d='M9 33Q13 25 20 26Q25 19 "
                                    "33 22Q41 20 45 26Q52 26 55 33Z' fill='#ffd66e'/>"
                                    "<path d='M17 30h3M26 26h3M35 25h3M31 29h3M43 30h3' "
                                    "stroke='#c9852a'/><path d='M22 11Q22.5 15.5 27 16Q22.5 "
                                    "16.5 22 21Q21.5 16.5 17 16Q21.5 15.5 22 11ZM44 "
                                    "14Q44.4 17.6 48 18Q44.4 18.4 44 22Q43.6 18.4 40 "
                                    "18Q43.6 17.6 44 14Z' fill='#fff6d8' "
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
    return (faro_ui_image){.path =
                               asset[0] == '\0' ? "" : faro_find_asset(host->match->content, asset),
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
