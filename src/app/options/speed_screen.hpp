#pragma once

#include <vector>

#include "app/screen/screen.hpp"
#include "settings/settings.hpp"

namespace minesweeper {

/// The settings for those who play against the clock. They have a page of their own, so that a newcomer meets none.
class SpeedScreen : public Screen {
public:
    SpeedScreen(const ScreenContext& context, Settings& settings) : Screen(context), settings_(&settings) {}
    std::optional<Page> page() override;

private:
    [[nodiscard]] Row cellSizeRow() const;

    Settings* settings_;
};

}  // namespace minesweeper
