#include "window/theme/theme.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <map>

#include "platform/assets.hpp"
#include "window/theme/classic_colours.hpp"

namespace minesweeper::window {
namespace {

/// Parses "#rrggbb".
Colour colourIn(const nlohmann::json& text) {
    const unsigned long bits = std::stoul(text.get<std::string>().substr(1), nullptr, 16);
    return {static_cast<Uint8>(bits >> 16), static_cast<Uint8>(bits >> 8), static_cast<Uint8>(bits), 255};
}

Theme loadTheme(std::string_view name) {
    const nlohmann::json file = nlohmann::json::parse(platform::assetAt(fmt::format("themes/{}.json", name)));
    const auto at = [&](const char* key) { return colourIn(file.at(key)); };
    Theme theme{.background = at("background"),
                .panel = at("panel"),
                .button = at("button"),
                .hover = at("hover"),
                .well = at("well"),
                .text = at("text"),
                .quiet = at("quiet"),
                .accent = at("accent"),
                .accentText = at("accent_text"),
                .chartAccent = at("chart_accent"),
                .onAccent = at("on_accent"),
                .good = at("good"),
                .bad = at("bad"),
                .onSignal = at("on_signal"),
                .covered = at("covered"),
                .coveredEdge = at("covered_edge"),
                .coveredGlyph = at("covered_glyph"),
                .onCovered = at("on_covered"),
                .open = at("open"),
                .openGlyph = at("open_glyph"),
                .flag = at("flag"),
                .mine = at("mine"),
                .cursor = at("cursor")};
    for (std::size_t index = 0; index < theme.numbers.size(); ++index)
        theme.numbers[index] = colourIn(file.at("numbers").at(index));
    return theme;
}

/// Builds the classic skin's palette, which takes the colours of its pages from the grey theme.
Theme classicSkinTheme() {
    Theme theme = Theme::of(settings::ThemeChoice::Classic);
    theme.background = classic::grey;
    theme.covered = classic::grey;
    theme.open = classic::grey;
    theme.numbers = classic::numbers;
    theme.isClassicSkin = true;
    return theme;
}

double luminanceOf(Colour colour) {
    const auto linear = [](Uint8 channel) {
        const double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b);
}

}  // namespace

Colour mixColours(Colour from, Colour to, double share) {
    const auto mix = [share](Uint8 one, Uint8 other) {
        return static_cast<Uint8>(std::lround(one + (other - one) * share));
    };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), 255};
}

double contrastOf(Colour one, Colour other) {
    const auto [darker, lighter] = std::minmax({luminanceOf(one), luminanceOf(other)});
    return (lighter + 0.05) / (darker + 0.05);
}

const Theme& Theme::of(settings::ThemeChoice choice) {
    static std::map<settings::ThemeChoice, Theme> loaded;
    if (!loaded.contains(choice)) loaded.emplace(choice, loadTheme(named(settings::themeNames, choice).name));
    return loaded.at(choice);
}

const Theme& Theme::of(const settings::Settings& settings) {
    if (!settings.classicSkin) return of(settings.theme);
    static const Theme skin = classicSkinTheme();
    return skin;
}

Colour Theme::textColourOf(view::Tone tone) const {
    switch (tone) {
        case view::Tone::Quiet: return quiet;
        case view::Tone::Accent: return accentText;
        case view::Tone::Good: return good;
        case view::Tone::Bad: return bad;
        default: return text;
    }
}

}  // namespace minesweeper::window
