#include "wording/languages/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

#include "engine/message.hpp"
#include "engine/text.hpp"
#include "platform/assets.hpp"
#include "platform/system_locale.hpp"
#include "wording/languages/po_reader.hpp"

namespace minesweeper::wording {
namespace {

std::vector<Language> findLanguages() {
    std::vector<Language> languages;
    for (const platform::Asset& asset : platform::allAssets()) {
        std::string_view name = asset.path;
        if (skipPrefix("strings/", name) && name.ends_with(".po"))
            languages.push_back({name.substr(0, name.rfind('.'))});
    }
    std::ranges::sort(languages, {}, &Language::code);
    languages.insert(languages.begin(), englishLanguage);
    return languages;
}

/// `code` is in lower case.
std::optional<Language> languageCoded(std::string_view code) {
    for (const Language language : allLanguages()) {
        if (lowerCase(language.code) == code) return language;
    }
    return std::nullopt;
}

/// The script decides, and without one the region.
bool isTraditionalChinese(std::span<const std::string_view> parts) {
    const auto has = [parts](std::string_view part) { return std::ranges::count(parts, part) > 0; };
    if (parts.front() != "zh" || has("hans")) return false;
    return has("hant") || has("tw") || has("hk") || has("mo");
}

LanguageInfo readLanguageInfo(Language language) {
    constexpr std::array keys{"language.name"_text, "language.in_english"_text, "language.letters"_text,
                              "language.fonts"_text, "language.font_package"_text};
    std::map<std::string, std::string, std::less<>> said;
    PoReader reader(fileOf(language));
    for (std::optional<PoEntry> entry; said.size() < keys.size() && (entry = reader.next());) {
        if (std::ranges::count(keys, entry->key, &TextKey::name) == 0) continue;
        said[entry->key] = language == englishLanguage ? entry->english.at(0) : entry->translation.front();
    }
    const auto valueOf = [&said](TextKey key, std::string_view otherwise) {
        const auto found = said.find(key.name);
        return found == said.end() || found->second.empty() ? std::string(otherwise) : found->second;
    };

    LanguageInfo info{.name = valueOf("language.name"_text, language.code),
                      .nameInEnglish = valueOf("language.in_english"_text, language.code),
                      .fontPackage = valueOf("language.font_package"_text, "fonts-noto")};
    info.letters = valueOf("language.letters"_text, info.name);
    const std::string fonts = valueOf("language.fonts"_text, "");
    for (const std::string_view family : split(fonts, ",")) info.fonts.emplace_back(trimmed(family));
    return info;
}

}  // namespace

std::span<const Language> allLanguages() {
    static const std::vector<Language> languages = findLanguages();
    return languages;
}

std::string listOfLanguages() {
    std::string list;
    for (const Language language : allLanguages()) list.append(list.empty() ? "" : ", ").append(language.code);
    return list;
}

std::optional<Language> languageOfLocale(std::string_view name) {
    const std::string plain = normaliseInput(name.substr(0, name.find_first_of(".@")));
    const std::vector<std::string_view> parts = split(plain, "_-");
    if (parts.empty()) return std::nullopt;
    if (isTraditionalChinese(parts)) return languageCoded("zh_tw");
    if (parts.front() == "zh") return languageCoded("zh");
    const std::optional<Language> ofRegion = languageCoded(fmt::format("{}_{}", parts.front(), parts.back()));
    return ofRegion ? ofRegion : languageCoded(parts.front());
}

Language parseLanguage(std::string_view text) {
    const std::optional<Language> language = languageOfLocale(text);
    if (!language) throwUserError("error.unknown_name"_text, excerpt(text), listOfLanguages());
    return *language;
}

Language languageOfSystem() {
    const std::string wanted = platform::systemLanguages();
    for (const std::string_view name : split(wanted, ":")) {
        if (const std::optional<Language> language = languageOfLocale(name)) return *language;
    }
    return englishLanguage;
}

std::string_view fileOf(Language language) {
    if (language == englishLanguage) return platform::assetAt("strings/minesweeper.pot");
    return platform::assetAt(fmt::format("strings/{}.po", language.code));
}

const LanguageInfo& languageInfo(Language language) {
    static std::mutex guard;
    static std::map<std::string_view, LanguageInfo> read;
    const std::scoped_lock lock(guard);
    if (!read.contains(language.code)) read.emplace(language.code, readLanguageInfo(language));
    return read.at(language.code);
}

}  // namespace minesweeper::wording
