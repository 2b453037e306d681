#pragma once

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "view/items.hpp"

namespace minesweeper::view {

using Row = std::vector<Item>;

enum class Part {
    Body,  ///< Scrolls.
    Foot,  ///< Stays in sight under the body.
    Side,  ///< The menu's column: its first row from the top down, and its second at the bottom.
};

struct ItemPlace {
    int row = 0;
    int index = 0;
    Part part = Part::Body;
    friend constexpr bool operator==(ItemPlace, ItemPlace) = default;
};

// Where the focus is inside its item.
struct OnItem {
    friend constexpr bool operator==(OnItem, OnItem) = default;
};
/// The pick list has dropped down.
struct OnOption {
    int index = 0;
    friend constexpr bool operator==(OnOption, OnOption) = default;
};
struct OnHeader {
    int column = 0;
    friend constexpr bool operator==(OnHeader, OnHeader) = default;
};
/// A point of a chart, or a row of a ranking.
struct OnPoint {
    int index = 0;
    friend constexpr bool operator==(OnPoint, OnPoint) = default;
};
/// The caret of a field, in characters. A field that has no caret yet is selected whole.
struct AtCaret {
    int index = 0;
    friend constexpr bool operator==(AtCaret, AtCaret) = default;
};
using FocusDetail = std::variant<OnItem, OnOption, OnHeader, OnPoint, AtCaret>;

enum class Placement {
    Overlay,  ///< Over the hidden board.
    Beside,
    Below,  ///< A strip. Its title stands at the left of its first row.
};

/// A menu, a list or a result: every screen but the board is one of these, so each front end draws it once.
struct Page {
    enum class Width { Narrow, Normal, Wide };

    std::string title;
    std::string aside;
    Tone tone = Tone::Plain;
    Placement placement = Placement::Overlay;
    Width width = Width::Normal;
    std::vector<Row> rows;
    std::vector<Row> foot;
    std::vector<Row> side;
    std::optional<Chart> inset;  ///< At the right end of a strip.
    /// Its text changes from step to step, and its foot must not move with that. So a column has a fixed height, and a
    /// strip has its foot on top.
    bool hasSteps = false;

    // `App` fills these in.
    int serial = 0;  ///< Of the screen. With another one, a front end forgets how far it had scrolled.
    std::optional<ItemPlace> focus;
    FocusDetail inside;
    int linesScrolled = 0;  ///< All that keys have asked for so far. A front end scrolls by the change.

    [[nodiscard]] const std::vector<Row>& rowsIn(Part part) const {
        if (part == Part::Body) return rows;
        return part == Part::Foot ? foot : side;
    }

    /// The item at `place`, or null.
    [[nodiscard]] const Item* at(ItemPlace place) const {
        const std::vector<Row>& all = rowsIn(place.part);
        if (place.row < 0 || place.row >= std::ssize(all)) return nullptr;
        if (place.index < 0 || place.index >= std::ssize(all[place.row])) return nullptr;
        return &all[place.row][place.index];
    }

    /// Null unless the item with the focus is of that kind.
    template <typename What>
    [[nodiscard]] const What* focused() const {
        return focus ? at(*focus)->as<What>() : nullptr;
    }

    [[nodiscard]] bool hasTable() const {
        return std::ranges::any_of(rows,
                                   [](const Row& row) { return !row.empty() && row.front().as<Table>() != nullptr; });
    }

    /// The places of all items, in reading order: the body, the foot, the side.
    [[nodiscard]] std::vector<ItemPlace> places() const {
        std::vector<ItemPlace> all;
        for (const Part part : {Part::Body, Part::Foot, Part::Side}) {
            for (int row = 0; row < std::ssize(rowsIn(part)); ++row) {
                for (int index = 0; index < std::ssize(rowsIn(part)[row]); ++index) all.push_back({row, index, part});
            }
        }
        return all;
    }
};

}  // namespace minesweeper::view
