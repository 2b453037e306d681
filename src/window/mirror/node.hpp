#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "view/command.hpp"
#include "window/system/rect.hpp"

namespace minesweeper::window {

/// One element of the document that a screen reader reads in place of the canvas.
struct Node {
    std::string tag;
    std::string text;  ///< Of an element without children; of an input, its value.
    std::map<std::string, std::string> attributes;
    std::optional<Rect> rect;  ///< Where it is drawn.
    std::optional<view::Command> onPress;
    std::optional<view::ItemPlace> item;  ///< The item that takes the game's focus along with this element.
    bool hasFocus = false;
    std::vector<Node> children;
};

}  // namespace minesweeper::window
