#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/difficulty.hpp"
#include "view/page.hpp"
#include "wording/wording.hpp"

namespace minesweeper::app {

/// The number from 1 to `highest` that is nearest to what was typed, to step or slide from.
[[nodiscard]] int typedUpTo(int highest, const std::string& typed);
/// A field for such a number. `typed` must outlive the page.
[[nodiscard]] view::NumberField numberFieldFor(std::string label, std::string& typed, int highest,
                                               const view::Callback& onEnter);

/// A board's size and total while they are being typed.
class SizeForm {
public:
    explicit SizeForm(Difficulty difficulty) { fillIn(difficulty); }

    /// Empties the field for the total and gives it the first focus, with `question` below it until it is filled.
    void askForTotal(TextKey question);

    /// The size that is typed, or nothing while a field is wrong.
    [[nodiscard]] std::optional<Difficulty> difficulty() const;
    /// The six difficulties, three fields, and a line that says what is wrong with them, or else `remark`.
    [[nodiscard]] std::vector<view::Row> rows(const wording::Wording& words, TextKey remark,
                                              const view::Callback& onEnter);

private:
    void fillIn(Difficulty difficulty);
    [[nodiscard]] view::PickList presetList(const wording::Wording& words);

    std::string width_;
    std::string height_;
    std::string mines_;
    std::optional<TextKey> question_;
};

}  // namespace minesweeper::app
