#include "solver/clicks/chord_order.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numeric>
#include <utility>

#include "solver/odds/containers.hpp"

namespace minesweeper::solver {
namespace {

/// Keeps the width of the sweep line as chords are done. Items, openings and waiting chords are all ties: each adds to
/// the width from the first of its chords to the last.
class TieLine {
public:
    explicit TieLine(const ChordGraph& graph) : tiesOf_(graph.chords.size()) {
        const int firstOpening = sizeOf(graph.items);
        const int firstChord = firstOpening + graph.openingCount;
        chordsOf_.resize(firstChord + graph.chords.size());
        // These weights are tuned on Expert boards.
        for (const ChordItem& item : graph.items) weights_.push_back(item.isMine ? 4 : 3);
        weights_.resize(firstChord, 4);
        weights_.resize(chordsOf_.size(), 2);
        for (int index = 0; index < sizeOf(graph.chords); ++index) {
            const Chord& chord = graph.chords[index];
            std::vector<int>& ties = tiesOf_[index] = chord.items;
            for (const int opening : chord.openings) ties.push_back(firstOpening + opening);
            for (const int other : chord.neighbours) ties.push_back(firstChord + other);
            ties.push_back(firstChord + index);
            for (const int tie : ties) chordsOf_[tie].push_back(index);
        }
    }

    /// Estimates the states that a sweep in this order would hold in all.
    [[nodiscard]] double effortOf(const std::vector<int>& order) const {
        constexpr int doublingWidth = 16;
        std::vector<int> done(chordsOf_.size());
        int width = 0;
        double effort = 0;
        for (const int chord : order) {
            for (const int tie : tiesOf_[chord]) {
                if (done[tie]++ == 0) width += weights_[tie];
                if (done[tie] == sizeOf(chordsOf_[tie])) width -= weights_[tie];
            }
            effort += std::ldexp(doublingWidth + width % doublingWidth, std::min(width / doublingWidth, 500));
        }
        return effort;
    }

    /// Follows `sweep`, but takes any chord early that does not widen the line by much.
    [[nodiscard]] std::vector<int> tightened(const std::vector<int>& sweep) const {
        constexpr int slack = 4;
        std::vector<int> done(chordsOf_.size());
        std::vector<int> widening(tiesOf_.size());
        for (int chord = 0; chord < sizeOf(tiesOf_); ++chord) {
            for (const int tie : tiesOf_[chord]) widening[chord] += chordsOf_[tie].size() > 1 ? weights_[tie] : 0;
        }
        std::vector<std::uint8_t> isDone(tiesOf_.size());
        std::vector<int> order;
        std::vector<int> waiting;
        for (const int next : sweep) {
            for (waiting = {next}; !waiting.empty();) {
                const int chord = waiting.back();
                waiting.pop_back();
                if (std::exchange(isDone[chord], 1) != 0) continue;
                order.push_back(chord);
                for (const int tie : tiesOf_[chord]) {
                    ++done[tie];
                    const int saved =
                        weights_[tie] * (int{done[tie] == 1} + int{done[tie] + 1 == sizeOf(chordsOf_[tie])});
                    if (saved == 0) continue;
                    for (const int other : chordsOf_[tie]) {
                        if (isDone[other] == 0 && (widening[other] -= saved) <= slack) waiting.push_back(other);
                    }
                }
            }
        }
        return order;
    }

private:
    std::vector<std::vector<int>> tiesOf_;
    std::vector<std::vector<int>> chordsOf_;
    std::vector<int> weights_;
};

}  // namespace

std::vector<int> sweepOrderOf(const ChordGraph& graph) {
    const TieLine line(graph);
    std::vector<int> sweep(graph.chords.size());
    std::iota(sweep.begin(), sweep.end(), 0);
    std::vector<int> best;
    double leastEffort = std::numeric_limits<double>::infinity();
    // Each is a direction to sweep in, as weights of the column and of the row.
    for (const Cell way :
         {Cell{2000, 1}, {2000, -1}, {1, 2000}, {-1, 2000}, {2001, 1000}, {2001, -1000}, {1001, 1000}, {1001, -1000}}) {
        std::ranges::sort(sweep, {}, [&](int chord) {
            return std::pair(graph.chords[chord].cell.column * way.column + graph.chords[chord].cell.row * way.row,
                             chord);
        });
        for (int turn = 0; turn < 2; ++turn) {
            std::vector<int> order = line.tightened(sweep);
            if (const double effort = line.effortOf(order); effort < leastEffort) {
                leastEffort = effort;
                best = std::move(order);
            }
            std::ranges::reverse(sweep);
        }
    }
    return best;
}

}  // namespace minesweeper::solver
