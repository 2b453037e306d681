#include "solver/steps/flip_search.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdlib>
#include <limits>
#include <utility>

namespace minesweeper::solver {

std::vector<Spot> FlipSearch::candidates(const Knowledge& knowledge, std::span<const CellContent> ground,
                                         std::span<const Spot> numbers) {
    knowledge_ = &knowledge;
    ground_ = ground;
    findFrontier(knowledge, numbers);
    std::vector<Spot> cells;
    for (const Spot cell : frontier_) {
        if (mayBeDecided(cell)) cells.push_back(cell);
    }
    // Untouched cells can trade contents, so they are decided only if they are all alike, and then all at once.
    if ((untouched_[0] == 0) == (untouched_[1] == 0)) return cells;
    const std::size_t touchedCount = cells.size();
    for (Spot cell = 0; cell < knowledge.spotCount(); ++cell) {
        if (knowledge[cell] != CellStatus::Unknown || entries_[cell].isOnFrontier) continue;
        if (cells.size() == touchedCount && !mayBeDecided(cell)) break;
        cells.push_back(cell);
    }
    return cells;
}

void FlipSearch::findFrontier(const Knowledge& knowledge, std::span<const Spot> numbers) {
    entries_.resize(knowledge.spotCount());
    for (const Spot cell : frontier_) entries_[cell] = {};
    frontier_.clear();
    witnesses_.clear();
    brokenByWitnesses_.clear();
    untouched_ = {knowledge.unknownCount() - knowledge.minesLeft(), knowledge.minesLeft()};
    mostAround_ = {};
    hasExactMasks_ = numbers.size() < 64;
    for (unsigned bit = 0; const Spot clue : numbers) {
        entries_[clue].bit = static_cast<std::uint8_t>(++bit % 64);
        const int mines = knowledge.owedAt(clue);
        mostAround_ = {std::max(mostAround_[0], std::popcount(knowledge.unknownBitsAround(clue)) - mines),
                       std::max(mostAround_[1], mines)};
        for (const Spot cell : knowledge.unknownAround(clue)) {
            if (std::exchange(entries_[cell].isOnFrontier, true)) continue;
            frontier_.push_back(cell);
            --untouched_[isMine(cell) ? 1 : 0];
        }
    }
}

bool FlipSearch::mayBeDecided(Spot cell) {
    if (entries_[cell].isUndecided) return false;
    constexpr int mostTries = 20;
    usesAllClues_ = true;
    triesLeft_ = mostTries;
    flip(cell);
    const bool fits = mend();
    for (const Spot flipped : flipped_) entries_[flipped].isUndecided |= fits && entries_[flipped].isOnFrontier;
    restore();
    usesAllClues_ = false;
    return !fits;
}

std::optional<StaticVector<Spot>> FlipSearch::proofOf(Spot cell, int width) {
    assert(width < 8);
    if (!proves(cell, width)) return std::nullopt;
    StaticVector<Spot> clues;
    for (const Spot clue : chosen_) {
        toggleChosen(clue, clues.size());
        entries_[clue].role = Role::Idle;
        clues.add(clue);
    }
    chosen_.clear();
    chosenMask_ = 0;
    return clues;
}

bool FlipSearch::proves(Spot cell, int cluesLeft) {
    if (mustFit(totalClue) && !mayTotalMatter(cluesLeft)) return false;
    const std::optional<Witness> witness = witnessFor(cell, cluesLeft);
    if (!witness) return true;
    if (witness->mask == 0) return false;
    const std::size_t first = brokenClues_.size();
    for (int index = witness->broken.first; index < witness->broken.last; ++index) {
        const Spot clue = brokenByWitnesses_[index];
        if (entries_[clue].role == Role::Idle && (witness->mask & maskOf(clue)) != 0) brokenClues_.push_back(clue);
    }

    const ClueMask chosenBefore = chosenMask_;
    const ClueMask ruledOutBefore = ruledOutMask_;
    bool isProved = false;
    for (std::size_t index = first; index < brokenClues_.size(); ++index) {
        const Spot clue = brokenClues_[index];
        const int place = sizeOf(chosen_);
        entries_[clue].role = Role::Chosen;
        chosenMask_ |= maskOf(clue);
        chosen_.push_back(clue);
        toggleChosen(clue, place);
        isProved = proves(cell, cluesLeft - 1);
        if (isProved) break;
        toggleChosen(clue, place);
        chosen_.pop_back();
        entries_[clue].role = Role::RuledOut;  // Every set with it has now been tried.
        chosenMask_ = chosenBefore;
        if (hasExactMasks_) ruledOutMask_ |= maskOf(clue);
    }
    ruledOutMask_ = ruledOutBefore;
    for (; brokenClues_.size() > first; brokenClues_.pop_back()) {
        if (Role& role = entries_[brokenClues_.back()].role; role == Role::RuledOut) role = Role::Idle;
    }
    return isProved;
}

// A proof must break every arrangement that is known. So it needs a clue for each of those that have none in common.
std::optional<FlipSearch::Witness> FlipSearch::witnessFor(Spot cell, int cluesLeft) {
    std::optional<Witness> best;
    ClueMask inAll = ~ClueMask{0};
    ClueMask inDisjoint = 0;
    int disjoint = 0;
    for (int each = entries_[cell].lastWitness; each >= 0; each = witnesses_[each].previous) {
        if ((witnesses_[each].mask & chosenMask_) != 0) continue;
        const ClueMask mask = witnesses_[each].mask & ~ruledOutMask_;
        if ((mask & inDisjoint) == 0) {
            inDisjoint |= mask;
            ++disjoint;
        }
        inAll &= mask;
        if (mask == 0 || disjoint > cluesLeft || (cluesLeft == 1 && inAll == 0)) return Witness{};
        if (!best || std::popcount(mask) < std::popcount(best->mask)) best = {mask, witnesses_[each].broken};
    }
    if (!best) {
        flip(cell);
        if (mend()) best = keepAsWitness();
        restore();
    }
    if (best && cluesLeft <= 1) best->mask &= cluesLeft == 1 ? inAll : 0;
    return best;
}

FlipSearch::Witness FlipSearch::keepAsWitness() {
    Witness witness{.broken = {sizeOf(brokenByWitnesses_), sizeOf(brokenByWitnesses_)}};
    const auto add = [&](Spot clue) {
        const std::span<const Spot> listed = std::span(brokenByWitnesses_).subspan(witness.broken.first);
        if ((witness.mask & maskOf(clue)) != 0 && std::ranges::count(listed, clue) > 0) return;
        witness.mask |= maskOf(clue);
        ++witness.broken.last;
        brokenByWitnesses_.push_back(clue);
    };
    for (const Spot clue : changedClues_) {
        if (entries_[clue].surplus != 0) add(clue);
    }
    if (isTotalBroken()) add(totalClue);
    for (const Spot cell : flipped_) {
        if (!entries_[cell].isOnFrontier) continue;
        witness.previous = std::exchange(entries_[cell].lastWitness, sizeOf(witnesses_));
        witnesses_.push_back(witness);
    }
    return witness;
}

void FlipSearch::toggleChosen(Spot clue, int place) {
    if (clue == totalClue) return;
    for (const Spot cell : knowledge_->unknownAround(clue))
        entries_[cell].chosenClues ^= static_cast<std::uint8_t>(1U << place);
}

bool FlipSearch::mend() {
    if (usesAllClues_ && --triesLeft_ < 0) return false;
    StaticVector<Spot> tightest;
    int leastSlack = 8;
    for (const Spot clue : usesAllClues_ ? changedClues_ : chosen_) {
        if (entries_[clue].surplus == 0 || clue == totalClue) continue;
        const StaticVector<Spot> cells = flipsThatMend(clue);
        const int slack = cells.size() - std::abs(entries_[clue].surplus);
        if (slack < 0) return false;
        if (slack >= leastSlack) continue;
        leastSlack = slack;
        tightest = cells;
    }
    if (!tightest.empty()) {
        // The fewer clues an arrangement breaks, the fewer sets there are to try.
        for (int index = 1; index < tightest.size(); ++index) {
            if (cluesBrokenBy(tightest[index]) < cluesBrokenBy(tightest[0])) std::swap(tightest[0], tightest[index]);
        }
        return mendByOneOf({tightest.begin(), tightest.end()});
    }
    if (!mustFit(totalClue) || !isTotalBroken()) return true;

    std::vector<Spot> cells;
    for (const Spot cell : frontier_) {
        if (!entries_[cell].isFixed && isMine(cell) == (entries_[totalClue].surplus > 0)) cells.push_back(cell);
    }
    std::partition(cells.begin(), cells.end(), [this](Spot cell) { return entries_[cell].chosenClues == 0; });
    return mendByOneOf(cells);
}

bool FlipSearch::mendByOneOf(std::span<const Spot> cells) {
    const std::size_t fixedBefore = fixed_.size();
    for (const Spot cell : cells) {
        if (entries_[cell].isFixed) continue;
        flip(cell);
        if (mend()) return true;
        unflip();
        if (usesAllClues_ && triesLeft_ < 0) break;
        if (usesAllClues_) continue;
        // A cell beside the same chosen numbers would fail in the same way.
        for (const Spot twin : cells) {
            if (entries_[twin].chosenClues == entries_[cell].chosenClues &&
                !std::exchange(entries_[twin].isFixed, true))
                fixed_.push_back(twin);
        }
    }
    release(fixedBefore);
    return false;
}

StaticVector<Spot> FlipSearch::flipsThatMend(Spot clue) const {
    StaticVector<Spot> cells;
    const bool hasTooMany = entries_[clue].surplus > 0;
    for (unsigned around = knowledge_->unknownBitsAround(clue); around != 0; around &= around - 1) {
        const Spot cell = clue + knowledge_->steps()[std::countr_zero(around)];
        cells.addIf(!entries_[cell].isFixed && isMine(cell) == hasTooMany, cell);
    }
    return cells;
}

int FlipSearch::cluesBrokenBy(Spot cell) const {
    const int change = isMine(cell) ? -1 : 1;
    int broken = 0;
    for (const int step : knowledge_->steps()) {
        if ((*knowledge_)[cell + step] == CellStatus::Open)
            broken += entries_[cell + step].surplus * change < 0 ? -1 : 1;
    }
    return broken;
}

// The total adds nothing to numbers that can take up neither all the mines nor all the safe cells.
bool FlipSearch::mayTotalMatter(int cluesLeft) const {
    int safe = cluesLeft * mostAround_[0];
    int mines = cluesLeft * mostAround_[1];
    for (const Spot clue : chosen_) {
        if (clue == totalClue) continue;
        mines += knowledge_->owedAt(clue);
        safe += std::popcount(knowledge_->unknownBitsAround(clue)) - knowledge_->owedAt(clue);
    }
    return mines >= knowledge_->minesLeft() || safe >= knowledge_->unknownCount() - knowledge_->minesLeft();
}

// The untouched cells make up for what they can, without breaking any number.
bool FlipSearch::isTotalBroken() const {
    const int surplus = entries_[totalClue].surplus;
    return std::abs(surplus) > untouched_[surplus > 0 ? 1 : 0];
}

void FlipSearch::flip(Spot cell) {
    entries_[cell].isFixed = true;
    fixed_.push_back(cell);
    flipped_.push_back(cell);
    const int change = isMine(cell) ? -1 : 1;
    if (!entries_[cell].isOnFrontier) --untouched_[isMine(cell) ? 1 : 0];
    addMines(totalClue, change);
    for (const int step : knowledge_->steps()) {
        if ((*knowledge_)[cell + step] != CellStatus::Open) continue;
        addMines(cell + step, change);
        changedClues_.push_back(cell + step);
    }
}

// The cell stays fixed.
void FlipSearch::unflip() {
    const Spot cell = flipped_.back();
    flipped_.pop_back();
    const int change = isMine(cell) ? 1 : -1;
    if (!entries_[cell].isOnFrontier) ++untouched_[isMine(cell) ? 1 : 0];
    addMines(totalClue, change);
    for (const int step : knowledge_->steps()) {
        if ((*knowledge_)[cell + step] != CellStatus::Open) continue;
        addMines(cell + step, change);
        changedClues_.pop_back();
    }
}

void FlipSearch::addMines(Spot clue, int change) {
    entries_[clue].surplus = static_cast<std::int16_t>(entries_[clue].surplus + change);
}

void FlipSearch::release(std::size_t fixedCount) {
    for (; fixed_.size() > fixedCount; fixed_.pop_back()) entries_[fixed_.back()].isFixed = false;
}

void FlipSearch::restore() {
    while (!flipped_.empty()) unflip();
    release(0);
}

}  // namespace minesweeper::solver
