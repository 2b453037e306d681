#include <gmock/gmock.h>

#include "support/boards.hpp"
#include "support/folders.hpp"
#include "wording/languages/system_formats.hpp"
#include "wording/phrases.hpp"
#include "wording/wrap.hpp"

namespace minesweeper {
namespace {

std::string codeFor(std::string_view locale) {
    return std::string(languageOfLocale(locale).value_or(Language{"none"}).code);
}

TEST(Languages, AreEnglishAndOneForEachFile) {
    const auto files = std::filesystem::directory_iterator(projectFolder() / "assets/strings");
    const auto isTranslation = [](const auto& file) { return file.path().extension() == ".po"; };
    EXPECT_EQ(std::count_if(begin(files), end(files), isTranslation) + 1, std::ssize(allLanguages()));
    EXPECT_EQ(allLanguages().front(), englishLanguage);
    EXPECT_EQ(languageInfo({"ru"}).name, "Русский");
    EXPECT_EQ(languageInfo({"zh_TW"}).nameInEnglish, "Traditional Chinese");
    EXPECT_THAT(languageInfo({"ja"}).fonts, testing::Contains("Yu Gothic"));
    EXPECT_EQ(languageInfo(englishLanguage).name, "English");
}

TEST(Languages, FollowALocalesScriptAndRegion) {
    for (const char* const locale : {"zh_TW", "zh_tw", "zh_HK.UTF-8", "zh-MO", "zh-Hant", "zh-Hant-CN", "zh_TW.Big5"})
        EXPECT_EQ(codeFor(locale), "zh_TW") << locale;
    for (const char* const locale : {"zh", "zh_CN.GB18030", "zh-SG", "zh-Hans", "zh-Hans-HK", " ＺＨ "})
        EXPECT_EQ(codeFor(locale), "zh") << locale;
    EXPECT_EQ(codeFor("de_AT@euro"), "de");
    EXPECT_EQ(codeFor("es-419"), "es");
    EXPECT_EQ(codeFor("ja_JP.eucJP"), "ja");
    for (const char* const locale : {"", "C", "POSIX", "xx_DE", "_", ".", "den"}) EXPECT_EQ(codeFor(locale), "none");
    EXPECT_EQ(refusalOf([] { return parseLanguage("xx"); }), "\"xx\" is not one of " + listOfLanguages());
}

TEST(Languages, HaveTheirOwnDecimalMarkAndDates) {
    const auto day = std::chrono::year(2026) / 3 / 9;
    EXPECT_EQ(inEnglish(decimalText(-1234.5)), "-1234.50");
    EXPECT_EQ(Wording::in({"de"})(decimalText(-1234.5)), "-1234,50");
    EXPECT_EQ(Wording::in({"de"})(oddsAsPercent(0.004)), "0,4\u00A0%");
    EXPECT_EQ(inEnglish(dayText(day)), "2026-03-09");
    EXPECT_EQ(Wording::in({"ru"})(dayText(day)), "09.03.2026");
    EXPECT_EQ(Wording::in({"ja"})(dayText(day)), "2026/03/09");
}

TEST(SystemFormats, ASampleDayGivesThePattern) {
    EXPECT_EQ(dayPatternFrom("11/22/2033"), "{month}/{day}/{year}");
    EXPECT_EQ(dayPatternFrom("22.11.33"), "{day}.{month}.{year}");
    EXPECT_EQ(dayPatternFrom("2033. 11. 22."), "{year}. {month}. {day}.");
    for (const char* const sample : {"", "22/11/2576", "2033年11月22日", "22 Nov 2033", "11/22"})
        EXPECT_EQ(dayPatternFrom(sample), std::nullopt) << sample;
}

TEST(Sentences, BeginWithACapitalInEachAlphabet) {
    EXPECT_EQ(asSentence("über"), "Über");
    EXPECT_EQ(asSentence("ширина"), "Ширина");
    EXPECT_EQ(asSentence("幅"), "幅");
}

TEST(Wrapping, BreaksWhereEachScriptAllows) {
    using testing::ElementsAre;
    const TextMeasurer count = [](std::string_view text) { return static_cast<int>(decodeUtf8(text).size()); };
    EXPECT_THAT(wrapText("one two three", 7, count), ElementsAre("one two", "three"));
    EXPECT_THAT(wrapText("翻开格子。好", 4, count), ElementsAre("翻开格", "子。好"));
    EXPECT_THAT(wrapText("次のゲーム", 3, count), ElementsAre("次の", "ゲーム"));
    EXPECT_THAT(wrapText("旗をチェック", 4, count), ElementsAre("旗を", "チェック"));
    EXPECT_THAT(wrapText("これは「旗」だ", 4, count), ElementsAre("これは", "「旗」だ"));
    EXPECT_THAT(wrapText("あと12秒", 4, count), ElementsAre("あと", "12秒"));
    EXPECT_THAT(wrapText("nur 50\u00A0% da", 6, count), ElementsAre("nur", "50\u00A0%", "da"));
    EXPECT_EQ(truncateToWidth("abcdefgh", 6, count), "abc...");
}

TEST(TextWidth, CountsNoColumnForACombiningMarkAndTwoForAWideCharacter) {
    EXPECT_EQ(displayWidth("Andre\u0301"), 5);
    EXPECT_EQ(displayWidth("Andr\u00E9"), 5);
    EXPECT_EQ(displayWidth("か\u3099"), 2);
    EXPECT_EQ(displayWidth("扫雷💣"), 6);
    EXPECT_EQ(displayWidth("①■⚑"), 3);
}

TEST(Wrapping, KeepsACombiningMarkWithItsLetter) {
    const TextMeasurer count = [](std::string_view text) { return static_cast<int>(decodeUtf8(text).size()); };
    EXPECT_THAT(wrapText("旗か\u3099", 2, count), testing::ElementsAre("旗", "か\u3099"));
}

}  // namespace

}  // namespace minesweeper
