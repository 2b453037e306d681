#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace minesweeper {

/// Which of a language's plural forms goes with a number, by the C expression in its file's header.
class PluralRule {
public:
    /// `header` has a part such as "plural=(n != 1);". Without one, the rule is that of English.
    explicit PluralRule(std::string_view header = {});

    [[nodiscard]] std::uint64_t formFor(std::uint64_t count) const;

private:
    std::string expression_ = "n!=1";
};

}  // namespace minesweeper
