#include <gmock/gmock.h>

#include <set>

#include "dealing/random_deal.hpp"
#include "replay/formats/exported_game.hpp"
#include "replay/mouse_rules.hpp"
#include "replay/playthrough.hpp"
#include "replay/samples.hpp"
#include "store/tables/games.hpp"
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
            log(LogMarker::Undo);
        } else if (oneIn(10)) {
            log(oneIn(2) ? LogMarker::Tick : LogMarker::Pause);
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
        using enum MouseAction;
        const Point at = oneIn(15) ? Point{-1 - random_.below(40), random_.below(200)}
                                   : Point{16 * cell.column + random_.below(16), 16 * cell.row + random_.below(16)};
        std::vector<MouseAction> actions{Move, RightPress, RightRelease};
        if (kind == MoveKind::Reveal) actions = {LeftPress, Move, LeftRelease};
        if (kind == MoveKind::Chord)
            actions = {oneIn(2) ? LeftPress : ShiftLeftPress, RightPress, LeftRelease, RightRelease};
        if (kind == MoveKind::Chord && oneIn(2)) actions = {MiddlePress, MiddleRelease};
        if (oneIn(10)) actions.push_back(static_cast<MouseAction>(random_.below(8)));
        for (const MouseAction action : actions) point(action, at);
    }

    void point(MouseAction action, Point at) {
        if (game_.isOver()) return;
        log(PointerEvent{action, at});
        std::optional<Move> move =
            rules_.handle(action, cellUnder(at, standardCellSize, game_.grid()), game_.position(), mark_);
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
            GameFacts facts = player.recording().facts;
            facts.isMarkedUnfair = played.isAssisted() && played.game().status() == Status::Won;
            ASSERT_EQ(copy.facts, facts);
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
        const ExportedGame exported = toExportedGame(player.recording(), standardCellSize);
        EXPECT_THAT(exported.events.front().action, testing::AnyOf(MouseAction::LeftPress, MouseAction::RightPress));
        EXPECT_EQ(exported.events.at(exported.firstReveal).action, MouseAction::LeftRelease);
        EXPECT_EQ(exported.events.at(exported.firstReveal).time, 0ms);
        EXPECT_TRUE(std::ranges::is_sorted(exported.events, {}, &ExportedGame::Event::time));
        for (const ExportedGame::Event& event : exported.events) {
            ASSERT_NE(event.action, MouseAction::ShiftLeftPress);
            if (cellUnder(event.at, standardCellSize, player.game().grid()) != offBoard) continue;
            ASSERT_EQ(event.at, (Point{96, 80}));
            ASSERT_NE(event.action, MouseAction::MiddleRelease);
        }
    }
}

TEST(Writers, KeepTheTimesOfButtons) {
    const Recording recording = std::get<Recording>(parseDocument(sampleEvf(4), FileFormat::Evf));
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
    EXPECT_EQ(evf.substr(0, 18), std::string("\x04\xA0\x80\x01\x03\x00\x01\x10\x00\x00\x00\x01\x00\x00\x04\xE2XX", 18));
    EXPECT_EQ(evf.substr(evf.size() - 9), std::string("\x07\0\0\0\0\0\0\0\0", 9));
}

TEST(Writers, KeepTheTimeOfALongGame) {
    for (const GameTime length : {GameTime(255), GameTime(256), GameTime(0x1000000), GameTime(48 * 24h)}) {
        const Recording recording = gameByKeys(layoutFrom({"*.."}), length);
        EXPECT_EQ(Playthrough(writtenAndRead(recording, FileFormat::Evf)).time(), length);
    }
}

Recording recordingRead(const std::string& bytes, FileFormat format) {
    return std::get<Recording>(parseDocument(bytes, format));
}

int evfModeOf(const Recording& recording) {
    const std::string evf = toBytes(recording, FileFormat::Evf);
    return static_cast<unsigned char>(evf.at(8)) << 8 | static_cast<unsigned char>(evf.at(9));
}

bool hasFairBit(const Recording& recording) { return (toBytes(recording, FileFormat::Evf).at(1) & 0x20) != 0; }

std::string evfInMode(int mode, char summary = '\xA0') {
    std::string evf = sampleEvf(3);
    evf[1] = summary;
    evf[8] = static_cast<char>(mode >> 8);
    evf[9] = static_cast<char>(mode);
    return evf;
}

