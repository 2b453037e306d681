#include "coach/brute_force.hpp"

#include <functional>

namespace minesweeper {
namespace {

/// Tries both values in each cell that a number touches, and backs out as soon as a number cannot be met.
class Backtracking {
public:
    /// Takes the mines that the untouched cells must hold, and says whether to stop.
    using Visitor = std::function<bool(int)>;

    Backtracking(const Position& position, const Premises& premises)
        : position_(position), premises_(premises), isNumber_(position.grid()), value_(position.grid(), 0) {
        for (const Cell cell : position.grid()) value_[cell] = position.isCovered(cell) ? untouched : 0;
        for (const Cell mine : premises.mines) value_[mine] = 1;
        for (const Cell number : premises.numbers) {
            isNumber_[number] = 1;
            for (const Cell cell : position.grid().neighboursOf(number)) {
                if (value_[cell] != untouched) continue;
                value_[cell] = open;
                order_.push_back(cell);
            }
        }
    }

    /// Says whether that agrees with the premises' mines.
    bool fix(Cell cell, int value) {
        if (value_[cell] >= 0) return value_[cell] == value;
        value_[cell] = value;
        std::erase(order_, cell);
        return true;
    }

    bool run(const Visitor& visit) {
        return std::ranges::all_of(premises_.numbers, [&](Cell number) { return canBeMet(number); }) &&
               decide(0, position_.mineCount() - countOf(1), visit);
    }

    int untouchedCount() const { return countOf(untouched); }
    bool isUntouched(Cell cell) const { return value_[cell] == untouched; }
    bool isMine(Cell cell) const { return value_[cell] == 1; }

private:
    static constexpr int open = -1;
    static constexpr int untouched = -2;

    int countOf(int value) const { return static_cast<int>(std::ranges::count(value_.values(), value)); }

    bool canBeMet(Cell number) const {
        int need = static_cast<int>(position_[number]);
        int room = 0;
        for (const Cell cell : position_.grid().neighboursOf(number)) {
            need -= value_[cell] == 1;
            room += value_[cell] == open;
        }
        return need >= 0 && need <= room;
    }

    bool decide(std::size_t at, int minesLeft, const Visitor& visit) {
        if (premises_.usesTotal && minesLeft < 0) return false;
        if (at == order_.size()) return (!premises_.usesTotal || minesLeft <= untouchedCount()) && visit(minesLeft);
        const Cell cell = order_[at];
        for (const int value : {0, 1}) {
            value_[cell] = value;
            const bool fits = std::ranges::all_of(position_.grid().neighboursOf(cell),
                                                  [&](Cell near) { return !isNumber_[near] || canBeMet(near); });
            if (fits && decide(at + 1, minesLeft - value, visit)) return true;
        }
        value_[cell] = open;
        return false;
    }

    const Position& position_;
    const Premises& premises_;
    CellMap<std::uint8_t> isNumber_;
    CellMap<int> value_;
    std::vector<Cell> order_;
};

double waysToChoose(int chosen, int from) {
    double ways = 1;
    for (int taken = 0; taken < chosen; ++taken) ways = ways * (from - taken) / (taken + 1);
    return ways;
}

}  // namespace

std::vector<Cell> allNumbersOf(const Position& position) {
    std::vector<Cell> numbers;
    for (const Cell cell : position.grid()) {
        if (!position.isCovered(cell)) numbers.push_back(cell);
    }
    return numbers;
}

bool canBe(bool mine, Cell cell, const Position& position, const Premises& premises) {
    Backtracking search(position, premises);
    return search.fix(cell, mine ? 1 : 0) && search.run([](int) { return true; });
}

bool canBeMet(const Position& position, const Premises& premises) {
    return Backtracking(position, premises).run([](int) { return true; });
}

CellMap<double> oddsByBruteForce(const Position& position) {
    const Premises premises{.numbers = allNumbersOf(position), .usesTotal = true};
    Backtracking search(position, premises);
    const int untouched = search.untouchedCount();
    CellMap<double> odds(position.grid());
    double layouts = 0;
    search.run([&](int minesLeft) {
        const double ways = waysToChoose(minesLeft, untouched);
        layouts += ways;
        for (const Cell cell : position.grid()) {
            odds[cell] += search.isUntouched(cell) ? ways * minesLeft / untouched : search.isMine(cell) * ways;
        }
        return false;
    });
    for (double& share : odds.values()) share /= layouts;
    return odds;
}

}  // namespace minesweeper
