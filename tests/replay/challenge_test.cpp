#include "replay/formats/challenge.hpp"

#include <gmock/gmock.h>

#include "engine/notation/share_code.hpp"
#include "replay/formats/challenge_code.hpp"
#include "replay/formats/files.hpp"
#include "replay/playthrough.hpp"
#include "replay/useful_moves.hpp"
#include "support/boards.hpp"
#include "support/folders.hpp"
#include "support/wandering_win.hpp"

namespace minesweeper {
namespace {

using namespace std::chrono_literals;

using testing::HasSubstr;

std::string codeOf(const Recording& game) { return writeChallenge(game, challengeNoteOf(game)).value(); }
Recording ghostIn(std::string_view text) { return recordingIn(readNotation(text)); }

void expectKeepsTheGame(const Recording& game, const Recording& ghost) {
    EXPECT_EQ(boardIn(ghost), boardIn(game));
    EXPECT_EQ(Playthrough(ghost).summary().status, Playthrough(game).summary().status);
    EXPECT_EQ(Playthrough(ghost).summary().time, Playthrough(game).summary().time);
    const auto isKept = [](const TimedStep& kept, const TimedStep& made) {
        return kept.move == made.move && kept.time <= made.time && made.time < kept.time + 10ms;
    };
    EXPECT_TRUE(std::ranges::equal(usefulMovesOf(ghost), usefulMovesOf(game), isKept));
}

TEST(Challenge, KeepsTheUsefulMovesInFewPlainCharacters) {
    for (const auto& [difficulty, longest] : {std::pair(beginner, 200), {intermediate, 550}, {expert, 1900}}) {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Recording game = wanderingWin(difficulty, seed);
            game.facts.player = "Zoë";
            const std::string code = codeOf(game);
            EXPECT_LE(code.size(), longest);
            EXPECT_TRUE(std::ranges::all_of(code, [](unsigned char sign) { return std::isalnum(sign) != 0; }));
            expectKeepsTheGame(game, ghostIn(code));
            EXPECT_EQ(ghostIn(code).facts.player, "Zoë");
            EXPECT_EQ(codeOf(ghostIn(code)), code);
        }
    }
}

TEST(Challenge, OfEachSharedExpertWinFitsIn1200Characters) {
    SKIP_WITHOUT_SHARED_DATA();
    int wins = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(sharedFolder() / "replays")) {
        if (!isReadable(file.path()) || !refusalOf([&] { return recordingIn(readDocument(file.path())); }).empty())
            continue;
        const Recording game = recordingIn(readDocument(file.path()));
        if (!Playthrough(game).game().isOver()) continue;
        SCOPED_TRACE(file.path().string());
        expectKeepsTheGame(game, ghostIn(codeOf(game)));
        if (game.facts.difficulty != expert) continue;
        EXPECT_LE(codeOf(game).size(), 1200);
        ++wins;
    }
    EXPECT_GT(wins, 0);
}

// Links that players have sent must open in every later release.
TEST(Challenge, OfVersionOneOpens) {
    const std::string code =
        "MSC11q2H11vmcQ7LayIyUnwVvknSuGb43zxB3DzeEuerdDCMXStFPrJNw9WYBQ7xA39ok9uDK3yqgKojzAAx5yo5W2PDbtM5hdVLQEeVoT2q2s"
        "hDeF";
    const ChallengeNote note{false, true, true, 58'200ms};
    Recording game = wanderingWin(beginner, 1);
    game.facts.player = "Ann";
    ASSERT_EQ(writeChallenge(game, note), code);
    const Recording ghost = ghostIn(code);
    EXPECT_EQ(ghost.facts.player, "Ann");
    EXPECT_EQ(ghost.facts.challenge, note);
    expectKeepsTheGame(game, ghost);
}

TEST(Challenge, IsFoundInProseInBracketsAndBrokenIntoLines) {
    const std::string code = codeOf(wanderingWin(intermediate, 2));
    const std::string link = "https://example.org/mines/#c=" + code;
    for (const std::string& text :
         {link, "I won 9x9/10 in 5 s!\r\n<" + link + ">\r\n***\r\n", "[race me](" + link + ").", "试试：" + code + "。",
          "> " + code.substr(0, 70) + "\n> " + code.substr(70) + " good luck"})
        EXPECT_EQ(ghostIn(text), ghostIn(code)) << text;
    EXPECT_EQ(recordingIn(readDocument(link)), ghostIn(code));
    const Board board = boardIn(ghostIn(code));
    EXPECT_EQ(boardIn(readNotation("https://example.org/?board=16x16%3A8%2C8%2C" + toShareCode(board).substr(10))),
              board);
}

TEST(Challenge, SaysWhetherItIsCutShortChangedOrNewer) {
    const std::string code = codeOf(wanderingWin(beginner, 3));
    const auto refusal = [](const std::string& text) {
        return refusalOf([&] { return readNotation("*..\n...\nhttps://example.org/#c=" + text); });
    };
    for (std::size_t at = 0; at < code.size(); ++at) {
        EXPECT_THAT(refusal(code.substr(0, at)), HasSubstr("cut short")) << at;
        EXPECT_THAT(refusal(code.substr(0, at + 7).substr(0, code.size() - 1) + " Can you beat that?"),
                    HasSubstr("cut short"))
            << at;
        std::string changed = code;
        changed[at] = changed[at] == 'x' ? 'y' : 'x';
        EXPECT_THAT(refusal(changed), HasSubstr("was changed")) << at;
    }
    EXPECT_THAT(refusal("MSC20Og00000000000wN2Hfh"), HasSubstr("newer version"));
}

TEST(Challenge, WithForgedContentsIsRefusedOrIsASoundGame) {
    const std::string bytes = bytesOfChallengeCode(codeOf(wanderingWin(beginner, 4)));
    for (std::size_t bit = 0; bit < 8 * bytes.size(); ++bit) {
        std::string forged = bytes;
        forged[bit / 8] ^= static_cast<char>(1 << bit % 8);
        const std::string code = toChallengeCode(forged).value();
        if (refusalOf([&] { return readChallenge(code); }).empty())
            EXPECT_TRUE(Playthrough(readChallenge(code)).game().isOver());
    }
}

TEST(Challenge, OfALongGameKeepsItsProgressAndOfAHugeBoardIsNone) {
    const Recording game = wanderingWin({{50, 50}, 450}, 5);
    const Recording ghost = ghostIn(codeOf(game));
    EXPECT_TRUE(isOutline(ghost.facts));
    EXPECT_EQ(boardIn(ghost), boardIn(game));
    EXPECT_EQ(Playthrough(ghost).summary().time, game.log.back().time);
    const auto openAt = [](Recording played, GameTime time) {
        std::erase_if(played.log, [time](const LogEntry& entry) { return entry.time > time; });
        return Playthrough(played).game().openCount();
    };
    for (int tenth = 1; tenth < 10; ++tenth)
        EXPECT_NEAR(openAt(ghost, game.log.back().time * tenth / 10), openAt(game, game.log.back().time * tenth / 10),
                    136);
    EXPECT_THAT(refusalOf([&] { return toBytes(ghost, FileFormat::Evf); }), HasSubstr("only its progress"));

    const Layout huge = dealRandom({.difficulty = {{150, 150}, 4000}});
    EXPECT_FALSE(writeChallenge(
        {{.difficulty = huge.difficulty()},
         {{{}, Deal{std::make_shared<const Layout>(huge)}}, {{}, Move{MoveKind::Reveal, huge.mines().front()}}}},
        {}));
}

}  // namespace
}  // namespace minesweeper
