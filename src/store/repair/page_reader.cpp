#include "store/repair/page_reader.hpp"

#include <algorithm>
#include <bit>

#include "store/sqlite/database.hpp"

namespace minesweeper::store {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t fileHeaderSize = 100;

enum class PageKind : std::uint8_t { IndexInterior = 2, IndexLeaf = 10, TableLeaf = 13 };

/// Thrown where bytes are not what the format demands.
struct Malformed {};

class PageCursor {
public:
    explicit PageCursor(std::string_view bytes) : bytes_(bytes) {}

    [[nodiscard]] std::size_t left() const { return bytes_.size(); }

    std::string_view bytes(std::uint64_t count) {
        if (count > bytes_.size()) throw Malformed{};
        const std::string_view taken = bytes_.substr(0, static_cast<std::size_t>(count));
        bytes_.remove_prefix(taken.size());
        return taken;
    }

    PageNumber pageNumber() { return wordAt(bytes(4), 0); }

    std::int64_t signedNumber(int byteCount) {
        const int unusedBits = 64 - 8 * byteCount;
        return static_cast<std::int64_t>(bigEndian(bytes(byteCount)) << unusedBits) >> unusedBits;
    }

    /// Seven bits to a byte, high bits first; a ninth byte gives all eight.
    std::uint64_t varint() {
        std::uint64_t number = 0;
        for (int count = 0; count < 8; ++count) {
            const std::uint64_t byte = bigEndian(bytes(1));
            number = number << 7 | (byte & 0x7F);
            if (byte < 0x80) return number;
        }
        return number << 8 | bigEndian(bytes(1));
    }

private:
    std::string_view bytes_;
};

Value valueOfType(std::uint64_t serialType, PageCursor& body) {
    switch (serialType) {
        case 0: return std::monostate{};
        case 1:
        case 2:
        case 3:
        case 4: return body.signedNumber(static_cast<int>(serialType));
        case 5: return body.signedNumber(6);
        case 6: return body.signedNumber(8);
        case 7: return std::bit_cast<double>(bigEndian(body.bytes(8)));
        case 8: return std::int64_t{0};
        case 9: return std::int64_t{1};
        case 10:
        case 11: throw Malformed{};
        default: break;
    }
    std::string bytes(body.bytes((serialType - 12) / 2));
    if (serialType % 2 == 0) return BlobValue{std::move(bytes)};
    return bytes;
}

/// A record is the size of its header, the type of each value, and the values.
std::vector<Value> valuesInRecord(std::string_view record) {
    constexpr std::size_t mostColumns = 2000;
    PageCursor body(record);
    PageCursor types(body.bytes(PageCursor(record).varint()));
    types.varint();
    std::vector<Value> values;
    while (types.left() > 0 && values.size() < mostColumns) values.push_back(valueOfType(types.varint(), body));
    if (types.left() > 0 || body.left() > 0) throw Malformed{};
    return values;
}

/// How much of a payload is on the row's own page. The rest is in a chain of overflow pages.
std::uint64_t localSizeOf(std::uint64_t payload, PageKind kind, std::uint64_t pageSize) {
    const std::uint64_t most = kind == PageKind::TableLeaf ? pageSize - 35 : (pageSize - 12) * 64 / 255 - 23;
    if (payload <= most) return payload;
    const std::uint64_t least = (pageSize - 12) * 32 / 255 - 23;
    const std::uint64_t fillingLastPage = least + (payload - least) % (pageSize - 4);
    return fillingLastPage <= most ? fillingLastPage : least;
}

}  // namespace

PageReader::PageReader(const std::filesystem::path& file) : file_(file), wal_(walOf(file)) {
    if (!file_.isOpen()) throw StoreError(StoreError::Kind::Transient, "store.unreadable"_text);
    const std::string header = load(1);
    const bool hasHeader = header.size() >= fileHeaderSize && header.starts_with("SQLite format 3\0"sv);
    if (hasHeader) {
        const std::uint64_t sizeField = bigEndian(header.substr(16, 2));
        const std::uint64_t size = sizeField == 1 ? 65536 : sizeField;
        if (isPageSize(size)) pageSize_ = static_cast<std::size_t>(size);
        userVersion_ = static_cast<std::int32_t>(wordAt(header, 60));
    }
    const auto pagesInFile = static_cast<PageNumber>((file_.size() + pageSize_ - 1) / pageSize_);
    pageCount_ = std::max(pagesInFile, wal_.lastPage());
    if (hasHeader) findFreePages(wordAt(header, 32), wordAt(header, 28));
}

