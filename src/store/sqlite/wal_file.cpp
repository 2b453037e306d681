#include "store/sqlite/wal_file.hpp"

namespace minesweeper::store {
namespace {

constexpr std::int64_t walHeaderSize = 32;
constexpr std::int64_t frameHeaderSize = 24;
constexpr std::uint32_t littleEndianMagic = 0x377F0682;
constexpr std::uint32_t bigEndianMagic = 0x377F0683;

/// The checksum of a write-ahead log, which runs through the header and every frame.
class WalChecksum {
public:
    explicit WalChecksum(std::uint32_t magic) : isBigEndian_(magic == bigEndianMagic) {}

    void add(std::string_view bytes) {
        for (std::size_t at = 0; at < bytes.size(); at += 8) {
            first_ += inOrder(wordAt(bytes, at)) + second_;
            second_ += inOrder(wordAt(bytes, at + 4)) + first_;
        }
    }

    [[nodiscard]] bool matches(std::string_view stored) const {
        return first_ == wordAt(stored, 0) && second_ == wordAt(stored, 4);
    }

private:
    [[nodiscard]] std::uint32_t inOrder(std::uint32_t word) const {
        if (isBigEndian_) return word;
        return word << 24 | (word & 0xFF00) << 8 | (word >> 8 & 0xFF00) | word >> 24;
    }

    bool isBigEndian_;
    std::uint32_t first_ = 0;
    std::uint32_t second_ = 0;
};

}  // namespace

WalFile::WalFile(const std::filesystem::path& path) : file_(path) {
    if (!file_.isOpen() || file_.size() <= walHeaderSize) return;
    const std::string header = file_.read(0, walHeaderSize);
    if (std::ssize(header) == walHeaderSize) readFrames(header);
}

void WalFile::readFrames(std::string_view header) {
    const std::uint32_t magic = wordAt(header, 0);
    pageSize_ = wordAt(header, 8);
    const std::string_view salt = header.substr(16, 8);
    WalChecksum checksum(magic);
    checksum.add(header.substr(0, 24));
    const bool isWal = (magic == littleEndianMagic || magic == bigEndianMagic) && isPageSize(pageSize_);
    if (!isWal || !checksum.matches(header.substr(24))) {
        isDamaged_ = true;
        return;
    }

    const std::int64_t frameSize = frameHeaderSize + pageSize_;
    std::map<PageNumber, std::int64_t> uncommitted;
    bool isPastBadFrame = false;
    for (std::int64_t offset = walHeaderSize; offset + frameSize <= file_.size(); offset += frameSize) {
        const std::string bytes = file_.read(offset, static_cast<std::size_t>(frameSize));
        const std::string_view frame = bytes;
        // A frame with another salt is left over from before the log was last begun again.
        if (std::ssize(frame) < frameSize || frame.substr(8, 8) != salt) {
            isPastBadFrame = true;
            continue;
        }
        const bool isCommit = wordAt(frame, 4) != 0;
        if (isPastBadFrame) {
            isDamaged_ = isDamaged_ || isCommit;
            continue;
        }
        checksum.add(frame.substr(0, 8));
        checksum.add(frame.substr(frameHeaderSize));
        isPastBadFrame = !checksum.matches(frame.substr(16));
        if (isPastBadFrame) continue;

        uncommitted[wordAt(frame, 0)] = offset + frameHeaderSize;
        if (!isCommit) continue;
        for (const auto& [number, place] : uncommitted) committed_[number] = place;
        uncommitted.clear();
    }
}

std::optional<std::string> WalFile::page(PageNumber number) {
    const auto found = committed_.find(number);
    if (found == committed_.end()) return std::nullopt;
    return file_.read(found->second, pageSize_);
}

}  // namespace minesweeper::store
