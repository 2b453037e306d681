#include <gmock/gmock.h>

#include <cstdlib>

#include "window/fonts/font_tables.hpp"
#include "window/made_fonts.hpp"
#include "window/rig.hpp"

namespace minesweeper {
namespace {

/// The only fonts on the system are those that the test installs.
class OwnFonts : public testing::Test {
protected:
    OwnFonts() {
        const std::string path = folder.path();
        const std::string config =
            "<fontconfig><dir>" + path + "</dir><cachedir>" + path + "/cache</cachedir></fontconfig>";
        setenv("FONTCONFIG_FILE", folder.write("fonts.conf", config).c_str(), 1);
    }
    ~OwnFonts() override { unsetenv("FONTCONFIG_FILE"); }

    void install(const std::string& name, const std::vector<MadeFace>& faces) const {
        folder.write(name, fontFileOf(faces));
    }

    static std::string familyFor(char32_t character) {
        FontLibrary fonts;
        const LoadedFont* const font = fonts.fontFor(character, FontWeight::Regular);
        return font != nullptr ? TTF_FontFaceFamilyName(font->handle.get()) : "none";
    }

    TemporaryFolder folder;
    const MadeFace latin{"Inter", u" ?A"};
    const MadeFace variable{"Noto Sans CJK SC", u" 中文雷", 1000, MadeFace::Outlines::Cff2};
};

TEST_F(OwnFonts, OneWithCff2OutlinesIsPassedOverForTheNext) {
    install("latin.ttf", {latin});
    install("variable.otf", {variable});
    install("other.ttf", {{"Other", u" 中文雷"}});
    const WindowRig rig({});
    ASSERT_THAT(FontSearch().candidatesFor(U'雷', FontWeight::Regular, {}), testing::SizeIs(2));
    EXPECT_EQ(familyFor(U'雷'), "Other");
}

TEST_F(OwnFonts, WithOnlyACff2FontForChineseTheWindowOpensInEnglish) {
    install("latin.ttf", {latin});
    install("variable.otf", {variable});
    WindowRig rig({});
    EXPECT_EQ(rig.view().page.value().title, "Minesweeper");
    EXPECT_EQ(familyFor(U'雷'), "none");
}

TEST_F(OwnFonts, BothLibrariesDrawTheChineseFaceOfACollection) {
    install("latin.ttf", {latin});
    for (const std::string family : {"Noto Sans CJK", "Unheard Of"}) {
        install(family + ".ttc", {{family + " JP", u" 中文雷", 400},
                                  {family + " Mono SC", u" 中文雷", 400},
                                  {family + " TC", u" 中文雷", 400},
                                  {family + " SC", u" 中文雷", 1000}});
        std::filesystem::remove_all(folder.path() / "cache");
        const WindowRig rig({.language = Language{"zh"}});
        EXPECT_EQ(familyFor(U'雷'), family + " SC");
        const auto& fonts = ImGui::GetIO().Fonts->Fonts;
        const auto font =
            std::ranges::find_if(fonts, [](ImFont* each) { return each->FindGlyphNoFallback(U'中') != nullptr; });
        ASSERT_NE(font, fonts.end());
        EXPECT_NEAR((*font)->FindGlyph(U'中')->AdvanceX, (*font)->FontSize, 1);
        std::filesystem::remove(folder.path() / (family + ".ttc"));
    }
}

TEST_F(OwnFonts, EachLanguageTakesSharedCharactersFromItsOwnFace) {
    install("latin.ttf", {latin});
    const std::u16string all = u" あア中働語雷體";
    install("noto.ttc", {{"Noto Sans CJK JP", all}, {"Noto Sans CJK TC", all}, {"Noto Sans CJK SC", all}});
    const WindowRig rig({});
    FontLibrary fonts;
    for (const auto& [code, region] : {std::pair{"ja", "JP"}, {"zh_TW", "TC"}, {"zh", "SC"}, {"ja", "JP"}}) {
        fonts.useFontsOf({code});
        EXPECT_THAT(TTF_FontFaceFamilyName(fonts.fontFor(U'中', FontWeight::Bold)->handle.get()),
                    testing::EndsWith(region));
    }
}

TEST_F(OwnFonts, WithNoFontForALanguageTheGameSaysSoAndStaysInEnglish) {
    install("latin.ttf", {latin});
    install("chinese.ttf", {{"Other", u" 中文雷"}});
    for (const char* const code : {"ja", "ru"}) {
        WindowRig rig({.language = Language{code}});
        EXPECT_EQ(rig.view().page.value().title, "Minesweeper");
        EXPECT_THAT(rig.view().notices.at(0).text,
                    testing::StartsWith("No font for " + languageInfo({code}).nameInEnglish));
    }
}

TEST_F(OwnFonts, AMonospaceOneIsTheLastResort) {
    install("named.ttf", {{"Any Sans Mono", u" ?A⚑"}});
    install("even.ttf", {{"Even Sans", u"?A"}});
    install("plain.ttf", {{"Plain", u" ?A"}});
    const WindowRig rig({});
    EXPECT_EQ(familyFor(U'A'), "Plain");
    EXPECT_EQ(familyFor(U'⚑'), "Any Sans Mono");
}

TEST(FontTables, AFileThatIsCutShortOrAFaceThatIsMissingIsRefused) {
    const std::string file = fontFileOf({{"First", u"A"}, {"Second", u"A"}});
    EXPECT_TRUE(imGuiCanRead(file, 1));
    EXPECT_FALSE(imGuiCanRead(file, 2));
    for (std::size_t size = 0; size < file.size(); ++size) EXPECT_FALSE(imGuiCanRead(file.substr(0, size), 1)) << size;
}

}  // namespace
}  // namespace minesweeper