TEST(Writers, NameTheModeOfOurRules) {
    struct Case {
        Rules rules;
        int number;
        std::string line;
    };
    for (const Case& each : {Case{Rules::Random, 0, "Mode: Classic\n"}, Case{Rules::NoGuess, 5, "Mode: NG\n"},
                             Case{Rules::Fair, 8, "Mode: Lucky\n"}}) {
        Recording recording = gameByKeys(layoutFrom({"*.."}), 1s);
        recording.facts.rules = each.rules;
        EXPECT_EQ(evfModeOf(recording), each.number);
        EXPECT_THAT(toBytes(recording, FileFormat::Rawvf), HasSubstr(each.line));
        EXPECT_EQ(writtenAndRead(recording, FileFormat::Evf).facts.rules, each.rules);
        EXPECT_EQ(writtenAndRead(recording, FileFormat::Rawvf).facts.rules, each.rules);
    }
}

TEST(Writers, SayThatABoardCouldBeKnown) {
    const Recording game = gameByKeys(layoutFrom({"*.."}), 1s);
    for (const Named<Origin>& origin : originNames) {
        const bool isKnown = origin.name == "seeded" || origin.name == "known" || origin.name == "daily";
        GameRow row{.facts = game.facts, .origin = origin.value};
        row.facts.rules = Rules::NoGuess;
        const Recording exported = StoredGame{row, game.log}.recording();
        EXPECT_EQ(evfModeOf(exported), isKnown ? 1 : 5) << origin.name;
        EXPECT_EQ(hasFairBit(exported), !isKnown) << origin.name;
        EXPECT_THAT(toBytes(exported, FileFormat::Rawvf), HasSubstr(isKnown ? "Mode: UPK\n" : "Mode: NG\n"));
    }
}

TEST(Writers, KeepTheModeOfTheSource) {
    for (const int mode : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 65535}) {
        EXPECT_EQ(evfModeOf(recordingRead(evfInMode(mode), FileFormat::Evf)), mode);
    }
    for (const int mode : {0, 1, 2, 3, 5, 8, 65535}) {
        EXPECT_EQ(evfModeOf(writtenAndRead(recordingRead(evfInMode(mode), FileFormat::Evf), FileFormat::Rawvf)), mode);
    }
    EXPECT_EQ(evfModeOf(recordingRead(sampleRmv(2, 1), FileFormat::Rmv)), 1);
    for (const auto& [written, mode] : {std::pair{1, 0}, {2, 3}, {3, 1}, {4, 2}}) {
        std::string mvf = sampleMvf('5');
        mvf[82] = static_cast<char>(written);
        EXPECT_EQ(evfModeOf(recordingRead(mvf, FileFormat::Mvf)), mode);
    }
}

TEST(Writers, NeverSetAFairBitThatWasClear) {
    for (const char summary : {'\x00', '\x80', '\xA0'}) {
        const Recording recording = recordingRead(evfInMode(0, summary), FileFormat::Evf);
        EXPECT_EQ(hasFairBit(recording), summary == '\xA0');
        EXPECT_EQ(hasFairBit(writtenAndRead(recording, FileFormat::Rawvf)), summary == '\xA0');
    }
    EXPECT_FALSE(hasFairBit(recordingRead(sampleRmv(2, 2), FileFormat::Rmv)));
}

TEST(Writers, KeepTheCountryAndTheTournament) {
    Recording recording = recordingRead(sampleEvf(3), FileFormat::Evf);
    EXPECT_EQ(writtenAndRead(recording, FileFormat::Rawvf).facts.country, "China");
    EXPECT_EQ(writtenAndRead(recording, FileFormat::Rawvf).facts.tournament, "token");
    EXPECT_EQ(writtenAndRead(recording, FileFormat::Evf).facts.tournament, "token");
    for (const auto& [country, code] : {std::pair{"China", "CN"},
                                        {"中国", "CN"},
                                        {"poland", "PL"},
                                        {"cz", "CZ"},
                                        {"Niger", "NE"},
                                        {"USA", "US"},
                                        {"Atlantis", ""},
                                        {"", ""}}) {
        recording.facts.country = country;
        EXPECT_EQ(writtenAndRead(recording, FileFormat::Evf).facts.country, code) << country;
    }
    const GameFacts fromRmv = recordingRead(sampleRmv(2), FileFormat::Rmv).facts;
    EXPECT_EQ(fromRmv.country, "Austria");
    EXPECT_EQ(fromRmv.tournament, "cup");
}

TEST(Writers, CallAGameFlaglessUnlessAMineWasFlagged) {
    Recording recording = gameByKeys(layoutFrom({"*.."}), 1s);
    EXPECT_EQ(toBytes(recording, FileFormat::Evf).at(1) & 0x10, 0);
    recording.log.front().event = Move{MoveKind::Mark, {2, 0}};
    EXPECT_EQ(toBytes(recording, FileFormat::Evf).at(1) & 0x10, 0x10);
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
        const std::string error = refusalOf([&] { writeDocument(folder.path() / each.name, each.document); });
        EXPECT_THAT(error, testing::StartsWith(path + ": "));
        EXPECT_THAT(error, HasSubstr(each.reason));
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
