#include <gmock/gmock.h>

#include "support/namespaces.hpp"
#include "wording/wording.hpp"

namespace minesweeper {
namespace {

/// As Poedit saves one: with wrapped lines, references, a fuzzy entry and a retired one.
const std::string polish = R"(# A comment.
msgid ""
msgstr ""
"Language: pl\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 "
"|| n%100>14) ? 1 : 2);\n"

#. Arguments: count
#: somewhere.cpp:3
#, python-brace-format
msgctxt "daily.days"
msgid "1 day"
msgid_plural "{count} days"
msgstr[0] "jeden"
msgstr[1] "kilka {count}"
msgstr[2] "wiele {count}"

#, fuzzy, python-brace-format
#| msgid "Old"
msgctxt "button.back"
msgid "Back"
msgstr "Niepewne"

#, fuzzy
#~ msgctxt "button.gone"
#~ msgid "Gone"
#~ msgstr "Stare"

msgctxt "error.in_file"
msgid "{file}: {cause}"
msgstr ""
"{cause} w \"{file}\" "
"\\ {other}"
msgctxt "button.close"
msgid "Close"
msgstr ""

msgctxt "history.count"
msgid "1 game"
msgid_plural "{count} games"
msgstr[0] "gra"
msgstr[1] ""
msgstr[2] ""

msgctxt "hint.so_mine"
msgid "So the red ringed cell is a mine."
msgstr "Mina.")";

void expectPolish(const std::string& file) {
    const Wording words(file);
    EXPECT_EQ(words("daily.days"_text, 1), "jeden");
    EXPECT_EQ(words("daily.days"_text, 22), "kilka 22");
    EXPECT_EQ(words("daily.days"_text, 12), "wiele 12");
    EXPECT_EQ(words("error.in_file"_text, 1, 2), "2 w \"1\" \\ {other}");
    EXPECT_EQ(words("hint.so_mine"_text), "Mina.");
}

TEST(PoFile, IsReadAsEditorsSaveIt) {
    expectPolish(polish);
    std::string fromWindows = "\xEF\xBB\xBF";
    for (const char each : polish) fromWindows += each == '\n' ? std::string(" \r\n") : std::string(1, each);
    expectPolish(fromWindows);
}

TEST(PoFile, WhatIsMissingEmptyFuzzyOrHalfDoneIsSaidInEnglish) {
    const Wording words(polish);
    EXPECT_EQ(words("button.menu"_text), "Menu");
    EXPECT_EQ(words("button.close"_text), "Close");
    EXPECT_EQ(words("button.back"_text), "Back");
    EXPECT_EQ(words("history.count"_text, 22), "22 games");
    EXPECT_EQ(words(TextKey{"hint.so_mine", "characters"}), "So the cell marked = is a mine.");
}

TEST(PoFile, ThatIsCutShortAnywhereStillGivesEveryString) {
    for (std::size_t size = 0; size < polish.size(); ++size) {
        const Wording words(std::string_view(polish).substr(0, size));
        EXPECT_NE(words("daily.days"_text, 5), "") << size;
    }
}

TEST(PluralRule, AgreesWithTheCompilerOnTheRulesOfSeveralLanguages) {
#define EXPECT_RULE(expression)                                                       \
    for (std::uint64_t n = 0; n < 300; ++n) {                                         \
        const PluralRule rule("Plural-Forms: nplurals=6; plural=" #expression ";\n"); \
        ASSERT_EQ(rule.formFor(n), static_cast<std::uint64_t>(expression)) << n;      \
    }
    EXPECT_RULE(0)
    EXPECT_RULE(n > 1)
    EXPECT_RULE(n % 10 != 1 || n % 100 == 11)
    EXPECT_RULE(n == 0 ? 0 : n == 1 ? 1 : n == 2 ? 2 : n % 100 >= 3 && n % 100 <= 10 ? 3 : n % 100 >= 11 ? 4 : 5)
    EXPECT_RULE(!(n / 10 - n / 20 * 2) + (n < 5))
#undef EXPECT_RULE
    EXPECT_EQ(PluralRule("nplurals=2; plural=n % 0 + n / 0;").formFor(3), 0U);
    EXPECT_EQ(PluralRule().formFor(1), 0U);
}

}  // namespace

}  // namespace minesweeper
