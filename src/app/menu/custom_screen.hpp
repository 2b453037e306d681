#pragma once

#include <string>
#include <vector>

#include "app/screen/screen.hpp"
#include "settings/saved_board.hpp"
#include "settings/settings.hpp"

namespace minesweeper::app {

/// A board of any size and 3BV, to play or to keep in the menu. The fields hold what was typed, right or wrong: nothing
/// is changed behind the player's back.
class CustomScreen : public Screen {
public:
    CustomScreen(const ScreenContext& context, settings::Settings& settings);
    std::optional<view::Page> page() override;
    [[nodiscard]] std::string footer() const override { return tr("keys.custom"_text); }

private:
    /// Refuses while a field is wrong.
    [[nodiscard]] settings::SavedBoard typedBoard() const;
    [[nodiscard]] view::Row sizeRow(TextKey label, std::string& typed, int highest, const view::Callback& start) const;
    /// An empty one sets no bound.
    [[nodiscard]] view::Row boundRow(TextKey label, std::string& typed, const view::Callback& start) const;
    [[nodiscard]] view::Row nameRow(const view::Callback& save);
    [[nodiscard]] view::Row savedRow(const settings::SavedBoard& board);
    void fillIn(const settings::SavedBoard& board);
    [[nodiscard]] int cellCount() const;

    settings::Settings* settings_;
    std::string width_;
    std::string height_;
    std::string mines_;
    std::string leastBbbv_;
    std::string mostBbbv_;
    std::string name_;
};

}  // namespace minesweeper::app
