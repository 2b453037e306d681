#include "app/analyse/palette.hpp"

namespace minesweeper::app {
namespace {

// A terminal may draw ⚑ and □ wider than it says, or not at all, so it gets the letters of its plain look.
std::string labelOfTool(PenTool tool, const Translator& translator) {
    if (std::holds_alternative<FillTool>(tool)) return translator.words()("position.fill"_text);
    if (std::holds_alternative<AskTool>(tool)) return "?";
    const Tile tile = std::get<Tile>(tool);
    if (isOpen(tile)) return std::to_string(static_cast<int>(tile));
    const bool hasPictures = translator.markStyle() == wording::MarkStyle::Pictures;
    if (tile == Tile::Flag) return hasPictures ? "⚑" : "F";
    return hasPictures ? "□" : "#";
}

}  // namespace

std::vector<view::Row> paletteRows(const Translator& translator, view::Placement placement, PenTool chosen,
                                   const std::function<void(PenTool)>& onPick, const view::Item& last) {
    constexpr std::size_t keypadWidth = 4;
    std::vector<view::Row> rows(1);
    for (const PenTool tool : penTools) {
        if (placement == view::Placement::Beside && rows.back().size() == keypadWidth) {
            rows.back().front().isInGrid = true;
            rows.emplace_back();
        }
        const view::Tone tone = tool == chosen ? view::Tone::Accent : view::Tone::Plain;
        view::Item button = view::Button{labelOfTool(tool, translator), [onPick, tool] { onPick(tool); }, tone};
        button.takesFirstFocus = tool == chosen && !last.takesFirstFocus;
        rows.back().push_back(button);
    }
    rows.back().push_back(last);
    return rows;
}

}  // namespace minesweeper::app
