#include <gmock/gmock.h>

#include "replay/formats/files.hpp"
#include "store/folder/data_folder.hpp"
#include "support/player.hpp"

namespace minesweeper {
namespace {

void typeName(Player& player, const std::string& name) {
    player.press("\x1B");
    player.choose("Settings");
    player.send(UseItem{placeOf(player.view().page.value(), "Your name").value(), Edit{name}});
    player.press("\x1B");
}

TEST(PlayerName, GoesIntoTheGameThatIsDealtNextAndLasts) {
    Player player(launchAt(easy));
    typeName(player, " 小明 {0} %s ");
    player.press("k");
    player.lose();
    player.quit();
    EXPECT_EQ(DataFolder(player.dataFolder())
                  .openToRead()
                  .value()
                  .integer("SELECT id FROM games WHERE player = ?", std::string_view("小明 {0} %s")),
              1);
    player.start();
    EXPECT_EQ(player.app().settings().playerName, " 小明 {0} %s ");
}

TEST(PlayerName, ThatIsTypedAfterAWinGoesIntoItsExport) {
    const TemporaryFolder folder;
    const std::filesystem::path file = folder.path() / "game.evf";
    Player player(launchAt(intermediate));
    player.dialog = [&](const FileDialogRequest&, const std::stop_token&) {
        return FileDialogResult{FileDialogResult::Outcome::Picked, file};
    };
    player.win();
    typeName(player, "Ann");
    player.openDetails();
    player.choose("Save as");
    player.choose("Save as");
    EXPECT_EQ(std::get<Recording>(readDocument(file)).facts.player, "Ann");
}

TEST(PlayerName, IsOneShortLine) {
    Player player(launchAt(easy));
    typeName(player, "a\x1B[2J\n" + std::string(100, 'b'));
    const std::string& name = player.app().settings().playerName;
    EXPECT_EQ(decodeUtf8(name).size(), 32);
    EXPECT_FALSE(hasAnyOf("\x1B\n", name));
}

}  // namespace
}  // namespace minesweeper
