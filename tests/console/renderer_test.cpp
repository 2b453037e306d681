#include <gmock/gmock.h>

#include "console/rig.hpp"
#include "support/tour.hpp"
#include "wording/numbers.hpp"
#include "wording/wrap.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const Rows smallBoard{"*....", ".....", "....*", "...*."};

TEST(Console, DrawsTwoColumnCellsWithTheCursorBesideTheGlyph) {
    ConsoleRig rig(launchOn(smallBoard));
    rig.type("wkdsdj");
    EXPECT_THAT(rig.terminal.text(), HasSubstr("│ □ ① ■ ■ ■ │"));
    EXPECT_THAT(rig.terminal.text(), HasSubstr("│ ■ ■ ① ② ⚑*│"));
    EXPECT_THAT(rig.terminal.text(), HasSubstr("Minesweeper - Custom 5x4 - 2 left  0:00"));
    EXPECT_FALSE(rig.terminal.cursorIsShown);
    rig.type("sak");
    EXPECT_THAT(rig.terminal.text(), HasSubstr("│ √ ① ■ ■ ■ │"));
    EXPECT_THAT(rig.terminal.text(), HasSubstr("- lost"));
}

TEST(Console, EachCellStartsInTheSameColumnUnderEitherWidth) {
    ConsoleRig narrow(launchAt(expert, Seed{1}), false);
    ConsoleRig wide(launchAt(expert, Seed{1}), true);
    for (ConsoleRig* const rig : {&narrow, &wide}) rig->type("kwwwwwwwjaaaj");
    std::vector<TerminalPoint> places = narrow.terminal.placesOf(U"□■①②③④⑤⑥⑦⑧⚑");
    ASSERT_EQ(places.size(), 480);
    for (int index = 0; index < 480; ++index)
        ASSERT_EQ(places[index], (TerminalPoint{places[0].x + index % 30 * 2, places[0].y + index / 30}));

    // Where the cursor has to cover the glyph, the status line names it.
    places.insert(places.begin(), wide.terminal.placesOf(U"*").front());
    EXPECT_EQ(wide.terminal.placesOf(U"□■①②③④⑤⑥⑦⑧⚑*"), places);
    EXPECT_THAT(wide.terminal.text(), HasSubstr("* is on: flag"));
}

TEST(Console, TheNumbersOfAProofArePlainDigitsBesideTheirLetters) {
    ConsoleRig rig(launchOn({"*..*.", "....."}));
    for (const char* const keys : {"k", "aak", "dk", "dwhh", "h"}) rig.type(keys);
    EXPECT_THAT(rig.terminal.text(), HasSubstr("1A"));
}

TEST(Console, WritesOnlyWhatChangedAndNeverClears) {
    ConsoleRig rig(launchAt(expert));
    rig.terminal.charactersWritten = rig.terminal.clears = 0;
    rig.type("d");
    EXPECT_EQ(rig.terminal.charactersWritten, 4);
    rig.type("k\x1B");
    EXPECT_EQ(rig.terminal.clears, 0);
}

TEST(Console, TheClockAdvancesWithNoInput) {
    ConsoleRig rig(launchAt(expert));
    rig.type("k");
    rig.wait(rig.game.app().nextWake().value() - rig.now);
    EXPECT_THAT(rig.terminal.text(), HasSubstr("0:01"));
}

TEST(Console, EveryScreenFits80By24AndLeavesNothingOfTheLastOne) {
    for (const Language language : allLanguages()) {
        const bool glyphsAreWide = isWide(decodeUtf8(languageInfo(language).name).front());
        ConsoleRig rig({.language = language}, glyphsAreWide);
        const auto check = [&](std::string_view screen) {
            rig.wait(0ms);
            const std::string patched = rig.terminal.text();
            if (environmentVariable("SCREENSHOTS"))
                writeTo(Stream::Output, fmt::format("== {} {}\n{}", language.code, screen, patched));
            EXPECT_THAT(ownTextsAmong(rig.game.renderer().clippedTexts()), IsEmpty())
                << language.code << ' ' << screen << '\n'
                << patched;
            if (Wording::in(language)(decimalText(0.5, 1)) == "0,5")
                EXPECT_THAT(patched, Not(testing::ContainsRegex("[^.0-9][0-9]+\\.[0-9]{1,3}[^.0-9]"))) << screen;
            EXPECT_THAT(patched, HasSubstr(rig.game.app().view().header.state)) << screen;
            rig.game.step({TerminalNotification::Resized}, rig.now);
            EXPECT_EQ(rig.terminal.text(), patched) << screen;
        };
        tourEveryScreen(
            rig.game.app(), [&](std::chrono::milliseconds time) { rig.game.app().advance(rig.now += time); }, check);
    }
}

