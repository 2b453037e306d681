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

Message spokenList(std::span<const Message> items) {
    Message list = items.front();
    for (std::size_t at = 1; at < items.size(); ++at) {
        list = say(at + 1 == items.size() ? "list.and"_text : "list.comma"_text, list, items[at]);
    }
    return list;
}

Message followedBy(const Message& first, const Message& second) { return say("list.sentences"_text, first, second); }

}  // namespace minesweeper
