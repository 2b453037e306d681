#include "app/study/pointer_trail.hpp"

#include <algorithm>

namespace minesweeper::app {
namespace {

template <typename Value>
std::span<const Value> latestOfFirst(std::ptrdiff_t count, const std::vector<Value>& all) {
    constexpr std::ptrdiff_t most = 5'000;
    return {all.begin() + std::max<std::ptrdiff_t>(0, count - most), all.begin() + count};
}

}  // namespace

PointerTrail::PointerTrail(const replay::Recording& recording) : clicks_(replay::clicksOf(recording)) {
    const Grid grid = recording.facts.difficulty.grid;
    const int cellSize = recording.facts.cellSize;
    for (std::size_t index = 0; index < recording.log.size(); ++index) {
        const replay::LogEvent& event = recording.log[index].event;
        const auto* const move = std::get_if<Move>(&event);
        if (const auto* const pointer = std::get_if<replay::PointerEvent>(&event)) {
            if (replay::cellUnder(pointer->at, cellSize, grid) != offBoard) path_.push_back(pointer->at);
        } else if (move != nullptr && grid.contains(move->cell)) {
            if (path_.empty() || replay::cellUnder(path_.back(), cellSize, grid) != move->cell)
                path_.push_back(replay::centreOf(move->cell, cellSize));
        }
        logIndexOfPoint_.resize(path_.size(), index);
        timeOfPoint_.resize(path_.size(), recording.log[index].time);
    }
    std::erase_if(clicks_, [grid](const replay::Click& click) { return !grid.contains(click.move.cell); });
}

std::span<const replay::Point> PointerTrail::pathUpTo(std::size_t entries, replay::GameTime now) const {
    const std::ptrdiff_t count = std::ranges::lower_bound(logIndexOfPoint_, entries) - logIndexOfPoint_.begin();
    const std::ptrdiff_t old =
        std::ranges::lower_bound(timeOfPoint_, now - std::chrono::seconds(3)) - timeOfPoint_.begin();
    const std::span<const replay::Point> path = latestOfFirst(count, path_);
    // The path starts where the pointer was at that time.
    return path.last(std::clamp<std::ptrdiff_t>(count - old + 1, 0, std::ssize(path)));
}

std::span<const replay::Click> PointerTrail::clicksUpTo(std::size_t entries) const {
    return latestOfFirst(std::ranges::lower_bound(clicks_, entries, {}, &replay::Click::logIndex) - clicks_.begin(),
                         clicks_);
}

}  // namespace minesweeper::app
