#include "store/sqlite/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <array>
#include <span>
#include <stdexcept>

#include "platform/system.hpp"
#include "store/sqlite/catch_store_error.hpp"
#include "store/sqlite/checksum.hpp"
#include "store/sqlite/file_bytes.hpp"

namespace minesweeper::store {
namespace {

void checkResult(sqlite3* database, int result) {
    using Kind = StoreError::Kind;
    switch (result & 0xFF) {
        case SQLITE_OK:
        case SQLITE_ROW:
        case SQLITE_DONE: return;
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB: throwDamaged();
        case SQLITE_BUSY:
        case SQLITE_LOCKED: throw StoreError(Kind::Locked, "store.locked"_text);
        case SQLITE_FULL: throw StoreError(Kind::Transient, "store.full"_text);
        case SQLITE_NOMEM: throw StoreError(Kind::Transient, "store.no_memory"_text);
        case SQLITE_IOERR:
            throw StoreError(Kind::Transient, makeMessage("store.failed"_text, std::string(sqlite3_errstr(result))));
        case SQLITE_READONLY:
        case SQLITE_PERM:
        case SQLITE_CANTOPEN: throw StoreError(Kind::Transient, "store.read_only"_text);
        default:
            throw StoreError(Kind::Transient, makeMessage("store.refused"_text, std::string(sqlite3_errmsg(database))));
    }
}

std::string immutableUri(const std::filesystem::path& file) {
    std::string uri = "file:";
    for (const char byte : platform::toText(file)) uri += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    return uri + "?immutable=1";
}

void checksumForSql(sqlite3_context* context, int count, sqlite3_value** values) {
    Checksum checksum;
    for (sqlite3_value*& value : std::span(values, static_cast<std::size_t>(count))) {
        switch (sqlite3_value_type(value)) {
            case SQLITE_INTEGER: checksum.addInteger(sqlite3_value_int64(value)); break;
            case SQLITE_FLOAT: checksum.addReal(sqlite3_value_double(value)); break;
            case SQLITE_TEXT: checksum.addText(Arguments(&value).bytes()); break;
            case SQLITE_BLOB: checksum.addBlob(Arguments(&value).bytes()); break;
            default: checksum.addNull(); break;
        }
    }
    sqlite3_result_int64(context, checksum.result());
}

}  // namespace

void throwDamaged() { throw StoreError(StoreError::Kind::Damaged, "store.damaged"_text); }

Statement::Statement(sqlite3* database, std::string_view sql) : handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    checkResult(database, sqlite3_prepare_v2(database, sql.data(), static_cast<int>(sql.size()), &prepared, nullptr));
    handle_.reset(prepared);
}

void Statement::check(int result) const { checkResult(sqlite3_db_handle(handle_.get()), result); }

void Statement::bindInteger(std::int64_t value) { check(sqlite3_bind_int64(handle_.get(), ++bound_, value)); }

void Statement::bind(double value) { check(sqlite3_bind_double(handle_.get(), ++bound_, value)); }

void Statement::bind(std::string_view text) {
    const char* const characters = text.empty() ? "" : text.data();  // A null pointer would bind NULL.
    check(sqlite3_bind_text64(handle_.get(), ++bound_, characters, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(Blob blob) {
    check(sqlite3_bind_blob64(handle_.get(), ++bound_, blob.bytes.data(), blob.bytes.size(), SQLITE_TRANSIENT));
}

void Statement::bindValue(const Value& value) {
    if (const auto* const integer = std::get_if<std::int64_t>(&value)) {
        bind(*integer);
    } else if (const auto* const real = std::get_if<double>(&value)) {
        bind(*real);
    } else if (const auto* const text = std::get_if<std::string>(&value)) {
        bind(*text);
    } else if (const auto* const blob = std::get_if<BlobValue>(&value)) {
        bind(Blob{blob->bytes});
    } else {
        bindNull();
    }
}

bool Statement::next() {
    column_ = 0;
    const int result = sqlite3_step(handle_.get());
    check(result);
    return result == SQLITE_ROW;
}

Statement& Statement::column(std::string_view name) {
    const int count = sqlite3_column_count(handle_.get());
    // Columns are mostly read in their order, so the search starts at the next one.
    for (int tried = 0; tried < count; ++tried) {
        const int index = (column_ + tried) % count;
        if (sqlite3_column_name(handle_.get(), index) != name) continue;
        column_ = index;
        return *this;
    }
    throw std::logic_error("the query has no column " + std::string(name));
}

std::int64_t Statement::integer() { return sqlite3_column_int64(handle_.get(), column_++); }

std::optional<std::int64_t> Statement::optionalInteger() {
    const bool isNull = sqlite3_column_type(handle_.get(), column_) == SQLITE_NULL;
    const std::int64_t value = integer();
    return isNull ? std::nullopt : std::optional(value);
}

double Statement::real() { return sqlite3_column_double(handle_.get(), column_++); }

std::string_view Statement::bytes() {
    const auto* const start = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column_));
    return {start, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column_++))};
}

