#pragma once

#include <SDL.h>

#include <array>

#include "settings/settings.hpp"
#include "view/tone.hpp"

namespace minesweeper::window {

using Colour = SDL_Color;

/// Returns the colour that lies `share` of the way from `from` to `to`.
[[nodiscard]] Colour mixColours(Colour from, Colour to, double share);
/// The contrast ratio of WCAG 2, from 1 to 21.
[[nodiscard]] double contrastOf(Colour one, Colour other);

/// One palette for the board and the screens, from assets/themes.
struct Theme {
    Colour background, panel, button, hover;
    Colour well;  ///< Behind a field or a chart.
    Colour text, quiet, accent, accentText, chartAccent, onAccent;
    Colour good, bad, onSignal;
    Colour covered, coveredEdge, coveredGlyph, onCovered;
    Colour open, openGlyph, flag, mine, cursor;
    std::array<Colour, 8> numbers;
    bool isClassicSkin = false;  ///< The classic skin has its own cells, and a border round the board.

    [[nodiscard]] static const Theme& of(settings::ThemeChoice choice);
    /// Returns the classic skin if that is on, and else the chosen theme.
    [[nodiscard]] static const Theme& of(const settings::Settings& settings);

    /// Returns the colour of text in that tone on a panel.
    [[nodiscard]] Colour textColourOf(view::Tone tone) const;
    /// Returns the colour of a bar, a curve or a dot in that tone.
    [[nodiscard]] Colour chartColourOf(view::Tone tone) const {
        if (tone == view::Tone::Accent) return chartAccent;
        return tone == view::Tone::Plain ? numbers[0] : textColourOf(tone);
    }
};

}  // namespace minesweeper::window
