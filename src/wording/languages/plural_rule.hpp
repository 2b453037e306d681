#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace minesweeper::wording {

/// Picks a language's plural form for a number, by evaluating the C expression in its gettext header.
class PluralRule {
public:
    /// Takes the rule from a part of `header` such as "plural=(n != 1);". Without one, the rule is that of English.
    explicit PluralRule(std::string_view header = {});

    /// Returns the index of the plural form for `count`.
    [[nodiscard]] std::uint64_t formFor(std::uint64_t count) const;

private:
    std::string expression_ = "n!=1";
};

}  // namespace minesweeper::wording
