#include "view/panel.hpp"

namespace minesweeper {
namespace {

void fillAsColumn(Page& page, const Panel& panel) {
    if (!panel.sentence.empty()) page.rows.push_back({Text{panel.sentence}});
    for (std::size_t index = 0; index < panel.figures.size(); ++index) {
        if (index % 2 == 0) page.rows.emplace_back();
        page.rows.back().emplace_back(panel.figures[index]);
    }
    if (panel.bar) page.rows.push_back({*panel.bar});
    page.rows.insert(page.rows.end(), panel.options.begin(), panel.options.end());
    if (panel.chart) page.rows.push_back({*panel.chart});
    page.foot = panel.buttons;
}

void fillAsStrip(Page& page, const Panel& panel) {
    page.inset = panel.chart;
    Row top;
    if (!panel.sentence.empty()) top.emplace_back(Text{panel.sentence});
    if (panel.bar) top.push_back(*panel.bar);
    for (const Row& row : panel.options) top.insert(top.end(), row.begin(), row.end());
    if (top.empty()) top.emplace_back(Space{});
    page.rows.push_back(top);

    const bool hasOneButtonOnly =
        panel.figures.empty() && panel.buttons.size() == 1 && panel.buttons.front().size() == 1;
    if (hasOneButtonOnly) {
        page.rows.back().push_back(snug(panel.buttons.front().front()));
        return;
    }
    Row bottom(panel.figures.begin(), panel.figures.end());
    for (const Row& row : panel.buttons) bottom.insert(bottom.end(), row.begin(), row.end());
    if (bottom.size() > panel.figures.size()) bottom[panel.figures.size()].startsGroup = true;
    if (!bottom.empty()) page.rows.push_back(bottom);
}

}  // namespace

Page pageFor(const Panel& panel, const Frame& frame) {
    Page page{.title = panel.title, .tone = panel.tone};
    if (frame.hasPanelBeside) {
        page.placement = Placement::Beside;
        fillAsColumn(page, panel);
    } else {
        page.placement = Placement::Below;
        fillAsStrip(page, panel);
    }
    return page;
}

}  // namespace minesweeper
