#pragma once

#include <span>
#include <string>
#include <string_view>

#include "replay/log.hpp"

namespace minesweeper::store {

/// Turns a log into bytes as it grows. docs/data.md gives the format, which stored games depend on.
class LogEncoder {
public:
    void add(const replay::LogEntry& entry);
    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    void addPointer(const replay::PointerEvent& event, std::int64_t delay);
    void addLayout(const Layout& layout);
    void addTag(int tag, std::int64_t delay);
    void addNumber(std::uint64_t number);
    void addSigned(std::int64_t number);

    std::string bytes_;
    replay::GameTime time_{};
    replay::Point pointer_;
};

/// Decodes a whole log. Throws UserError if the bytes are not the log of a game at this difficulty.
[[nodiscard]] replay::Log decodeLog(std::string_view bytes, Difficulty difficulty);

/// A run of whole entries, as one save added it.
struct LogPiece {
    std::int64_t position = 0;  ///< The offset of its first byte in the log.
    std::string bytes;
    friend bool operator==(const LogPiece&, const LogPiece&) = default;
};

/// The start of a log, and how many pieces it was decoded from.
struct ValidPieces {
    replay::Log log;
    std::size_t count = 0;
};

/// Decodes pieces up to the first that is missing or bad. None counts unless the deal is among them.
[[nodiscard]] ValidPieces decodeValidPieces(std::span<const LogPiece> pieces, Difficulty difficulty);
/// Encodes a whole log at once.
[[nodiscard]] std::string encodeLog(const replay::Log& log);

}  // namespace minesweeper::store
