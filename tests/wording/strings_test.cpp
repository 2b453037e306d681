#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "support/boards.hpp"
#include "support/folders.hpp"
#include "wording/languages/catalogue.hpp"

namespace minesweeper {
namespace {

std::set<std::string> blanksIn(std::string_view text) {
    std::set<std::string> blanks;
    for (std::size_t at = 0; (at = text.find('{', at)) != std::string_view::npos;) {
        ++at;
        blanks.emplace(text.substr(at, text.find('}', at) - at));
    }
    return blanks;
}

TEST(Strings, EachEnglishBlankIsAnArgumentAndEachPluralHasACount) {
    ASSERT_GT(englishCatalogue().entries().size(), 1000U);
    for (const auto& [key, entry] : englishCatalogue().entries()) {
        for (const std::string& form : entry.forms) {
            EXPECT_THAT(entry.arguments, testing::IsSupersetOf(blanksIn(form))) << key;
        }
        if (entry.forms.size() > 1) EXPECT_THAT(entry.arguments, testing::Contains("count")) << key;
    }
}

TEST(Strings, AVariantTakesTheArgumentsOfItsString) {
    for (const auto& [key, entry] : englishCatalogue().entries()) {
        const Catalogue::Entry* const plain = englishCatalogue().find(key.substr(0, key.find('/')));
        ASSERT_NE(plain, nullptr) << key;
        EXPECT_EQ(entry.arguments, plain->arguments) << key;
    }
}

TEST(Strings, WhatIsCompiledInIsWhatTheFilesSay) {
    const auto expectSame = [](const Catalogue& compiled, const Catalogue& written) {
        ASSERT_EQ(compiled.entries().size(), written.entries().size());
        for (const auto& [key, entry] : written.entries()) {
            EXPECT_EQ(compiled.entries().at(key).forms, entry.forms) << key;
            EXPECT_EQ(compiled.entries().at(key).arguments, entry.arguments) << key;
        }
    };
    const std::filesystem::path folder = projectFolder() / "assets/strings";
    expectSame(englishCatalogue(), Catalogue::ofTemplate(contentsOf(folder / "minesweeper.pot")));
    for (const Language language : allLanguages().subspan(1)) {
        const std::string file = contentsOf(folder / (std::string(language.code) + ".po"));
        expectSame(Wording::in(language).translation(), Catalogue::ofTranslation(file));
    }
}

TEST(Strings, ATranslationForTheTerminalNamesTheSameMarks) {
    const std::regex mark("marked ([<~!+%x=])");
    int named = 0;
    for (const auto& [key, english] : englishCatalogue().entries()) {
        if (!key.ends_with("/characters")) continue;
        const std::string& text = english.forms.back();
        for (std::sregex_iterator found(text.begin(), text.end(), mark), end; found != end; ++found, ++named) {
            for (const Language language : allLanguages()) {
                const Catalogue::Entry* const translated = Wording::in(language).translation().find(key);
                if (translated == nullptr) continue;
                EXPECT_THAT(translated->forms, testing::Each(testing::HasSubstr(found->str(1)))) << key;
            }
        }
    }
    EXPECT_GT(named, 80);
}

TEST(Strings, TakeAPlayersTextAsText) {
    EXPECT_EQ(inEnglish(makeMessage("error.in_file"_text, std::string("{cause}%s\x1B"), 7)), "{cause}%s?: 7");
}

TEST(Strings, TakeThePluralFormOfTheirLanguage) {
    const auto days = [](std::string_view code, int count) { return Wording::in({code})("daily.days"_text, count); };
    EXPECT_EQ(days("en", 1), "1 day");
    EXPECT_EQ(days("en", 0), "0 days");
    EXPECT_EQ(days("ru", 1), "1 день");
    EXPECT_EQ(days("ru", 3), "3 дня");
    EXPECT_EQ(days("ru", 11), "11 дней");
    EXPECT_EQ(days("ru", 21), "21 день");
    EXPECT_EQ(days("ru", 112), "112 дней");
    EXPECT_EQ(days("de", 2), "2 Tage");
}

}  // namespace

}  // namespace minesweeper
