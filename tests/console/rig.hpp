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
    /// By default it first lets as much time pass as a person needs to see a new page.
    void click(TerminalPoint place, std::chrono::milliseconds after = PressGuard::guardTime) {
        now += after;
        game.step({MouseReport{MouseAction::LeftPress, place}, MouseReport{MouseAction::LeftRelease, place}}, now);
    }

    /// Finds the first place where `text` stands.
    TerminalPoint placeOfText(std::string_view text) const {
        const std::string all = terminal.text();
        const std::string before = all.substr(0, all.find(text));
        if (before.size() == all.size()) throw std::runtime_error(std::string(text) + " is not in\n" + all);
        return {Canvas().widthOf(before.substr(before.rfind('\n') + 1)),
                static_cast<int>(std::ranges::count(before, '\n'))};
    }
    void clickOn(std::string_view text) {
        click(placeOfText(text));
        wait(0ms);
    }

    TemporaryFolder folder;
    Instant now;
    std::uint64_t seeds = 0;
    MemoryTerminal terminal;
    ConsoleGame game;
};

}  // namespace minesweeper
