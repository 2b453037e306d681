#include <gmock/gmock.h>

#include "console/rig.hpp"

namespace minesweeper {
namespace {

void switchOnInConsole(ConsoleRig& rig, std::string_view label) {
    rig.type("\x1B");
    for (const std::string_view each : {std::string_view("Settings"), std::string_view("For speed"), label}) {
        rig.game.app().handle(clickOn(rig.game.app().view().page.value(), each), rig.now);
    }
    rig.type("\x1B");
    rig.type("\x1B");
}

TEST(ConsoleForSpeed, TheStatusLineHasTheCountersAndKeepsItsButtons) {
    ConsoleRig rig(launchOn({"*..*", "....", "*..*"}));
    switchOnInConsole(rig, "Live");
    rig.type("k");
    rig.wait(2s);
    EXPECT_THAT(rig.terminal.text(), testing::HasSubstr("4 left  0:02  3BV/s 0.50  Est. 16.0"));
    EXPECT_THAT(rig.terminal.text(), testing::HasSubstr("[New] [Hint] [Odds] [Undo] [Menu]"));
}

TEST(ConsoleForSpeed, AFinishedNumberTurnsGrey) {
    ConsoleRig rig(launchOn({"*..*."}));
    switchOnInConsole(rig, "Dim");
    rig.type("kak");
    const TerminalPoint number = rig.terminal.placesOf(U"①").front();
    EXPECT_EQ(rig.terminal.slots[number.y][number.x].style.colour, TerminalColour::Blue);
    rig.type("aj");
    EXPECT_EQ(rig.terminal.slots[number.y][number.x].style.colour, TerminalColour::Grey);
}

TEST(ConsoleForSpeed, EveryFunctionKeyArrives) {
    std::vector<TerminalEvent> events;
    EscapeDecoder().feed("\x1BOR\x1BOS\x1B[15~\x1B[17~\x1B[24~\x1B[[E\x1B[2~", events);
    std::vector<Key> keys;
    keys.reserve(events.size());
    for (const TerminalEvent& event : events) keys.push_back(std::get<KeyPress>(event).key);
    EXPECT_THAT(keys, testing::ElementsAre(Key::F3, Key::F4, Key::F5, Key::F6, Key::F12, Key::F5, Key::Insert));
}

}  // namespace
}  // namespace minesweeper
