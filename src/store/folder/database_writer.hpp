#pragma once

#include <functional>
#include <optional>

#include "store/folder/data_folder.hpp"

namespace minesweeper::store {

/// A connection for writing, which reopens itself when another program repairs or moves the file.
class DatabaseWriter {
public:
    explicit DatabaseWriter(DataFolder folder) : folder_(std::move(folder)) {}

    /// Opens the database, and makes or upgrades it where needed.
    void open();
    /// Runs `write` in a transaction, with the database's lock held.
    void commit(const std::function<void(Database&)>& write);
    void close() { database_.reset(); }
    /// Closes without changing the file, which may be damaged.
    void closeUntouched();

private:
    Database& connection();

    DataFolder folder_;
    std::optional<Database> database_;
};

/// Runs a write at once, in a transaction, and throws if it fails. The write must own all that it uses and be safe to
/// repeat, because a browser runs it again if another tab has saved first.
using Commit = std::function<void(const std::function<void(Database&)>&)>;
/// Makes a `Commit` with a connection of its own to that folder's database.
[[nodiscard]] Commit commitTo(const DataFolder& folder);

}  // namespace minesweeper::store
