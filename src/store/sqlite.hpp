#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/message.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace minesweeper {

/// The database could not be read or written.
class StoreRefusal : public Refusal {
public:
    enum class Kind {
        Passing,  ///< Says nothing against the file: a full disk, a missing table, no permission.
        Locked,
        Damaged,  ///< The file's bytes are no sound database.
        TooNew,
    };
    StoreRefusal(Kind kind, Message reason) : Refusal(std::move(reason)), kind_(kind) {}
    [[nodiscard]] Kind kind() const { return kind_; }

private:
    Kind kind_;
};

struct Blob {
    std::string_view bytes;
};

/// A prepared statement. Values reach SQL only by being bound to one.
class Statement {
public:
    Statement(sqlite3* database, std::string_view sql);

    /// Each binds the next parameter.
    void bind(std::integral auto value) { bindInteger(static_cast<std::int64_t>(value)); }
    void bind(double value);
    void bind(std::string_view text);
    void bind(Blob blob);
    void bindNull() { ++bound_; }
    template <typename Value>
    void bind(const std::optional<Value>& value) {
        if (value) {
            bind(*value);
        } else {
            bindNull();
        }
    }

    /// Moves to the next row, if there is one.
    bool next();

    /// Makes the column of that name the next one to be read.
    Statement& column(std::string_view name);
    /// Each reads the next column of the row.
    [[nodiscard]] std::int64_t integer();
    [[nodiscard]] int smallInteger() { return static_cast<int>(integer()); }
    [[nodiscard]] std::optional<std::int64_t> optionalInteger();
    [[nodiscard]] double real();
    /// Text or a blob, valid until the next row.
    [[nodiscard]] std::string_view bytes();

private:
    void bindInteger(std::int64_t value);
    void check(int result) const;

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
    int bound_ = 0;
    int column_ = 0;
};

/// One connection. Every failure is a StoreRefusal.
class Database {
public:
    enum class Access {
        Read,
        ReadFrozen,  ///< For a folder that cannot be written, where SQLite cannot make its side files.
        Write,
    };
    Database(const std::filesystem::path& file, Access access);

    template <typename... Values>
    [[nodiscard]] Statement query(std::string_view sql, const Values&... values) {
        Statement statement(handle_.get(), sql);
        (statement.bind(values), ...);
        return statement;
    }

    template <typename... Values>
    void run(std::string_view sql, const Values&... values) {
        for (Statement statement = query(sql, values...); statement.next();) {
        }
    }

    /// The first column of the first row.
    template <typename... Values>
    [[nodiscard]] std::optional<std::int64_t> integer(std::string_view sql, const Values&... values) {
        Statement statement = query(sql, values...);
        return statement.next() ? statement.optionalInteger() : std::nullopt;
    }

    void runScript(const char* sql);
    /// Whether the file was renamed or removed since it was opened, so that writing to it would keep nothing.
    [[nodiscard]] bool hasMoved() const;
    /// How long to wait for another program's lock.
    void setPatience(std::chrono::milliseconds patience);

    /// Makes the running statement fail. Any thread may call it.
    void interrupt();
    /// Closing will not move the write-ahead log into the file.
    void leaveFileAsItIs();

    /// Keeps all that `work` writes, or none of it.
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
    void rollBack();

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace minesweeper
