#include "play/size_form.hpp"

#include <algorithm>

#include "wording/phrases.hpp"

namespace minesweeper {

int typedUpTo(int highest, const std::string& typed) {
    return static_cast<int>(std::clamp<std::uint64_t>(parseWholeNumber(plainTyping(typed)).value_or(1), 1, highest));
}

NumberField numberFieldFor(std::string label, std::string& typed, int highest, const Response& onEnter) {
    const int value = typedUpTo(highest, typed);
    const auto step = [&typed, value, highest](int steps) {
        typed = std::to_string(std::clamp(value + steps, 1, highest));
    };
    return {.label = std::move(label),
            .text = typed,
            .isWrong = parseWholeNumber(plainTyping(typed)) != value,
            .onEdit = [&typed](std::string text) { typed = std::move(text); },
            .onStep = step,
            .onEnter = onEnter};
}

std::optional<Difficulty> SizeForm::difficulty() const {
    try {
        return parseDifficulty(width_, height_, mines_);
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

std::vector<Row> SizeForm::rows(const Wording& words, TextKey remark, const Response& onEnter) {
    Text verdict{words(remark), Tone::Quiet};
    try {
        (void)parseDifficulty(width_, height_, mines_);
    } catch (const Refusal& refusal) {
        verdict = {asSentence(words(refusal.reason())), Tone::Bad};
    }
    const int mostMines = std::max(1, typedUpTo(longestSide, width_) * typedUpTo(longestSide, height_) - 1);
    return {{focusedFirst(presetList(words))},
            {numberFieldFor(words("custom.width"_text, longestSide), width_, longestSide, onEnter)},
            {numberFieldFor(words("custom.height"_text, longestSide), height_, longestSide, onEnter)},
            {numberFieldFor(words("custom.mines"_text, mostMines), mines_, mostMines, onEnter)},
            {verdict}};
}

void SizeForm::fillIn(Difficulty difficulty) {
    width_ = std::to_string(difficulty.grid.width);
    height_ = std::to_string(difficulty.grid.height);
    mines_ = std::to_string(difficulty.mines);
}

PickList SizeForm::presetList(const Wording& words) {
    PickList list{.label = words("position.size"_text), .chosen = static_cast<int>(presets.size())};
    const std::optional<Difficulty> typed = difficulty();
    for (const Named<Difficulty>& preset : presets) {
        if (preset.value == typed) list.chosen = static_cast<int>(list.options.size());
        list.options.push_back(words(nameOf(preset.value)));
    }
    list.options.push_back(words("difficulty.custom"_text));
    list.onPick = [this](int index) {
        if (index < std::ssize(presets)) fillIn(presets.at(index).value);
    };
    return list;
}

}  // namespace minesweeper
