#include "widgets/icons.h"

#include "screen/theme.h"

/* Shapes have a dark outline unless they say otherwise. */
#define SVG(shapes)                                                                                \
    "<svg width='64' height='64' viewBox='0 0 64 64'><g stroke='#07111c' stroke-width='3' "        \
    "stroke-linejoin='round' stroke-linecap='round'>" shapes "</g></svg>"

#define PILE(colour, edge)                                                                         \
    "<rect x='14' y='9' width='34' height='46' rx='5' fill='" colour "' stroke-width='2' "         \
    "transform='rotate(-14 32 50)'/>"                                                              \
    "<rect x='16' y='8' width='34' height='46' rx='5' fill='" colour "' stroke-width='2' "         \
    "transform='rotate(5 32 50)'/>"                                                                \
    "<rect x='19.5' y='11.5' width='27' height='39' rx='3' fill='none' stroke='" edge "' "         \
    "stroke-width='1.3' transform='rotate(5 32 50)'/>"

#define GEM(light, dark)                                                                           \
    "<path d='M32 4 55 32 32 60 9 32Z' fill='" light "' stroke-width='6'/>"                        \
    "<path d='M32 8 51 32 32 56Z' fill='" dark "' stroke='none'/>"

static const char *const drawings[ICON_COUNT] = {
    [ICON_ATTACK] = SVG("<path d='M59 5 56 19 29 45 19 35 45 8Z' fill='#ffe9e0'/>"
                        "<path d='M57 7 54.5 18 29 43 25 39Z' fill='#f0705c' stroke='none'/>"
                        "<path d='M19 39 25 45 13 57 7 51Z' fill='#8a4a2a'/>"
                        "<path d='M14 27 37 50 32 55 9 32Z' fill='#ffc561'/>"
                        "<circle cx='9' cy='55' r='5' fill='#ffc561'/>"),
    [ICON_BLOCK] =
        SVG("<path d='M32 4Q43 11 56 11Q58 46 32 61Q6 46 8 11Q21 11 32 4Z' fill='#bfe4ff'/>"
            "<path d='M32 10Q41 15 51 16Q51 43 32 55Q13 43 13 16Q23 15 32 10Z' fill='#3f88c8' "
            "stroke='none'/><path d='M32 10Q41 15 51 16Q51 43 32 55Z' fill='#2a68a6' "
            "stroke='none'/>"),
    [ICON_HEAL] = SVG("<path d='M24 7H40V24H57V40H40V57H24V40H7V24H24Z' fill='#8fe69a'/>"),
    [ICON_BUFF] = SVG("<path d='M32 28 54 47V60L32 43 10 60V47Z' fill='#e8933a'/>"
                      "<path d='M32 4 54 23V37L32 20 10 37V23Z' fill='#ffd27a'/>"),
    [ICON_DEBUFF] = SVG("<path d='M32 36 54 17V4L32 21 10 4V17Z' fill='#9560d0'/>"
                        "<path d='M32 60 54 41V27L32 44 10 27V41Z' fill='#d5a6ff'/>"),
    [ICON_CARDS] = SVG(PILE("#6f8c84", "#d6efe4") "<path d='M34 22V40M25 31H43' "
                                                  "stroke='#f3fff8' stroke-width='5'/>"),
    [ICON_UNKNOWN] = SVG("<circle cx='32' cy='32' r='26' fill='#38526c'/>"
                         "<path d='M23 25Q24 16 32 16Q42 17 41 25Q40 30 32 34V38' fill='none' "
                         "stroke='#f3ecdc' stroke-width='6'/>"
                         "<circle cx='32' cy='48' r='3.6' fill='#f3ecdc' stroke='none'/>"),
    [ICON_HEALTH] = SVG("<path d='M32 57Q4 38 5 22Q7 8 20 8Q28 8 32 17Q36 8 44 8Q57 8 59 22"
                        "Q60 38 32 57Z' fill='#e5534b'/><path d='M13 22Q14 16 20 15' fill='none' "
                        "stroke='#ffc0b4'/>"),
    [ICON_ENERGY] =
        SVG("<radialGradient id='a' gradientUnits='userSpaceOnUse' cx='29' cy='24' r='32'>"
            "<stop offset='0' stop-color='#ffe9a6'/><stop offset='.5' stop-color='#f7a635'/>"
            "<stop offset='1' stop-color='#b5501a'/></radialGradient>"
            "<path d='M32 1 37 7 27 7ZM63 32 57 37V27ZM32 63 27 57H37ZM1 32 7 27V37Z' "
            "fill='#e2b464' stroke-width='1'/>"
            "<circle cx='32' cy='32' r='27' fill='#c99a4e' stroke-width='1.5'/>"
            "<circle cx='32' cy='32' r='23.5' fill='url(#a)' stroke='#5a3512' "
            "stroke-width='1.2'/><path d='M15 25Q19 15 29 13' fill='none' stroke='#fff8dc' "
            "stroke-width='1.8' opacity='.8'/>"),
    [ICON_STAR] = SVG("<path d='M32 3Q36 28 61 32Q36 36 32 61Q28 36 3 32Q28 28 32 3Z' "
                      "fill='#ffd27a' stroke-width='2'/>"),
    [ICON_DRAW_PILE] = SVG(PILE("#27527c", "#e2b464") "<path d='M34 19Q35 30 44 32Q35 33 33 44"
                                                      "Q32 33 23 31Q32 30 34 19Z' fill='#ffd27a' "
                                                      "stroke='none'/>"),
    [ICON_DISCARD_PILE] = SVG(PILE("#3b4d60", "#9db3c6") "<path d='M34 21 33 40M26 33 33 41 41 34' "
                                                         "fill='none' stroke='#dbe7f0'/>"),
    [ICON_EXHAUST_PILE] = SVG(PILE("#43345c", "#b596dc") "<path d='M35 18Q45 31 40 39Q33 47 26 38"
                                                         "Q23 32 29 27Q30 32 33 31Q36 26 35 18Z' "
                                                         "fill='#d5a6ff' stroke='none'/>"),
    [ICON_ARROW_HEAD] = SVG("<path d='M60 32 8 57 20 32 8 7Z' fill='#fff'/>"),
    [ICON_ARROW_LINK] = SVG("<path d='M56 32 34 54H10L28 32 10 10H34Z' fill='#fff' "
                            "stroke-width='5'/>"),
    [ICON_CORNER] = SVG("<path d='M8 8H56L46 21H21V46L8 56Z' fill='#fff' stroke-width='5'/>"),
    [ICON_TICK] = SVG("<circle cx='32' cy='32' r='28' fill='#ffc561'/><path d='M18 33 28 43 46 22' "
                      "fill='none' stroke-width='7'/>"),
    [ICON_SLASH] = SVG("<path d='M62 4Q40 38 2 60Q32 32 62 4Z' fill='#ff9a5c' stroke='none'/>"
                       "<path d='M60 6Q36 35 4 58Q32 32 60 6Z' fill='#fff' stroke='none'/>"),
    [ICON_GEM] = SVG(GEM("#d8f6ff", "#5cc4e8")),
    [ICON_RARE_GEM] = SVG(GEM("#fff0b8", "#f5b02e")),
    [ICON_SUMMON] = SVG("<path d='M6 58Q6 34 26 34Q46 34 46 58Z' fill='#7fd6c0'/>"
                        "<circle cx='26' cy='21' r='12' fill='#b4f0e0'/>"
                        "<path d='M47 5H54V13H62V20H54V28H47V20H39V13H47Z' fill='#ffd27a'/>"),
    [ICON_FLEE] = SVG("<path d='M34 10 60 32 34 54V41H18V23H34Z' fill='#dbe7f0'/>"
                      "<path d='M4 23H12V41H4Z' fill='#9db3c6'/>"),
    [ICON_GUARD] = SVG("<path d='M9 6H19V13H27V6H37V13H45V6H55V32Q54 50 32 61Q10 50 9 32Z' "
                       "fill='#ffd27a'/><path d='M32 20H48V32Q47 45 32 53Z' fill='#d8902c' "
                       "stroke='none'/>"),
    [ICON_MINION] = SVG("<path d='M14 58Q14 48 25 45L27 30H37L39 45Q50 48 50 58Z' fill='#c3d0dc'/>"
                        "<circle cx='32' cy='19' r='13' fill='#e6eef5'/>"),
    [ICON_RING] = SVG("<circle cx='32' cy='32' r='29' fill='none' stroke='#fff' "
                      "stroke-width='2'/><circle cx='32' cy='32' r='26' fill='none' "
                      "stroke='#fff' stroke-width='4' opacity='.3'/>"),
    [ICON_WAIT] = SVG("<circle cx='12' cy='34' r='7' fill='#dbe7f0'/>"
                      "<circle cx='32' cy='34' r='7' fill='#dbe7f0'/>"
                      "<circle cx='52' cy='34' r='7' fill='#dbe7f0'/>"),
    [ICON_SPARK] = SVG("<path d='M32 2Q35 29 62 32Q35 35 32 62Q29 35 2 32Q29 29 32 2Z' "
                       "fill='#fff' stroke='none'/>"),
};

