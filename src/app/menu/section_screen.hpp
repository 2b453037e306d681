#pragma once

#include <optional>
#include <string>

#include "app/stack/screen.hpp"

namespace minesweeper {

/// One section of the overlay menu. This adds what they all share: the column at the side, and the keys 1 to 6.
class SectionScreen : public Screen {
public:
    SectionScreen(Stage& stage, MenuSection section) : Screen(stage), section_(section) {}

    std::optional<Page> page() final;
    [[nodiscard]] std::string footer() const override;
    bool onKey(KeyPress press, std::optional<Action> action) override;

protected:
    /// The page without its side.
    [[nodiscard]] virtual Page content() = 0;

private:
    [[nodiscard]] Row sections() const;
    [[nodiscard]] Row alwaysInSight() const;

    MenuSection section_;
};

}  // namespace minesweeper
