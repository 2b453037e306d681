#pragma once

#include "store/sqlite/database.hpp"

namespace minesweeper::store {

// Versions 1 and 2 did not store all that is asked of a row now. These functions work out the rest, in one way.

/// The setting in which version 1 counted right answers in the lessons.
inline constexpr std::string_view lessonsOfVersion1Setting = "lessons-done";

/// Completes the games and settings that came from an older version into tables of the newest, checksums included.
void upgradeOldRows(Database& database);

/// Makes temporary views, so that the newest queries can read an older database without changing its file.
void createCompatibilityViews(Database& database, int version);
/// Drops those views, for VACUUM, which needs the tables that they hide.
void dropCompatibilityViews(Database& database);

}  // namespace minesweeper::store
