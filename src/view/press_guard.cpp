#include "view/press_guard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "view/overloaded.hpp"

namespace minesweeper::view {
namespace {

int screenOf(const View& view) { return view.page ? view.page->serial : 0; }

/// Names an item by what stays the same while it is used. A row that moves up into a removed one's place differs from
/// it by the number of rows.
std::string nameOfItem(const Page& page, ItemPlace place) {
    const Item* const item = page.at(place);
    if (item == nullptr) return "page";
    const Overloaded label{
        [](const Button& button) { return std::max(button.label, button.otherLabel); },
        [](const Table& table) { return std::to_string(table.rowCount); },
        [](const auto&) { return std::string(); },
    };
    return fmt::format("item {} {}/{} {} {}", static_cast<int>(place.part), place.row, page.rowsIn(place.part).size(),
                       place.index, std::visit(label, item->kind));
}

}  // namespace

void PressGuard::follow(const View& view, Instant now) {
    if (!last_) return;
    Target current = targetAt(view, last_->at);
    if (current != last_->current || screenOf(view) != last_->screen) last_->changedAt = now;
    last_->current = std::move(current);
    last_->screen = screenOf(view);
}

bool PressGuard::admit(const View& view, ScreenPoint at, ScreenPoint reach, Instant when) {
    const Target target = targetAt(view, at);
    const bool isNear = last_ && std::abs(at.x - last_->at.x) <= reach.x && std::abs(at.y - last_->at.y) <= reach.y;
    if (isNear && isGuarding(when) && target != last_->pressed) return false;
    last_ = Press{.at = at, .pressed = target, .current = target, .screen = screenOf(view)};
    return true;
}

bool PressGuard::isGuarding(Instant when) const {
    return last_ && last_->changedAt && when < *last_->changedAt + guardTime;
}

PressGuard::Target PressGuard::targetAt(const View& view, ScreenPoint at) const {
    const int screen = screenOf(view);
    if (view.page && std::holds_alternative<OnOption>(view.page->inside)) return {screen, "open list"};
    const Hit hit = hitTest_(at);
    if (!hit.command && hit.isCovered) return {screen, "page"};
    if (!hit.command) return view.board.isHidden ? Target{screen, "outside the page"} : Target{};

    const Overloaded targetOf{
        [&](const UseItem& use) {
            return Target{screen, view.page ? nameOfItem(*view.page, use.place) : "page"};
        },
        [&](UseNotice use) {
            return Target{0, use.index < std::ssize(view.notices) ? view.notices[use.index].text : "notice"};
        },
        // A tool stays what it is when its panel comes up. Only Menu and Close do something else on each screen.
        [&](Action action) {
            return Target{action == Action::Menu ? screen : 0, fmt::format("tool {}", static_cast<int>(action))};
        },
        [&](const auto&) {
            return Target{screen, "page"};
        },
    };
    return std::visit(targetOf, *hit.command);
}

}  // namespace minesweeper::view
