#include "view/focus_order.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace minesweeper::view {
namespace {

bool isOnSide(ItemPlace place) { return place.part == Part::Side; }

/// How far across its row an item's middle is, from 0 to 1.
double middleOf(const Page& page, ItemPlace place) {
    double middle = 0;
    double total = 0;
    for (int index = 0; const Item& item : page.rowsIn(place.part)[place.row]) {
        const int weight = std::max(1, item.weight);
        if (index == place.index) middle = total + weight / 2.0;
        total += weight;
        ++index;
    }
    return middle / total;
}

/// `places` must hold `from`.
ItemPlace goneRound(const std::vector<ItemPlace>& places, ItemPlace from, int step) {
    const std::ptrdiff_t at = std::ranges::find(places, from) - places.begin();
    return places[(at + step + std::ssize(places)) % std::ssize(places)];
}

ItemPlace neighbourInRow(const Page& page, ItemPlace from, int step) {
    for (ItemPlace place{from.row, from.index + step, from.part}; page.at(place) != nullptr; place.index += step) {
        if (page.at(place)->takesFocus()) return place;
    }
    if (step > 0) return from;
    for (const ItemPlace place : page.places()) {
        const Section* const section = page.at(place)->as<Section>();
        if (section != nullptr && section->isOpen) return place;
    }
    return from;
}

ItemPlace neighbourInColumn(const Page& page, ItemPlace from, int step) {
    std::vector<ItemPlace> places = focusablePlaces(page);
    std::erase_if(places, isOnSide);
    const auto bodyRows = static_cast<int>(page.rows.size());
    const int rows = bodyRows + static_cast<int>(page.foot.size());
    const auto lineOf = [&](ItemPlace place) { return place.part == Part::Foot ? bodyRows + place.row : place.row; };
    return std::ranges::min(places, {}, [&](ItemPlace place) {
        const int rowsAway = ((lineOf(place) - lineOf(from)) * step + rows - 1) % rows;
        return std::pair(rowsAway, std::abs(middleOf(page, place) - middleOf(page, from)));
    });
}

ItemPlace neighbourFromSide(const Page& page, ItemPlace from, Direction way) {
    std::vector<ItemPlace> places = focusablePlaces(page);
    if (way.across > 0) return firstFocusOn(page).value_or(from);
    std::erase_if(places, [](ItemPlace place) { return !isOnSide(place); });
    return goneRound(places, from, way.down);
}

}  // namespace

std::vector<ItemPlace> focusablePlaces(const Page& page) {
    std::vector<ItemPlace> places = page.places();
    std::erase_if(places, [&](ItemPlace place) { return !page.at(place)->takesFocus(); });
    return places;
}

std::optional<ItemPlace> firstFocusOn(const Page& page) {
    const std::vector<ItemPlace> places = focusablePlaces(page);
    if (places.empty()) return std::nullopt;
    const auto asking = std::ranges::find_if(places, [&](ItemPlace place) { return page.at(place)->takesFirstFocus; });
    return asking == places.end() ? places.front() : *asking;
}

ItemPlace neighbourOf(const Page& page, ItemPlace from, Direction way) {
    if (isOnSide(from)) return neighbourFromSide(page, from, way);
    return way.across != 0 ? neighbourInRow(page, from, way.across) : neighbourInColumn(page, from, way.down);
}

ItemPlace nextInOrder(const Page& page, ItemPlace from, int step) {
    std::vector<ItemPlace> places = focusablePlaces(page);
    std::erase_if(places, [&](ItemPlace place) {
        const Section* const section = page.at(place)->as<Section>();
        return section != nullptr && !section->isOpen && place != from;
    });
    return goneRound(places, from, step);
}

}  // namespace minesweeper::view
