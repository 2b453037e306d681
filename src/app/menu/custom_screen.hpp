#pragma once

#include <string>
#include <vector>

#include "app/screen/screen.hpp"
#include "settings/saved_board.hpp"
#include "settings/settings.hpp"

namespace minesweeper {

/// A board of any size and 3BV, to play or to keep in the menu. The fields hold what was typed, right or wrong: nothing
/// is changed behind the player's back.
class CustomScreen : public Screen {
public:
    CustomScreen(const ScreenContext& context, Settings& settings);
    std::optional<Page> page() override;
    [[nodiscard]] std::string footer() const override { return tr("keys.custom"_text); }

private:
    /// Refuses while a field is wrong.
    [[nodiscard]] SavedBoard typedBoard() const;
    [[nodiscard]] Row sizeRow(TextKey label, std::string& typed, int highest, const Callback& start) const;
    /// An empty one sets no bound.
    [[nodiscard]] Row boundRow(TextKey label, std::string& typed, const Callback& start) const;
    [[nodiscard]] Row nameRow(const Callback& save);
    [[nodiscard]] Row savedRow(const SavedBoard& board);
    void fillIn(const SavedBoard& board);
    [[nodiscard]] int cellCount() const;

    Settings* settings_;
    std::string width_;
    std::string height_;
    std::string mines_;
    std::string leastBbbv_;
    std::string mostBbbv_;
    std::string name_;
};

}  // namespace minesweeper
