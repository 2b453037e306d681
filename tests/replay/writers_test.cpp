#include <gmock/gmock.h>

#include <set>

#include "dealing/random_deal.hpp"
#include "replay/formats/script.hpp"
#include "replay/mouse_rules.hpp"
#include "replay/playthrough.hpp"
#include "replay/samples.hpp"
#include "support/boards.hpp"
#include "support/folders.hpp"

namespace minesweeper {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

struct Habits {
    bool usesMouse = false;
    bool usesKeys = false;
    bool undoes = false;
};

/// Logs a game as the front ends do, with every kind of entry, clumsy clicks and moved mines.
class RandomPlayer {
public:
    RandomPlayer(Seed seed, Habits habits) : random_(seed), habits_(habits) {
        recording_.facts = {
            .difficulty = game_.position().difficulty(), .date = Date(1'700'000'000'123ms), .player = "扫 雷"};
        for (int turns = 5 + random_.below(150); turns > 0 || !game_.layout(); --turns) {
            if (game_.isOver() && !(habits_.undoes && game_.canUndo())) break;
            takeTurn();
        }
    }

    const Recording& recording() const { return recording_; }
    const Game& game() const { return game_; }

private:
    bool oneIn(int chances) { return random_.below(chances) == 0; }
    Cell anyCell() { return game_.grid().cellAt(random_.below(game_.grid().cellCount())); }

    void takeTurn() {
        if (game_.isOver() || (habits_.undoes && oneIn(8))) {
            game_.undo();
            log(Remark::Undo);
        } else if (oneIn(10)) {
            log(oneIn(2) ? Remark::Tick : Remark::Pause);
        } else if (game_.layout() && oneIn(10)) {
            moveAMine();
        } else {
            const Cell cell = anyCell();
            const bool knowsMine = game_.layout() && game_.layout()->isMine(cell) && !oneIn(25);
            const MoveKind kind = knowsMine || oneIn(12) ? mark_ : oneIn(4) ? MoveKind::Chord : MoveKind::Reveal;
            habits_.usesMouse && !(habits_.usesKeys && oneIn(2)) ? click(kind, cell) : play({kind, cell});
        }
    }

    void click(MoveKind kind, Cell cell) {
        using enum Mouse;
        const Point at = oneIn(15) ? Point{-1 - random_.below(40), random_.below(200)}
                                   : Point{16 * cell.column + random_.below(16), 16 * cell.row + random_.below(16)};
        std::vector<Mouse> actions{Move, RightPress, RightRelease};
        if (kind == MoveKind::Reveal) actions = {LeftPress, Move, LeftRelease};
        if (kind == MoveKind::Chord)
            actions = {oneIn(2) ? LeftPress : ShiftLeftPress, RightPress, LeftRelease, RightRelease};
        if (kind == MoveKind::Chord && oneIn(2)) actions = {MiddlePress, MiddleRelease};
        if (oneIn(10)) actions.push_back(static_cast<Mouse>(random_.below(8)));
        for (const Mouse action : actions) point(action, at);
    }

    void point(Mouse action, Point at) {
        if (game_.isOver()) return;
        log(PointerEvent{action, at});
        std::optional<Move> move =
            rules_.take(action, cellUnder(at, standardCellSize, game_.grid()), game_.position(), mark_);
        if (!move) return;
        const bool isOnNumber = move->cell != offBoard && !game_.position().isCovered(move->cell);
        if (move->kind == MoveKind::Reveal && isOnNumber && oneIn(2)) move->kind = MoveKind::Chord;
        play(*move);
    }

    void play(Move move) {
        if (!game_.layout() && targetsOf(game_.position(), move).size() > 0) {
            deal(dealRandom(
                {.difficulty = recording_.facts.difficulty, .start = move.cell, .seed = Seed{random_.next()}}));
        }
        recording_.log.push_back({now_, move});
        game_.play(move);
    }

    /// Between two cells that no open number sees.
    void moveAMine() {
        std::vector<Cell> mines = game_.layout()->mines();
        Cell& from = mines[random_.below(static_cast<int>(mines.size()))];
        const Cell to = anyCell();
        const auto isUnseen = [&](Cell cell) {
            const auto isCovered = [&](Cell near) { return game_.position().isCovered(near); };
            return isCovered(cell) && std::ranges::all_of(game_.grid().neighboursOf(cell), isCovered);
        };
        if (!isUnseen(from) || !isUnseen(to) || game_.layout()->isMine(to)) return;
        from = to;
        deal(Layout(game_.grid(), mines));
    }

