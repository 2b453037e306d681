#include "app/screens/panel.hpp"

#include "app/screens/items.hpp"

namespace minesweeper {
namespace {

void addRowsOf(std::size_t across, const std::vector<Item>& items, std::vector<Row>& rows) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index % across == 0) rows.emplace_back();
        rows.back().push_back(items[index]);
    }
}

std::vector<Row> asColumn(const Panel& panel) {
    std::vector<Row> rows;
    if (!panel.sentence.empty()) rows.push_back({text(panel.sentence)});
    addRowsOf(2, panel.figures, rows);
    addRowsOf(1, panel.extras, rows);
    addRowsOf(1, panel.buttons, rows);
    return rows;
}

std::vector<Row> asStrip(const Panel& panel) {
    Row top;
    if (!panel.sentence.empty()) top.push_back(weighted(4, text(panel.sentence)));
    top.insert(top.end(), panel.extras.begin(), panel.extras.end());

    constexpr std::size_t mostFigures = 4;
    Row bottom;
    for (const Item& item : panel.figures) {
        if (bottom.size() < mostFigures) bottom.push_back(weighted(3, item));
    }
    for (const Item& item : panel.buttons) bottom.push_back(weighted(4, item));
    return bottom.empty() ? std::vector<Row>{top} : std::vector<Row>{top, bottom};
}

}  // namespace

Page pageFor(Panel panel, const Frame& frame) {
    return {.title = std::move(panel.title),
            .tone = panel.tone,
            .placement = frame.hasPanelBeside ? Placement::Beside : Placement::Below,
            .rows = frame.hasPanelBeside ? asColumn(panel) : asStrip(panel)};
}

}  // namespace minesweeper
