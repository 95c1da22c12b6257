/* The page of built-in scenarios, with their maps and goals.
 * SPDX-License-Identifier: GPL-3.0-or-later */
#include "app.h"

enum { LIST_WIDTH = 200, ROW_HEIGHT = 30 };

void begin_scenarios(scenarios_page *page)
{
    while (page->count < MOST_SCENARIOS && burgh_built_in_name(page->count) &&
           (page->scenarios[page->count] = burgh_preview_built_in(page->count, NULL)))
        page->count++;
    page->previewed = -1;
}

/* Returns whether one was double-clicked. */
static bool show_list(ui_state *ui, scenarios_page *page, box area)
{
    bool is_opened = false;
    int end = ui_scroll(ui, &area, ROW_HEIGHT, page->count, &page->list);
    for (int row = page->list.first; row < end; row++) {
        const burgh_scenario_info *info = burgh_describe_scenario(page->scenarios[row]);
        if (ui_item(ui, cut_top(&area, ROW_HEIGHT, 0), row == page->list.chosen,
                    is_to_be_watched(info) ? ICON_SLOW : ICON_FLAG,
                    *info->name ? info->name : burgh_built_in_name(row), NULL)) {
            is_opened = row == page->list.chosen && ui->input.repeated;
            page->list.chosen = row;
        }
    }
    return is_opened;
}

static void show_briefing(ui_state *ui, scenarios_page *page, const burgh_scenario_info *info, box rest)
{
    paint_text(&ui->paper, cut_top(&rest, 28, 4), LEFT, FONT_HEADING, INK, info->name);
    paint_paragraph(&ui->paper, &rest, FONT_BODY, MUTED, info->description);
    phrase date = as_month(info->deadline);
    if (info->condition_count)
        ui_caption(ui, &rest,
                   phrase_of("GOAL %s %s", info->at_once ? "BY" : "FOR", SDL_strupr(date.text)).text);
    for (uint32_t i = 0; i < info->condition_count; i++)
        ui_point(ui, &rest, ICON_FLAG, ACCENT, describe_condition(&info->conditions[i]).text);
    cut_top(&rest, 4, 0);
    show_preview(ui, rest, &page->picture, page->preview, &page->error);
}

void show_scenarios(application *app, box rest)
{
    ui_state *ui = &app->ui;
    scenarios_page *page = &app->start.scenarios;
    if (!page->count)
        return;
    bool is_opened = show_list(ui, page, cut_left(&rest, LIST_WIDTH, MARGIN));

    const burgh_scenario_info *info = burgh_describe_scenario(page->scenarios[page->list.chosen]);
    if (page->previewed != page->list.chosen) {
        page->previewed = page->list.chosen;
        burgh_destroy_snapshot(page->preview);
        release_thumbnail(&page->picture);
        page->preview = glimpse(page->list.chosen, is_to_be_watched(info), &page->error);
    }
    box foot = cut_bottom(&rest, 40, MARGIN);
    show_briefing(ui, page, info, rest);
    if (ui_button(ui, cut_right(&foot, 180, 0), page->preview ? CHOSEN : DISABLED, ICON_PLAY,
                  is_to_be_watched(info) ? "Watch" : "Play") ||
        is_opened || ui_key(ui, SDLK_RETURN, 0))
        play_built_in(app, page->list.chosen);
}
