#include "app/analyse/palette.hpp"

namespace minesweeper {
namespace {

// A terminal may draw ⚑ and □ wider than it says, or not at all, so it gets the letters of its plain look.
std::string labelOfTool(PenTool tool, const Translator& translator) {
    if (std::holds_alternative<FillTool>(tool)) return translator.words()("position.fill"_text);
    if (std::holds_alternative<AskTool>(tool)) return "?";
    const Tile tile = std::get<Tile>(tool);
    if (isOpen(tile)) return std::to_string(static_cast<int>(tile));
    const bool hasPictures = translator.markStyle() == MarkStyle::Pictures;
    if (tile == Tile::Flag) return hasPictures ? "⚑" : "F";
    return hasPictures ? "□" : "#";
}

}  // namespace

std::vector<Row> paletteRows(const Translator& translator, Placement placement, PenTool chosen,
                             const std::function<void(PenTool)>& onPick, const Item& last) {
    constexpr std::size_t keypadWidth = 4;
    std::vector<Row> rows(1);
    for (const PenTool tool : penTools) {
        if (placement == Placement::Beside && rows.back().size() == keypadWidth) {
            rows.back().front().isInGrid = true;
            rows.emplace_back();
        }
        const Tone tone = tool == chosen ? Tone::Accent : Tone::Plain;
        Item button = Button{labelOfTool(tool, translator), [onPick, tool] { onPick(tool); }, tone};
        button.takesFirstFocus = tool == chosen && !last.takesFirstFocus;
        rows.back().push_back(button);
    }
    rows.back().push_back(last);
    return rows;
}

}  // namespace minesweeper
