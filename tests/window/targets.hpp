#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "window/pointer_rig.hpp"

namespace minesweeper {

/// One thing on the screen that can be pressed: a control, or a part of one.
struct PressTarget {
    std::string name;  ///< With the name of its screen, and without digits, so that it is the same on each visit.
    Command command;   ///< Does the same as a press.
    std::function<SDL_Point(Rect)> pointIn = middleOf;  ///< Where to press, in the rectangle of its control.
    int presses = 1;
};

/// Lists all that can be pressed on the screen that was last drawn, in sight or not.
std::vector<PressTarget> targetsOn(PointerRig& rig);
/// Scrolls a target into sight, and returns where to press.
SDL_Point aimAt(PointerRig& rig, const PressTarget& target);
/// Describes all that a press can change on the screen. A button that only takes the focus changes nothing here.
std::string stateOf(PointerRig& rig);

}  // namespace minesweeper
