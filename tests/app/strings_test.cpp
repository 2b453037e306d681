#include <gmock/gmock.h>

#include <set>

#include "platform/system.hpp"
#include "support/boards.hpp"
#include "support/folders.hpp"
#include "wording/wrap.hpp"

namespace minesweeper {
namespace {

std::set<std::string> keysInSource() {
    std::set<std::string> keys;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(projectFolder() / "src")) {
        const std::string code = entry.is_regular_file() ? contentsOf(entry.path()) : "";
        for (std::size_t end = 0; (end = code.find("\"_text", end + 1)) != std::string::npos;) {
            const std::size_t start = code.rfind('"', end - 1) + 1;
            if (start < end) keys.insert(code.substr(start, end - start));
        }
    }
    return keys;
}

std::set<char> blanksIn(std::string_view text) {
    std::set<char> blanks;
    for (std::size_t at = 0; (at = text.find('{', at)) != std::string_view::npos;) blanks.insert(text.at(++at));
    return blanks;
}

TEST(Strings, EachLanguageHasEveryKeyInUseAndNoOther) {
    const std::set<std::string> used = keysInSource();
    for (const Named<Language>& language : languageNames) {
        const Wording::Strings& strings = Wording::in(language.value).strings();
        for (const std::string& key : used) EXPECT_TRUE(strings.contains(key)) << language.name << " lacks " << key;
        for (const auto& [key, text] : strings) {
            EXPECT_TRUE(used.contains(key.ends_with(".one") ? key.substr(0, key.size() - 4) : key))
                << key << " is unused";
        }
    }
}

TEST(Strings, HaveTheSameBlanksInBothLanguages) {
    for (const auto& [key, chinese] : Wording::in(Language::Chinese).strings()) {
        const Wording::Strings& english = Wording::in(Language::English).strings();
        if (english.contains(key)) EXPECT_EQ(blanksIn(chinese), blanksIn(english.at(key))) << key;
    }
}

TEST(Strings, TakeAPlayersTextAsText) {
    EXPECT_EQ(inEnglish(say("error.in_file"_text, std::string("{1}%s\x1B"), 7)), "{1}%s?: 7");
}

TEST(Wrapping, BreaksAtSpacesAndBetweenHanziButNotBeforePunctuation) {
    const Measure count = [](std::string_view text) { return static_cast<int>(toCharacters(text).size()); };
    EXPECT_THAT(wrapped("one two three", 7, count), testing::ElementsAre("one two", "three"));
    EXPECT_THAT(wrapped("翻开格子。好", 4, count), testing::ElementsAre("翻开格", "子。好"));
    EXPECT_EQ(shortened("abcdefgh", 6, count), "abc...");
}

}  // namespace
}  // namespace minesweeper
