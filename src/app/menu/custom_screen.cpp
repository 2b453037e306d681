#include "app/menu/custom_screen.hpp"

#include <cmath>

#include "view/items.hpp"
#include "wording/phrases.hpp"

namespace minesweeper {
namespace {

/// The number in range that is nearest to what was typed, to step or slide from.
int nearestInRange(const std::string& typed, int highest) {
    return static_cast<int>(std::clamp<std::uint64_t>(parseWholeNumber(typed).value_or(1), 1, highest));
}

void typeInto(std::string& typed, char character, bool isFirst) {
    constexpr std::size_t longest = 12;
    if (character == '\b') {
        if (!typed.empty()) typed.pop_back();
    } else if (isFirst) {
        typed = {character};
    } else if (typed.size() < longest) {
        typed += character;
    }
}

}  // namespace

CustomScreen::CustomScreen(Stage& stage, Difficulty& saved)
    : Screen(stage),
      saved_(&saved),
      width_(std::to_string(saved.grid.width)),
      height_(std::to_string(saved.grid.height)),
      mines_(std::to_string(saved.mines)) {}

std::optional<Page> CustomScreen::page() {
    Item verdict;
    try {
        const Difficulty difficulty = parseDifficulty(width_, height_, mines_);
        verdict =
            text(tr("custom.density"_text, decimalText(100.0 * difficulty.mines / difficulty.grid.cellCount(), 1)));
    } catch (const Refusal& refusal) {
        verdict = text(asSentence(tr(refusal.reason())), Tone::Bad);
    }
    const Tone startTone = verdict.tone == Tone::Bad ? Tone::Quiet : Tone::Accent;
    return Page{.title = tr("custom.title"_text),
                .rows = {field("custom.width"_text, width_, longestSide),
                         field("custom.height"_text, height_, longestSide),
                         field("custom.mines"_text, mines_, mostMines()),
                         {verdict},
                         {},
                         {weighted(3, button(
                                          tr("button.start"_text), [this] { start(); }, startTone)),
                          backButton()}}};
}

std::string CustomScreen::footer() const { return tr("keys.custom"_text); }

bool CustomScreen::onAction(Action action) {
    const Page now = *page();
    const bool startsFromField = action == Action::Confirm && now.at(*focus().placeOn(now))->kind == ItemKind::Number;
    if (startsFromField) start();
    return startsFromField;
}

// The slider is logarithmic, so that small boards are as easy to set as large ones.
Row CustomScreen::field(TextKey label, std::string& typed, int highest) {
    const int value = nearestInRange(typed, highest);
    const auto set = [&typed, highest](long number) { typed = std::to_string(std::clamp<long>(number, 1, highest)); };
    const Item number{.kind = ItemKind::Number,
                      .label = tr(label, highest),
                      .value = typed,
                      .tone = parseWholeNumber(typed) == value ? Tone::Plain : Tone::Bad,
                      .weight = 2,
                      .on = {.step = [set, value](int steps) { set(value + steps); },
                             .type = [&typed](char character, bool isFirst) { typeInto(typed, character, isFirst); }}};
    return {number, slider(highest > 1 ? std::log(value) / std::log(highest) : 0,
                           [set, highest](double fraction) { set(std::lround(std::pow(highest, fraction))); })};
}

int CustomScreen::mostMines() const {
    return std::max(1, nearestInRange(width_, longestSide) * nearestInRange(height_, longestSide) - 1);
}

void CustomScreen::start() {
    try {
        *saved_ = parseDifficulty(width_, height_, mines_);
        stage().go(NewGame{*saved_});
    } catch (const Refusal&) {
        // The page already shows the cause.
    }
}

}  // namespace minesweeper
