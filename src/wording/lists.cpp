#include "wording/lists.hpp"

#include <algorithm>
#include <vector>

namespace minesweeper::wording {
namespace {

/// By halves, so that a long list does not nest deeply.
Message joinedBy(TextKey joint, std::span<const Message> items) {
    if (items.size() == 1) return items.front();
    const std::size_t half = items.size() / 2;
    return makeMessage(joint, joinedBy(joint, items.first(half)), joinedBy(joint, items.subspan(half)));
}

}  // namespace

Message coordinatesOf(Cell cell) { return makeMessage("cell.coordinates"_text, cell.column, cell.row); }

Message coordinateList(std::span<const Cell> cells) {
    constexpr std::size_t mostNamed = 12;
    std::vector<Message> items;
    for (const Cell cell : cells.first(std::min(cells.size(), mostNamed))) items.push_back(coordinatesOf(cell));
    if (cells.size() > mostNamed) items.push_back(makeMessage("list.more"_text, cells.size() - mostNamed));
    return items.empty() ? Message() : joinWithAnd(items);
}

Message joinWithAnd(std::span<const Message> items) {
    if (items.size() == 1) return items.front();
    return makeMessage("list.and"_text, joinedBy("list.comma"_text, items.first(items.size() - 1)), items.back());
}

Message paragraphOf(const std::vector<Message>& sentences) { return joinedBy("list.sentences"_text, sentences); }

Message followedBy(const Message& first, const Message& second) {
    return makeMessage("list.sentences"_text, first, second);
}

}  // namespace minesweeper::wording
