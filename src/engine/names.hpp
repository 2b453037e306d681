#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "engine/message.hpp"
#include "engine/text.hpp"

namespace minesweeper {

/// A value with its fixed name, which flags, JSON and the database use, and its translatable label, which players see.
template <typename Value>
struct Named {
    Value value;
    std::string_view name;
    TextKey label;
};

/// A table of named values, usually all those of an enum.
template <typename Value, std::size_t Count>
using Names = std::array<Named<Value>, Count>;

/// Returns the entry for `value`, which must be in `names`.
template <typename Value, std::size_t Count>
[[nodiscard]] constexpr const Named<Value>& named(const Names<Value, Count>& names, const Value& value) {
    std::size_t index = 0;
    while (names[index].value != value) ++index;
    return names[index];
}

/// Looks a value up by its exact name.
template <typename Value, std::size_t Count>
[[nodiscard]] constexpr std::optional<Value> valueNamed(const Names<Value, Count>& names, std::string_view name) {
    for (const Named<Value>& entry : names) {
        if (entry.name == name) return entry.value;
    }
    return std::nullopt;
}

/// Joins all names with commas, for help and error messages.
template <typename Value, std::size_t Count>
[[nodiscard]] std::string listOfNames(const Names<Value, Count>& names) {
    std::string list;
    for (const Named<Value>& entry : names) list.append(list.empty() ? "" : ", ").append(entry.name);
    return list;
}

/// Parses a name that the player typed. Throws UserError, listing the valid names, for any other text.
template <typename Value, std::size_t Count>
[[nodiscard]] Value parseName(const Names<Value, Count>& names, std::string_view text) {
    const std::optional<Value> value = valueNamed(names, normaliseInput(text));
    if (!value) throwUserError("error.unknown_name"_text, excerpt(text), listOfNames(names));
    return *value;
}

}  // namespace minesweeper
