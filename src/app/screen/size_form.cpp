#include "app/screen/size_form.hpp"

#include <algorithm>

#include "wording/phrases.hpp"

namespace minesweeper::app {

int typedUpTo(int highest, const std::string& typed) {
    return static_cast<int>(std::clamp<std::uint64_t>(parseWholeNumber(normaliseInput(typed)).value_or(1), 1, highest));
}

view::NumberField numberFieldFor(std::string label, std::string& typed, int highest, const view::Callback& onEnter) {
    const int value = typedUpTo(highest, typed);
    const auto step = [&typed, value, highest](int steps) {
        typed = std::to_string(std::clamp(value + steps, 1, highest));
    };
    return {.label = std::move(label),
            .text = typed,
            .isWrong = parseWholeNumber(normaliseInput(typed)) != value,
            .onEdit = [&typed](std::string text) { typed = std::move(text); },
            .onStep = step,
            .onEnter = onEnter};
}

void SizeForm::askForTotal(TextKey question) {
    mines_.clear();
    question_ = question;
}

std::optional<Difficulty> SizeForm::difficulty() const {
    try {
        return parseDifficulty(width_, height_, mines_);
    } catch (const UserError&) {
        return std::nullopt;
    }
}

std::vector<view::Row> SizeForm::rows(const wording::Wording& words, TextKey remark, const view::Callback& onEnter) {
    view::Text verdict{words(remark), view::Tone::Quiet};
    try {
        (void)parseDifficulty(width_, height_, mines_);
    } catch (const UserError& error) {
        verdict = {wording::asSentence(words(error.reason())), view::Tone::Bad};
    }
    if (question_ && mines_.empty()) verdict = {words(*question_), view::Tone::Accent};
    const int mostMines = std::max(1, typedUpTo(maxBoardSide, width_) * typedUpTo(maxBoardSide, height_) - 1);
    view::Item sizes = presetList(words);
    view::Item total = numberFieldFor(words("custom.mines"_text, mostMines), mines_, mostMines, onEnter);
    (question_ ? total : sizes).takesFirstFocus = true;
    return {{sizes},
            {numberFieldFor(words("custom.width"_text, maxBoardSide), width_, maxBoardSide, onEnter)},
            {numberFieldFor(words("custom.height"_text, maxBoardSide), height_, maxBoardSide, onEnter)},
            {total},
            {verdict}};
}

void SizeForm::fillIn(Difficulty difficulty) {
    width_ = std::to_string(difficulty.grid.width);
    height_ = std::to_string(difficulty.grid.height);
    mines_ = std::to_string(difficulty.mines);
}

view::PickList SizeForm::presetList(const wording::Wording& words) {
    view::PickList list{.label = words("position.size"_text), .chosen = static_cast<int>(presets.size())};
    const std::optional<Difficulty> typed = difficulty();
    for (const Named<Difficulty>& preset : presets) {
        if (preset.value == typed) list.chosen = static_cast<int>(list.options.size());
        list.options.push_back(words(wording::nameOf(preset.value)));
    }
    list.options.push_back(words("difficulty.custom"_text));
    list.onPick = [this](int index) {
        if (index < std::ssize(presets)) fillIn(presets.at(index).value);
    };
    return list;
}

}  // namespace minesweeper::app
