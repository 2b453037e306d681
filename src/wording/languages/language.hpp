#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace minesweeper {

/// English, or a file in assets/strings.
struct Language {
    std::string_view code;  ///< The file's name, such as "zh_TW".
    friend constexpr bool operator==(Language, Language) = default;
};

inline constexpr Language englishLanguage{"en"};

/// English, and then the others by their codes.
[[nodiscard]] std::span<const Language> allLanguages();
/// Their codes, with commas between.
[[nodiscard]] std::string listOfLanguages();

/// The one for a locale's name such as de_AT.UTF-8 or zh-Hant: that of its region, or else of its language.
[[nodiscard]] std::optional<Language> languageOfLocale(std::string_view name);
/// The same for what a player typed. Refuses other text with the list of languages.
[[nodiscard]] Language parseLanguage(std::string_view text);
/// The first of the user's languages that there is a file for, or else English.
[[nodiscard]] Language languageOfSystem();

/// Its gettext file; for English, the template.
[[nodiscard]] std::string_view fileOf(Language language);

/// What a language's file says of the language itself.
struct LanguageFacts {
    std::string name;
    std::string nameInEnglish;
    std::string letters;             ///< A font or a terminal that has these can show it.
    std::vector<std::string> fonts;  ///< Families, the best first.
    std::string fontPackage;
};

/// Reads only the top of its file, and only once.
[[nodiscard]] const LanguageFacts& factsOf(Language language);

}  // namespace minesweeper
