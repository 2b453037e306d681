#include "store/tables/progress.hpp"

#include <gmock/gmock.h>

#include "coach/review/progress.hpp"
#include "replay/formats/files.hpp"
#include "store/import/import_files.hpp"
#include "store/samples.hpp"
#include "store/tables/counting.hpp"
#include "store/tables/deleting.hpp"
#include "store/tables/history.hpp"
#include "store/tables/insights.hpp"
#include "support/boards.hpp"
#include "support/paced_player.hpp"

namespace minesweeper {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr Difficulty strip{{6, 1}, 2};

/// A win of three clicks. `day` makes it unlike any other.
Recording stripWin(GameTime time, int day) {
    const auto layout = std::make_shared<const Layout>(layoutFrom({"..*..*"}));
    return {{.difficulty = strip, .date = Date(std::chrono::days(20'000 + day))},
            {{{}, Deal{layout}},
             {{}, Move{MoveKind::Reveal, {0, 0}}},
             {GameTime(20 * day), Move{MoveKind::Reveal, {3, 0}}},
             {time, Move{MoveKind::Reveal, {4, 0}}}}};
}

Recording stripLoss(int day) {
    Recording loss = stripWin(1s, day);
    loss.log.back().event = Move{MoveKind::Reveal, {2, 0}};
    return loss;
}

TEST(Progress, CountsOnlyOwnUnassistedGamesOnBoardsThatCouldNotBeKnown) {
    const TestFolder folder;
    Database database = folder.open();
    const std::vector<void (*)(GameRow&)> changes{
        [](GameRow& game) { game.origin = Origin::Imported; },
        [](GameRow& game) { game.origin = Origin::Seeded; },
        [](GameRow& game) { game.origin = Origin::Known; },
        [](GameRow& game) { game.assisted = game.summary.value().assisted = true; },
        [](GameRow& game) { game.facts.mode = ReplayMode::KnownBoard; },
        [](GameRow& game) { game.facts.mode = ReplayMode::Cheat; },
        [](GameRow& game) { game.facts.isMarkedUnfair = true; }};
    for (int day = 0; const auto change : changes) {
        PreparedImport game = prepareImport(stripWin(1s, ++day), Owner::Player);
        change(game.row);
        saveGame(database, game.row, game.log, *game.layout);
    }
    importGame(database, stripWin(9s, 10), Owner::Player);
    importGame(database, stripLoss(11), Owner::Player);
    importGame(database, stripWin(7s, 12), Owner::Player);
    importGame(database, stripWin(8s, 13), Owner::Player);

    const Progress all = progressOf(database, {strip});
    EXPECT_EQ(std::tuple(all.games, all.wins, all.streak, all.longestStreak), std::tuple(4, 3, 2, 2));
    EXPECT_THAT(all.times(), ElementsAre(9s, 7s, 8s));
    EXPECT_THAT(all.losses, ElementsAre(std::pair(LossCause::KnownMine, 1)));
    EXPECT_EQ(bestTime(database, strip, Rules::Random), 7s);
    EXPECT_EQ(progressOf(database, {strip, Rules::Fair}).games, 0);
    EXPECT_THAT(progressOf(database, {.difficulty = strip, .since = Date(std::chrono::days(20'013))}).times(),
                ElementsAre(8s));
}

TEST(Progress, AWinInOneClickOrWithAnAidSetsNoTime) {
    const TestFolder folder;
    Database database = folder.open();
    Recording oneClick = stripWin(1s, 1);
    oneClick.log = {{{}, Deal{std::make_shared<const Layout>(layoutFrom({"....**"}))}},
                    {{}, Move{MoveKind::Reveal, {0, 0}}}};
    importGame(database, oneClick, Owner::Player);
    PreparedImport aided = prepareImport(stripWin(5s, 2), Owner::Player);
    aided.row.aided = true;
    importGame(database, aided);
    PreparedImport picked = prepareImport(stripWin(6s, 3), Owner::Player);
    picked.row.bbbvRange = {2, 4};
    importGame(database, picked);
    std::vector<Standing> standings;
    for (int id = 1; id <= 3; ++id) standings.push_back(standingOf(loadGame(database, GameId{id}).row));
    EXPECT_THAT(standings, ElementsAre(Standing::OneClick, Standing::Aided, Standing::ChosenBbbv));
    const Progress progress = progressOf(database, {strip});
    EXPECT_EQ(progress.wins, 3);
    EXPECT_FALSE(bestsOf(progress).time);
    EXPECT_FALSE(bestTime(database, strip, Rules::Random));
}

TEST(Progress, ComparesAPeriodWithTheGamesBeforeItOrElseItsLaterHalf) {
    const PacedPlayer player(4);
    const Date today(std::chrono::days(20'000));
    const TestFolder folder;
    Database database = folder.open();
    for (const Recording& game : player.games(std::nullopt)) importGame(database, game, Owner::Player);
    for (const Recording& game : player.games(Pattern::MineFirst, today)) importGame(database, game, Owner::Player);
    for (const std::optional<Date> since : {std::optional(today), std::optional<Date>()}) {
        const Progress progress = progressOf(database, {.difficulty = PacedPlayer::board, .since = since});
        EXPECT_EQ(progress.recentGames, 4);
        EXPECT_EQ(slowPatternOf(progress).value().pattern, Pattern::MineFirst);
        EXPECT_EQ(slowPatternOf(progress).value().against, SlowPattern::Against::EarlierGames);
    }
    EXPECT_GT(gamesShowing(database, {PacedPlayer::board}, Pattern::MineFirst).front(), GameId{4});
}

TEST(Progress, ReadsOnlyItsIndexes) {
    const TestFolder folder;
    Database database = folder.open();
    const auto planOf = [&](const std::string& query) {
        Statement plan = database.query("EXPLAIN QUERY PLAN SELECT id FROM games WHERE " + query);
        plan.next();
        return std::string(plan.column("detail").bytes());
    };
    const std::string size = " AND width = 1 AND height = 1 AND mines = 1";
    EXPECT_THAT(planOf(std::string(countsAsGameSql) + size + " ORDER BY sort_date DESC, id DESC"),
                HasSubstr("COVERING INDEX progress"));
    EXPECT_THAT(planOf(std::string(countsWithTimeSql) + size + " AND rules = 'fair' ORDER BY time_ms"),
                HasSubstr("INDEX records"));
    EXPECT_THAT(planOf("insight IS NULL AND " + std::string(countsAsGameSql)), HasSubstr("INDEX unanalysed"));
}

TEST(Insights, AreFilledInForTheReleasedGamesOnceEvenIfALogIsLost) {
    const TestFolder folder(releasedDatabase());
    Database database = folder.open();
    const int count = countUnanalysed(database);
    ASSERT_GT(count, 1);
    database.run("DELETE FROM logs WHERE game = 1");
    GameId below = maxGameId;
    const std::vector<AnalysedGame> games = analyseBatch(database, below);
    EXPECT_EQ(std::ssize(games), count);
    EXPECT_TRUE(games.front().insight);
    EXPECT_FALSE(games.back().insight);
    for (const AnalysedGame& game : games) saveInsight(database, game);
    EXPECT_EQ(countUnanalysed(database), 0);
}

TEST(Insights, KeepTheirStoredFormAndRefuseAnyCutOfIt) {
    Insight insight{.loss = LossCause::WrongFlag};
    insight.spent[Pattern::OneOne] = {3, 300ms, 127ms};
    const std::string bytes("\x01\x06\0\0\x03\xAC\x02\x7F\0\0\0\0\0\0\0\0", 16);
    EXPECT_EQ(encodeInsight(insight), bytes);
    EXPECT_EQ(decodeInsight(bytes), insight);
    for (std::size_t size = 0; size < bytes.size(); ++size) EXPECT_FALSE(decodeInsight(bytes.substr(0, size)));
}

TEST(Deleting, TakesAGameOutOfEveryFigure) {
    const TestFolder folder;
    Database database = folder.open();
    const std::array fastest{importGame(database, stripWin(2s, 1), Owner::Player).id};
    importGame(database, stripWin(5s, 2), Owner::Player);
    deleteGames(database, fastest);
    EXPECT_EQ(bestTime(database, strip, Rules::Random), 5s);
    EXPECT_EQ(progressOf(database, {strip}).analysedGames, 1);
    EXPECT_THAT(listGames(database, {}, {}).ids, ElementsAre(GameId{2}));
}

TEST(Import, MakesAnothersGameTheOwnAlsoWithoutAnalysingIt) {
    const TestFolder folder;
    Database database = folder.open();
    importGame(database, stripWin(2s, 1));
    EXPECT_EQ(listGames(database, {.difficulty = strip, .playedBy = HistoryFilter::PlayedBy::Imported}, {})
                  .mean.value()
                  .seconds,
              2);
    PreparedImport asInABrowser = prepareImport(stripWin(2s, 1), Owner::Player);
    asInABrowser.insight.reset();
    EXPECT_TRUE(importGame(database, asInABrowser).isMadeOwn);
    EXPECT_FALSE(importGame(database, asInABrowser).isMadeOwn);
    EXPECT_EQ(bestTime(database, strip, Rules::Random), 2s);
    EXPECT_EQ(countUnanalysed(database), 1);
}

TEST(PlayerSearch, IgnoresLetterCaseInAnyScript) {
    const TestFolder folder;
    Database database = folder.open();
    for (int day = 0; const char* const name : {"Jörg Strauß", "ИВАН", "Οδυσσεύς", "Bob", "\xFF"}) {
        Recording game = stripWin(2s, ++day);
        game.facts.player = name;
        importGame(database, game);
    }
    for (int id = 0; const char* const sought : {"ÖRG STRAUSS", "иван", "ΕΎΣ", "bO", "\xFF"})
        EXPECT_THAT(listGames(database, {.player = sought}, {}).ids, ElementsAre(GameId{++id})) << sought;
}

TEST(ImportOfFolders, TakesTheGoodFilesAtAnyDepthAndCountsEachOtherKind) {
    const TemporaryFolder files;
    std::filesystem::create_directories(files.path() / "a" / "b");
    files.write("a/b/deep.evf", toBytes(stripWin(2s, 1), FileFormat::Evf));
    files.write("a/same.RAWVF", toBytes(stripWin(2s, 1), FileFormat::Rawvf));
    files.write("as text.txt", toBytes(stripWin(3s, 2), FileFormat::Rawvf));
    files.write("board.txt", "3x1/1\n*..\n");
    files.write("notes.txt", "buy milk\n");
    files.write("photo.jpg", "\xFF\xD8");
    files.write("cut.evf", toBytes(stripWin(4s, 3), FileFormat::Evf).substr(0, 20));

    const TestFolder folder;
    const auto countsOf = [&](Owner owner) {
        const ImportCounts counts = importFiles(folder.data(), {{files.path()}, owner, "%s'"}, [](auto&, auto&) {});
        return std::array{counts.files, counts.added, counts.repeated, counts.broken, counts.foreign};
    };
    EXPECT_THAT(countsOf(Owner::Other), ElementsAre(7, 2, 1, 1, 3));
    Database database = folder.open();
    EXPECT_THAT(rowsFrom(database, "games", "origin, player"), ElementsAre("imported|%s'", "imported|%s'"));
    EXPECT_THAT(countsOf(Owner::Player), ElementsAre(7, 0, 3, 1, 3));
    EXPECT_EQ(progressOf(database, {strip}).analysedGames, 2);
}

TEST(ImportOfFolders, KeepsWhatItHadStoredWhenItIsStopped) {
    const TemporaryFolder files;
    for (int day = 1; day <= 40; ++day)
        files.write(std::to_string(day) + ".evf", toBytes(stripWin(9s, day), FileFormat::Evf));
    const TestFolder folder;
    std::stop_source stop;
    const auto cancel = [&](auto&, auto&) { stop.request_stop(); };
    const ImportCounts counts = importFiles(folder.data(), {{files.path()}}, cancel, stop.get_token());
    EXPECT_GT(counts.added, 0);
    EXPECT_LT(counts.added, 40);
    EXPECT_EQ(folder.open().integer("SELECT count(*) FROM games"), counts.added);
}

}  // namespace

}  // namespace minesweeper
