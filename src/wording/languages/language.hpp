#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace minesweeper::wording {

/// A language of the game: English, or one that has a .po file in assets/strings.
struct Language {
    std::string_view code;  ///< The file's name, such as "zh_TW".
    friend constexpr bool operator==(Language, Language) = default;
};

inline constexpr Language englishLanguage{"en"};

/// Lists English, and then the others in the order of their codes.
[[nodiscard]] std::span<const Language> allLanguages();
/// Joins the codes of all languages with commas, for help and error messages.
[[nodiscard]] std::string listOfLanguages();

/// Finds the language for a locale name such as de_AT.UTF-8 or zh-Hant. It prefers a file for that region.
[[nodiscard]] std::optional<Language> languageOfLocale(std::string_view name);
/// Parses a locale name that the player typed. Throws UserError, listing the languages, for other text.
[[nodiscard]] Language parseLanguage(std::string_view text);
/// Returns the first of the user's system languages that the game has, or else English.
[[nodiscard]] Language languageOfSystem();

/// Returns the text of the language's gettext file, which for English is the template.
[[nodiscard]] std::string_view fileOf(Language language);

/// A language's name and fonts, as its own file gives them.
struct LanguageInfo {
    std::string name;
    std::string nameInEnglish;
    std::string letters;             ///< A font or a terminal that has these can show it.
    std::vector<std::string> fonts;  ///< Families, the best first.
    std::string fontPackage;
};

/// Returns a language's name and fonts. It parses only the top of the file, and caches the result.
[[nodiscard]] const LanguageInfo& languageInfo(Language language);

}  // namespace minesweeper::wording
