#pragma once

#include <functional>
#include <string>

#include "engine/names.hpp"
#include "view/page.hpp"

namespace minesweeper {

// Short ways to make the items of a page.

[[nodiscard]] inline Item text(std::string label, Tone tone = Tone::Plain) {
    return {.label = std::move(label), .tone = tone};
}

[[nodiscard]] inline Item heading(std::string label) { return {.kind = ItemKind::Heading, .label = std::move(label)}; }

[[nodiscard]] inline Item figure(std::string label, std::string value) {
    return {.kind = ItemKind::Figure, .label = std::move(label), .value = std::move(value)};
}

[[nodiscard]] inline Item pair(std::string value, std::string label) {
    return {.kind = ItemKind::Pair, .label = std::move(label), .value = std::move(value)};
}

[[nodiscard]] inline Item entry(std::vector<Column> columns, Tone tone = Tone::Plain) {
    return {.kind = ItemKind::Entry, .tone = tone, .columns = std::move(columns)};
}

[[nodiscard]] inline Item button(std::string label, std::function<void()> choose, Tone tone = Tone::Plain) {
    return {.kind = ItemKind::Button, .label = std::move(label), .tone = tone, .on = {.choose = std::move(choose)}};
}

/// The button that the page is for. It has the focus at first.
[[nodiscard]] inline Item mainButton(std::string label, std::function<void()> choose) {
    Item item = button(std::move(label), std::move(choose), Tone::Accent);
    item.takesFirstFocus = true;
    return item;
}

/// Choosing it steps forward.
[[nodiscard]] inline Item choice(std::string label, std::string value, const std::function<void(int)>& step) {
    return {.kind = ItemKind::Choice,
            .label = std::move(label),
            .value = std::move(value),
            .on = {.choose = [step] { step(1); }, .step = [step](int steps) { step(steps > 0 ? 1 : -1); }}};
}

[[nodiscard]] inline Item slider(double fraction, std::function<void(double)> slide = nullptr) {
    return {.kind = ItemKind::Slider, .fraction = fraction, .on = {.slide = std::move(slide)}};
}

[[nodiscard]] inline Item weighted(int weight, Item item) {
    item.weight = weight;
    return item;
}

/// The value after (`step` 1) or before (-1) `value`, going round.
template <typename Value, std::size_t Count>
[[nodiscard]] Value cycled(const Names<Value, Count>& names, const Value& value, int step) {
    return names[(&named(names, value) - names.data() + Count + step) % Count].value;
}

}  // namespace minesweeper
