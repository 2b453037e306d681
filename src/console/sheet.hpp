#pragma once

#include <optional>
#include <vector>

#include "console/canvas.hpp"
#include "view/command.hpp"
#include "view/tone.hpp"

namespace minesweeper {

/// A clickable rectangle and its command. A slider's fraction is filled in from the click.
struct Hotspot {
    Area area;
    Command command;
};

/// Where clicks and typed text go on the current screen. Of hotspots that overlap, the later one wins.
struct Targets {
    std::vector<Hotspot> hotspots;
    std::optional<Place> caret;  ///< Where the terminal's own cursor goes, and an input method with it.
};

/// What writing one item needs: the canvas, the item's rectangle and focus, and a way to register clicks.
class Sheet {
public:
    /// `focus` is empty unless the item has it.
    Sheet(Canvas& canvas, Targets& targets, Area area, ItemPlace place, std::optional<Inside> focus)
        : canvas_(&canvas), targets_(&targets), area_(area), place_(place), focus_(focus) {}

    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] Area area() const { return area_; }
    [[nodiscard]] bool hasFocus() const { return focus_.has_value(); }
    /// Returns the focus if it is on that kind of part of the item, or else null.
    template <typename What>
    [[nodiscard]] const What* focusOn() const {
        return focus_ ? std::get_if<What>(&*focus_) : nullptr;
    }

    /// Makes a click in `area` use the item in that way.
    void onClick(Area area, ItemUse use) const;
    /// Puts the terminal's cursor at `place`, unless that is scrolled out of view.
    void putCaretAt(Place place) const;

private:
    Canvas* canvas_;
    Targets* targets_;
    Area area_;
    ItemPlace place_;
    std::optional<Inside> focus_;
};

/// Returns the colour and weight of text in that tone.
[[nodiscard]] constexpr Style styleOf(Tone tone) {
    switch (tone) {
        case Tone::Quiet: return {Ink::Grey};
        case Tone::Accent: return {Ink::Orange, true};
        case Tone::Good: return {Ink::Green, true};
        case Tone::Bad: return {Ink::Red, true};
        case Tone::Plain: break;
    }
    return {};
}

}  // namespace minesweeper
