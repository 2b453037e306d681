#include "view/panel.hpp"

#include <algorithm>

namespace minesweeper::view {
namespace {

Row joined(const std::vector<Row>& rows) {
    Row all;
    for (const Row& row : rows) all.insert(all.end(), row.begin(), row.end());
    return all;
}

void fillAsColumn(Page& page, const Panel& panel, bool isByTouch) {
    if (panel.hasFiguresLast) page.rows = panel.buttons;
    for (std::size_t index = 0; index < panel.figures.size(); ++index) {
        if (index % 2 == 0) page.rows.emplace_back();
        page.rows.back().emplace_back(panel.figures[index]);
    }
    // A step's sentence may be long enough to push the figures out of sight. A phone has room only for the sentence.
    if (!panel.sentence.empty())
        page.rows.insert(panel.hasSteps && !isByTouch ? page.rows.end() : page.rows.begin(), Row{Text{panel.sentence}});
    if (!panel.headline.empty() && !isByTouch) page.rows.insert(page.rows.begin(), Row{Headline{panel.headline}});
    if (panel.bar) page.rows.push_back({*panel.bar});
    page.rows.insert(page.rows.end(), panel.options.begin(), panel.options.end());
    if (panel.chart) page.rows.push_back({*panel.chart});
    if (!panel.hasFiguresLast) page.foot = panel.buttons;
}

Row controlsOf(const Panel& panel) {
    Row controls = joined(panel.options);
    if (panel.bar) controls.insert(controls.begin(), *panel.bar);
    return controls;
}

bool hasOneButtonOnly(const Panel& panel) { return panel.figures.empty() && joined(panel.buttons).size() == 1; }

void addFitted(Row& row, const auto& items) {
    for (const auto& item : items) row.push_back(fitted(item));
}

void fillAsStripThatFoldsOut(Page& page, const Panel& panel) {
    Row top{Text{panel.sentence}};
    addFitted(top, panel.figures);
    if (!panel.figures.empty()) top[1].startsGroup = true;
    Row bottom;
    addFitted(bottom, joined(panel.buttons));
    addFitted(bottom, controlsOf(panel));
    page.rows = {top, bottom};
}

/// A timeline is of more use the longer it is, so it shares its line with no more than one control.
void fillAsStripWithTimeline(Page& page, const Panel& panel) {
    const Row controls = controlsOf(panel);
    const auto onTop = controls.begin() + std::min<std::ptrdiff_t>(2, std::ssize(controls));
    Row bottom;
    addFitted(bottom, joined(panel.buttons));
    addFitted(bottom, Row(onTop, controls.end()));
    addFitted(bottom, panel.figures);
    if (!panel.sentence.empty()) bottom.emplace_back(Text{panel.sentence});
    page.rows = {Row(controls.begin(), onTop), bottom};
}

void fillAsStrip(Page& page, const Panel& panel) {
    page.inset = panel.chart;
    if (panel.hasFiguresLast) return fillAsStripThatFoldsOut(page, panel);
    if (panel.bar && panel.bar->as<Slider>() != nullptr) return fillAsStripWithTimeline(page, panel);
    Row top = controlsOf(panel);
    if (!panel.sentence.empty()) top.insert(top.begin(), Text{panel.sentence});
    if (top.empty()) top.emplace_back(Space{});
    page.rows.push_back(top);

    if (hasOneButtonOnly(panel)) {
        page.rows.back().push_back(fitted(panel.buttons.front().front()));
        return;
    }
    if (panel.hasSteps) {
        for (const Fact& figure : panel.figures) page.rows.back().push_back(fitted(figure));
        if (!panel.buttons.empty()) page.foot = {joined(panel.buttons)};
        return;
    }
    Row bottom(panel.figures.begin(), panel.figures.end());
    for (const Row& row : panel.buttons) bottom.insert(bottom.end(), row.begin(), row.end());
    if (bottom.size() > panel.figures.size()) bottom[panel.figures.size()].startsGroup = true;
    if (!bottom.empty()) page.rows.push_back(bottom);
}

/// On a phone it scrolls, so the figures come early, and the buttons stay in sight.
void fillAsStripForTouch(Page& page, const Panel& panel) {
    page.inset = panel.chart;
    page.rows = {{Text{panel.sentence}}, Row(panel.figures.begin(), panel.figures.end()), controlsOf(panel)};
    std::erase_if(page.rows, [](const Row& row) { return row.empty(); });
    page.foot = panel.buttons;
}

}  // namespace

Page pageFor(const Panel& panel, const Frame& frame) {
    Page page{.title = panel.title, .tone = panel.tone, .hasSteps = panel.hasSteps};
    if (frame.hasPanelBeside) {
        page.placement = Placement::Beside;
        fillAsColumn(page, panel, frame.isByTouch);
    } else if (frame.isByTouch && !panel.sentence.empty() && !hasOneButtonOnly(panel)) {
        page.placement = Placement::Below;
        fillAsStripForTouch(page, panel);
    } else {
        page.placement = Placement::Below;
        fillAsStrip(page, panel);
    }
    if ((!frame.hasPanelBeside || frame.isByTouch) && !panel.headline.empty()) page.title += " " + panel.headline;
    // Buttons for a finger are high, so as many as fit share a line.
    if (frame.isByTouch && !page.foot.empty()) page.foot = {joined(page.foot)};
    return page;
}

}  // namespace minesweeper::view
