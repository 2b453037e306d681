#include "view/items.hpp"

#include "view/overloaded.hpp"

namespace minesweeper::view {

Item::Item(const Item& other) = default;
Item::Item(Item&& other) noexcept = default;
Item& Item::operator=(const Item& other) = default;
Item& Item::operator=(Item&& other) noexcept = default;
Item::~Item() = default;

bool Item::takesFocus() const {
    const Overloaded takes{
        [](const Button& button) { return button.onChoose != nullptr; },
        [](const Section&) { return true; },
        [](const Card&) { return true; },
        [](const PickList&) { return true; },
        [](const Segments&) { return true; },
        [](const Switch&) { return true; },
        [](const Slider& slider) { return slider.onStep != nullptr; },
        [](const TextField&) { return true; },
        [](const NumberField&) { return true; },
        [](const Table& table) { return table.rowCount > 0; },
        [](const Chart& chart) { return !chart.isSmall && chart.pointCount() > 0; },
        [](const Ranking& ranking) { return ranking.onOpen != nullptr && !ranking.rows.empty(); },
        [](const auto&) { return false; },
    };
    return std::visit(takes, kind);
}

Item mainButton(std::string label, Callback onChoose) {
    const Tone tone = onChoose ? Tone::Accent : Tone::Plain;
    return focusedFirst(Button{std::move(label), std::move(onChoose), tone});
}

Item weighted(int weight, Item item) {
    item.weight = weight;
    return item;
}

Item focusedFirst(Item item) {
    item.takesFirstFocus = true;
    return item;
}

}  // namespace minesweeper::view
