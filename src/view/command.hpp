#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include "engine/message.hpp"
#include "replay/log.hpp"
#include "view/action.hpp"
#include "view/pad.hpp"
#include "view/page.hpp"
#include "view/viewport.hpp"

namespace minesweeper::view {

/// The mouse, anywhere but on a page or a button.
struct PointerInput {
    replay::MouseAction action = replay::MouseAction::Move;
    RoomPoint at;
    bool isTouch = false;
};

struct Scroll {
    Direction cells;
};

struct Zoom {
    int steps = 0;
    RoomPoint about;
};

/// Fingers have moved the board from one place to another. Two also give it a size.
struct PanAndPinch {
    RoomPoint from;
    RoomPoint to;
    std::optional<int> cellSize;
};

/// A click on an item; on a table, a double click.
struct Choose {};
/// A click on an option, or on a table's row.
struct Pick {
    int index = 0;
};
struct SortBy {
    int column = 0;
};
struct Step {
    int steps = 0;
};
struct Slide {
    double fraction = 0;
};
/// The whole new text of a field, from a front end that edits it by itself.
struct Edit {
    std::string text;
};
/// The focus goes to the item, and nothing more. A screen reader does that.
struct TakeFocus {};

using ItemUse = std::variant<Choose, Pick, SortBy, Step, Slide, Edit, TakeFocus>;

/// What the player did to an item of the page that is up.
struct UseItem {
    ItemPlace place;
    ItemUse use;
};

/// Pasted text. It goes into the field that has the focus. Anywhere else it is opened, as a board or the like.
struct Pasted {
    std::string text;
    friend bool operator==(const Pasted&, const Pasted&) = default;
};

/// The game went out of sight, or lost the keyboard.
struct FocusLost {
    std::optional<TextKey> why;
};

struct OpenFile {
    std::filesystem::path file;
};

/// A press on the button of the notice with that index in `View::notices`.
struct UseNotice {
    int index = 0;
};

struct Quit {};

/// All that a front end can tell the app. A `Room` says that its size has changed.
using Command = std::variant<KeyPress, PadPress, Action, UseItem, UseNotice, Pasted, OpenFile, PointerInput, Scroll,
                             Zoom, PanAndPinch, Room, FocusLost, Quit>;

}  // namespace minesweeper::view
