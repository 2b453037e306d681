#include "app/options/speed_screen.hpp"

#include <algorithm>
#include <cmath>

#include "app/screen/choices.hpp"

namespace minesweeper {

std::optional<Page> SpeedScreen::page() {
    const auto switchOf = [this](TextKey label, bool Settings::*member) {
        return switchFor(tr(label), settings_->*member);
    };
    Page page{.title = tr("speed.title"_text),
              .width = Page::Width::Wide,
              .rows = {{Heading{tr("speed.showing"_text)}},
                       {switchOf("speed.live_counters"_text, &Settings::liveCounters),
                        switchOf("speed.hide_clock"_text, &Settings::hideClock)},
                       {switchOf("speed.dim_finished"_text, &Settings::dimFinished)}},
              .foot = {{backButton()}}};
    if (has(Ability::Zoom)) page.rows.push_back(cellSizeRow());
    page.rows.insert(page.rows.end(), {{Heading{tr("settings.playing"_text)}},
                                       {switchOf("speed.restart_after_loss"_text, &Settings::restartAfterLoss),
                                        switchOf("speed.swap_buttons"_text, &Settings::swapButtons)},
                                       {switchOf("speed.no_flags"_text, &Settings::noFlags),
                                        switchOf("speed.flag_on_click"_text, &Settings::flagOnClick)},
                                       {Text{tr("speed.flag_on_click.about"_text), Tone::Quiet}}});
    return page;
}

Row SpeedScreen::cellSizeRow() const {
    Row row{switchFor(tr("speed.fixed_cells"_text), settings_->fixedCells)};
    if (!settings_->fixedCells) return row;
    constexpr int span = largestFixedCell - smallestFixedCell;
    int& pixels = settings_->cellPixels;
    const auto set = [&pixels](int wanted) { pixels = std::clamp(wanted, smallestFixedCell, largestFixedCell); };
    row.emplace_back(
        Slider{.value = tr("unit.pixels"_text, pixels),
               .fraction = static_cast<double>(pixels - smallestFixedCell) / span,
               .onSlide = [set](double share) { set(smallestFixedCell + static_cast<int>(std::lround(share * span))); },
               .onStep = [set, &pixels](int steps) { set(pixels + steps); }});
    return row;
}

}  // namespace minesweeper
