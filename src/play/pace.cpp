#include "play/pace.hpp"

#include <algorithm>
#include <chrono>
#include <string>

#include "engine/bbbv.hpp"
#include "replay/statistics.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::play {

Pace::Pace(const Game& game)
    : total_(metricsOf(*game.layout()).bbbv), solved_(solvedBbbv(*game.layout(), game.position())) {}

void Pace::follow(const Game& game) {
    const Layout& layout = *game.layout();
    // A move that opens no 0 opens eight cells at most.
    const std::vector<Cell> opened = game.lastChanged(9);
    if (opened.size() > 8 || std::ranges::any_of(opened, [&](Cell cell) { return layout.numberAt(cell) == 0; })) {
        // A flag can hold part of an opening back, so only a new count is sure.
        solved_ = solvedBbbv(layout, game.position());
        return;
    }
    solved_ += static_cast<int>(std::ranges::count_if(opened, [&](Cell cell) { return isLoneCell(layout, cell); }));
}

std::vector<view::Counter> countersFor(const wording::Wording& words, const Pace* pace, replay::GameTime time) {
    std::string speed = "-";
    std::string estimate = "-";
    if (pace != nullptr && pace->solved() > 0 && time > replay::GameTime{}) {
        speed = words(wording::decimalText(pace->solved() / replay::inSeconds(time)));
        estimate = words(wording::decimalText(replay::estimatedSecondsOf(time, pace->solved(), pace->total()), 1));
    }
    return {{words("counter.speed"_text), speed, words("figure.speed.about"_text)},
            {words("counter.estimate"_text), estimate, words("counter.estimate.about"_text)}};
}

}  // namespace minesweeper::play
