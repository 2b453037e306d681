#pragma once

#include <shared_mutex>

#include "store/folder/data_folder.hpp"

namespace minesweeper::store {

/// What was wrong with the database file.
enum class Fault { Damaged, Empty, Missing };

/// What a repair of the database recovered and lost.
struct RepairReport {
    std::filesystem::path setAsideAs;  ///< The damaged file's new name.
    Fault fault = Fault::Damaged;
    bool hasSettings = false;
    int games = 0;       ///< All that were recovered.
    int withoutLog = 0;  ///< Recovered with their figures, but they cannot be watched.
    int lost = 0;        ///< A game that left no trace cannot be counted.
    /// Games came from a backup of which the file had no trace, so they may have been deleted since.
    bool mayHaveUndeleted = false;
};

/// Which faults start a repair.
enum class RepairCause {
    Corruption,
    CorruptionOrMissingTable,  ///< Only when the player asks: someone may have dropped that table on purpose.
};

/// Checks the whole database. If it is damaged or missing, makes a new one of all that can be read from it and then
/// from the backups, and sets it aside unchanged. If this fails, nothing is lost. Other threads hold `readers` while
/// they read, so that the files are not swapped under them.
[[nodiscard]] std::optional<RepairReport> repairIfDamaged(const DataFolder& folder, RepairCause cause,
                                                          std::shared_mutex& readers);

/// Tells the player what a repair did.
[[nodiscard]] Message repairMessage(const RepairReport& repair);

}  // namespace minesweeper::store
