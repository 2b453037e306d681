#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "engine/message.hpp"
#include "engine/names.hpp"
#include "wording/languages/catalogue.hpp"
#include "wording/languages/language.hpp"

namespace minesweeper {

/// Whose decimal mark and dates are used. The system's go only with the language that the system asks for.
enum class Formats { OfLanguage, OfSystem };

/// Puts messages into one language, from assets/strings. What its file lacks is said in English.
class Wording {
public:
    /// `translation` is the text of a gettext file. It is read on first use, so it must last.
    explicit Wording(std::string_view translation, Formats formats = Formats::OfLanguage)
        : file_(translation), formats_(formats) {}

    [[nodiscard]] static const Wording& in(Language language, Formats formats = Formats::OfLanguage);

    /// Verbatim parts may come from outside, so they are made printable.
    [[nodiscard]] std::string operator()(const Message& message) const;

    template <typename First, typename... Rest>
    [[nodiscard]] std::string operator()(TextKey key, First&& first, Rest&&... rest) const {
        return (*this)(say(key, std::forward<First>(first), std::forward<Rest>(rest)...));
    }

    /// Empty for English.
    [[nodiscard]] const Catalogue& translation() const;

private:
    std::string_view file_;
    Formats formats_;
    mutable std::mutex loading_;
    mutable std::unique_ptr<const Catalogue> translation_;
};

/// The template: every string in English, with the names of its blanks.
[[nodiscard]] const Catalogue& englishCatalogue();

}  // namespace minesweeper
