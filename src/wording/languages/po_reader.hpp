#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace minesweeper::wording {

/// One entry of a gettext file. The header is the one with no key.
struct PoEntry {
    std::string key;                       ///< Its msgctxt.
    std::vector<std::string> english;      ///< The singular, and the plural if there is one.
    std::vector<std::string> translation;  ///< Each plural form.
    std::vector<std::string> arguments;    ///< From the comment "Arguments: a, b".
    bool isFuzzy = false;                  ///< A translator has yet to confirm it.
};

/// Parses a .po or .pot file an entry at a time. It skips what it does not understand, since `msgfmt` checks the files.
class PoReader {
public:
    explicit PoReader(std::string_view text);

    [[nodiscard]] std::optional<PoEntry> next();

private:
    std::string_view rest_;
};

}  // namespace minesweeper::wording
