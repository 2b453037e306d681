#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/message.hpp"
#include "store/sqlite/value.hpp"

struct sqlite3;
struct sqlite3_stmt;
struct sqlite3_value;

namespace minesweeper::store {

/// Thrown when the database cannot be read or written.
class StoreError : public UserError {
public:
    enum class Kind {
        Transient,  ///< The file itself may be sound: a full disk, a missing table, no permission.
        Locked,     ///< Another program holds it.
        Damaged,    ///< The file is corrupt.
        TooNew,     ///< A newer version of the game wrote it.
    };
    StoreError(Kind kind, Message reason) : UserError(std::move(reason)), kind_(kind) {}
    [[nodiscard]] Kind kind() const { return kind_; }

private:
    Kind kind_;
};

/// Throws the StoreError that says the file is corrupt, which starts a repair.
[[noreturn]] void throwDamaged();

/// Marks bytes to be bound as a blob, not as text.
struct Blob {
    std::string_view bytes;
};

/// A prepared statement. Values reach SQL only by being bound to one.
class Statement {
public:
    Statement(sqlite3* database, std::string_view sql);

    /// Each of these binds the next parameter.
    void bind(std::integral auto value) { bindInteger(static_cast<std::int64_t>(value)); }
    void bind(double value);
    void bind(std::string_view text);
    void bind(Blob blob);
    void bindValue(const Value& value);
    void bindNull() { ++bound_; }
    template <typename Bindable>
    void bind(const std::optional<Bindable>& value) {
        if (value) {
            bind(*value);
        } else {
            bindNull();
        }
    }

    /// Moves to the next row, and returns whether there is one.
    bool next();

    /// Makes the column of that name the next one to be read.
    Statement& column(std::string_view name);
    /// Each of these reads the next column of the row.
    [[nodiscard]] std::int64_t integer();
    [[nodiscard]] int smallInteger() { return static_cast<int>(integer()); }
    [[nodiscard]] std::optional<std::int64_t> optionalInteger();
    [[nodiscard]] double real();
    /// Reads text or a blob. The view is valid until the next row.
    [[nodiscard]] std::string_view bytes();

private:
    void bindInteger(std::int64_t value);
    void check(int result) const;

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
    int bound_ = 0;
    int column_ = 0;
};

/// The arguments of a call from SQL to a function of ours.
class Arguments {
public:
    explicit Arguments(sqlite3_value** values) : next_(values) {}

    /// Each of these reads the next argument. Null is 0, or empty.
    [[nodiscard]] std::int64_t integer();
    [[nodiscard]] int smallInteger() { return static_cast<int>(integer()); }
    [[nodiscard]] std::string_view bytes();

private:
    sqlite3_value** next_;
};

/// A connection to an SQLite database. Every failure throws StoreError.
class Database {
public:
    enum class Access {
        Read,
        ReadImmutable,  ///< For a folder that cannot be written, where SQLite cannot make its side files.
        Write,
    };
    Database(const std::filesystem::path& file, Access access);
    /// Opens an empty database that is in no file.
    [[nodiscard]] static Database inMemory();

    /// Prepares `sql` and binds `values` to its parameters.
    template <typename... Values>
    [[nodiscard]] Statement query(std::string_view sql, const Values&... values) {
        Statement statement(handle_.get(), sql);
        (statement.bind(values), ...);
        return statement;
    }

    /// Runs one statement to its end, and discards its rows.
    template <typename... Values>
    void run(std::string_view sql, const Values&... values) {
        for (Statement statement = query(sql, values...); statement.next();) {
        }
    }

    /// Runs a query, and returns the first column of its first row.
    template <typename... Values>
    [[nodiscard]] std::optional<std::int64_t> integer(std::string_view sql, const Values&... values) {
        Statement statement = query(sql, values...);
        return statement.next() ? statement.optionalInteger() : std::nullopt;
    }

    /// Runs several statements that have no parameters.
    void runScript(const char* sql);
    /// A function for SQL to call. It may read through the connection that it is given.
    using Function = std::function<std::int64_t(Database&, Arguments)>;
    /// Lets this connection's SQL call `function` by `name`.
    void defineFunction(const char* name, int argumentCount, Function function);
    /// Throws StoreError for a spoilt header that SQLite would take for a read-only file or an unknown format.
    void checkHeader() const;
    /// Whether the file was renamed or removed since it was opened, so that writing to it would keep nothing.
    [[nodiscard]] bool hasMoved() const;
    /// Sets how long to wait for another program's lock.
    void setBusyTimeout(std::chrono::milliseconds timeout);

    /// Makes the running statement fail. Any thread may call it.
    void interrupt();
    /// Keeps closing from moving the write-ahead log into the file.
    void disableCheckpointOnClose();

    /// Runs `work` in a transaction, which is rolled back if it throws.
    void inTransaction(const std::invocable auto& work) {
        runScript("BEGIN IMMEDIATE");
        try {
            work();
            runScript("COMMIT");
        } catch (...) {
            rollBack();
            throw;
        }
    }

private:
    Database() = default;
    /// Uses a connection without owning it.
    explicit Database(sqlite3* borrowed) : handle_(borrowed, [](sqlite3*) { return 0; }) {}

    void open(const std::string& name, int mode);
    void rollBack();

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_{nullptr, nullptr};
};

}  // namespace minesweeper::store
