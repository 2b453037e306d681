#include <gmock/gmock.h>

#include "store/store.hpp"
#include "store/tables/games.hpp"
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
    {
        Store store(DataFolder(player.dataFolder()), [] {});
        const auto load = [](Database& database) { return loadGame(database, GameId{1}).recording().facts.player; };
        EXPECT_EQ(store.read(load), "小明 {0} %s");
    }
    player.start();
    EXPECT_EQ(player.app().settings().playerName, " 小明 {0} %s ");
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
