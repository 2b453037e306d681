#include "store/writer.hpp"

#include "store/schema.hpp"

namespace minesweeper {

Database& Writer::connection() {
    if (database_ && database_->hasMoved()) letGo();
    if (database_) return *database_;
    return database_.emplace(folder_.openToWrite());
}

void Writer::open() { connection(); }

void Writer::commit(const std::function<void(Database&)>& write) {
    Database* database = nullptr;
    std::unique_ptr<FileLock> lock;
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
    } catch (const StoreRefusal& refusal) {
        if (refusal.kind() == StoreRefusal::Kind::Damaged) letGo();
        throw;
    }
}

void Writer::letGo() {
    if (database_) database_->leaveFileAsItIs();
    database_.reset();
}

}  // namespace minesweeper
