#include "solver/clicks/sweep_plan.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "solver/odds/containers.hpp"

namespace minesweeper::solver {
namespace {

/// Hands out the bits of the line to things that have numbers.
class BitPool {
public:
    explicit BitPool(std::size_t things) : bits_(things) {}

    /// Returns the bit of a thing, and gives it one if it has none. That is 0 if all are taken.
    LineBits claim(int thing) {
        if (bits_[thing] != 0) return bits_[thing];
        bits_[thing] = ~used_ & (used_ + 1);
        hasRunOut_ = hasRunOut_ || bits_[thing] == 0;
        used_ |= bits_[thing];
        owners_[std::countr_zero(bits_[thing])] = thing;
        return bits_[thing];
    }
    [[nodiscard]] LineBits bitOf(int thing) const { return bits_[thing]; }
    void release(LineBits bits) {
        forEach(bits, [this](int thing, int) { bits_[thing] = 0; });
        used_ &= ~bits;
    }
    void forEach(LineBits among, const auto& visit) const {
        for (among &= used_; among != 0; among &= among - 1)
            visit(owners_[std::countr_zero(among)], std::countr_zero(among));
    }
    [[nodiscard]] bool hasRunOut() const { return hasRunOut_; }

private:
    std::vector<LineBits> bits_;
    std::array<int, 65> owners_{};
    LineBits used_ = 0;
    bool hasRunOut_ = false;
};

bool isCloseTo(Cell a, Cell b) { return std::max(std::abs(a.column - b.column), std::abs(a.row - b.row)) <= 3; }

void notePorts(SweepStage& stage, const ChordGraph& graph, const BitPool& ports) {
    const int firstOpening = sizeOf(graph.chords);
    ports.forEach(~LineBits{0}, [&](int port, int place) {
        const LineBits bit = LineBits{1} << place;
        if (port >= firstOpening) {
            stage.allOpenings |= bit;
            return;
        }
        const Chord& chord = graph.chords[port];
        if (isCloseTo(chord.cell, stage.cell)) stage.nearPorts |= bit;
        for (const int other : chord.neighbours) stage.joined[place] |= ports.bitOf(other);
        for (const int opening : chord.openings) {
            if (const LineBits its = ports.bitOf(firstOpening + opening); its != 0)
                stage.joined[std::countr_zero(its)] |= bit;
        }
    });
    stage.nearPorts |= stage.allOpenings;
}

}  // namespace

std::optional<std::vector<SweepStage>> planChordSweep(const ChordGraph& graph, std::span<const int> order) {
    const int firstOpening = sizeOf(graph.chords);
    std::vector<int> lastOfItem(graph.items.size());
    std::vector<int> lastOfPort(graph.chords.size() + graph.openingCount);
    for (int step = 0; step < sizeOf(order); ++step) {
        lastOfPort[order[step]] = step;
        for (const int item : graph.chords[order[step]].items) lastOfItem[item] = step;
        for (const int opening : graph.chords[order[step]].openings) lastOfPort[firstOpening + opening] = step;
    }

    BitPool items(lastOfItem.size());
    BitPool ports(lastOfPort.size());
    std::vector<SweepStage> stages(order.size());
    for (int step = 0; step < sizeOf(order); ++step) {
        const Chord& chord = graph.chords[order[step]];
        SweepStage& stage = stages[step];
        stage.cell = chord.cell;
        for (const int item : chord.items) {
            const LineBits bit = items.claim(item);
            stage.items |= bit;
            stage.mines |= graph.items[item].isMine ? bit : 0;
            stage.lastItems |= lastOfItem[item] == step ? bit : 0;
        }
        stage.lastLoneCells = stage.lastItems & ~stage.mines;
        stage.self = stage.lastPorts = ports.bitOf(order[step]);
        for (const int opening : chord.openings) {
            const LineBits bit = ports.claim(firstOpening + opening);
            stage.openings |= bit;
            stage.lastPorts |= lastOfPort[firstOpening + opening] == step ? bit : 0;
        }
        for (const int other : chord.neighbours)
            stage.laterNeighbours |= lastOfPort[other] > step ? ports.claim(other) : 0;
        if (items.hasRunOut() || ports.hasRunOut()) return std::nullopt;

        notePorts(stage, graph, ports);
        items.forEach(~LineBits{0}, [&](int item, int place) {
            if (isCloseTo(graph.items[item].cell, chord.cell)) stage.nearItems |= LineBits{1} << place;
        });
        items.release(stage.lastItems);
        ports.release(stage.lastPorts);
    }
    return stages;
}

}  // namespace minesweeper::solver
