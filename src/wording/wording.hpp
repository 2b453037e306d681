#pragma once

#include <functional>
#include <map>
#include <string>

#include "engine/message.hpp"
#include "engine/names.hpp"

namespace minesweeper {

enum class Language { English, Chinese };

inline constexpr Names<Language, 2> languageNames{{
    {Language::English, "en", "language.english"_text},
    {Language::Chinese, "zh", "language.chinese"_text},
}};

[[nodiscard]] Language languageOfSystem();

/// Puts messages into one language, from assets/strings. Where {0} is 1, a key's ".one" form is used if it has one.
class Wording {
public:
    using Strings = std::map<std::string, std::string, std::less<>>;

    [[nodiscard]] static const Wording& in(Language language);

    /// Verbatim parts may come from outside, so they are made printable.
    [[nodiscard]] std::string operator()(const Message& message) const;

    template <typename First, typename... Rest>
    [[nodiscard]] std::string operator()(TextKey key, First&& first, Rest&&... rest) const {
        return (*this)(say(key, std::forward<First>(first), std::forward<Rest>(rest)...));
    }

    /// Loaded on first use, and kept.
    [[nodiscard]] const Strings& strings() const;

private:
    explicit constexpr Wording(Language language) : language_(language) {}

    Language language_;
};

}  // namespace minesweeper
