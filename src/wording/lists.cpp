#include "wording/lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace minesweeper {

Message coordinatesOf(Cell cell) { return fmt::format("({},{})", cell.column, cell.row); }

Message coordinateList(std::span<const Cell> cells) {
    constexpr std::size_t mostNamed = 12;
    std::vector<Message> items;
    for (const Cell cell : cells.first(std::min(cells.size(), mostNamed))) items.push_back(coordinatesOf(cell));
    if (cells.size() > mostNamed) items.push_back(say("list.more"_text, cells.size() - mostNamed));
    return items.empty() ? Message() : spokenList(items);
}

// By halves, so that a long list does not nest deeply.
Message commaList(std::span<const Message> items) {
    if (items.size() == 1) return items.front();
    const std::size_t half = items.size() / 2;
    return say("list.comma"_text, commaList(items.first(half)), commaList(items.subspan(half)));
}

Message spokenList(std::span<const Message> items) {
    if (items.size() == 1) return items.front();
    return say("list.and"_text, commaList(items.first(items.size() - 1)), items.back());
}

Message paragraphOf(const std::vector<Message>& sentences) {
    Message whole = sentences.front();
    for (const Message& sentence : std::span(sentences).subspan(1)) whole = followedBy(whole, sentence);
    return whole;
}

Message followedBy(const Message& first, const Message& second) { return say("list.sentences"_text, first, second); }

}  // namespace minesweeper
