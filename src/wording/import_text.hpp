#pragma once

#include "engine/message.hpp"
#include "replay/import_counts.hpp"
#include "wording/lists.hpp"

namespace minesweeper::wording {

/// Says how many files were imported, and how many of each kind were skipped.
[[nodiscard]] inline Message importSummary(const replay::ImportCounts& counts) {
    if (counts.added == counts.done()) return makeMessage("import.all_added"_text, counts.added);
    Message madeOwn = makeMessage("import.made_own"_text, counts.madeOwn);
    if (counts.madeOwn == counts.done()) return madeOwn;
    if (counts.repeated == 1 && counts.done() == 1) return "import.was_there"_text;
    Message tally =
        makeMessage("import.tally"_text, counts.added, counts.repeated - counts.madeOwn, counts.broken, counts.foreign);
    return counts.madeOwn > 0 ? followedBy(madeOwn, tally) : tally;
}

}  // namespace minesweeper::wording
