#include "solver/odds/knowledge.hpp"

#include <cassert>

namespace minesweeper::solver {
namespace {

/// Column by column, so that a window of bits can slide along a row. The opposite of direction d is 7 - d.
constexpr std::array<Cell, 8> directions{{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

/// A table, because std::popcount is a library call on the baseline x86-64.
constexpr auto bitsIn = [] {
    std::array<std::uint8_t, 256> counts{};
    for (unsigned bits = 0; bits < counts.size(); ++bits) counts[bits] = static_cast<std::uint8_t>(std::popcount(bits));
    return counts;
}();

/// The directions from a cell that lead next to the cell `offset` away.
constexpr unsigned directionsBeside(Cell offset) {
    unsigned bits = 0;
    for (unsigned each = 0; each < directions.size(); ++each) {
        const int across = directions[each].column - offset.column;
        const int down = directions[each].row - offset.row;
        if (across * across <= 1 && down * down <= 1) bits |= 1U << each;
    }
    return bits;
}

/// Two cells `offset` apart, and the neighbours that they share as each of them sees those.
struct Overlap {
    Cell offset;
    unsigned ours = 0;
    unsigned theirs = 0;
};

constexpr auto overlaps = [] {
    std::array<Overlap, 24> all{};
    int count = 0;
    for (const Cell cell : Grid{5, 5}) {
        const Cell offset{cell.column - 2, cell.row - 2};
        if (offset == Cell{}) continue;
        all[count++] = {offset, directionsBeside(offset), directionsBeside({-offset.column, -offset.row})};
    }
    return all;
}();

}  // namespace

Knowledge::Knowledge(const Position& position)
    : grid_(position.grid()),
      stride_(grid_.width + margin),
      entries_((grid_.height + 2 * margin) * stride_ + margin),
      minesLeft_(position.mineCount()) {
    for (int each = 0; each < 8; ++each) steps_[each] = directions[each].row * stride_ + directions[each].column;
    for (std::vector<Spot>* list : {&singles_, &pairs_, &frontier_, &provedSafe_}) list->reserve(64);
    for (int row = 0; row < grid_.height; ++row) readRow(position, row);
    for (int row = 0; row < grid_.height; ++row) findUnknownNeighbours(row);
}

void Knowledge::readRow(const Position& position, int row) {
    Entry* entry = &entries_[spotOf({0, row})];
    int covered = 0;
    for (const Tile tile : position.tiles().subspan(row * grid_.width, grid_.width)) {
        const bool open = isOpen(tile);
        *entry++ = {.status = open ? CellStatus::Open : CellStatus::Unknown,
                    .owed = static_cast<std::int8_t>(open ? tile : Tile::Zero)};
        covered += open ? 0 : 1;
    }
    unknownCount_ += covered;
}

void Knowledge::findUnknownNeighbours(int row) {
    Entry* const entries = entries_.data();
    const int stride = stride_;
    const auto bitAt = [entries](Spot spot) { return entries[spot].status == CellStatus::Unknown ? 1U : 0U; };
    const auto columnAt = [&](Spot spot) {
        return bitAt(spot - stride) | bitAt(spot) << 1 | bitAt(spot + stride) << 2;
    };

    const Spot first = spotOf({0, row});
    unsigned window = columnAt(first) << 6;
    for (Spot spot = first; spot < first + grid_.width; ++spot) {
        window = window >> 3 | columnAt(spot + 1) << 6;
        Entry& entry = entries[spot];
        entry.unknown = static_cast<std::uint8_t>((window & 0xF) | (window >> 5 << 4));
        if (entry.status != CellStatus::Open || (entry.unknown | entry.owed) == 0) continue;
        if (entry.owed > bitsIn[entry.unknown] && !contradiction_) contradiction_ = spot;
        enlist(spot, InSingles, singles_);
    }
}

inline void Knowledge::enlist(Spot spot, List list, std::vector<Spot>& spots) {
    if ((entries_[spot].lists & list) != 0) return;
    entries_[spot].lists |= list;
    spots.push_back(spot);
}

inline Spot Knowledge::takeFrom(List list, std::vector<Spot>& spots) {
    const Spot spot = spots.back();
    spots.pop_back();
    entries_[spot].lists ^= list;
    return spot;
}

std::span<const Spot> Knowledge::frontier() {
    std::erase_if(frontier_, [this](Spot spot) {
        const bool isDone = entries_[spot].unknown == 0;
        if (isDone) entries_[spot].lists ^= InFrontier;
        return isDone;
    });
    return frontier_;
}

StaticVector<Spot> Knowledge::uncountedAround(Spot spot) const {
    const unsigned around = entries_[spot].unknown;
    unsigned counted = 0;
    for (const Overlap& overlap : overlaps) {
        const Entry theirs = entries_[spot + overlap.offset.row * stride_ + overlap.offset.column];
        const bool liesWithin = (theirs.unknown != 0) & ((theirs.unknown & ~overlap.theirs) == 0);
        if (!(liesWithin & (theirs.status == CellStatus::Open))) continue;
        const unsigned shared = around & overlap.ours;
        if ((shared & counted) == 0) {
            counted |= shared;
        } else if (bitsIn[shared] > bitsIn[counted]) {
            counted = shared;
        }
    }
    return spotsIn(spot, around & ~counted);
}

void Knowledge::settle(Spot spot, CellStatus status) {
    assert(entries_[spot].status == CellStatus::Unknown);
    assert(status == CellStatus::Mine || status == CellStatus::Safe);
    const int mines = status == CellStatus::Mine ? 1 : 0;
    entries_[spot].status = status;
    --unknownCount_;
    minesLeft_ -= mines;
    if (status == CellStatus::Safe) provedSafe_.push_back(spot);

    Entry* const centre = &entries_[spot];
    unsigned changedNumbers = 0;
    for (unsigned each = 0; each < 8; ++each) {
        Entry& near = centre[steps_[each]];
        near.unknown &= static_cast<std::uint8_t>(~(0x80U >> each));
        near.owed = static_cast<std::int8_t>(near.owed - mines);
        changedNumbers |= static_cast<unsigned>((near.status == CellStatus::Open) & ((near.lists & InSingles) == 0))
                          << each;
    }
    for (; changedNumbers != 0; changedNumbers &= changedNumbers - 1) {
        enlist(spot + steps_[std::countr_zero(changedNumbers)], InSingles, singles_);
    }
}

void Knowledge::reveal(Spot spot, int number) {
    assert(entries_[spot].status != CellStatus::Open && entries_[spot].status != CellStatus::Outside);
    assert(number >= 0 && number <= 8);
    if (entries_[spot].status == CellStatus::Unknown) settle(spot, CellStatus::Safe);
    entries_[spot].status = CellStatus::Open;
    entries_[spot].owed = static_cast<std::int8_t>(entries_[spot].owed + number);
    enlist(spot, InSingles, singles_);
}

void Knowledge::forgetMine(Spot spot) {
    assert(entries_[spot].status == CellStatus::Mine);
    entries_[spot].status = CellStatus::Unknown;
    ++unknownCount_;
    ++minesLeft_;
    for (unsigned each = 0; each < 8; ++each) {
        Entry& near = entries_[spot + steps_[each]];
        near.unknown |= static_cast<std::uint8_t>(0x80U >> each);
        ++near.owed;
        if (near.status == CellStatus::Open) enlist(spot + steps_[each], InSingles, singles_);
    }
}

void Knowledge::addToNumbersAround(Spot spot, int change) {
    for (const int step : steps_) {
        Entry& near = entries_[spot + step];
        if (near.status != CellStatus::Open) continue;
        near.owed = static_cast<std::int8_t>(near.owed + change);
        enlist(spot + step, InSingles, singles_);
    }
}

inline void Knowledge::settleAll(Spot centre, unsigned neighbours, CellStatus status) {
    for (; neighbours != 0; neighbours &= neighbours - 1) settle(centre + steps_[std::countr_zero(neighbours)], status);
}

void Knowledge::applySingleNumbers() {
    while (!singles_.empty() && !contradiction_) {
        const Spot clue = takeFrom(InSingles, singles_);
        const Entry entry = entries_[clue];
        const int room = bitsIn[entry.unknown];
        if (entry.owed == 0 || entry.owed == room) {
            settleAll(clue, entry.unknown, entry.owed == 0 ? CellStatus::Safe : CellStatus::Mine);
        } else if (entry.owed < 0 || entry.owed > room) {
            contradiction_ = clue;
        } else {
            enlist(clue, InPairs, pairs_);
            enlist(clue, InFrontier, frontier_);
        }
    }
}

// If one number owes more than another by as many cells as it alone has, those are mines and the other's own are safe.
bool Knowledge::applyPairsWith(Spot clue) {
    const Entry ours = entries_[clue];
    if (ours.unknown == 0) return false;
    for (const Overlap& overlap : overlaps) {
        const Spot other = clue + overlap.offset.row * stride_ + overlap.offset.column;
        const Entry theirs = entries_[other];
        const unsigned onlyOurs = ours.unknown & ~overlap.ours;
        const unsigned onlyTheirs = theirs.unknown & ~overlap.theirs;
        const int excess = ours.owed - theirs.owed;
        const bool oursAreMines = excess == bitsIn[onlyOurs];
        const bool isTight = oursAreMines | (-excess == bitsIn[onlyTheirs]);
        const bool sharesCells = onlyOurs != ours.unknown;
        const bool hasOwnCells = (onlyOurs | onlyTheirs) != 0;
        // One branch instead of four, since none of them can be predicted.
        if (!(isTight & (theirs.status == CellStatus::Open) & sharesCells & hasOwnCells)) continue;
        settleAll(clue, onlyOurs, oursAreMines ? CellStatus::Mine : CellStatus::Safe);
        settleAll(other, onlyTheirs, oursAreMines ? CellStatus::Safe : CellStatus::Mine);
        enlist(clue, InPairs, pairs_);
        return true;
    }
    return false;
}

bool Knowledge::applyOnePair() {
    while (!pairs_.empty() && !contradiction_) {
        if (applyPairsWith(takeFrom(InPairs, pairs_))) return true;
    }
    return false;
}

void Knowledge::applyPatterns() {
    do {
        applySingleNumbers();
    } while (applyOnePair());
    assert(contradiction_ || (singles_.empty() && pairs_.empty()));
}

}  // namespace minesweeper::solver
