#include "app/options/speed_screen.hpp"

#include <algorithm>
#include <cmath>

#include "app/screen/choices.hpp"

namespace minesweeper::app {

std::optional<view::Page> SpeedScreen::page() {
    const auto switchOf = [this](TextKey label, bool settings::Settings::*member) {
        return switchFor(tr(label), settings_->*member);
    };
    view::Page page{.title = tr("speed.title"_text),
                    .width = view::Page::Width::Wide,
                    .rows = {{view::Heading{tr("speed.showing"_text)}},
                             {switchOf("speed.live_counters"_text, &settings::Settings::liveCounters),
                              switchOf("speed.hide_clock"_text, &settings::Settings::hideClock)},
                             {switchOf("speed.dim_finished"_text, &settings::Settings::dimFinished)}},
                    .foot = {{backButton()}}};
    if (has(view::Ability::Zoom)) {
        page.rows.push_back(cellSizeRow());
        page.rows.insert(page.rows.begin(), setupRow());
    }
    page.rows.insert(page.rows.end(),
                     {{view::Heading{tr("settings.playing"_text)}},
                      {switchOf("speed.restart_after_loss"_text, &settings::Settings::restartAfterLoss),
                       switchOf("speed.swap_buttons"_text, &settings::Settings::swapButtons)},
                      {switchOf("speed.no_flags"_text, &settings::Settings::noFlags),
                       switchOf("speed.flag_on_click"_text, &settings::Settings::flagOnClick)},
                      {view::Text{tr("speed.flag_on_click.about"_text), view::Tone::Quiet}}});
    return page;
}

view::Row SpeedScreen::setupRow() const {
    const std::array parts{&settings_->classicSkin, &settings_->fixedCells, &settings_->showsFigures};
    const bool isSetUp = std::ranges::all_of(parts, [](const bool* isOn) { return *isOn; });
    const auto toggle = [parts, isSetUp, &before = settings_->beforeSpeedSetup] {
        if (!isSetUp) before = 0;
        for (int bit = 1; bool* const isOn : parts) {
            if (!isSetUp && *isOn) before |= bit;
            *isOn = !isSetUp || (before & bit) != 0;
            bit *= 2;
        }
    };
    return {view::Button{tr(isSetUp ? "speed.set_back"_text : "speed.set_up"_text), toggle, view::Tone::Accent},
            view::weighted(2, view::Text{tr("speed.set_up.about"_text), view::Tone::Quiet})};
}

view::Row SpeedScreen::cellSizeRow() const {
    view::Row row{switchFor(tr("speed.fixed_cells"_text), settings_->fixedCells)};
    if (!settings_->fixedCells) return row;
    constexpr int span = settings::largestFixedCell - settings::smallestFixedCell;
    int& pixels = settings_->cellPixels;
    const auto set = [&pixels](int wanted) {
        pixels = std::clamp(wanted, settings::smallestFixedCell, settings::largestFixedCell);
    };
    row.emplace_back(view::Slider{
        .value = tr("unit.pixels"_text, pixels),
        .fraction = static_cast<double>(pixels - settings::smallestFixedCell) / span,
        .onSlide =
            [set](double share) { set(settings::smallestFixedCell + static_cast<int>(std::lround(share * span))); },
        .onStep = [set, &pixels](int steps) { set(pixels + steps); }});
    return row;
}

}  // namespace minesweeper::app
