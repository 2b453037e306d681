#pragma once

#include <optional>
#include <string>

#include "app/screen/screen.hpp"

namespace minesweeper::app {

/// One section of the overlay menu. This adds what they all share: the column at the side, and the keys 1 to 6.
class SectionScreen : public Screen {
public:
    SectionScreen(const ScreenContext& context, MenuSection section) : Screen(context), section_(section) {}

    std::optional<view::Page> page() final;
    [[nodiscard]] std::string footer() const override;
    bool onKey(view::KeyPress press, std::optional<view::Action> action) override;
    void onBack() override;

    /// Where a section's button stands in the side column.
    [[nodiscard]] static view::ItemPlace placeOf(MenuSection section);

protected:
    /// The page without its side.
    [[nodiscard]] virtual view::Page content() = 0;
    /// The switch between Progress and History, which share an entry in the side column.
    [[nodiscard]] view::Item progressOrHistory() const;

private:
    [[nodiscard]] view::Section entryOf(MenuSection section) const;
    [[nodiscard]] view::Row alwaysInSight() const;

    MenuSection section_;
};

}  // namespace minesweeper::app
