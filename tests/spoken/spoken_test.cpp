#include <gmock/gmock.h>

#include <regex>

#include "spoken/listener.hpp"
#include "store/tables/history.hpp"
#include "support/puzzles.hpp"
#include "wording/lists.hpp"

namespace minesweeper {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const Rows smallBoard{"*....",  //
                      ".....",  //
                      "...*.",  //
                      ".....",  //
                      "....*"};

TEST(Spoken, GreetsWithTheBoardAndHowToBegin) {
    const Listener say(launchAt(beginner));
    EXPECT_EQ(say.greeting,
              "Minesweeper. Type help for the commands.\n"
              "Beginner 9×9, Random, 10 left. Columns 0 to 8, rows 0 to 8, 10 mines.\n"
              "Type reveal to begin at (4,4).");
    EXPECT_THAT(Listener().greeting, HasSubstr("Easy 10×10")) << "the first launch has no menu to get past";
}

TEST(Spoken, SaysWhatAMoveChanged) {
    Listener say(launchOn(smallBoard));
    EXPECT_EQ(say("reveal 1,0"), "(1,0) is a 1. It needs 1 more mine. Covered: (0,0), (2,0), (0,1), (1,1) and (2,1).");
    EXPECT_EQ(say("flag 0,0"), "Flagged (0,0): 2 left. The number at (1,0) has all its flags, and cells to open.");
    EXPECT_EQ(say("reveal 0,0"), "(0,0) has a flag. Take the flag off to reveal it.");
    EXPECT_EQ(say("flag 1,0"), "(1,0) is a 1. An open cell takes no flag. Type around to flag its covered neighbours.");
    EXPECT_EQ(say("flag 0,0"), "Took the flag off (0,0): 3 left.");
    EXPECT_EQ(say("reveal 1,0"), "(1,0) is a 1. It needs 1 more mine. Nothing opens.");
    EXPECT_EQ(say("reveal 4,0"), "Opened 7 cells. Numbers: 1 at (1,1), 1 at (2,1), 1 at (3,1) and 1 at (4,1).");
    EXPECT_EQ(say("reveal 0,4"),
              "Opened 12 cells, in columns 0 to 3 and rows 1 to 4. 10 numbers have work left; type next to hear one.");
}

TEST(Spoken, TellsOfACellARowAColumnAndTheNextNumber) {
    Listener say(launchOn(smallBoard));
    say("r 4,0");
    say("f 0,0");
    EXPECT_EQ(say("look 1,1"),
              "(1,1) is a 1. It has all its flags. Covered: (0,1), (0,2), (1,2) and (2,2). Flags: (0,0). "
              "Numbers: 1 at (1,0) and 1 at (2,1). Empty: (2,0).");
    EXPECT_EQ(say("next"), "(2,1) is a 1. It needs 1 more mine. Covered: (1,2), (2,2) and (3,2).");
    EXPECT_THAT(say("previous"), StartsWith("(1,1) is a 1."));
    EXPECT_EQ(say("row 0"), "Row 0. Column 0: flag. Column 1: 1. Columns 2 to 4: empty.");
    EXPECT_EQ(say("column"), "Column 1. Rows 0 to 1: 1. Rows 2 to 4: covered.");
    EXPECT_EQ(
        say("status"),
        "Custom 5×5, Known board, 2 left. Time 0:07. 16 cells are covered and have no flag. The cursor is on (1,1).");
}

TEST(Spoken, TheCursorStandsInForCoordinatesAndStopsAtTheEdge) {
    Listener say(launchOn(smallBoard));
    EXPECT_EQ(say("right"), "(3,2) is covered.");
    EXPECT_EQ(say("up 9"), "That is the edge. (3,0) is covered.");
    EXPECT_THAT(say("r"), StartsWith("Opened 8 cells"));
    EXPECT_THAT(say("0,0"), StartsWith("(0,0) is covered. Around it: Covered: (0,1)."));
    EXPECT_THAT(say("f"), StartsWith("Flagged (0,0)"));
}

TEST(Spoken, TheCursorGoesToALoneCellThatAChordOpens) {
    Listener say(launchOn(smallBoard));
    say("r 4,0");
    say("f 0,0");
    EXPECT_EQ(say("r 1,0"), "(0,1) is a 1. It has all its flags. Covered: (0,2) and (1,2).");
    EXPECT_THAT(say("r"), StartsWith("Opened 11 cells"));
}

TEST(Spoken, TakesItsOwnListsBackAndIsNeverSilent) {
    for (const Language language : allLanguages()) {
        LaunchOptions launch = launchOn(smallBoard);
        launch.language = language;
        Listener say(launch);
        say("f " + Wording::in(language)(coordinateList(std::vector<Cell>{{0, 0}, {3, 2}, {4, 4}})));
        EXPECT_EQ(say.game->app().inPlay().game().flagCount(), 3) << language.code;
    }
    Listener say(launchOn(smallBoard));
    EXPECT_EQ(say("f 1,4 1,4"), "(1,4) is covered.");
    EXPECT_EQ(say("repeat"), "(1,4) is covered.");
    EXPECT_EQ(say(" "), "(1,4) is covered.");
}

TEST(Spoken, AroundFlagsANumbersCoveredCellsRightOrWrong) {
    Listener say(launchOn(smallBoard));
    say("r 4,0");
    EXPECT_THAT(say("around 1,0"), StartsWith("Flagged (0,0) and (0,1): 1 left."));
    EXPECT_THAT(say("a"), StartsWith("(1,0) is a 1. It has too many flags."));
    EXPECT_THAT(say("status"), Not(HasSubstr("Aided")));
    say("f 0,0");
    EXPECT_THAT(say("r 1,0"),
                HasSubstr("You opened the cells around the 1 at (1,0), but the flag at (0,1) was wrong."));
}

TEST(Spoken, TakesLinesAsPeopleTypeThem) {
    for (const char* const line : {"r 1,0", "REVEAL 1, 0", "  r1,0  ", "open (1,0)", "reveal 1 0.", "ｒ　１，０",
                                   "r 1、0", "\xEF\xBB\xBFr\t1;0"}) {
        EXPECT_THAT(Listener(launchOn(smallBoard))(line), StartsWith("(1,0) is a 1.")) << line;
    }
}

TEST(Spoken, AWrongLineGetsAShortReasonAndChangesNothing) {
    Listener say(launchOn(smallBoard));
    EXPECT_EQ(say("jump\x1B[2J"), "\"jump?[2J\" is not a command. Try reveal 3,4, flag 3,4, next or help.");
    EXPECT_EQ(say("r 1,0 5,0"), "The column must be from 0 to 4, not \"5\"");
    EXPECT_EQ(say("r 1,-1"), "The row must be from 0 to 4, not \"-1\"");
    EXPECT_THAT(say("r 1"), StartsWith("\"1\" is not a cell"));
    EXPECT_THAT(say("r ,"), StartsWith("\",\" is not a cell"));
    EXPECT_THAT(say("new 0x0/1"), StartsWith("The width must be"));
    EXPECT_EQ(say("undo 3"), "Nothing may follow undo.");
    EXPECT_EQ(say(std::string(100'000, '1')), "A line can have up to 1000 characters.");
    EXPECT_THAT(say("föö"), HasSubstr("is not a command"));
    EXPECT_THAT(say("l row 2 column 4"), HasSubstr("is not a cell"));
    EXPECT_EQ(say("next"), "No number has work left.");
    EXPECT_THAT(say("hint"), StartsWith("Open a cell first"));
    EXPECT_EQ(say("undo"), "There is nothing to undo.");
    EXPECT_THAT(say("status"), HasSubstr("25 cells are covered"));
}

TEST(Spoken, ACellThatAnEarlierOneOfTheLineOpenedIsNotChorded) {
    Listener say(launchOn(smallBoard));
    say("f 0,1");
    EXPECT_THAT(say("r 4,0 1,0"), AllOf(StartsWith("Opened 8 cells"), Not(HasSubstr("mine"))));
}

TEST(Spoken, AHintComesStepByStepWithCoordinatesAndCostsTheRecord) {
    Listener say(launchOn(smallBoard));
    say("r 4,0");
    EXPECT_THAT(say("h"), AllOf(StartsWith("There is a safe cell"), HasSubstr("Type h again"), HasSubstr("no record")));
    EXPECT_THAT(say("h"), AllOf(HasSubstr("A (the 1 at ("), Not(HasSubstr("no record"))));
    EXPECT_THAT(say("h"), HasSubstr("So the cells (0,2), (1,2) and (2,2) are safe."));
    EXPECT_THAT(say("h"), StartsWith("There is a safe cell"));
    EXPECT_THAT(say("status"), HasSubstr("Assisted"));
    EXPECT_THAT(say("why 2,2"), StartsWith("It can be proved that the cell (2,2) is safe."));
}

TEST(Spoken, ALossGetsItsVerdictAndCanBeUndoneAtOnce) {
    Listener say(launchOn(smallBoard));
    say("r 4,0");
    EXPECT_THAT(say("r 3,2"),
                AllOf(StartsWith("You hit a mine at (3,2). Time 1.00 s."), HasSubstr("had to be a mine")));
    EXPECT_EQ(say("row 4"), "Row 4. Columns 0 to 3: covered. Column 4: mine.");
    EXPECT_EQ(say("r 0,4"), "This game is over. Type undo to take that back, or new for another game.");
    say.now -= 3s;
    EXPECT_THAT(say("undo"), StartsWith("Took back the move at (3,2): 3 left."));
}

TEST(Spoken, TheGameIsSavedAndGoesOnWithItsClock) {
    Listener say(launchAt(expert, Seed{7}));
    say("reveal");
    say("pause");
    say.now += 1h;
    const std::string row = say("row");
    EXPECT_THAT(say.quit(), StartsWith("Your game is saved."));
    say.start();
    EXPECT_THAT(say.greeting, HasSubstr("Your unfinished game goes on."));
    EXPECT_EQ(say("row"), row);
    EXPECT_THAT(say("status"), HasSubstr("99 left. Time 0:03."));
    say.start(launchAt(expert));
    EXPECT_THAT(say.greeting, HasSubstr("Type resume to go back to it."));
    EXPECT_THAT(say("resume"), HasSubstr("Your unfinished game goes on."));
    EXPECT_THAT(say("status"), HasSubstr("99 left. Time 0:04."));
    EXPECT_THAT(say("new"), HasSubstr("Type resume to go back to it."));
    say.start();
    say("resume");
    EXPECT_THAT(say("status"), HasSubstr("99 left. Time 0:06."));
    EXPECT_EQ(say("resume"), "You have left no game unfinished.");
}

TEST(Spoken, ResumeAfterAPauseGoesOnWithTheSameGame) {
    Listener say(launchAt(intermediate, Seed{7}));
    for (const char* const line : {"reveal", "new expert", "reveal", "pause"}) say(line);
    EXPECT_THAT(say("resume"), StartsWith("Expert"));
}

TEST(Spoken, TheShortFormOfNewDoesNotGiveUpAGame) {
    Listener say(launchAt(expert, Seed{7}));
    say("reveal");
    EXPECT_EQ(say("n"), "Type new in full to give up this game.");
    EXPECT_THAT(say("new 7x3/2"), StartsWith("Custom 7×3, Random, 2 left."));
}

TEST(Spoken, SaysWhenNoBoardIsFoundAndRefusesAPosition) {
    Listener say({.deal = {.difficulty = Difficulty{{2, 2}, 2}, .rules = Rules::NoGuess}});
    EXPECT_THAT(say("r 0,0"), HasSubstr("No board"));
    EXPECT_THAT(say("new beginner"), StartsWith("Beginner"));
    EXPECT_THAT(refusalOf([] { return Listener({.document = positionFrom("2x1/1\n1?")}).greeting; }),
                HasSubstr("plays boards"));
}

std::string cellsAfter(const std::string& label, const std::string& heard) {
    const std::size_t start = heard.find(label);
    if (start == std::string::npos) return {};
    return heard.substr(start + label.size(), heard.find('.', start) - start - label.size());
}

/// Follows the hint to its end, and opens what it calls safe.
std::string takeHint(Listener& say) {
    std::string heard = say("hint");
    while (heard.find("more step") != std::string::npos) heard = say("hint");
    const std::string cells = cellsAfter("So the cell", heard.substr(heard.rfind("So the cell")));
    return say("reveal " + std::regex_replace(cells, std::regex("[a-z]"), ""));
}

/// Plays by the two rules of one number, from what is said alone. Gives the last thing heard.
std::string playByEar(Listener& say) {
    std::string heard = say("reveal");
    constexpr int linesBetweenHints = 40;
    const int mostIdleLines = linesBetweenHints * beginner.grid.cellCount();  // Each hint opens a cell.
    for (int idle = 0; heard.find("Type new") == std::string::npos && idle <= mostIdleLines;) {
        heard = say("next");
        const std::string covered = cellsAfter("Covered: ", heard);
        const std::string allNeeded = fmt::format("needs {} more", std::ranges::count(covered, '('));
        if (heard.find("all its flags") != std::string::npos) {
            heard = say("reveal");
        } else if (heard.find(allNeeded) != std::string::npos) {
            heard = say("around");
        } else if (++idle % linesBetweenHints == 0) {
            heard = takeHint(say);
        }
    }
    return heard;
}

TEST(Spoken, NoGuessBoardsAreWonFromWhatIsSaidAndGoIntoTheHistory) {
    Listener say({.deal = {.difficulty = beginner, .rules = Rules::NoGuess, .seed = Seed{1}}});
    for (int game = 0; game < 5; ++game) {
        EXPECT_THAT(playByEar(say), HasSubstr("You won!"));
        say("new");
    }
    say.quit();
    Database database = DataFolder(say.folder.path()).openToWrite();
    int wins = 0;
    for (Statement games = queryPastGames(database); games.next();)
        wins += readGameRow(games).summary->status == Status::Won;
    EXPECT_EQ(wins, 5);
}

TEST(Spoken, InEveryLanguageEachLineIsWholeAndPlain) {
    for (const Language language : allLanguages()) {
        LaunchOptions launch = launchOn(smallBoard);
        launch.language = language;
        Listener say(launch);
        for (const char* const line : {"help", "r 4,0", "f 0,0", "l 1,1", "x", "row", "s", "h", "h", "h", "why 0,4",
                                       "r 3,2", "u", "what", "r 9,9", "new"}) {
            const std::string heard = say(line);
            EXPECT_NE(heard, "") << line;
            EXPECT_FALSE(hasAnyOf("{}\x1B", heard)) << heard;
            EXPECT_THAT(heard, Not(HasSubstr("spoken."))) << line;
        }
    }
}

TEST(Spoken, SolvesAPuzzleWithSlipsHintsAndThePencil) {
    Listener say;
    EXPECT_THAT(say("puzzle 3-2"), HasSubstr("Level 3 · No. 2"));
    const auto game = [&]() -> const Game& { return *say.game->app().view().board.game; };
    const auto at = [](Cell cell) { return fmt::format(" {},{}", cell.column, cell.row); };
    EXPECT_THAT(say("r" + at(luckyGuessIn(game()))), HasSubstr("would fit every number"));
    EXPECT_THAT(say("hint"), HasSubstr("Look at numbers A (the"));
    EXPECT_THAT(say("pencil mine" + at(luckyGuessIn(game()))), HasSubstr("Supposed mines: ("));
    EXPECT_EQ(say("pencil clear"), "There are no pencil marks.");
    std::string last;
    clearByProof(game, [&](Cell cell) { last = say("r" + at(cell)); });
    EXPECT_THAT(last, HasSubstr("Slips: 1 · Hints: 1"));
    EXPECT_THAT(say("solution"), HasSubstr("Step 1 of"));
    EXPECT_THAT(say("puzzle"), HasSubstr("Level 3 · No. 3"));
    EXPECT_THAT(say("new beginner"), HasSubstr("Beginner"));
}

TEST(Spoken, SendsAChallengeAndRacesOne) {
    Listener sender(launchOn({"..*..*"}));
    sender("r 0,0");
    sender("r 3,0 4,0");
    const std::string message = sender("challenge");
    Listener receiver;
    EXPECT_THAT(receiver(message.substr(message.find('\n') + 1)), HasSubstr("Beat 1.00 s"));
    receiver("start");
    receiver("r 3,0");
    EXPECT_THAT(receiver("r 4,0"), HasSubstr("You were 1.00 s slower."));
    EXPECT_THAT(receiver("challenge"), HasSubstr("in 2.00 s, against your 1.00 s."));
}

}  // namespace

}  // namespace minesweeper
