#include "app/wording/mark_names.hpp"

#include <fmt/core.h>

#include <array>

namespace minesweeper {
namespace {

struct MarkNames {
    char character;
    std::array<TextKey, 3> byStyle;
};

/// In the order of `HighlightKind`.
constexpr std::array<MarkNames, 6> namesOfMarks{{
    {'<', {"mark.numbers.picture"_text, "mark.numbers.character"_text, "mark.numbers.at"_text}},
    {'~', {"mark.shared.picture"_text, "mark.cells.character"_text, "mark.cells.at"_text}},
    {'!', {"mark.mines.picture"_text, "mark.mines.character"_text, "mark.mines.at"_text}},
    {'+', {"mark.safe.picture"_text, "mark.cells.character"_text, "mark.cells.at"_text}},
    {'x', {"mark.flags.picture"_text, "mark.flags.character"_text, "mark.flags.at"_text}},
    {'%', {"mark.guess.picture"_text, "mark.cells.character"_text, "mark.cells.at"_text}},
}};

}  // namespace

char markCharacterOf(const Highlight& highlight) {
    return highlight.letter != 0 ? highlight.letter : namesOfMarks[static_cast<std::size_t>(highlight.kind)].character;
}

Message markedCells(HighlightKind kind, std::span<const Cell> cells, MarkStyle style) {
    const MarkNames& names = namesOfMarks[static_cast<std::size_t>(kind)];
    return say(names.byStyle[static_cast<std::size_t>(style)], cells.size(),
               style == MarkStyle::Coordinates ? coordinateList(cells) : Message(std::string(1, names.character)));
}

Message coordinatesOf(Cell cell) { return fmt::format("({},{})", cell.column, cell.row); }

Message coordinateList(std::span<const Cell> cells) {
    constexpr std::size_t mostNamed = 12;
    std::vector<Message> items;
    for (const Cell cell : cells.first(std::min(cells.size(), mostNamed))) items.push_back(coordinatesOf(cell));
    if (cells.size() > mostNamed) items.push_back(say("list.more"_text, cells.size() - mostNamed));
    return items.empty() ? Message() : spokenList(items);
}

Message spokenList(std::span<const Message> items) {
    Message list = items.front();
    for (std::size_t at = 1; at < items.size(); ++at) {
        list = say(at + 1 == items.size() ? "list.and"_text : "list.comma"_text, list, items[at]);
    }
    return list;
}

Message followedBy(const Message& first, const Message& second) { return say("list.sentences"_text, first, second); }

std::string oddsAsPercent(double odds) {
    const bool isNearlyCertain = odds > 0 && odds < 1 && (odds < 0.01 || odds > 0.99);
    return isNearlyCertain ? fmt::format("{:.1f}%", std::clamp(100 * odds, 0.1, 99.9))
                           : fmt::format("{:.0f}%", 100 * odds);
}

}  // namespace minesweeper
