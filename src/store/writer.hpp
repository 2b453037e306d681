#pragma once

#include <functional>
#include <optional>

#include "store/data_folder.hpp"

namespace minesweeper {

/// A connection for writing that lasts while other programs repair, upgrade or move the file.
class Writer {
public:
    explicit Writer(DataFolder folder) : folder_(std::move(folder)) {}

    /// Makes or upgrades the database where needed.
    void open();
    /// Keeps all that `write` writes, or none of it.
    void commit(const std::function<void(Database&)>& write);
    void close() { database_.reset(); }
    /// Closes without changing the file, which may be damaged.
    void letGo();

private:
    Database& connection();

    DataFolder folder_;
    std::optional<Database> database_;
};

}  // namespace minesweeper
