#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "engine/names.hpp"
#include "view/items.hpp"
#include "wording/phrases.hpp"
#include "wording/wording.hpp"

namespace minesweeper::app {

/// One value that can be picked, and what it is called.
template <typename Value>
struct Option {
    Value value;
    Message label;
};

template <typename Value, std::size_t Count>
[[nodiscard]] std::vector<Option<Value>> optionsOf(const Names<Value, Count>& names) {
    std::vector<Option<Value>> options;
    for (const Named<Value>& each : names) options.push_back({each.value, each.label});
    return options;
}

/// "Any", under the label `any`, and then each of `options`.
template <typename Value>
[[nodiscard]] std::vector<Option<std::optional<Value>>> orAny(TextKey any, const std::vector<Option<Value>>& options) {
    std::vector<Option<std::optional<Value>>> all{{std::nullopt, any}};
    for (const Option<Value>& each : options) all.push_back({each.value, each.label});
    return all;
}

/// A list that sets `value`, which must outlive the page, and then calls `then`.
template <typename Value>
[[nodiscard]] view::PickList pickListFor(
    const wording::Wording& words, const Message& label, std::vector<Option<Value>> options, Value& value,
    const view::Callback& then = [] {}) {
    view::PickList list{.label = words(label)};
    for (const Option<Value>& each : options) {
        if (each.value == value) list.chosen = static_cast<int>(list.options.size());
        list.options.push_back(words(each.label));
    }
    list.onPick = [options = std::move(options), &value, then](int index) {
        value = options[index].value;
        then();
    };
    return list;
}

/// A switch that sets `value`, which must outlive the page.
[[nodiscard]] inline view::Switch switchFor(std::string label, bool& value) {
    return {std::move(label), value, [&value](bool isOn) { value = isOn; }};
}

/// The six difficulties, and then every other size in `played`.
[[nodiscard]] inline std::vector<Option<Difficulty>> sizeOptions(const std::vector<Difficulty>& played) {
    std::vector<Option<Difficulty>> options;
    for (const Named<Difficulty>& preset : presets) options.push_back({preset.value, wording::nameOf(preset.value)});
    for (const Difficulty size : played) {
        if (std::ranges::count(options, size, &Option<Difficulty>::value) == 0)
            options.push_back({size, size == classicBeginner ? wording::nameOf(size) : wording::boardSizeText(size)});
    }
    return options;
}

}  // namespace minesweeper::app
