#pragma once

#include <optional>

#include "view/command.hpp"
#include "window/widgets/geometry.hpp"

namespace minesweeper::window {

/// Where an item is drawn, and where the focus is if the item has it.
struct WidgetContext {
    Rect rect{};
    std::optional<view::FocusDetail> focus;

    /// Returns the focus if it is on that kind of part of the item, or else null.
    template <typename What>
    [[nodiscard]] const What* focusOn() const {
        return focus ? std::get_if<What>(&*focus) : nullptr;
    }
};

/// What the player did to a widget with the pointer in this frame, if anything.
using WidgetResult = std::optional<view::ItemUse>;

}  // namespace minesweeper::window
