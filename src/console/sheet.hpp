#pragma once

#include <optional>
#include <vector>

#include "console/canvas.hpp"
#include "view/command.hpp"
#include "view/tone.hpp"

namespace minesweeper {

/// A part of the screen, and what a click on it means. A slider's fraction is filled in from the click.
struct Hotspot {
    Area area;
    Command command;
};

/// What writing a page leaves besides its characters. Of hotspots that overlap, the later one counts.
struct Targets {
    std::vector<Hotspot> hotspots;
    std::optional<Place> caret;  ///< Where the terminal's own cursor goes, and an input method with it.
};

/// The room of one item on the canvas.
class Sheet {
public:
    /// `focus` is empty unless the item has it.
    Sheet(Canvas& canvas, Targets& targets, Area area, ItemPlace place, std::optional<Inside> focus)
        : canvas_(&canvas), targets_(&targets), area_(area), place_(place), focus_(focus) {}

    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] Area area() const { return area_; }
    [[nodiscard]] bool hasFocus() const { return focus_.has_value(); }
    /// Null unless the focus is on such a part of the item.
    template <typename What>
    [[nodiscard]] const What* focusOn() const {
        return focus_ ? std::get_if<What>(&*focus_) : nullptr;
    }

    void onClick(Area area, ItemUse use) const {
        targets_->hotspots.push_back({canvas_->partInSight(area), UseItem{place_, std::move(use)}});
    }
    void putCaretAt(Place place) const {
        if (canvas_->partInSight({place.x, place.y, 1}).contains(place)) targets_->caret = place;
    }

private:
    Canvas* canvas_;
    Targets* targets_;
    Area area_;
    ItemPlace place_;
    std::optional<Inside> focus_;
};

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
