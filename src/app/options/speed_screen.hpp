#pragma once

#include <vector>

#include "app/screen/screen.hpp"
#include "settings/settings.hpp"

namespace minesweeper::app {

/// The settings for those who play against the clock. They have a page of their own, so that a newcomer meets none.
class SpeedScreen : public Screen {
public:
    SpeedScreen(const ScreenContext& context, settings::Settings& settings) : Screen(context), settings_(&settings) {}
    std::optional<view::Page> page() override;

private:
    /// One press turns on the classic skin, fixed cells and open Figures, and one puts back what was there.
    [[nodiscard]] view::Row setupRow() const;
    [[nodiscard]] view::Row cellSizeRow() const;

    settings::Settings* settings_;
};

}  // namespace minesweeper::app
