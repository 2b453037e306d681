#pragma once

#include <gtest/gtest.h>

#include "console/console_game.hpp"
#include "console/escape_decoder.hpp"
#include "support/memory_terminal.hpp"
#include "support/player.hpp"

namespace minesweeper {

/// The console game on a terminal in memory.
struct ConsoleRig {
    explicit ConsoleRig(LaunchOptions launch, bool glyphsAreWide = false, ConsoleOptions options = {})
        : terminal({80, 24}, glyphsAreWide),
          game(terminal, options, withDefaults(std::move(launch)), now, {.seed = [this] { return Seed{++seeds}; }}) {
        if (glyphsAreWide) game.step({TerminalNotification::GlyphsAreWide}, now);
    }

    LaunchOptions withDefaults(LaunchOptions launch) const {
        launch.dataFolder = folder.path();
        if (!launch.language) launch.language = englishLanguage;
        return launch;
    }

    void type(std::string_view bytes) {
        std::vector<TerminalEvent> events;
        EscapeDecoder decoder;
        decoder.feed(bytes, events);
        decoder.flush(events);
        game.step(events, now);
        wait(0ms);
    }

    void wait(std::chrono::milliseconds time) {
        game.app().finishJobs();
        game.step({}, now += time);
    }
    void click(TerminalPoint place) {
        game.step({MouseReport{MouseAction::LeftPress, place}, MouseReport{MouseAction::LeftRelease, place}}, now);
    }

    /// On the first place where `text` stands.
    void clickOn(std::string_view text) {
        const std::string all = terminal.text();
        const std::string before = all.substr(0, all.find(text));
        ASSERT_LT(before.size(), all.size()) << text << " is not in\n" << all;
        click({Canvas().widthOf(before.substr(before.rfind('\n') + 1)),
               static_cast<int>(std::ranges::count(before, '\n'))});
        wait(0ms);
    }

    TemporaryFolder folder;
    Instant now;
    std::uint64_t seeds = 0;
    MemoryTerminal terminal;
    ConsoleGame game;
};

}  // namespace minesweeper
