#include <fmt/format.h>
#include <gmock/gmock.h>

#include "console/paste_detection.hpp"
#include "console/rig.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

/// A game under way, with a flag to undo.
void beginGame(ConsoleRig& rig) {
    rig.type("kaj");
    ASSERT_THAT(rig.terminal.text(), HasSubstr("□ ⚑*② □ □"));
}

TEST(HeldKey, DoesNotAnswerItsOwnQuestion) {
    for (const char* const key : {"n", "h", "o", "u"}) {
        // The defaults of Windows, X11 and macOS.
        for (const auto& [delay, gap] : {std::pair{250ms, 33ms}, {660ms, 40ms}, {500ms, 84ms}}) {
            ConsoleRig rig(launchOn({".*.*."}));
            beginGame(rig);
            rig.type(key);
            rig.wait(delay);
            for (int repeat = 0; repeat < 5; ++repeat) {
                rig.type(key);
                rig.wait(gap);
            }
            rig.wait(200ms);
            EXPECT_THAT(rig.terminal.text(), HasSubstr("again")) << key << delay.count();
            EXPECT_THAT(rig.terminal.text(), HasSubstr("□ ⚑*② □ □")) << key << delay.count();
        }
    }
}

TEST(HeldKey, ASecondPressAnswersHoweverSoonItComes) {
    for (const auto gap : {0ms, 100ms, 200ms, 600ms}) {
        ConsoleRig rig(launchOn({".*.*."}));
        beginGame(rig);
        rig.type("u");
        rig.wait(gap);
        rig.type("u");
        rig.wait(120ms);
        EXPECT_THAT(rig.terminal.text(), HasSubstr("2 left")) << gap.count();
    }
}

TEST(HeldKey, APressThatWaitsStillComesBeforeTheNextKey) {
    ConsoleRig rig(launchOn({".*.*."}));
    beginGame(rig);
    rig.type("u");
    rig.wait(300ms);
    rig.type("uddj");
    EXPECT_THAT(rig.terminal.text(), HasSubstr("□ □ ② ⚑*□"));
}

TEST(EscapeAndADigitAtOnce, StartsThatGame) {
    ConsoleRig rig(launchOn({".*.*."}));
    rig.type("\0336");
    EXPECT_EQ(rig.game.app().view().header.game, "Expert 30×16");
}

TEST(EscapeAndADigitAtOnce, AsksBeforeGivingUpAGameSinceItMayBeAlt) {
    ConsoleRig rig(launchOn({".*.*."}));
    beginGame(rig);
    rig.type("\0336");
    EXPECT_EQ(rig.game.app().view().header.game, "Custom 5×1");
    EXPECT_THAT(rig.terminal.text(), HasSubstr("Press the digit again"));
    rig.type("6");
    EXPECT_EQ(rig.game.app().view().header.game, "Expert 30×16");
}

TEST(ConsoleMouse, AClickWithCtrlFlagsThoughCtrlIsLetGoFirst) {
    ConsoleRig rig(launchOn({".*.*."}));
    const TerminalPoint cell = rig.terminal.placesOf(U"□").at(1);
    const std::string place = std::to_string(cell.x + 1) + ";" + std::to_string(cell.y + 1);
    for (const char* const state : {"1 left", "2 left"}) {
        rig.type(fmt::format("\x1B[<16;{0}M\x1B[<0;{0}m", place));
        EXPECT_EQ(rig.game.app().view().header.state, state);
    }
    rig.type("\x1B[<0;" + place + "M\x1B[<0;" + place + "m");
    EXPECT_EQ(rig.game.app().view().header.state, "lost");
}

TEST(PasteDetection, TextIsAPasteAndHeldOrQuickKeysAreNot) {
    for (const char32_t* const pasted : {U"mine", U"???\r???", U"3x1/1\r*..", U"C:\\a.evf"})
        EXPECT_TRUE(looksPasted(pasted));
    EXPECT_TRUE(looksPasted(std::u32string(500, U'?')));
    for (const char32_t* const typed : {U"", U"k", U"dsk", U"dddddddddk", U"ddd\r", U"\r\r\rd", U"\0336kdj"})
        EXPECT_FALSE(looksPasted(typed));
}

}  // namespace
}  // namespace minesweeper
