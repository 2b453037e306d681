#include <gmock/gmock.h>

#include <set>

#include "window/rig.hpp"
#include "window/screens/classic_border.hpp"

namespace minesweeper {
namespace {

void switchOnInWindow(WindowRig& rig, std::initializer_list<std::string_view> labels) {
    rig.press("\x1B");
    rig.use(clickOn(*rig.view().page, "Settings"));
    rig.use(clickOn(*rig.view().page, "For speed"));
    for (const std::string_view label : labels) rig.use(clickOn(*rig.view().page, label));
    rig.press("\x1B\x1B");
}

void putClassicSkinOn(WindowRig& rig) {
    rig.press("\x1B");
    rig.use(clickOn(*rig.view().page, "Settings"));
    rig.use(pickOf(*rig.view().page, "Cells show", "Classic skin"));
    rig.press("\x1B");
}

Rect wholeWindowOf(const WindowRig& rig) { return rig.game.scene().layout().window; }

TEST(FixedCellsInWindow, TheWindowFitsEachBoardWithItsEndPanelAndComesBack) {
    WindowRig rig(launchAt(beginner), {900, 700});
    switchOnInWindow(rig, {"Fixed cell size"});
    std::set<int> widths;
    for (const char* const keys : {"\x1B"
                                   "6",
                                   "\x1B"
                                   "5",
                                   "\x1B"
                                   "4"}) {
        rig.press(keys);
        const Frame frame = rig.view().board.frame;
        EXPECT_EQ(frame.cellSize, 24);
        EXPECT_TRUE(frame.showsAll());
        widths.insert(wholeWindowOf(rig).w);

        rig.press("k");
        rig.press(keysBetween(rig.game.app().cursor(), rig.view().board.game->layout()->mines().front()) + "k");
        EXPECT_EQ(rig.view().board.frame, frame);
        EXPECT_THAT(rig.game.scene().gui().clippedTexts(), testing::IsEmpty());
        rig.game.app().handle(Action::Restart, rig.game.app().now());
    }
    EXPECT_THAT(widths, testing::ElementsAre(578, 601, 740));
    switchOnInWindow(rig, {"Fixed cell size"});
    EXPECT_GT(wholeWindowOf(rig).w, 740);
}

TEST(ClassicSkin, HasBevelledCellsAndAFaceThatRestarts) {
    WindowRig rig(launchAt(beginner), {640, 480});
    putClassicSkinOn(rig);
    const Rect cell = rig.rectOf({0, 0});
    EXPECT_EQ(rig.colourAt({cell.x + cell.w / 2, cell.y}).r, 255);
    EXPECT_EQ(rig.colourAt({cell.x + cell.w / 2, cell.y + cell.h / 2}).r, 192);
    EXPECT_EQ(rig.colourAt({cell.x + cell.w / 2, cell.y + cell.h - 1}).r, 128);

    rig.press("k");
    const Rect face = ClassicBorder(rig.game.scene().layout(), rig.view().board.frame).face();
    const std::vector<Uint32> calm = rig.pixelsIn(face);
    rig.press(keysBetween(rig.game.app().cursor(), rig.view().board.game->layout()->mines().front()) + "k");
    EXPECT_NE(rig.pixelsIn(face), calm);
    rig.click({face.x + face.w / 2, face.y + face.h / 2});
    EXPECT_EQ(rig.view().board.status(), Status::Ready);
    EXPECT_EQ(rig.pixelsIn(face), calm);
}

TEST(ClassicSkin, CountersHaveThreeSigns) {
    EXPECT_EQ(counterText(7), "007");
    EXPECT_EQ(counterText(-3), "-03");
    EXPECT_EQ(counterText(-500), "-99");
    EXPECT_EQ(counterText(120'000), "999");
    EXPECT_EQ(counterText(std::nullopt), "---");
}

TEST(DimNumbers, FadeWhenTheirLastNeighbourIsFlagged) {
    WindowRig rig(launchOn({"*..*."}), {640, 480});
    switchOnInWindow(rig, {"Dim"});
    rig.press("kaka");
    const std::vector<Uint32> bright = rig.pixelsIn(rig.rectOf({1, 0}));
    rig.press("j");
    EXPECT_NE(rig.pixelsIn(rig.rectOf({1, 0})), bright);
    rig.press("j");
    EXPECT_EQ(rig.pixelsIn(rig.rectOf({1, 0})), bright);
}

TEST(PartialFrames, LeaveTheSamePixelsAsWholeOnes) {
    for (const bool isClassic : {false, true}) {
        WindowRig rig(launchAt(intermediate), {640, 480});
        // Nothing here may change with time alone.
        switchOnInWindow(rig, {"Dim", "Hide the clock"});
        rig.press("\x1B");
        rig.use(clickOn(*rig.view().page, "Settings"));
        rig.use(clickOn(*rig.view().page, "Animations"));
        if (isClassic) rig.use(pickOf(*rig.view().page, "Cells show", "Classic skin"));
        for (const char key : std::string_view("ss\x1Bk\tdjwhhhhooa\x1Bsd\x1B")) {
            WindowRig::pushKeys({&key, 1});
            rig.step();
            rig.game.app().finishJobs();
            WindowRig::push({.type = SDL_USEREVENT});
            rig.step();
            const std::vector<Uint32> patched = rig.pixelsIn(wholeWindowOf(rig));
            rig.redraw();
            ASSERT_TRUE(rig.pixelsIn(wholeWindowOf(rig)) == patched) << "after " << key;
        }
    }
}

TEST(SpeedSetup, TakesOnePressAndOneSetsItBack) {
    WindowRig rig({}, {1100, 740});
    rig.game.app().overrideSettings([](Settings& settings) { settings.showsFigures = true; });
    rig.choose("Settings");
    rig.choose("For speed");
    const Settings& settings = rig.game.app().settings();
    rig.choose("Set up for speed");
    EXPECT_TRUE(settings.classicSkin && settings.fixedCells && settings.showsFigures);
    rig.choose("Set it back");
    EXPECT_TRUE(!settings.classicSkin && !settings.fixedCells && settings.showsFigures);
}

TEST(Racers, HaveClearlyDifferentColoursInEveryTheme) {
    std::vector<const Theme*> themes{&Theme::of(Settings{.classicSkin = true})};
    for (const auto& choice : themeNames) themes.push_back(&Theme::of(choice.value));
    for (const Theme* const theme : themes) {
        const Colour ours = theme->chartColourOf(Tone::Accent);
        const Colour theirs = theme->chartColourOf(Tone::Plain);
        EXPECT_GT((ours.r - ours.b) - (theirs.r - theirs.b), 250);  // One is warm and the other blue.
    }
}

}  // namespace
}  // namespace minesweeper
