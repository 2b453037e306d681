#pragma once

#include <optional>

#include "view/command.hpp"
#include "view/page.hpp"

namespace minesweeper {

/// Works a page: keeps the focus, and passes keys and clicks to its items.
class Focus {
public:
    /// Always an item that takes the focus, if the page has one, however the page has changed.
    [[nodiscard]] std::optional<ItemPlace> placeOn(const Page& page) const;
    [[nodiscard]] bool hasMoved() const { return place_.has_value(); }
    void reset() { *this = {}; }

    /// Typing and shortcuts. `action` is what the key would mean otherwise. Returns whether the page took it.
    bool take(KeyPress press, std::optional<Action> action, const Page& page);
    void take(Action action, const Page& page);
    void take(Choose click, const Page& page);

private:
    void moveTo(ItemPlace place);
    void moveAlongRow(ItemPlace from, int step, const Page& page);
    void moveToRow(ItemPlace from, int step, const Page& page);
    void moveInOrder(ItemPlace from, int step, const Page& page);

    std::optional<ItemPlace> place_;
    bool isTyping_ = false;
};

}  // namespace minesweeper
