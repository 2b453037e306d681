#pragma once

#include <optional>

#include "view/command.hpp"
#include "window/widgets/box.hpp"

namespace minesweeper {

/// Where an item is drawn, and where the focus is if the item has it.
struct ItemSpot {
    Box box{};
    std::optional<Inside> focus;

    /// Null unless the focus is on such a part of the item.
    template <typename What>
    [[nodiscard]] const What* focusOn() const {
        return focus ? std::get_if<What>(&*focus) : nullptr;
    }
};

/// What the pointer did to a widget in this frame.
using Outcome = std::optional<ItemUse>;

}  // namespace minesweeper
