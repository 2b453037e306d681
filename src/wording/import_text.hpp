#pragma once

#include "engine/message.hpp"
#include "replay/import_counts.hpp"

namespace minesweeper::wording {

/// Says how many files were imported, and how many of each kind were skipped.
[[nodiscard]] inline Message importSummary(const replay::ImportCounts& counts) {
    if (counts.added == counts.done()) return makeMessage("import.all_added"_text, counts.added);
    return makeMessage("import.tally"_text, counts.added, counts.repeated, counts.broken, counts.foreign);
}

}  // namespace minesweeper::wording
