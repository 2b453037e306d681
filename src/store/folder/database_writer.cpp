#include "store/folder/database_writer.hpp"

#include "store/tables/schema.hpp"

namespace minesweeper::store {

Database& DatabaseWriter::connection() {
    if (database_ && database_->hasMoved()) closeUntouched();
    if (database_) return *database_;
    return database_.emplace(folder_.openToWrite());
}

void DatabaseWriter::open() { connection(); }

void DatabaseWriter::commit(const std::function<void(Database&)>& write) {
    Database* database = nullptr;
    std::unique_ptr<platform::FileLock> lock;
    // A repair may have replaced the file while we waited for the lock.
    while (database == nullptr || database->hasMoved()) {
        lock.reset();
        database = &connection();
        lock = folder_.lockDatabase(std::chrono::seconds(1));
    }
    try {
        database->inTransaction([&] {
            (void)checkedSchemaVersion(*database);  // A newer program may have upgraded it meanwhile.
            write(*database);
        });
    } catch (const StoreError& error) {
        if (error.kind() == StoreError::Kind::Damaged) closeUntouched();
        throw;
    }
}

Commit commitTo(const DataFolder& folder) {
    return [writer = std::make_shared<DatabaseWriter>(folder)](const std::function<void(Database&)>& write) {
        writer->commit(write);
    };
}

void DatabaseWriter::closeUntouched() {
    if (database_) database_->disableCheckpointOnClose();
    database_.reset();
}

}  // namespace minesweeper::store
