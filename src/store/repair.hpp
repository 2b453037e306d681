#pragma once

#include <shared_mutex>

#include "store/data_folder.hpp"

namespace minesweeper {

struct Repair {
    std::filesystem::path keptAs;  ///< The damaged file's new name.
    bool wasEmpty = false;
    bool hasSettings = false;
    int games = 0;       ///< All that came back.
    int withoutLog = 0;  ///< They came back with their figures, but cannot be watched.
    int lost = 0;        ///< A game that left no trace cannot be counted.
};

enum class RepairCause {
    Corruption,
    CorruptionOrMissingTable,  ///< Only when the player asks: someone may have dropped that table on purpose.
};

/// Checks the whole database. If it is damaged, makes a new one of all that can be read from it and then from the
/// backups, and sets it aside unchanged. If this fails, the folder is as it was. Other threads hold `readers` while
/// they read, so that the files are not swapped under them.
[[nodiscard]] std::optional<Repair> repairIfDamaged(const DataFolder& folder, RepairCause cause,
                                                    std::shared_mutex& readers);

/// What to tell the player.
[[nodiscard]] Message newsOf(const Repair& repair);

}  // namespace minesweeper
