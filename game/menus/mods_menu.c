#include "faro/tr.h"
#include "match/content_source.h"
#include "menus/menus.h"
#include "screen/theme.h"
#include "widgets/controls.h"
#include "widgets/inputs.h"
#include "widgets/lettering.h"
#include "widgets/page.h"
#include "widgets/scroll.h"

#define LIST_RECT ((faro_ui_rect){40, 92, 1200, 570})
#define SWITCH_HEIGHT 46.0F
#define LINE_HEIGHT 44.0F
#define GAP 10.0F

static faro_mods *mods_of(const stage *host) {
    return host->reload.source->current.mods;
}

/* Why the list has no say over this mod, or NULL. */
static const char *lock_of(const stage *host, const faro_mod_info *mod) {
    if (mod->source == FARO_MOD_NAMED) {
        return TR("--mod keeps it on.");
    }
    if (host->reload.source->options.named_only) {
        return TR("--no-mods sets your mod list aside.");
    }
    return host->storage.access == STORAGE_WRITE ? NULL : TR("This game is played without saves.");
}

static void flip(stage *host, const faro_mod_info *mod) {
    const char *refusal = lock_of(host, mod);
    faro_report *report = faro_report_create();
    if (refusal == NULL && faro_mods_switch(mods_of(host), mod->id, !mod->on, report) != FARO_OK) {
        const faro_diagnostic *first = report != NULL ? faro_report_get(report, 0) : NULL;
        refusal = first != NULL ? first->text : TR("The mod list cannot be written.");
    }
    if (refusal != NULL) {
        stage_tell(host, TR("This mod cannot be switched"), refusal);
    }
    host->reload.is_wanted = refusal == NULL;
    console_flush_report(report);
}

static void handle_mods(void *self, stage *host, const input *given) {
    if (page_handle(host, given) || scroll_handle(self, host, given)) {
        return;
    }
    if (region_is(&given->activated, "mod")) {
        flip(host, faro_mods_get(mods_of(host), (int)given->activated.value));
    }
}

static bool update_mods(void *self, stage *host, float seconds) {
    return scroll_update(self, host, seconds);
}

static float height_of(const faro_mod_info *mod) {
    int lines = (TR_IN("mod", mod->description)[0] != '\0') + (mod->state == FARO_MOD_LEFT_OUT);
    return SWITCH_HEIGHT + (float)lines * LINE_HEIGHT + GAP;
}

static void draw_mod(stage *host, int index, faro_ui_rect rect) {
    const faro_mod_info *mod = faro_mods_get(mods_of(host), index);
    region part = {.name = "mod",
                   .value = index,
                   .label =
                       TR_IN("mod", mod->title)[0] != '\0' ? TR_IN("mod", mod->title) : mod->id,
                   .rect = {rect.x, rect.y, rect.width, SWITCH_HEIGHT}};
    toggle_draw(host, part, mod->on);
    lettering_line(host->ui, mod->version,
                   (faro_ui_rect){rect.x + rect.width - 380, rect.y, 180, SWITCH_HEIGHT}, 16,
                   COLOUR_QUIET, FARO_UI_RIGHT);
    faro_ui_rect line = {rect.x + 18, rect.y + SWITCH_HEIGHT, rect.width - 36, LINE_HEIGHT};
    if (TR_IN("mod", mod->description)[0] != '\0') {
        lettering_line(host->ui, TR_IN("mod", mod->description), line, 17, COLOUR_TEXT,
                       FARO_UI_LEFT);
        line.y += LINE_HEIGHT;
    }
    if (mod->state == FARO_MOD_LEFT_OUT) {
        char problem[1024];
        faro_format(problem, sizeof problem, TR("Left out: %s"), mod->problem);
        lettering_line(host->ui, problem, line, 17, COLOUR_BAD, FARO_UI_LEFT);
    }
}

static void draw_mods(void *self, stage *host) {
    const faro_mods *mods = mods_of(host);
    page_draw(host, TR("Mods"));
    float height = 0;
    for (int i = 0; i < faro_mods_count(mods); i++) {
        height += height_of(faro_mods_get(mods, i));
    }
    faro_ui_rect row = LIST_RECT;
    row.y = scroll_begin(self, host, LIST_RECT, height);
    row.width -= SCROLL_BAR_WIDTH;
    for (int i = 0; i < faro_mods_count(mods); i++) {
        row.height = height_of(faro_mods_get(mods, i));
        if (scroll_needs(self, row)) {
            draw_mod(host, i, row);
        }
        row.y += row.height;
    }
    scroll_end(self, host);
    if (faro_mods_count(mods) == 0) {
        caption_draw(host->ui, TR("No mod is installed."), LIST_RECT);
    }
    if (faro_mods_folder(mods)[0] != '\0') {
        char advice[1024];
        faro_format(advice, sizeof advice, TR("To install a mod, put its folder or zip in %s"),
                    faro_mods_folder(mods));
        caption_draw(host->ui, advice, (faro_ui_rect){40, 670, 1200, 40});
    }
}

const view mods_menu = {.size = sizeof(scroll_area),
                        .handle = handle_mods,
                        .update = update_mods,
                        .draw = draw_mods,
                        .pauses = true,
                        .opaque = true};
