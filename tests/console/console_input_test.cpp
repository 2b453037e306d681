#include <gmock/gmock.h>

#include "console/rig.hpp"

namespace minesweeper {
namespace {

std::string positionOf(ConsoleRig& rig) { return toText(rig.game.app().inPlay().game().position()); }

TEST(ConsoleMouse, ADoubleClickOnResumeOpensNoCellButALaterClickDoes) {
    ConsoleRig rig(launchOn(Rows(16, "*.*.*.*.*.*.*.*.*.*.*.*.*.*.*.")));
    rig.type(keysBetween(rig.game.app().cursor(), {1, 0}) + "kp");
    const std::string before = positionOf(rig);
    const TerminalPoint resume = rig.placeOfText("Resume");
    rig.click(resume);
    ASSERT_FALSE(rig.game.app().view().page);
    rig.click({resume.x + 1, resume.y}, 299ms);
    EXPECT_EQ(positionOf(rig), before);
    rig.click(resume, 1ms);
    EXPECT_NE(positionOf(rig), before);
}

TEST(ConsoleMouse, ThreeQuickClicksOnAReviewsProofGoThroughItsSteps) {
    for (const Difficulty difficulty : {beginner, expert}) {
        ConsoleRig rig(launchAt(difficulty, Seed{7}));
        rig.type("k");
        rig.type(keysBetween(rig.game.app().cursor(), rig.game.app().inPlay().game().layout()->mines().front()) + "k");
        rig.wait(1s);
        rig.game.app().handle(clickOn(*rig.game.app().view().page, "Review"), rig.now);
        rig.wait(1s);
        rig.wait(1s);
        const TerminalPoint proof = rig.placeOfText("Show the proof");
        const TerminalPoint retry = rig.placeOfText("Retry");
        for (int count = 0; count < 3; ++count) {
            const std::string before = wordsOf(*rig.game.app().view().page);
            rig.click(proof, 120ms);
            rig.wait(0ms);
            EXPECT_NE(wordsOf(rig.game.app().view().page.value()), before);
            EXPECT_EQ(rig.placeOfText("Retry"), retry);
        }
    }
}

TEST(ConsoleNotices, HaveButtonsTakeTheClickAndCoverNoButtonOfThePage) {
    ConsoleRig rig({});
    View view = rig.game.app().view();
    view.notices = {{std::string(100, 'x')}, {"Deleted 3 games.", Tone::Good, "Undo"}};
    Renderer renderer(rig.terminal, {});
    (void)renderer.reset();
    renderer.show(view, {});
    EXPECT_EQ(std::get<UseNotice>(renderer.commandAt(rig.placeOfText("Undo")).value()).index, 1);
    EXPECT_TRUE(renderer.covers(rig.placeOfText("Deleted")));
    EXPECT_FALSE(renderer.commandAt(rig.placeOfText("xxx")));
    EXPECT_LT(rig.placeOfText("Quit").y, rig.placeOfText("xxx").y);
}

TEST(ConsoleKeys, LettersOfOtherLayoutsGoByTheirPlaceInEitherCase) {
    const auto playedBy = [](std::string_view keys) {
        ConsoleRig rig(launchOn({"*.*.*", ".....", "*...*", ".....", "*.*.*"}));
        rig.type(keys);
        return positionOf(rig);
    };
    const std::string expected = playedBy("dsksajwwak");
    ASSERT_NE(expected, playedBy(""));
    for (const char* const keys : {"вылыфоццфл", "ВЫЛЫФОЦЦФЛ", "віліфоццфл", "δσκσαξςςακ"})
        EXPECT_EQ(playedBy(keys), expected) << keys;
}

TEST(ConsoleKeys, InAFieldThoseLettersAreTyped) {
    ConsoleRig rig({});
    rig.clickOn("Progress");
    rig.clickOn("History");
    rig.clickOn("Player's");
    rig.type("Выло й");
    EXPECT_EQ(rig.game.app().view().page->focused<TextField>()->text, "Выло й");
}

}  // namespace
}  // namespace minesweeper
