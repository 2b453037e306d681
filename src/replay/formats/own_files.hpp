#pragma once

#include <filesystem>

namespace minesweeper::replay {

/// Throws UserError if `path` has the name of a database or a lock file of ours, or is a link to one. It does not open
/// the file, because on POSIX closing any handle on a file drops all the locks that SQLite holds on it.
void checkIsNotOwnFile(const std::filesystem::path& path);

}  // namespace minesweeper::replay
