#include "view/panel.hpp"

#include "view/items.hpp"

namespace minesweeper {
namespace {

std::vector<Row> asColumn(const Panel& panel) {
    std::vector<Row> rows;
    if (!panel.sentence.empty()) rows.push_back({text(panel.sentence)});
    for (std::size_t index = 0; index < panel.figures.size(); ++index) {
        if (index % 2 == 0) rows.emplace_back();
        rows.back().push_back(panel.figures[index]);
    }
    for (const Item& extra : panel.extras) rows.push_back({extra});
    rows.insert(rows.end(), panel.buttons.begin(), panel.buttons.end());
    return rows;
}

std::vector<Row> asStrip(const Panel& panel) {
    Row top;
    if (!panel.sentence.empty()) top.push_back(weighted(7, text(panel.sentence)));
    top.insert(top.end(), panel.extras.begin(), panel.extras.end());

    constexpr std::size_t mostFigures = 4;
    Row bottom;
    for (const Item& item : panel.figures) {
        if (bottom.size() < mostFigures) bottom.push_back(weighted(bottom.size() < 2 ? 7 : 5, item));
    }
    for (const Row& row : panel.buttons) {
        for (const Item& item : row) bottom.push_back(weighted(row.size() == 1 ? 9 : 6, item));
    }
    return bottom.empty() ? std::vector<Row>{top} : std::vector<Row>{top, bottom};
}

}  // namespace

Page pageFor(const Panel& panel, const Frame& frame) {
    return {.title = panel.title,
            .tone = panel.tone,
            .placement = frame.hasPanelBeside ? Placement::Beside : Placement::Below,
            .rows = frame.hasPanelBeside ? asColumn(panel) : asStrip(panel)};
}

}  // namespace minesweeper
