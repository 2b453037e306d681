#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "view/action.hpp"
#include "view/board_event.hpp"
#include "view/board_view.hpp"
#include "view/page.hpp"

namespace minesweeper::view {

struct ToolButton {
    std::string label;
    Action action;
    bool isOn = false;
};

/// A figure that runs beside the clock.
struct Counter {
    std::string label;
    std::string value;
    std::string about;  ///< Its tooltip.
};

/// What stands over the board.
struct Header {
    std::string game;   ///< Such as "Expert 30×16".
    std::string kind;   ///< The rules, or "Replay" and the like.
    std::string state;  ///< "99 left", "paused", "won" or "lost".
    std::string minesLeft;
    std::string clock;                            ///< Empty if there is none, or it is hidden.
    std::optional<std::chrono::seconds> seconds;  ///< What the clock shows, as a number.
    std::vector<Counter> counters;
    std::optional<ToolButton> centreButton;
    std::vector<ToolButton> buttons;
};

/// A notice in the player's language.
struct NoticeLine {
    std::string text;
    Tone tone = Tone::Plain;
    std::string button;  ///< The label of its button, if it has one. A press on that is sent as `UseNotice`.
};

/// All that a front end draws, already in the player's language. Valid until the app's next command.
struct View {
    std::string title;  ///< The name, the game and its state.
    Header header;
    BoardView board;
    std::string underCursor;  ///< In words, for a terminal where the cursor covers the glyph.
    const BoardEvent* boardEvent = nullptr;
    std::optional<Page> page;
    std::string footer;               ///< The keys that matter now, joined by " · ".
    std::vector<NoticeLine> notices;  ///< They take the footer's place, the oldest on top.
};

}  // namespace minesweeper::view
