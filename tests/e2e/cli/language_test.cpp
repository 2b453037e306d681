#include <gmock/gmock.h>

#include "support/process.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

Finished runCliWith(const Words& environment, Words arguments) {
    Words all{"LC_ALL", "LC_MESSAGES", "LC_NUMERIC", "LC_TIME", "LANGUAGE", "TZ=UTC"};
    all.insert(all.end(), environment.begin(), environment.end());
    arguments.insert(arguments.begin(), programPath("minesweeper-cli"));
    return runToEnd(arguments, {}, all);
}

std::string helpIn(const std::string& language) {
    return runCliWith({"LANG=C"}, {"--lang", language, "--help"}).output;
}

TEST(SystemLanguage, IsFollowedWithItsRegion) {
    EXPECT_NE(helpIn("zh_TW"), helpIn("zh"));
    EXPECT_EQ(runCliWith({"LANG=zh_HK.UTF-8"}, {"--help"}).output, helpIn("zh_TW"));
    EXPECT_EQ(runCliWith({"LANG=de_AT.UTF-8", "LC_MESSAGES=ru_RU.UTF-8"}, {"--help"}).output, helpIn("ru"));
    EXPECT_EQ(runCliWith({"LANG=fr_FR.UTF-8", "LANGUAGE=fr:es_AR:en"}, {"--help"}).output, helpIn("es"));
    EXPECT_EQ(runCliWith({"LANG=fr_FR.UTF-8"}, {"--help"}).output, helpIn("en"));
    EXPECT_EQ(runCliWith({"LANG=C", "LANGUAGE=ja"}, {"--help"}).output, helpIn("en"));
}

/// A history of games, and locales that are compiled for the test.
class SystemFormats : public testing::Test {
protected:
    SystemFormats() { std::filesystem::copy(projectFolder() / "tests/store/released/data", folder.path() / "data"); }

    Words localeOf(const std::string& name) const {
        const std::string full = name + ".UTF-8";
        EXPECT_EQ(runToEnd({"localedef", "-i", name, "-f", "UTF-8", folder.path() / full}).status, 0);
        return {"LOCPATH=" + folder.path().string(), "LANG=" + full};
    }

    std::string history(const Words& environment, Words flags = {}) const {
        flags.insert(flags.begin(), {"history", "--data-dir", folder.path() / "data"});
        return runCliWith(environment, flags).output;
    }

    TemporaryFolder folder;
};

TEST_F(SystemFormats, AreUsedForPeopleAndNeverInJsonOrCsv) {
    const Words swiss = localeOf("de_CH");
    EXPECT_THAT(history({"LANG=de_XX.UTF-8"}),
                testing::ContainsRegex(" [0-9]{2}\\.[0-9]{2}\\.20[0-9]{2} .*[0-9],[0-9]{2} 3BV"));
    EXPECT_THAT(history(swiss), testing::ContainsRegex(" [0-9]{2}\\.[0-9]{2}\\.20[0-9]{2} .*[0-9]\\.[0-9]{2} 3BV"));
    EXPECT_THAT(history(swiss, {"--lang", "ja"}), testing::ContainsRegex(" 20[0-9]{2}/[0-9]{2}/[0-9]{2} "));

    const Words french = localeOf("fr_FR");
    EXPECT_THAT(history(french), testing::ContainsRegex(" [0-9]{2}/[0-9]{2}/20[0-9]{2} .*[0-9],[0-9]{2} 3BV"));
    EXPECT_THAT(history(french), HasSubstr("won"));
    for (const char* const form : {"--json", "--csv"}) {
        EXPECT_EQ(history(french, {form}), history({"LANG=C"}, {form}));
        EXPECT_EQ(history({"LANG=ru_RU.UTF-8"}, {form}), history({"LANG=C"}, {form}));
    }
}

}  // namespace

}  // namespace minesweeper