std::string PageReader::load(PageNumber number) {
    if (std::optional<std::string> newer = wal_.page(number)) return std::move(*newer);
    return file_.read((std::int64_t{number} - 1) * static_cast<std::int64_t>(pageSize_), pageSize_);
}

std::string_view PageReader::page(PageNumber number) {
    if (number != cachedNumber_) {
        cachedPage_ = load(number);
        cachedNumber_ = number;
    }
    return cachedPage_;
}

// A free page can still hold rows that were deleted or changed since.
void PageReader::findFreePages(PageNumber firstTrunk, PageNumber pagesInHeader) {
    const auto isPossible = [&](PageNumber number) { return number <= pagesInHeader; };
    try {
        for (PageNumber trunk = firstTrunk; trunk != 0 && !freePages_.contains(trunk);) {
            PageCursor cursor(page(trunk));
            const PageNumber next = cursor.pageNumber();
            std::vector<PageNumber> listed{trunk};
            for (PageNumber count = cursor.pageNumber(); count > 0; --count) listed.push_back(cursor.pageNumber());
            if (!isPossible(next) || !std::ranges::all_of(listed, isPossible)) return;
            freePages_.insert(listed.begin(), listed.end());
            trunk = next;
        }
    } catch (const Malformed&) {
        // The rest of the list is lost, so its pages are read like any other.
    }
}

std::vector<RowLocation> PageReader::locateRowsOn(PageNumber number) {
    std::vector<RowLocation> places;
    if (freePages_.contains(number)) return places;
    try {
        // The first page holds only the schema, and is passed over like any that starts with no kind.
        PageCursor cursor(page(number));
        const auto kind = static_cast<PageKind>(bigEndian(cursor.bytes(1)));
        if (kind != PageKind::TableLeaf && kind != PageKind::IndexLeaf && kind != PageKind::IndexInterior) return {};
        const std::string_view header = cursor.bytes(kind == PageKind::IndexInterior ? 11 : 7);
        for (std::uint64_t count = bigEndian(header.substr(2, 2)); count > 0; --count)
            places.push_back({number, static_cast<std::size_t>(bigEndian(cursor.bytes(2)))});
    } catch (const Malformed&) {
        // The page ends early. What was listed so far may still be rows.
    }
    return places;
}

std::optional<RawRow> PageReader::rowAt(RowLocation place) {
    try {
        return readRow(place);
    } catch (const Malformed&) {
        return std::nullopt;
    }
}

RawRow PageReader::readRow(RowLocation place) {
    const std::string_view bytes = page(place.page);
    const auto kind = static_cast<PageKind>(bigEndian(bytes.substr(0, 1)));
    PageCursor cursor(bytes);
    cursor.bytes(place.offset);
    if (kind == PageKind::IndexInterior) cursor.pageNumber();
    const std::uint64_t size = cursor.varint();

    RawRow row;
    if (kind == PageKind::TableLeaf) row.rowid = static_cast<std::int64_t>(cursor.varint());
    std::string payload(cursor.bytes(localSizeOf(size, kind, pageSize_)));
    if (payload.size() < size) appendOverflow(payload, cursor.pageNumber(), size);
    row.values = valuesInRecord(payload);
    return row;
}

void PageReader::appendOverflow(std::string& payload, PageNumber first, std::uint64_t wholeSize) {
    std::set<PageNumber> visited;
    PageNumber next = first;
    while (payload.size() < wholeSize) {
        if (next == 0 || !visited.insert(next).second) throw Malformed{};
        const std::string bytes = load(next);
        PageCursor cursor(bytes);
        next = cursor.pageNumber();
        payload += cursor.bytes(std::min<std::uint64_t>(pageSize_ - 4, wholeSize - payload.size()));
    }
    if (next != 0) throw Malformed{};
}

}  // namespace minesweeper::store
