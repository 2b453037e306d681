#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "support/tour.hpp"
#include "window/rig.hpp"
#include "wording/languages/catalogue.hpp"

namespace minesweeper {
namespace {

using testing::IsEmpty;

struct TourCase {
    SDL_Point size;
    Language language;
    ThemeChoice theme;
    int percent = 100;
    bool isClassicSkin = false;
};
void PrintTo(const TourCase& tour, std::ostream* out) {
    *out << tour.size.x << "x" << tour.size.y << tour.language.code << "_" << tour.percent;
    if (tour.isClassicSkin) *out << "_skin";
}

class EveryScreen : public testing::TestWithParam<TourCase> {};

// With SCREENSHOTS set to a folder, each screen is saved there too.
TEST_P(EveryScreen, FitsAndNoPanelHidesTheBoard) {
    const TourCase tour = GetParam();
    WindowRig rig({.language = tour.language}, tour.size);
    App& app = rig.game.app();
    const Wording& words = Wording::in(tour.language);
    rig.choose(words("section.settings"_text));
    rig.use(pickOf(*rig.view().page, words("settings.theme"_text), words(named(themeNames, tour.theme).label)));
    if (tour.isClassicSkin)
        rig.use(pickOf(*rig.view().page, words("settings.cells"_text), words("value.classic_skin"_text)));
    rig.use(pickOf(*rig.view().page, words("settings.interface_size"_text), std::to_string(tour.percent)));
    rig.choose(words("section.play"_text));

    const auto check = [&](std::string_view screen) {
        rig.redraw();
        if (const auto folder = environmentVariable("SCREENSHOTS")) {
            rig.saveScreenshot(fmt::format("{}/{}-{}.png", *folder, testing::PrintToString(tour), screen));
        }
        const View view = rig.view();
        const Rect panel = rig.game.scene().gui().page().panel;
        EXPECT_THAT(ownTextsAmong(rig.game.scene().gui().clippedTexts()), IsEmpty()) << screen;
        if (!view.page) return;
        EXPECT_TRUE(contains({0, 0, tour.size.x, tour.size.y}, panel)) << screen;
        if (view.board.isHidden) return;
        const Frame frame = view.board.frame;
        if (tour.percent == 100) EXPECT_TRUE(frame.showsAll()) << screen;
        const DrawnPage& drawn = rig.game.scene().gui().page();
        for (const auto& [place, rect] : drawn.items) {
            const Fact* const fact = tour.percent == 100 ? view.page->at(place)->as<Fact>() : nullptr;
            const bool isFigure = fact != nullptr && fact->style == Fact::Style::Stacked;
            if (isFigure) EXPECT_TRUE(contains(drawn.body, rect)) << screen << ": a figure is scrolled out of sight";
        }
        const Rect room = rig.game.scene().layout().room;
        const Rect sight{room.x, room.y, frame.width, frame.height};
        for (const Cell cell : frame.grid) {
            Rect rect = rig.rectOf(cell);
            ASSERT_FALSE(SDL_IntersectRect(&rect, &sight, &rect) && SDL_HasIntersection(&rect, &panel)) << screen;
        }
    };
    const auto wait = [&](std::chrono::milliseconds time) { rig.passTime(time); };
    tourEveryScreen(app, wait, check);
}

// 1366 by 700 is what a window has on a 1366 by 768 laptop.
INSTANTIATE_TEST_SUITE_P(Window, EveryScreen,
                         testing::Values(TourCase{{640, 480}, englishLanguage, ThemeChoice::Dark},
                                         TourCase{{640, 480}, englishLanguage, ThemeChoice::Light, 200},
                                         TourCase{{800, 600}, Language{"zh"}, ThemeChoice::Light},
                                         TourCase{{1100, 740}, englishLanguage, ThemeChoice::Dark},
                                         TourCase{{1100, 740}, englishLanguage, ThemeChoice::Classic, 200},
                                         TourCase{{1366, 700}, Language{"zh"}, ThemeChoice::Classic, 100, true},
                                         TourCase{{3840, 2160}, englishLanguage, ThemeChoice::HighContrast},
                                         TourCase{{640, 480}, Language{"de"}, ThemeChoice::Dark},
                                         TourCase{{640, 480}, Language{"ru"}, ThemeChoice::Light},
                                         TourCase{{640, 480}, Language{"ja"}, ThemeChoice::Dark},
                                         TourCase{{640, 480}, Language{"es"}, ThemeChoice::Light},
                                         TourCase{{640, 480}, Language{"zh_TW"}, ThemeChoice::Dark},
                                         TourCase{{1100, 740}, Language{"ru"}, ThemeChoice::Light}));

TEST(Fonts, EveryCharacterOfEveryStringHasAGlyph) {
    const WindowRig rig({});
    FontLibrary fonts;
    for (const Language language : allLanguages()) {
        fonts.useFontsOf(language);
        std::u32string characters = U"□■①②③④⑤⑥⑦⑧⚑▾▴✓✕−王嘉宁Jürgen";
        const Catalogue& strings =
            language == englishLanguage ? englishCatalogue() : Wording::in(language).translation();
        for (const auto& [key, entry] : strings.entries()) {
            for (const std::string& form : entry.forms) characters += decodeUtf8(form);
        }
        for (const char32_t character : std::set(characters.begin(), characters.end())) {
            EXPECT_TRUE(fonts.fontFor(character, FontWeight::Regular) && fonts.fontFor(character, FontWeight::Bold))
                << language.code << toUtf8(character);
        }
    }
}

TEST(Fonts, OnlyTheCharactersThatAreShownAreLoaded) {
    WindowRig rig({.deal = {.difficulty = expert}, .language = Language{"zh"}});
    const auto isLoaded = [](char32_t character) {
        return std::ranges::any_of(ImGui::GetIO().Fonts->Fonts,
                                   [&](ImFont* font) { return font->FindGlyphNoFallback(character) != nullptr; });
    };
    EXPECT_TRUE(isLoaded(U'级'));
    EXPECT_FALSE(isLoaded(U'设'));
    WindowRig::pushKeys("\x1B");
    rig.step();
    EXPECT_TRUE(isLoaded(U'设'));
}

TEST(Themes, NumbersAndTextHaveContrastAndCoveredCellsStandOut) {
    for (const Named<ThemeChoice>& choice : themeNames) {
        SCOPED_TRACE(choice.name);
        const Theme& theme = Theme::of(choice.value);
        for (const Colour number : theme.numbers) EXPECT_GE(contrastOf(number, theme.open), 4.5);
        for (const Tone tone : {Tone::Plain, Tone::Quiet, Tone::Accent, Tone::Good, Tone::Bad}) {
            EXPECT_GE(contrastOf(theme.textColourOf(tone), theme.panel), 4.5);
            EXPECT_GE(contrastOf(theme.textColourOf(tone), theme.well), 4.5);
        }
        EXPECT_GE(contrastOf(theme.onAccent, theme.accent), 4.5);
        EXPECT_GE(contrastOf(theme.onCovered, theme.covered), 4.5);
        EXPECT_GE(contrastOf(theme.covered, theme.open), 1.9);
        EXPECT_LE(contrastOf(theme.coveredGlyph, theme.covered), 1.3) << "the square must not drown the numbers";
        EXPECT_GE(contrastOf(theme.flag, theme.covered), 3);
    }
}

TEST(Board, TheCursorDoesNotHideTheOutlineOfAProof) {
    WindowRig rig({.deal = {.difficulty = intermediate, .rules = Rules::NoGuess}});
    const auto press = [&](std::string_view keys) {
        WindowRig::pushKeys(keys);
        rig.step();
        rig.game.app().finishJobs();
    };
    for (const char* const key : {"k", "h", "h", "h"}) press(key);
    const Highlight mark = rig.view().board.highlights.at(0);
    ASSERT_EQ(mark.kind, HighlightKind::Proof);
    press(keysBetween(rig.game.app().cursor(), mark.cell));
    rig.redraw();
    const Rect cell = rig.rectOf(mark.cell);
    EXPECT_EQ(rig.colourAt({cell.x + cell.w / 2, cell.y + cell.h - 3}).b, Theme::of(ThemeChoice::Dark).text.b);
}

TEST(Board, EveryFaceLooksDifferentAndTheCursorLeavesTheNumberInSight) {
    WindowRig rig(launchOn({"*..*", "....", "*..*"}));
    const Rect middle = inset(rig.rectOf({1, 0}), 18, 18);
    WindowRig::pushKeys("wakd");
    rig.step();
    const std::vector<Uint32> bare = rig.pixelsIn(middle);
    WindowRig::pushKeys("a");
    rig.step();
    EXPECT_EQ(rig.pixelsIn(middle), bare);

    FontLibrary fonts;
    CellCanvas canvas(fonts, 24);
    for (const bool plainDigits : {false, true}) {
        std::set<std::string> pictures;
        for (int face = 0; face <= static_cast<int>(Face::Hidden); ++face) {
            paint(canvas, static_cast<Face>(face), {&Theme::of(ThemeChoice::Dark), plainDigits});
            EXPECT_TRUE(pictures.emplace(static_cast<const char*>(canvas.surface().pixels), 24 * 24 * 4).second)
                << face;
        }
    }
}

}  // namespace
}  // namespace minesweeper