    void deal(Layout layout) {
        game_.deal(std::make_shared<const Layout>(std::move(layout)));
        log(Deal{game_.layout()});
    }

    void log(decltype(LogEntry::event) event) {
        if (game_.status() != Status::Ready) now_ += GameTime(random_.below(300));
        recording_.log.push_back({now_, std::move(event)});
    }

    Random random_;
    Habits habits_;
    MoveKind mark_ = oneIn(2) ? MoveKind::Mark : MoveKind::MarkWithQuestion;
    Game game_{{{6, 5}, 5}};
    MouseRules rules_;
    GameTime now_{};
    Recording recording_;
};

Recording writtenAndRead(const Recording& recording, FileFormat format) {
    return std::get<Recording>(parseDocument(toBytes(recording, format), format));
}

TEST(Writers, OurGamesSurviveEvfAndRawvf) {
    std::set<Status> endings;
    for (std::uint64_t seed = 0; seed < 360; ++seed) {
        const Habits habits{.usesMouse = seed % 3 != 0, .usesKeys = seed % 3 != 1, .undoes = seed % 2 == 0};
        const RandomPlayer player(Seed{seed}, habits);
        const Playthrough played(player.recording());
        endings.insert(played.game().status());
        for (const FileFormat format : {FileFormat::Evf, FileFormat::Rawvf}) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", format " << static_cast<int>(format));
            const Recording copy = writtenAndRead(player.recording(), format);
            const Playthrough replayed(copy);
            ASSERT_EQ(copy.facts, player.recording().facts);
            ASSERT_EQ(boardIn(copy), boardIn(player.recording()));
            ASSERT_EQ(rowsOf(replayed.game().position()), rowsOf(played.game().position()));
            ASSERT_EQ(replayed.game().status(), played.game().status());
            ASSERT_EQ(replayed.time(), played.time());
            if (habits.undoes) continue;
            ASSERT_EQ(replayed.summary().clicks, played.summary().clicks);
            if (habits.usesKeys) continue;
            ASSERT_DOUBLE_EQ(replayed.summary().path, played.summary().path);
        }
    }
    EXPECT_THAT(endings, testing::IsSupersetOf({Status::Won, Status::Lost, Status::Playing}));
}

TEST(Writers, WriteOnlyEventsThatOtherProgramsTake) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const RandomPlayer player(Seed{seed}, {.usesMouse = true, .usesKeys = true, .undoes = true});
        const Script script = scriptOf(player.recording(), standardCellSize);
        EXPECT_THAT(script.events.front().action, testing::AnyOf(Mouse::LeftPress, Mouse::RightPress));
        EXPECT_EQ(script.events.at(script.firstReveal).action, Mouse::LeftRelease);
        EXPECT_EQ(script.events.at(script.firstReveal).time, 0ms);
        EXPECT_TRUE(std::ranges::is_sorted(script.events, {}, &Script::Event::time));
        for (const Script::Event& event : script.events) {
            ASSERT_NE(event.action, Mouse::ShiftLeftPress);
            if (cellUnder(event.at, standardCellSize, player.game().grid()) != offBoard) continue;
            ASSERT_EQ(event.at, (Point{96, 80}));
            ASSERT_NE(event.action, Mouse::MiddleRelease);
        }
    }
}

TEST(Writers, KeepTheTimesOfButtons) {
    const Recording recording = std::get<Recording>(parseDocument(sampleEvf(3), FileFormat::Evf));
    EXPECT_EQ(writtenAndRead(recording, FileFormat::Evf), recording);
    EXPECT_EQ(writtenAndRead(recording, FileFormat::Rawvf), recording);
}

Recording gameByKeys(const Layout& layout, GameTime length) {
    return {{.difficulty = layout.difficulty(), .player = "a\nBoard:"},
            {{0ms, Move{MoveKind::Mark, {0, 0}}},
             {0ms, Deal{std::make_shared<const Layout>(layout)}},
             {0ms, Move{MoveKind::Reveal, {1, 0}}},
             {length, Move{MoveKind::Chord, {1, 0}}}}};
}

