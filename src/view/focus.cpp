#include "view/focus.hpp"

#include <cmath>

namespace minesweeper {
namespace {

/// In reading order.
std::vector<ItemPlace> focusablePlaces(const Page& page) {
    std::vector<ItemPlace> places;
    for (int row = 0; row < std::ssize(page.rows); ++row) {
        for (int index = 0; index < std::ssize(page.rows[row]); ++index) {
            if (page.rows[row][index].takesFocus()) places.push_back({row, index});
        }
    }
    return places;
}

/// How far across its row an item's middle is, from 0 to 1.
double middleOf(const Page& page, ItemPlace place) {
    double before = 0;
    double total = 0;
    for (int index = 0; const Item& item : page.rows[place.row]) {
        if (index++ == place.index) before = total + item.weight / 2.0;
        total += item.weight;
    }
    return before / total;
}

}  // namespace

std::optional<ItemPlace> Focus::placeOn(const Page& page) const {
    const std::vector<ItemPlace> places = focusablePlaces(page);
    if (places.empty()) return std::nullopt;
    if (place_) {
        return std::ranges::min(places, {}, [&](ItemPlace place) {
            return std::pair(std::abs(place.row - place_->row), std::abs(place.index - place_->index));
        });
    }
    const auto first = std::ranges::find_if(places, [&](ItemPlace place) { return page.at(place)->takesFirstFocus; });
    return first == places.end() ? places.front() : *first;
}

bool Focus::take(KeyPress press, std::optional<Action> action, const Page& page) {
    if (press.modifier != Modifier::None && press.modifier != Modifier::Shift) return false;
    const std::optional<ItemPlace> place = placeOn(page);
    if (place && page.at(*place)->on.type) {
        const std::optional<char> character = press.key == Key::Backspace ? '\b' : characterOf(press.key);
        const bool leavesField = action && directionOf(*action) && (!isTyping_ || directionOf(*action)->down != 0);
        if (character && !leavesField) {
            page.at(*place)->on.type(*character, !std::exchange(isTyping_, true));
            return true;
        }
    }
    for (const ItemPlace each : focusablePlaces(page)) {
        if (page.at(each)->shortcut != press.key || press.isRepeat) continue;
        page.at(each)->on.choose();
        return true;
    }
    return false;
}

void Focus::take(Action action, const Page& page) {
    const std::optional<ItemPlace> place = placeOn(page);
    if (!place) return;
    if (action == Action::Confirm || action == Action::Reveal) {
        take(Choose{*place}, page);
    } else if (action == Action::NextWork || action == Action::PreviousWork) {
        moveInOrder(*place, action == Action::NextWork ? 1 : -1, page);
    } else if (const std::optional<Direction> way = directionOf(action)) {
        way->down != 0 ? moveToRow(*place, way->down, page) : moveAlongRow(*place, way->across, page);
    } else if (const std::optional<Direction> jump = directionOf(action, &Way::jump); jump && jump->across != 0) {
        take(Choose{*place, 10 * jump->across}, page);
    }
}

void Focus::take(Choose click, const Page& page) {
    const Item* const item = page.at(click.place);
    if (item == nullptr || !item->takesFocus()) return;
    moveTo(click.place);
    if (click.step == 0 && item->on.choose) item->on.choose();
    if (click.step != 0 && item->on.step) item->on.step(click.step);
}

void Focus::moveTo(ItemPlace place) {
    place_ = place;
    isTyping_ = false;
}

// An item that has its row to itself takes left and right as steps.
void Focus::moveAlongRow(ItemPlace from, int step, const Page& page) {
    if (std::ranges::count_if(page.rows[from.row], &Item::takesFocus) == 1) return take(Choose{from, step}, page);
    for (ItemPlace place{from.row, from.index + step}; page.at(place) != nullptr; place.index += step) {
        if (page.at(place)->takesFocus()) return moveTo(place);
    }
}

// Wraps round from the last row to the first.
void Focus::moveToRow(ItemPlace from, int step, const Page& page) {
    const int rows = static_cast<int>(page.rows.size());
    moveTo(std::ranges::min(focusablePlaces(page), {}, [&](ItemPlace place) {
        const int rowsAway = ((place.row - from.row) * step + rows - 1) % rows;
        return std::pair(rowsAway, std::abs(middleOf(page, place) - middleOf(page, from)));
    }));
}

void Focus::moveInOrder(ItemPlace from, int step, const Page& page) {
    const std::vector<ItemPlace> places = focusablePlaces(page);
    const std::ptrdiff_t at = std::ranges::find(places, from) - places.begin();
    moveTo(places[(at + step + std::ssize(places)) % std::ssize(places)]);
}

}  // namespace minesweeper
