#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "support/player.hpp"

namespace minesweeper {

/// Takes an app through all that the editor of positions can show, beside a small board and below an Expert one.
inline void tourAnalyse(App& app, Language language, const std::function<void(const std::string&)>& show) {
    const auto send = [&](const Command& command) {
        app.handle(command, app.now());
        app.finishJobs();
    };
    const auto press = [&](std::string_view keys) {
        for (const KeyPress key : pressesOf(keys)) send(key);
    };
    for (const Difficulty difficulty : {beginner, intermediate, expert}) {
        const std::string size = std::to_string(difficulty.grid.width) + "-";
        send(Pasted{toText(Position(difficulty))});
        show(size + "empty");
        press("01f\r012\r001\r11f1");
        show(size + "safe");
        press("\r\r\r\rd1f");
        show(size + "wrong-flag");
        press("hhh");
        show(size + "hint");
        press("\x1B");
        press("nss");
        show(size + "board");
        press("\x1Bn");
        if (!placeOf(app.view().page.value(), Wording::in(language)("position.copy"_text))) {
            send(clickOn(app.view().page.value(), Wording::in(language)("position.as_text"_text)));
            show(size + "text");
        }
        press("\x1B");

        send(Pasted{toText(Position(difficulty))});
        press("3");
        show(size + "guess");
        press("e");
        show(size + "explain");
        press("\x1B");
        press("d0");
        show(size + "clash");
        press("\b\b\b1\r\r\r\rdd8nsss2\r");
        show(size + "total");
        press("\t\t\t\t\t\t\t\t\t\t\t\t");
        show(size + "fill");
    }
}

}  // namespace minesweeper