/* By these a theme replaces them. */
static const char *const names[ICON_COUNT] = {
    [ICON_ATTACK] = FARO_ICON_ATTACK,
    [ICON_BLOCK] = FARO_ICON_BLOCK,
    [ICON_HEAL] = FARO_ICON_HEAL,
    [ICON_BUFF] = FARO_ICON_BUFF,
    [ICON_DEBUFF] = FARO_ICON_DEBUFF,
    [ICON_CARDS] = FARO_ICON_CARDS,
    [ICON_UNKNOWN] = FARO_ICON_UNKNOWN,
    [ICON_HEALTH] = FARO_ICON_HEALTH,
    [ICON_ENERGY] = FARO_ICON_ENERGY,
    [ICON_STAR] = FARO_ICON_STAR,
    [ICON_DRAW_PILE] = FARO_ICON_DRAW_PILE,
    [ICON_DISCARD_PILE] = FARO_ICON_DISCARD_PILE,
    [ICON_EXHAUST_PILE] = FARO_ICON_EXHAUST_PILE,
    [ICON_ARROW_HEAD] = FARO_ICON_ARROW_HEAD,
    [ICON_ARROW_LINK] = FARO_ICON_ARROW_LINK,
    [ICON_CORNER] = FARO_ICON_CORNER,
    [ICON_TICK] = FARO_ICON_TICK,
    [ICON_SLASH] = FARO_ICON_SLASH,
    [ICON_GEM] = FARO_ICON_GEM,
    [ICON_RARE_GEM] = FARO_ICON_RARE_GEM,
    [ICON_SUMMON] = FARO_ICON_SUMMON,
    [ICON_FLEE] = FARO_ICON_FLEE,
    [ICON_GUARD] = FARO_ICON_GUARD,
    [ICON_MINION] = FARO_ICON_MINION,
    [ICON_RING] = FARO_ICON_RING,
    [ICON_SPARK] = FARO_ICON_SPARK,
    [ICON_WAIT] = FARO_ICON_WAIT,
};

void icon_draw(faro_ui *ui, icon which, faro_ui_point centre, float size,
               const faro_ui_look *look) {
    faro_ui_draw_image(ui,
                       &(faro_ui_image){.path = theme_icon(names[which]), .svg = drawings[which]},
                       faro_ui_rect_around(centre, size, size), look);
}
