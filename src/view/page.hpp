#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "view/key.hpp"
#include "view/tone.hpp"

namespace minesweeper {

enum class ItemKind {
    Text,     ///< `label`, wrapped.
    Heading,  ///< `label`, over the rows that follow.
    Button,   ///< `label`.
    Card,     ///< `label`, with `details` and then `value` under it.
    Choice,   ///< `label`, and `value` between arrows.
    Number,   ///< The same, and it can be typed.
    Slider,   ///< `fraction`.
    Figure,   ///< `value` under its `label`.
    Pair,     ///< `value`, such as a key, and beside it what it means: `label`.
    Entry,    ///< A line of a table: `columns`.
    Plot,     ///< `points`, under `label` and `value`.
};

struct Column {
    std::string text;
    int weight = 1;
};

/// From 0 to 1 on each axis, from the bottom left.
struct PlotPoint {
    double x = 0;
    double y = 0;
    std::optional<Tone> dot;
};

/// What an item does. Only the app calls these; a front end sends a command with the item's place.
struct Responses {
    std::function<void()> choose;
    std::function<void(int)> step;
    std::function<void(double)> slide;
    /// Takes a character or a backspace. `isFirst` if nothing has been typed since the item got the focus.
    std::function<void(char character, bool isFirst)> type;
};

struct Item {
    ItemKind kind = ItemKind::Text;
    std::string label;
    std::string value;
    std::vector<std::string> details;
    Tone tone = Tone::Plain;
    int weight = 1;  ///< Its share of the row's width.
    double fraction = 0;
    std::vector<Column> columns;
    std::vector<PlotPoint> points;
    std::optional<Key> shortcut;
    std::optional<bool> isChosen;  ///< For a button that is one of a set.
    bool isListed = false;         ///< For an entry that has the height to be clicked on.
    bool takesFirstFocus = false;
    Responses on;

    [[nodiscard]] bool takesFocus() const { return on.choose || on.step; }
};

using Row = std::vector<Item>;

struct ItemPlace {
    int row = 0;
    int index = 0;
    friend constexpr bool operator==(ItemPlace, ItemPlace) = default;
};

enum class Placement {
    Overlay,  ///< Over the hidden board.
    Beside,
    Below,  ///< A strip. Its title stands at the left of its first row.
};

/// A menu, a list or a result: every screen but the board is one of these, so each front end draws it once.
struct Page {
    std::string title;
    std::string aside;
    Tone tone = Tone::Plain;
    Placement placement = Placement::Overlay;
    enum class Width { Narrow, Normal, Wide } width = Width::Normal;
    std::vector<Row> rows;  ///< An empty row is a gap.
    std::optional<ItemPlace> focus;

    /// Null if there is nothing at `place`.
    [[nodiscard]] const Item* at(ItemPlace place) const {
        const bool exists = place.row >= 0 && place.row < std::ssize(rows) && place.index >= 0 &&
                            place.index < std::ssize(rows[place.row]);
        return exists ? &rows[place.row][place.index] : nullptr;
    }
};

}  // namespace minesweeper
