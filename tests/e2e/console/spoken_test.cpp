#include <gmock/gmock.h>

#include <csignal>

#include "store/store.hpp"
#include "store/tables/games.hpp"
#include "support/process.hpp"
#include "view/instant.hpp"

namespace minesweeper {
namespace {

using testing::HasSubstr;

Words spokenOn(const TemporaryFolder& data, const Words& flags) {
    Words command{programPath("minesweeper-console"), "--spoken", "--data-dir", data.path()};
    command.insert(command.end(), flags.begin(), flags.end());
    return command;
}

const Words plainLocale{"LC_ALL=C.UTF-8", "LANGUAGE"};

TEST(SpokenProgram, PlaysOverAPipeAndSavesAtTheEndOfInput) {
    const TemporaryFolder data;
    const Finished played = runToEnd(spokenOn(data, {"--difficulty", "expert", "--seed", "7", "--ascii"}),
                                     "reveal 3,3\r\nstatus", plainLocale);
    EXPECT_EQ(played.status, 0);
    EXPECT_EQ(played.errors, "");
    EXPECT_THAT(played.output, HasSubstr("Expert 30x16, Random, 99 left. Time 0:0"));
    EXPECT_THAT(played.output, HasSubstr("\nYour game is saved."));
    EXPECT_EQ(played.output.find('\x1B'), std::string::npos);
    EXPECT_THAT(runCli({"current", "--data-dir", data.path()}).output, testing::StartsWith("30x16/99\n"));
}

TEST(SpokenProgram, AnswersEachLineAtOnceAndLosesNoMoveWhenKilled) {
    const TemporaryFolder data;
    Process game(spokenOn(data, {"--difficulty", "expert"}), plainLocale);
    game.send("reveal 9,9\nflag 29,0\n");
    ASSERT_TRUE(eventually([&] { return game.output().find("(29,0)") != std::string::npos; }));
    const bool wasFlagged = game.output().find("Flagged (29,0)") != std::string::npos;
    game.signal(SIGKILL);
    game.finish();
    const std::string resumed = runToEnd(spokenOn(data, {}), "quit\nnever read\n", plainLocale).output;
    EXPECT_THAT(resumed, HasSubstr("Your unfinished game goes on."));
    EXPECT_THAT(resumed, HasSubstr(wasFlagged ? "98 left" : "99 left"));
    EXPECT_THAT(resumed, testing::Not(HasSubstr("never")));
}

TEST(SpokenProgram, TheClockThatRanBeforeASignalIsKept) {
    for (const int signal : {SIGTERM, SIGKILL}) {
        const TemporaryFolder data;
        const auto storedTime = [&] {
            return Store(DataFolder(data.path()), [] {}).read([](Database& database) {
                return loadGame(database, GameId{1}).log.back().time;
            });
        };
        Process game(spokenOn(data, {"--difficulty", "expert", "--seed", "7"}), plainLocale);
        game.send("reveal 3,3\n");
        ASSERT_TRUE(eventually([&] { return game.output().find("Opened") != std::string::npos; }));
        ASSERT_TRUE(eventually([&] { return storedTime() >= 1s; })) << "no line was typed, and the clock was not saved";
        const GameTime lastTick = storedTime();
        game.signal(signal);
        // Only a signal that can be caught lets the time since the last second be saved.
        if (signal != SIGKILL) EXPECT_TRUE(eventually([&] { return storedTime() > lastTick; }));
        game.finish();
        EXPECT_GE(storedTime(), lastTick);
    }
}

}  // namespace

}  // namespace minesweeper