std::int64_t Arguments::integer() { return sqlite3_value_int64(*next_++); }

std::string_view Arguments::bytes() {
    const auto* const start = static_cast<const char*>(sqlite3_value_blob(*next_));
    return {start, static_cast<std::size_t>(sqlite3_value_bytes(*next_++))};
}

Database::Database(const std::filesystem::path& file, Access access) {
    std::error_code noWorkingFolder;
    const std::filesystem::path absolute = std::filesystem::absolute(file, noWorkingFolder);
    if (noWorkingFolder) checkResult(nullptr, SQLITE_CANTOPEN);
    const std::string name = access == Access::ReadImmutable ? immutableUri(absolute) : platform::toText(absolute);
    open(name, access == Access::Write ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY);
    if (access == Access::Write && sqlite3_db_readonly(handle_.get(), "main") == 1)
        checkResult(nullptr, SQLITE_READONLY);
}

Database Database::inMemory() {
    Database database;
    database.open(":memory:", SQLITE_OPEN_READWRITE);
    return database;
}

void Database::open(const std::string& name, int mode) {
    sqlite3* opened = nullptr;
    const int result = sqlite3_open_v2(name.c_str(), &opened, mode | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_ = {opened, sqlite3_close};
    checkResult(opened, result);
    checkResult(opened, sqlite3_create_function_v2(opened, "checksum_of", -1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                                   nullptr, checksumForSql, nullptr, nullptr, nullptr));
}

// It reads through SQLite's own handle, since closing another would drop this program's locks on the file.
void Database::checkHeader() const {
    sqlite3_file* file = nullptr;
    checkResult(handle_.get(), sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_FILE_POINTER, &file));
    std::array<char, 100> bytes{};
    checkResult(handle_.get(), file->pMethods->xRead(file, bytes.data(), static_cast<int>(bytes.size()), 0));
    const std::string_view header(bytes.data(), bytes.size());
    const std::uint64_t writeVersion = bigEndian(header.substr(18, 1));
    const std::uint32_t schemaFormat = wordAt(header, 44);
    const std::uint32_t textEncoding = wordAt(header, 56);
    if (writeVersion > 2 || schemaFormat > 4 || textEncoding > 1) throwDamaged();
}

void Database::runScript(const char* sql) {
    checkResult(handle_.get(), sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr));
}

void Database::defineFunction(const char* name, int argumentCount, Function function) {
    const auto call = [](sqlite3_context* context, int /*count*/, sqlite3_value** values) {
        Database database(sqlite3_context_db_handle(context));
        const auto& called = *static_cast<const Function*>(sqlite3_user_data(context));
        // No exception may pass through SQLite.
        const std::optional<StoreError> failure =
            catchStoreError([&] { sqlite3_result_int64(context, called(database, Arguments(values))); });
        if (failure) sqlite3_result_error_code(context, isDamage(failure) ? SQLITE_CORRUPT : SQLITE_ERROR);
    };
    const auto destroy = [](void* owned) { delete static_cast<Function*>(owned); };
    checkResult(handle_.get(),
                sqlite3_create_function_v2(handle_.get(), name, argumentCount, SQLITE_UTF8,
                                           new Function(std::move(function)), call, nullptr, nullptr, destroy));
}

bool Database::hasMoved() const {
    int moved = 0;
    sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

void Database::setBusyTimeout(std::chrono::milliseconds timeout) {
    sqlite3_busy_timeout(handle_.get(), static_cast<int>(timeout.count()));
}

void Database::interrupt() { sqlite3_interrupt(handle_.get()); }

void Database::disableCheckpointOnClose() {
    sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, static_cast<int*>(nullptr));
}

void Database::rollBack() { sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr); }

}  // namespace minesweeper::store