TEST(Console, ALargeBoardScrollsAndShowsWhichEdgesHaveMore) {
    ConsoleRig rig(launchAt({{100, 100}, 10}));
    for (const char* const edge : {"^^^^", "vvvv", "< □", "□ >"}) EXPECT_THAT(rig.terminal.text(), HasSubstr(edge));
    rig.type(std::string(50, 'w') + std::string(50, 'a'));
    EXPECT_THAT(rig.terminal.text(), HasSubstr("│ □*□"));
    EXPECT_THAT(rig.terminal.text(), Not(HasSubstr("^")));
}

TEST(Console, SurvivesAnySize) {
    ConsoleRig rig({});
    for (const TerminalPoint size :
         {TerminalPoint{1, 1}, TerminalPoint{3, 40}, TerminalPoint{20, 5}, TerminalPoint{300, 100}}) {
        rig.terminal.resize(size);
        rig.game.step({TerminalNotification::Resized}, rig.now);
        rig.type("6k");
        rig.type("?");
        rig.type("\x1B\x1B");
        EXPECT_EQ(rig.game.app().view().header.state, "paused");
    }
}

TEST(Console, TheMouseWorksOnTheMenuAndTheBoard) {
    ConsoleRig rig({});
    rig.click(rig.terminal.placesOf(U"I").back());
    EXPECT_THAT(rig.terminal.text(), HasSubstr("Intermediate 16x16"));
    const TerminalPoint corner = rig.terminal.placesOf(U"□").back();
    rig.click({corner.x + 1, corner.y});
    EXPECT_EQ(rig.game.app().view().board.faceAt({15, 15}), Face::Zero);
}

TEST(Console, NoButtonClosesAPageFromInsideIt) {
    ConsoleRig rig({});
    const TerminalPoint onText = rig.terminal.placesOf(U"M").at(1);
    for (const auto& [press, release] : {std::pair{MouseAction::RightPress, MouseAction::RightRelease},
                                         {MouseAction::MiddlePress, MouseAction::MiddleRelease},
                                         {MouseAction::ShiftLeftPress, MouseAction::LeftRelease}}) {
        rig.game.step({MouseReport{press, onText}, MouseReport{release, onText}}, rig.now);
        EXPECT_THAT(rig.terminal.text(), HasSubstr("Open every cell"));
    }
}

TEST(Console, TheStatusLineKeepsItsButtonsWhenTheTextIsLong) {
    ConsoleRig rig(launchAt(intermediate), true);
    rig.type("kwwwwwwwwj");
    EXPECT_THAT(rig.terminal.text(),
                testing::ContainsRegex("left  0:00  \\* is on.*\\[New\\] \\[Hint\\] \\[Odds\\] \\[Undo\\] \\[Menu\\]"));
}

TEST(Console, HasAPickListATextFieldAndAListThatScrolls) {
    ConsoleRig rig({});
    for (int index = 10; index < 70; ++index) rig.folder.write("棋" + std::to_string(index) + ".txt", "*..\n...\n");
    rig.clickOn("More...");
    rig.clickOn("Open...");
    rig.clickOn("Go to");
    EXPECT_THAT(rig.terminal.text(), HasSubstr("│ My exports"));
    rig.type("\x1B");
    EXPECT_THAT(rig.terminal.text(), Not(HasSubstr("My exports")));

    EXPECT_FALSE(rig.terminal.cursorIsShown);
    rig.type("a\x1B[200~" + rig.folder.path().string() + "\x1B[201~\r");
    EXPECT_TRUE(rig.terminal.cursorIsShown);
    EXPECT_THAT(rig.terminal.text(), HasSubstr("棋10.txt"));
    EXPECT_THAT(rig.terminal.text(), Not(HasSubstr("棋69.txt")));
    rig.type("\x1B[B\x1B[F");
    EXPECT_THAT(rig.terminal.text(), HasSubstr("*棋69.txt"));
    EXPECT_THAT(rig.terminal.text(), Not(HasSubstr("棋10.txt")));
    rig.clickOn("棋60.txt");
    rig.clickOn("棋60.txt");
    EXPECT_EQ(rig.game.app().view().header.game, "Custom 3×2");
}

TEST(Console, APageThatOnlyHasTextScrollsWithTheArrows) {
    ConsoleRig rig(launchAt(easy));
    rig.terminal.resize({80, 16});
    rig.game.step({TerminalNotification::Resized}, rig.now);
    rig.type("?");
    EXPECT_THAT(rig.terminal.text(), Not(HasSubstr("F1   ")));
    rig.type("ssss");
    EXPECT_THAT(rig.terminal.text(), HasSubstr("F1   "));
}

TEST(Console, CanDoWithoutColourAndUnicode) {
    ConsoleRig rig({.language = Language{"zh"}}, false, {.asciiOnly = true, .hasColour = false});
    EXPECT_THAT(rig.terminal.text(), HasSubstr("needs a UTF-8 terminal"));
    for (const char* const keys : {"", "6kdddj"}) {
        rig.type(keys);
        for (const auto& row : rig.terminal.slots) {
            for (const auto slot : row)
                ASSERT_TRUE(slot.character <= U'~' && slot.style.colour == TerminalColour::Default);
        }
    }
}

}  // namespace
}  // namespace minesweeper
