#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "wording/languages/plural_rule.hpp"

namespace minesweeper {

/// The strings of one gettext file, by their keys.
class Catalogue {
public:
    struct Entry {
        std::vector<std::string> forms;      ///< One, or each plural form.
        std::vector<std::string> arguments;  ///< The blanks' names, in the order in which the code fills them.
    };
    using Entries = std::map<std::string, Entry, std::less<>>;

    /// The English of the template.
    [[nodiscard]] static Catalogue ofTemplate(std::string_view file);
    /// Leaves out what is not translated in full, or is fuzzy.
    [[nodiscard]] static Catalogue ofTranslation(std::string_view file);

    /// Null if it has no such string.
    [[nodiscard]] const Entry* find(std::string_view key) const;
    /// The form of one of its entries that goes with `count`.
    [[nodiscard]] const std::string& formOf(const Entry& entry, std::uint64_t count) const;
    [[nodiscard]] const Entries& entries() const { return entries_; }

    void replace(std::string_view key, std::string text) { entries_[std::string(key)].forms = {std::move(text)}; }

private:
    Entries entries_;
    PluralRule rule_;
};

}  // namespace minesweeper
