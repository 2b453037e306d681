#include <gmock/gmock.h>

#include "app/analyse/position_editor.hpp"
#include "engine/random.hpp"
#include "support/player.hpp"

namespace minesweeper {
namespace {

/// A player with the editor open.
struct AnalysePlayer : Player {
    explicit AnalysePlayer(const std::string& text) : Player(launchAt(easy)) { send(Pasted{text}); }
    explicit AnalysePlayer(Difficulty difficulty) : AnalysePlayer(toText(Position(difficulty))) {}

    std::string text() const { return toText(*view().board.position); }
    bool isEditing() const { return view().header.kind == "Analyse"; }
    std::vector<Cell> marked(HighlightKind kind) const {
        std::vector<Cell> cells;
        for (const Highlight& mark : view().board.highlights) {
            if (mark.kind == kind) cells.push_back(mark.cell);
        }
        return cells;
    }
    void pad(std::initializer_list<PadButton> buttons) {
        for (const PadButton button : buttons) send(PadPress{button});
    }
};

std::string keysToType(const Position& position) {
    std::string keys;
    for (const Cell cell : position.grid()) keys += static_cast<char>('0' + position.clueAt(cell).value_or(9));
    return keys;
}

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(PositionEditor, UndoGoesBackThroughEveryKindOfEdit) {
    Random random(Seed{5});
    PositionEditor editor{Position(beginner)};
    std::vector<Position> before;
    for (int round = 0; round < 400; ++round) {
        const Position was = editor.position();
        const auto anyCell = [&] { return was.grid().cellAt(random.below(was.grid().cellCount())); };
        const auto tile = static_cast<Tile>(random.below(11));
        const int kind = random.below(8);
        if (kind == 0) editor.resize({{2 + random.below(9), 2 + random.below(9)}, 1 + random.below(3)});
        if (kind == 1) editor.coverAll();
        if (kind == 2) editor.fillOpening(anyCell());
        if (kind == 3) {
            for (int count = 0; count < 5; ++count) editor.paint(anyCell(), tile);
            editor.endStroke();
        }
        if (kind > 3) editor.set(anyCell(), tile);
        if (kind == 2 || kind > 3 || editor.position() != was) before.push_back(was);
    }
    for (; !before.empty(); before.pop_back()) {
        editor.undo();
        ASSERT_EQ(editor.position(), before.back());
    }
    EXPECT_FALSE(editor.canUndo());
}

TEST(Analyse, KeysWriteRowByRowAndBackspaceTakesThemBack) {
    AnalysePlayer player(Difficulty{{4, 3}, 3});
    const int cellSize = player.view().board.frame.cellSize;
    player.press("01f9\r12\r9j");
    EXPECT_EQ(player.text(), "4x3/3\n01F?\n12??\n?F??\n");
    EXPECT_EQ(player.view().board.frame.cellSize, cellSize);
    player.press("\b\b3");
    EXPECT_EQ(player.text(), "4x3/3\n01F?\n12??\n3???\n");
}

TEST(Analyse, AnExpertPositionTakesOneKeyForEachCell) {
    Player source(launchAt(expert, Seed{4}));
    source.press("k");
    AnalysePlayer player(expert);
    player.waitsForJobs = false;
    player.press(keysToType(source.game().position()));
    player.app().finishJobs();
    EXPECT_EQ(*player.view().board.position, source.game().position());

    source.press("oo");
    ASSERT_TRUE(player.view().board.odds && source.view().board.odds);
    EXPECT_TRUE(*player.view().board.odds == *source.view().board.odds);
}

TEST(Analyse, TheMouseAlonePaintsFlagsFillsAndUndoes) {
    AnalysePlayer player(Difficulty{{5, 3}, 2});
    player.mouse(MouseAction::LeftPress, {2, 0});
    player.mouse(MouseAction::Move, {2, 2});
    player.mouse(MouseAction::LeftRelease, {2, 2});
    player.mouse(MouseAction::Move, {4, 2});
    player.rightClick({3, 1});
    player.choose("Fill");
    player.click({0, 0});
    EXPECT_EQ(player.text(), "5x3/2\n001??\n001F?\n001??\n");
    player.choose("□");
    player.click({2, 1});
    EXPECT_EQ(player.text(), "5x3/2\n001??\n00?F?\n001??\n");
    for (int step = 0; step < 4; ++step) player.send(Action::Undo);
    EXPECT_EQ(player.text(), "5x3/2\n?????\n?????\n?????\n");
}

TEST(Analyse, DraggingABoardThatScrollsWritesNothing) {
    AnalysePlayer player(Difficulty{{100, 100}, 10});
    player.mouse(MouseAction::LeftPress, {9, 9});
    player.mouse(MouseAction::Move, {5, 5});
    player.mouse(MouseAction::LeftRelease, {9, 9});
    EXPECT_EQ(*player.view().board.position, Position({{100, 100}, 10}));
    player.click({9, 9});
    EXPECT_EQ(player.view().board.position->clueAt({9, 9}), 1);
}

TEST(Analyse, APadAloneWritesSetsTheTotalAndCopies) {
    using enum PadButton;
    AnalysePlayer player(Difficulty{{3, 2}, 1});
    player.pad({LeftShoulder, South, Down, Down, Down, Right, South});
    player.pad({RightShoulder, South, East, South, LeftStick});
    EXPECT_EQ(player.text(), "3x2/2\n2F?\n???\n");
    player.pad({LeftShoulder, LeftShoulder, South, Down, Down, Down, Down, Down, Right, South});
    EXPECT_EQ(player.clipboard, "3x2/2\n2F?\n???\n");
}

TEST(Analyse, ResizingKeepsTheCellsAndCanBeUndone) {
    AnalysePlayer player("3x2/1\n1??\n11?");
    player.press("ns2s3s0\r");
    EXPECT_THAT(player.words(), HasSubstr("The number of mines"));
    player.press("\b2\r");
    EXPECT_EQ(player.text(), "2x3/2\n1?\n11\n??\n");
    player.press("n");
    player.pick("Size", "Expert");
    player.choose("Apply");
    EXPECT_EQ(player.view().board.frame.grid, expert.grid);
    player.click({29, 15});
    player.press("uuu");
    EXPECT_EQ(player.text(), "3x2/1\n1??\n11?\n");
    EXPECT_EQ(player.view().board.frame.grid, (Grid{3, 2}));
}

TEST(Analyse, SafeCellsOddsAndTheBestGuessFollowEachEdit) {
    AnalysePlayer player(Difficulty{{4, 2}, 2});
    player.press("1");
    EXPECT_EQ(player.view().board.percentAt({1, 0}), 33);
    EXPECT_THAT(player.words(), HasSubstr("The best guess"));
    EXPECT_EQ(player.marked(HighlightKind::Guess).size(), 1);
    player.press("1");
    EXPECT_THAT(player.marked(HighlightKind::Safe), ElementsAre(Cell{2, 0}, Cell{2, 1}));
    EXPECT_THAT(player.words(), HasSubstr("It is safe to open the ticked cells."));
    player.press("f");
    EXPECT_THAT(player.marked(HighlightKind::WrongFlag), ElementsAre(Cell{2, 0}));
}

TEST(Analyse, AnImpossiblePositionOpensWithItsContradictionAndCanBeMended) {
    AnalysePlayer player("2x2/1\n4?\n??");
    EXPECT_THAT(player.words(), HasSubstr("the outlined number is 4, but touches only 3"));
    EXPECT_THAT(player.marked(HighlightKind::Proof), ElementsAre(Cell{0, 0}));
    EXPECT_EQ(player.view().board.odds, nullptr);
    player.press("h");
    EXPECT_THAT(player.footer(), HasSubstr("Fix it first"));
    player.press("wa2");
    EXPECT_THAT(player.words(), HasSubstr("The total cannot be met"));
    player.press("a1");
    EXPECT_THAT(player.marked(HighlightKind::Proof), IsEmpty());
    EXPECT_EQ(player.view().board.percentAt({1, 1}), 33);
}

TEST(Analyse, AHintAskedForDuringASolveStillComesAndAnEditEndsIt) {
    AnalysePlayer player(Difficulty{{4, 2}, 2});
    for (const KeyPress key : pressesOf("11h")) player.app().handle(key, player.app().now());
    player.wait(0ms);
    EXPECT_EQ(player.view().page->title, "Hint");
    const std::string firstStep = player.words();
    player.press("\r");
    EXPECT_NE(player.words(), firstStep);
    player.press("1");
    EXPECT_EQ(player.view().page->title, "Analyse");
    player.press("ue");
    EXPECT_THAT(player.marked(HighlightKind::Played), ElementsAre(Cell{2, 0}));
    player.press("\x1B");
    player.choose("?");
    player.click({0, 1});
    EXPECT_THAT(player.marked(HighlightKind::Played), ElementsAre(Cell{0, 1}));
}

TEST(Analyse, TheFindingsOfAnotherSizeAreNeverShown) {
    AnalysePlayer player("3x2/1\n1??\n11?");
    for (const KeyPress key : pressesOf("ns30\r")) player.app().handle(key, player.app().now());
    EXPECT_EQ(player.view().board.odds, nullptr);
    EXPECT_THAT(player.words(), HasSubstr("Working it out"));
}

TEST(Analyse, OneSlipOfAKeyDoesNotThrowAwayWhatWasTyped) {
    for (const Key key : {Key::Escape, Key::F2}) {
        AnalysePlayer player(beginner);
        player.press("1");
        const std::string typed = player.text();
        player.send(KeyPress{key});
        EXPECT_FALSE(player.isEditing());
        player.app().attempt([&] { player.app().navigator().go(AnalysisOf{}); });
        EXPECT_EQ(player.text(), typed);
    }
    AnalysePlayer player("2x2/1\n??\n??");
    player.press("1");
    player.clipboard = "3x1/1\n?1?\n";
    player.send(KeyPress{keyFor('v'), Modifier::Control});
    EXPECT_EQ(player.text(), player.clipboard);
    player.press("u");
    EXPECT_EQ(player.text(), "2x2/1\n1?\n??\n");
}

TEST(Analyse, CopyingInTheRunningGameMarksItAssistedButAFewCellsDoNot) {
    Player player(launchAt(expert, Seed{4}));
    player.press("k");
    const Position shown = player.game().position();
    const auto isAssistedAfterTyping = [&](const std::string& keys) {
        player.send(Pasted{toText(Position(expert))});
        player.press(keys);
        while (player.view().header.kind == "Analyse") player.press("\x1B");
        return player.view().header.kind.ends_with("Assisted");
    };
    std::string keys = keysToType(shown);
    EXPECT_FALSE(isAssistedAfterTyping(keys.substr(0, keys.find_first_of("12345678") + 2)));
    EXPECT_FALSE(isAssistedAfterTyping(std::string(480, '1')));
    keys.front() = '3';
    EXPECT_TRUE(isAssistedAfterTyping(keys));
}

}  // namespace
}  // namespace minesweeper
