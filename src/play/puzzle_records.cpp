#include "play/puzzle_records.hpp"

#include "store/tables/puzzles.hpp"

namespace minesweeper::play {

const coach::PuzzleBook& PuzzleRecords::refresh() {
    for (const auto& [key, stored] : store_->read(store::loadPuzzles)) {
        const auto [entry, isNew] = book_.try_emplace(key, stored);
        if (!isNew) entry->second = coach::merged(stored, entry->second);
    }
    return book_;
}

coach::PuzzleProgress PuzzleRecords::progressOf(const coach::ChosenPuzzle& puzzle) const {
    const auto found = book_.find(puzzle.key());
    return found == book_.end() ? coach::PuzzleProgress{} : found->second;
}

void PuzzleRecords::save(const std::string& key, const coach::PuzzleProgress& progress) {
    book_[key] = progress;
    store_->write("puzzle " + key,
                  [key, progress](store::Database& database) { store::savePuzzle(database, key, progress); });
}

}  // namespace minesweeper::play
