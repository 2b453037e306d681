#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "engine/message.hpp"
#include "engine/text.hpp"

namespace minesweeper {

/// A value with the fixed name that flags, JSON and the database know it by, and the label that players see.
template <typename Value>
struct Named {
    Value value;
    std::string_view name;
    TextKey label;
};

template <typename Value, std::size_t Count>
using Names = std::array<Named<Value>, Count>;

/// `value` must be in `names`.
template <typename Value, std::size_t Count>
[[nodiscard]] constexpr const Named<Value>& named(const Names<Value, Count>& names, const Value& value) {
    return *std::ranges::find(names, value, &Named<Value>::value);
}

template <typename Value, std::size_t Count>
[[nodiscard]] constexpr std::optional<Value> valueNamed(const Names<Value, Count>& names, std::string_view name) {
    const auto found = std::ranges::find(names, name, &Named<Value>::name);
    return found == names.end() ? std::nullopt : std::optional(found->value);
}

template <typename Value, std::size_t Count>
[[nodiscard]] std::string listOfNames(const Names<Value, Count>& names) {
    std::string list;
    for (const Named<Value>& entry : names) list.append(list.empty() ? "" : ", ").append(entry.name);
    return list;
}

/// The value that a player typed the name of. Refuses any other text with the list of names.
template <typename Value, std::size_t Count>
[[nodiscard]] Value parseName(const Names<Value, Count>& names, std::string_view text) {
    const std::optional<Value> value = valueNamed(names, plainTyping(text));
    if (!value) refuse("error.unknown_name"_text, excerpt(text), listOfNames(names));
    return *value;
}

}  // namespace minesweeper