TEST(Writers, SpellKeysAsClicks) {
    const Recording recording = gameByKeys(layoutFrom({"*.."}), 1250ms);
    EXPECT_EQ(toBytes(recording, FileFormat::Rawvf),
              "RawVF_Version: Rev6\nProgram: Minesweeper\nVersion: " MINESWEEPER_VERSION
              "\nPlayer: a?Board:\nLevel: Custom\nWidth: 3\nHeight: 1\nMines: 1\nMarks: Off\nTime: 1.250\n"
              "Mode: Classic\nBoard:\n*00\nEvents:\n"
              "-0.001 rc 1 1 (8 8)\n-0.001 rr 1 1 (8 8)\n-0.001 lc 2 1 (24 8)\n0.000 lr 2 1 (24 8)\n"
              "1.250 mc 2 1 (24 8)\n1.250 mr 2 1 (24 8)\n");
    const std::string evf = toBytes(recording, FileFormat::Evf);
    EXPECT_EQ(evf.substr(0, 15), std::string("\x03\xA0\x80\x01\x03\x00\x01\x10\x00\x00\x00\x01\x00\x04\xE2", 15));
    EXPECT_EQ(evf.substr(evf.size() - 9), std::string("\x07\x00\x04\xE2\x00\x18\x00\x08\xFF", 9));
}

TEST(Writers, TakeEvf4OnlyForAGameTooLongForEvf3) {
    for (const GameTime length : {GameTime(0xFFFFFF), GameTime(0x1000000), GameTime(48 * 24h)}) {
        const Recording recording = gameByKeys(layoutFrom({"*.."}), length);
        EXPECT_EQ(toBytes(recording, FileFormat::Evf).front(), length.count() == 0xFFFFFF ? 3 : 4);
        EXPECT_EQ(Playthrough(writtenAndRead(recording, FileFormat::Evf)).time(), length);
    }
}

TEST(Writers, WriteBoardsAndPositions) {
    const Board board{sampleLayout(), Cell{4, 2}};
    EXPECT_EQ(toBytes(board, FileFormat::Mbf), std::string("\5\3\0\2\0\0\2\1", 8));
    EXPECT_EQ(toBytes(board, FileFormat::Mine), "5x3x2\n?HHHH\nHH?HH\nHHHHH\n");
    EXPECT_EQ(toBytes(positionFrom("4x1/2\nF1??"), FileFormat::Mine), "4x1x2\nF1HH\n");
}

TEST(Writers, RefuseWhatTheFormatCannotHoldAndLeaveTheFile) {
    struct Case {
        std::string name;
        Document document;
        std::string reason;
    };
    const Layout wide = layoutFrom({"*" + std::string(255, '.')});
    const std::vector<Case> cases{
        {"a.mbf", Board{wide, {}}, "MBF holds at most 255 cells a side, but this board is 256x1"},
        {"a.evf", gameByKeys(wide, 1s), "EVF holds at most 255"},
        {"a.evf", gameByKeys(sampleLayout(), 50 * 24h), "limit of 49 days"},
        {"a.rawvf", Board{wide, {}}, "this format holds a played game"},
        {"a.rawvf", Recording{{.difficulty = easy}, {}}, "no mines yet"},
        {"a.abf", positionFrom("2x1/1\n?1"), "this is a position"},
        {"a.avf", gameByKeys(sampleLayout(), 1s), "one that can be written"},
        {"a.png", Board{wide, {}}, "one that can be written"},
    };
    for (const Case& each : cases) {
        const TemporaryFolder folder;
        const std::string path = folder.write(each.name, "old");
        const std::string refusal = refusalOf([&] { writeDocument(folder.path() / each.name, each.document); });
        EXPECT_THAT(refusal, testing::StartsWith(path + ": "));
        EXPECT_THAT(refusal, HasSubstr(each.reason));
        EXPECT_EQ(contentsOf(folder.path() / each.name), "old");
    }
}

TEST(Files, GoByTheExtensionInEitherCase) {
    const TemporaryFolder folder;
    const Board board{sampleLayout(), {}};
    for (const char* const name : {"a.MBF", "a.abf", "a.Mine", "a.TXT"}) {
        writeDocument(folder.path() / name, board);
        EXPECT_TRUE(isReadable(name));
        EXPECT_EQ(readDocument(folder.path() / name), Document(board)) << name;
    }
    std::filesystem::rename(folder.path() / "a.TXT", folder.path() / "a.board");
    EXPECT_FALSE(isReadable("a.board"));
    EXPECT_EQ(readDocument(folder.path() / "a.board"), Document(board));
    folder.write("long.txt", "2x1/1\n*.\n..\n");
    EXPECT_THAT(refusalOf([&] { return readDocument(folder.path() / "long.txt"); }), HasSubstr("long.txt: line 3"));
}

}  // namespace
}  // namespace minesweeper
