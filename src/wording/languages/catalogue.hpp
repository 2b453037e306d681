#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "wording/languages/plural_rule.hpp"

namespace minesweeper::wording {

/// The strings of one gettext file, indexed by their keys.
class Catalogue {
public:
    struct Entry {
        std::vector<std::string> forms;      ///< One, or each plural form.
        std::vector<std::string> arguments;  ///< The placeholders' names, in the order in which the code fills them.
    };
    using Entries = std::map<std::string, Entry, std::less<>>;

    /// Parses the text of the .pot template, which holds the English strings.
    [[nodiscard]] static Catalogue ofTemplate(std::string_view file);
    /// Parses the text of a .po file. It leaves out entries that are fuzzy or not fully translated.
    [[nodiscard]] static Catalogue ofTranslation(std::string_view file);

    /// Returns the entry for `key`, or null.
    [[nodiscard]] const Entry* find(std::string_view key) const;
    /// Returns the plural form of `entry` that this language uses for `count`.
    [[nodiscard]] const std::string& formOf(const Entry& entry, std::uint64_t count) const;
    [[nodiscard]] const Entries& entries() const { return entries_; }

    /// Sets the text of `key`, and adds the entry if there is none.
    void replace(std::string_view key, std::string text) { entries_[std::string(key)].forms = {std::move(text)}; }

private:
    Entries entries_;
    PluralRule rule_;
};

}  // namespace minesweeper::wording
