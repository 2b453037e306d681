#include "support/tour.hpp"

#include <stdexcept>

#include "support/player.hpp"

namespace minesweeper {

void tourEveryScreen(App& app, const std::function<void(std::chrono::milliseconds)>& wait,
                     const std::function<void(std::string_view)>& show) {
    const auto press = [&](std::string_view keys) {
        for (const KeyPress key : pressesOf(keys)) {
            app.handle(key, app.now());
            app.finishJobs();
        }
        wait(0ms);
    };
    const auto choose = [&](TextKey key) {
        const std::string label = Wording::in(*app.settings().language)(key);
        const std::optional<ItemPlace> place = placeOf(app.view().page.value(), label);
        if (!place) throw std::runtime_error("no " + label + " on " + app.view().page->title);
        app.handle(Choose{*place}, app.now());
        app.finishJobs();
        wait(0ms);
    };
    const auto game = [&]() -> const Game& { return *app.view().board.game; };
    const auto reveal = [&](Cell cell) { press(keysBetween(app.cursor(), cell) + "k"); };

    show("start");
    choose("button.custom"_text);
    show("custom");
    press("99999999999");
    show("custom-wrong");
    press("\x1B");
    choose("button.settings"_text);
    show("settings");
    choose("button.keys"_text);
    press("\rk");
    show("keys");
    choose("button.default_keys"_text);
    press("\x1B\x1B");
    choose("button.help"_text);
    show("help");
    press("\x1B");

    for (const std::string number : {"6", "3", "1"}) {
        press(number + "k");
        show("play-" + number);
        press("p");
        show("paused");
        press("pn");
        show("confirm");
        press("oo");
        show("odds-" + number);
        press("o");
        for (const char* const step : {"1", "2", "3"}) {
            press("h");
            show("hint-" + number + step);
        }
        reveal(game().layout()->mines().front());
        wait(500ms);
        show("lost-" + number);
        choose("button.review"_text);
        show("review-" + number);
        press("hh");
        show("proof-" + number);
        press("\x1B");
        choose("button.details"_text);
        show("details");
        choose("button.watch"_text);
        press("kd");
        show("viewer-" + number);
        press("\x1B\x1B\x1B");
        show("menu");
    }
    press("1k");
    for (const Cell cell : game().grid()) {
        if (game().position().isCovered(cell) && !game().layout()->isMine(cell)) reveal(cell);
    }
    wait(500ms);
    show("won");

    press("\x1B");
    choose("button.history"_text);
    show("history");
    press("s\r");
    choose("button.export"_text);
    press("\r");
    show("export");
    press("\x1B\x1B\x1B");
    choose("button.open"_text);
    choose("files.exports"_text);
    show("files");
    press("\x1B");
    choose("button.practice"_text);
    show("practice");
    press("hh");
    show("practice-proof");
    press("\x1B");
    choose("button.daily"_text);
    show("daily");
    press("\r");
    show("daily-start");
    press("k");
    reveal(game().layout()->mines().front());
    wait(500ms);
    choose("button.share"_text);
    show("daily-done");

    press("\x1B\x1B");
    choose("rules.no_guess"_text);
    choose("button.custom"_text);
    press("2s2s1\rk");
    show("none-found");
}

}  // namespace minesweeper
