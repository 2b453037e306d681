#include <gmock/gmock.h>

#include <map>

#include "settings/storage.hpp"
#include "store/import/import_game.hpp"
#include "store/tables/history.hpp"
#include "store/tables/settings.hpp"
#include "support/player.hpp"

namespace minesweeper {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

std::filesystem::path databaseOf(const Player& player) { return DataFolder(player.dataFolder()).databaseFile(); }

/// Each stored game's key and result.
std::map<std::int64_t, std::string> gamesOf(Player& player) {
    player.app().finishWriting();
    Database database = DataFolder(player.dataFolder()).openToRead().value();
    std::map<std::int64_t, std::string> games;
    for (Statement rows = database.query("SELECT key, result FROM games"); rows.next();) {
        const std::int64_t key = rows.integer();
        games[key] = rows.bytes();
    }
    return games;
}

void openSettingsOf(Player& player) {
    player.app().attempt([&] { player.app().navigator().go(Menu{MenuSection::Settings}); });
}

/// Uses Download my data on the one side, and Load data on the other.
void carryData(Player& from, Player& to) {
    const TemporaryFolder stick;
    const auto pick = [file = stick.path() / "minesweeper.db"](const FileDialogRequest&, const std::stop_token&) {
        return FileDialogResult{FileDialogResult::Outcome::Picked, file};
    };
    from.dialog = pick;
    to.dialog = pick;
    openSettingsOf(from);
    from.choose("Download my data");
    openSettingsOf(to);
    to.choose("Load data");
    ASSERT_THAT(to.words(), HasSubstr("You keep all that you have"));
    to.choose("Add them");
}

TEST(DataTransfer, CarriesGamesAndLessonsBothWaysAndReplacesNothing) {
    Player desk(launchAt(beginner, Seed{1}));
    Player phone(launchAt(beginner, Seed{2}));
    desk.win();
    phone.lose();
    for (const auto& [player, lesson] : {std::pair{&desk, "1-1"}, {&phone, "1-2"}}) {
        player->quit();
        Database database = DataFolder(player->dataFolder()).openToWrite();
        saveSetting(database, masteredLessonsSetting, lesson);
        saveSetting(database, player == &desk ? "plain-digits" : "question-marks", "1");
        player->start();
    }

    carryData(desk, phone);
    EXPECT_THAT(phone.words(), HasSubstr("Games added: 1. Brought up to date: 0. Already here: 0."));
    carryData(phone, desk);
    EXPECT_THAT(desk.words(), HasSubstr("Games added: 1. Brought up to date: 0. Already here: 1."));
    carryData(desk, phone);
    carryData(phone, desk);
    EXPECT_THAT(desk.words(), testing::Not(HasSubstr("damaged")));
    EXPECT_EQ(gamesOf(desk).size(), 2);
    EXPECT_EQ(gamesOf(desk), gamesOf(phone));
    EXPECT_THAT(desk.app().settings().mastered, ElementsAre("1-1", "1-2"));
    phone.start();
    EXPECT_THAT(phone.app().settings().mastered, ElementsAre("1-1", "1-2"));
    EXPECT_FALSE(phone.app().settings().plainDigits);
}

TEST(DataTransfer, AGameThatWasFinishedElsewhereTakesThePlaceOfItsBeginning) {
    Player desk(launchAt(medium, Seed{1}));
    Player phone;
    desk.press("k");
    desk.wait(2s);
    carryData(desk, phone);
    phone.start();
    phone.press("p");
    phone.win();

    carryData(phone, desk);
    EXPECT_THAT(desk.words(), HasSubstr("Games added: 0. Brought up to date: 1. Already here: 0."));
    desk.start();
    EXPECT_EQ(desk.game().status(), Status::Ready);
    EXPECT_EQ(gamesOf(desk), gamesOf(phone));
    EXPECT_EQ(gamesOf(desk).begin()->second, "won");
}

TEST(DataTransfer, AGameThatCameEarlierAsAReplayIsNotAddedAgain) {
    Player desk(launchAt(beginner, Seed{1}));
    Player phone;
    desk.win();
    Database database = DataFolder(phone.dataFolder()).openToWrite();
    importGame(database, desk.app().inPlay().session().recording(), Owner::Player);
    carryData(desk, phone);
    EXPECT_THAT(phone.words(), HasSubstr("Games added: 0. Brought up to date: 0. Already here: 1."));
    EXPECT_EQ(gamesOf(phone).size(), 1);
}

TEST(DataTransfer, APastedPathOffersAnotherDatabaseAndRefusesOurOwnUnderAnyName) {
    Player other(launchAt(beginner, Seed{1}));
    other.win();
    other.quit();
    Player player(launchAt(beginner, Seed{2}));
    player.win();
    player.app().finishWriting();
    const TemporaryFolder elsewhere;
    std::filesystem::create_hard_link(databaseOf(player), elsewhere.path() / "link.db");
    for (const std::filesystem::path& own : {databaseOf(player), elsewhere.path() / "link.db"}) {
        player.send(Pasted{platform::toText(own)});
        EXPECT_THAT(player.words(), HasSubstr("the data that the game is using now"));
    }
    player.send(Pasted{platform::toText(databaseOf(other))});
    player.choose("Add them");
    EXPECT_EQ(gamesOf(player).size(), 2);

    player.send(OpenFile{elsewhere.write("notes.db", "These are no games.")});
    player.choose("Add them");
    EXPECT_THAT(player.words(), HasSubstr("not a data file of this game"));
}

TEST(TwoPrograms, KeepEachOthersLessonsAndSavedBoards) {
    const TemporaryFolder folder;
    Store store(DataFolder(folder.path()), [] {});
    const Settings start{.savedBoards = {{.difficulty = expert, .name = "old"}}};
    saveChangedSettings(store, {}, start);
    Settings one = start;
    one.mastered = {"1-1"};
    one.savedBoards = {{.difficulty = easy, .name = "a"}};
    Settings oneLater = one;
    oneLater.mastered.insert("1-2");
    Settings other = start;
    other.mastered = {"chain"};
    other.savedBoards.push_back({.difficulty = beginner, .name = "b"});
    saveChangedSettings(store, start, one);
    saveChangedSettings(store, one, oneLater);
    saveChangedSettings(store, start, other);
    store.close();

    Settings stored;
    readSettings(store.read(loadSettings), stored);
    EXPECT_THAT(stored.mastered, ElementsAre("1-1", "1-2", "chain"));
    EXPECT_THAT(stored.savedBoards, UnorderedElementsAre(one.savedBoards[0], other.savedBoards[1]));
}

}  // namespace
}  // namespace minesweeper
