#pragma once

#include <string>

#include "app/stack/screen.hpp"
#include "engine/difficulty.hpp"

namespace minesweeper {

/// A board of any size. The fields hold what was typed, right or wrong: nothing is changed behind the player's back.
class CustomScreen : public Screen {
public:
    /// `saved` is the last custom board, and becomes the one that is started.
    CustomScreen(Stage& stage, Difficulty& saved);
    std::optional<Page> page() override;
    [[nodiscard]] std::string footer() const override { return tr("keys.custom"_text); }

private:
    [[nodiscard]] Row field(TextKey label, std::string& typed, int highest, const Response& start) const;
    [[nodiscard]] int mostMines() const;

    Difficulty* saved_;
    std::string width_;
    std::string height_;
    std::string mines_;
};

}  // namespace minesweeper
