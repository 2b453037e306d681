#pragma once

#include <optional>
#include <vector>

#include "console/canvas.hpp"
#include "view/command.hpp"
#include "view/tone.hpp"

namespace minesweeper::console {

/// A clickable rectangle and its command. A slider's fraction is filled in from the click.
struct Hotspot {
    TerminalRect rect;
    view::Command command;
};

/// Where clicks and typed text go on the current screen. Of hotspots that overlap, the later one wins.
struct InputTargets {
    std::vector<Hotspot> hotspots;
    std::optional<TerminalPoint> caret;  ///< Where the terminal's own cursor goes, and an input method with it.
};

/// What writing one item needs: the canvas, the item's rectangle and focus, and a way to register clicks.
class ItemContext {
public:
    /// `focus` is empty unless the item has it.
    ItemContext(Canvas& canvas, InputTargets& targets, TerminalRect rect, view::ItemPlace place,
                std::optional<view::FocusDetail> focus)
        : canvas_(&canvas), targets_(&targets), rect_(rect), place_(place), focus_(focus) {}

    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] TerminalRect rect() const { return rect_; }
    [[nodiscard]] bool hasFocus() const { return focus_.has_value(); }
    /// Returns the focus if it is on that kind of part of the item, or else null.
    template <typename What>
    [[nodiscard]] const What* focusOn() const {
        return focus_ ? std::get_if<What>(&*focus_) : nullptr;
    }

    /// Makes a click in `rect` use the item in that way.
    void onClick(TerminalRect rect, view::ItemUse use) const;
    /// Puts the terminal's cursor at `place`, unless that is scrolled out of view.
    void putCaretAt(TerminalPoint place) const;

private:
    Canvas* canvas_;
    InputTargets* targets_;
    TerminalRect rect_;
    view::ItemPlace place_;
    std::optional<view::FocusDetail> focus_;
};

/// Returns the colour and weight of text in that tone.
[[nodiscard]] constexpr Style styleOf(view::Tone tone) {
    switch (tone) {
        case view::Tone::Quiet: return {TerminalColour::Grey};
        case view::Tone::Accent: return {TerminalColour::Orange, true};
        case view::Tone::Good: return {TerminalColour::Green, true};
        case view::Tone::Bad: return {TerminalColour::Red, true};
        case view::Tone::Plain: break;
    }
    return {};
}

}  // namespace minesweeper::console
