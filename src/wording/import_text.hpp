#pragma once

#include "engine/message.hpp"
#include "store/import_counts.hpp"

namespace minesweeper {

/// Says how many files were imported, and how many of each kind were skipped.
[[nodiscard]] inline Message tallySentence(const ImportTally& tally) {
    if (tally.added == tally.done()) return say("import.all_added"_text, tally.added);
    return say("import.tally"_text, tally.added, tally.repeated, tally.broken, tally.foreign);
}

}  // namespace minesweeper
