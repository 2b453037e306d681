#include "play/pace.hpp"

#include <algorithm>
#include <string>

#include "wording/phrases.hpp"

namespace minesweeper::play {
namespace {

bool isLoneNumber(const Position& position, Cell cell) {
    if (position.clueAt(cell).value_or(0) == 0) return false;
    return std::ranges::none_of(position.grid().neighboursOf(cell),
                                [&](Cell near) { return position[near] == Tile::Zero; });
}

int countOpenings(Position position) {
    int openings = 0;
    std::vector<Cell> waiting;
    const auto take = [&](Cell cell) {
        if (position[cell] != Tile::Zero) return;
        position.set(cell, Tile::Covered);
        waiting.push_back(cell);
    };
    for (const Cell cell : position.grid()) {
        take(cell);
        if (!waiting.empty()) ++openings;
        while (!waiting.empty()) {
            const Cell centre = waiting.back();
            waiting.pop_back();
            for (const Cell near : position.grid().neighboursOf(centre)) take(near);
        }
    }
    return openings;
}

}  // namespace

Pace::Pace(const Position& position)
    : safe_(position.grid().cellCount() - position.mineCount()), bbbv_(countOpenings(position)) {
    for (const Cell cell : position.grid()) {
        if (!position.isCovered(cell)) ++open_;
        if (isLoneNumber(position, cell)) ++bbbv_;
    }
}

void Pace::follow(const Position& position, std::span<const Cell> opened) {
    // A move that opens no 0 opens eight cells at most. An opening can take in numbers that stood alone.
    if (opened.size() > 8 || std::ranges::any_of(opened, [&](Cell cell) { return position[cell] == Tile::Zero; })) {
        *this = Pace(position);
        return;
    }
    for (const Cell cell : opened) {
        if (!position.isCovered(cell)) ++open_;
        if (isLoneNumber(position, cell)) ++bbbv_;
    }
}

std::vector<view::Counter> countersFor(const wording::Wording& words, const Pace* pace, replay::GameTime time) {
    std::string speed = "-";
    std::string estimate = "-";
    if (pace != nullptr && pace->bbbv() > 0 && time > replay::GameTime{}) {
        speed = words(wording::decimalText(pace->bbbv() / replay::inSeconds(time)));
        estimate = words(wording::decimalText(replay::inSeconds(time) / pace->share(), 1));
    }
    return {{words("counter.speed"_text), speed, words("figure.speed.about"_text)},
            {words("counter.estimate"_text), estimate, words("counter.estimate.about"_text)}};
}

}  // namespace minesweeper::play
