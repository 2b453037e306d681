#include "app/menu/custom_screen.hpp"

#include <algorithm>
#include <cmath>

#include "wording/phrases.hpp"

namespace minesweeper {
namespace {

/// The number in range that is nearest to what was typed, to step or slide from.
int nearestInRange(const std::string& typed, int highest) {
    return static_cast<int>(std::clamp<std::uint64_t>(parseWholeNumber(plainTyping(typed)).value_or(1), 1, highest));
}

}  // namespace

CustomScreen::CustomScreen(Stage& stage, Difficulty& saved)
    : Screen(stage),
      saved_(&saved),
      width_(std::to_string(saved.grid.width)),
      height_(std::to_string(saved.grid.height)),
      mines_(std::to_string(saved.mines)) {}

std::optional<Page> CustomScreen::page() {
    Text verdict;
    Response start;
    try {
        const Difficulty difficulty = parseDifficulty(width_, height_, mines_);
        verdict = {tr("custom.density"_text, decimalText(100.0 * difficulty.mines / difficulty.grid.cellCount(), 1))};
        start = [this, difficulty] {
            *saved_ = difficulty;
            stage().go(NewGame{difficulty});
        };
    } catch (const Refusal& refusal) {
        verdict = {asSentence(tr(refusal.reason())), Tone::Bad};
    }
    return Page{.title = tr("custom.title"_text),
                .rows = {field("custom.width"_text, width_, longestSide, start),
                         field("custom.height"_text, height_, longestSide, start),
                         field("custom.mines"_text, mines_, mostMines(), start),
                         {verdict}},
                .foot = {{weighted(3, mainButton(tr("button.start"_text), start)), backButton()}}};
}

// The slider is logarithmic, so that small boards are as easy to set as large ones.
Row CustomScreen::field(TextKey label, std::string& typed, int highest, const Response& start) const {
    const int value = nearestInRange(typed, highest);
    const auto set = [&typed, highest](long number) { typed = std::to_string(std::clamp<long>(number, 1, highest)); };
    Item number = NumberField{.label = tr(label, highest),
                              .text = typed,
                              .isWrong = parseWholeNumber(plainTyping(typed)) != value,
                              .onEdit = [&typed](std::string text) { typed = std::move(text); },
                              .onStep = [set, value](int steps) { set(value + steps); },
                              .onEnter = start};
    number.takesFirstFocus = &typed == &width_;
    return {weighted(2, number),
            Slider{.fraction = highest > 1 ? std::log(value) / std::log(highest) : 0,
                   .onSlide = [set, highest](double fraction) { set(std::lround(std::pow(highest, fraction))); }}};
}

int CustomScreen::mostMines() const {
    return std::max(1, nearestInRange(width_, longestSide) * nearestInRange(height_, longestSide) - 1);
}

}  // namespace minesweeper
