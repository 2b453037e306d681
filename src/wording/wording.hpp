#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "engine/message.hpp"
#include "wording/languages/language.hpp"

namespace minesweeper::wording {

class Catalogue;

/// Where the decimal mark and the date format come from. The system's apply only in the system's own language.
enum class FormatSource { OfLanguage, OfSystem };

/// Translates messages into one language, from assets/strings. A string that the language lacks is given in English.
/// Any thread may use it.
class Wording {
public:
    /// Makes a translator from the text of a .po file. The text is parsed on first use, so it must outlive this object.
    explicit Wording(std::string_view translation, FormatSource formats = FormatSource::OfLanguage);
    ~Wording();

    /// Returns the shared translator for `language`.
    [[nodiscard]] static const Wording& in(Language language, FormatSource formats = FormatSource::OfLanguage);

    /// Translates a message and fills its placeholders. Verbatim parts may be untrusted, so they are made printable.
    [[nodiscard]] std::string operator()(const Message& message) const;

    /// Translates the string `key` with these arguments.
    template <typename First, typename... Rest>
    [[nodiscard]] std::string operator()(TextKey key, const First& first, const Rest&... rest) const {
        return (*this)(messageFromList(key, {Message(first), Message(rest)...}));
    }

    /// Returns the translated strings. There are none for English.
    [[nodiscard]] const Catalogue& translation() const;

private:
    std::string_view file_;
    FormatSource formats_;
    mutable std::mutex loading_;
    mutable std::unique_ptr<const Catalogue> translation_;
};

/// Returns the template: every string in English, with the names of its placeholders.
[[nodiscard]] const Catalogue& englishCatalogue();

}  // namespace minesweeper::wording
