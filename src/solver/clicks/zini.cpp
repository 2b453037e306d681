#include "solver/clicks/zini.hpp"

#include <optional>
#include <queue>
#include <vector>

#include "engine/bbbv.hpp"

namespace minesweeper::solver {
namespace {

/// A cell's gain is the 3BV that a chord on it would solve, less the clicks that the chord needs. Gains are kept up to
/// date as cells open and flags go down, and the cells that are worth a chord wait in a heap.
class GreedyClearing {
public:
    explicit GreedyClearing(const Layout& layout) : layout_(layout), grid_(layout.grid()), squares_(grid_) {
        for (const Cell cell : grid_) {
            if (layout.isMine(cell)) continue;
            constexpr int revealAndChord = 2;
            squares_[cell].gain -= revealAndChord + layout.numberAt(cell);
            squares_[cell].isLone = isLoneCell(layout, cell);
            if (squares_[cell].isLone) addToBlock(cell, 1);
            if (layout.numberAt(cell) == 0 && squares_[cell].lastWalk == 0) {
                walkOpening(cell, [&](Cell reached) { ++squares_[reached].gain; });
            }
        }
        for (const Cell cell : grid_) offer(cell);
    }

    [[nodiscard]] int countClicks() {
        for (int place = 0; place < grid_.cellCount(); ++place) {
            while (const std::optional<Cell> best = popBest()) chord(*best);
            const Cell cell = cellInScan(place);
            if (!squares_[cell].isDone && (squares_[cell].isLone || layout_.numberAt(cell) == 0)) reveal(cell);
        }
        return clicks_;
    }

    std::vector<Cell> chords;

private:
    struct Square {
        int gain = 0;
        int lastWalk = 0;
        bool isLone = false;
        bool isDone = false;  ///< Open, or flagged if it is a mine.
    };

    struct Candidate {
        int gain;
        int place;  ///< In the scan, which goes column by column. The earlier one wins a tie.
        bool operator<(Candidate other) const { return gain != other.gain ? gain < other.gain : place > other.place; }
    };

    [[nodiscard]] Cell cellInScan(int place) const { return {place / grid_.height, place % grid_.height}; }

    /// Puts a cell in the heap if it is worth a chord. Call this whenever its gain rises; `popBest` deals with a fall.
    void offer(Cell cell) {
        const int gain = squares_[cell].gain;
        if (gain >= 0 && !layout_.isMine(cell)) candidates_.push({gain, cell.column * grid_.height + cell.row});
    }

    std::optional<Cell> popBest() {
        while (!candidates_.empty()) {
            const Candidate top = candidates_.top();
            candidates_.pop();
            const Cell cell = cellInScan(top.place);
            if (squares_[cell].gain == top.gain) return cell;
            offer(cell);
        }
        return std::nullopt;
    }

    void addToBlock(Cell centre, int change) {
        squares_[centre].gain += change;
        for (const Cell cell : grid_.neighboursOf(centre)) squares_[cell].gain += change;
    }

    /// Calls `visit` once for each cell of an opening and of its border.
    template <typename Visit>
    void walkOpening(Cell zero, Visit visit) {
        const int walk = ++walks_;
        const auto reach = [&](Cell cell) {
            if (squares_[cell].lastWalk == walk) return;
            squares_[cell].lastWalk = walk;
            visit(cell);
            if (layout_.numberAt(cell) == 0) unwalked_.push_back(cell);
        };
        reach(zero);
        while (!unwalked_.empty()) {
            const Cell next = unwalked_.back();
            unwalked_.pop_back();
            for (const Cell cell : grid_.neighboursOf(next)) reach(cell);
        }
    }

    /// A cell that is open needs no reveal before its chord.
    void uncover(Cell cell) {
        if (squares_[cell].isDone) return;
        squares_[cell].isDone = true;
        ++squares_[cell].gain;
        offer(cell);
    }

    void open(Cell cell) {
        if (squares_[cell].isDone) return;
        if (layout_.numberAt(cell) == 0) {
            walkOpening(cell, [&](Cell reached) {
                --squares_[reached].gain;
                uncover(reached);
            });
        } else {
            if (squares_[cell].isLone) addToBlock(cell, -1);
            uncover(cell);
        }
    }

    void reveal(Cell cell) {
        ++clicks_;
        open(cell);
    }

    void flag(Cell mine) {
        if (squares_[mine].isDone) return;
        squares_[mine].isDone = true;
        ++clicks_;
        addToBlock(mine, 1);
        for (const Cell cell : grid_.neighboursOf(mine)) offer(cell);
    }

    void chord(Cell centre) {
        if (!squares_[centre].isDone) reveal(centre);
        ++clicks_;
        chords.push_back(centre);
        for (const Cell cell : grid_.neighboursOf(centre)) {
            if (layout_.isMine(cell)) {
                flag(cell);
            } else {
                open(cell);
            }
        }
    }

    const Layout& layout_;
    Grid grid_;
    CellMap<Square> squares_;
    std::priority_queue<Candidate> candidates_;
    std::vector<Cell> unwalked_;
    int walks_ = 0;
    int clicks_ = 0;
};

}  // namespace

int ziniOf(const Layout& layout) { return GreedyClearing(layout).countClicks(); }

std::vector<Cell> ziniChordsOf(const Layout& layout) {
    GreedyClearing clearing(layout);
    (void)clearing.countClicks();
    return std::move(clearing.chords);
}

}  // namespace minesweeper::solver
