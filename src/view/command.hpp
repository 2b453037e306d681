#pragma once

#include <filesystem>
#include <variant>

#include "replay/log.hpp"
#include "view/action.hpp"
#include "view/pad.hpp"
#include "view/page.hpp"
#include "view/viewport.hpp"

namespace minesweeper {

/// The mouse, anywhere but on a page or a button.
struct PointerInput {
    Mouse action = Mouse::Move;
    RoomPoint at;
};

struct Scroll {
    Direction cells;
};

struct Zoom {
    int steps = 0;
    RoomPoint about;
};

/// A click on an item of the page that is up.
struct Choose {
    ItemPlace place;
    int step = 0;  ///< -1 or 1 for the arrows of a choice or a number.
};

struct Slide {
    ItemPlace place;
    double fraction = 0;
};

/// The game went out of sight, or lost the keyboard.
struct Away {
    std::optional<TextKey> why;
};

struct OpenFile {
    std::filesystem::path file;
};

struct Quit {};

/// All that a front end can tell the app. A `Room` says that its size has changed.
using Command =
    std::variant<KeyPress, PadPress, Action, OpenFile, PointerInput, Scroll, Zoom, Choose, Slide, Room, Away, Quit>;

}  // namespace minesweeper
