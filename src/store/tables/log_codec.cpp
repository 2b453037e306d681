#include "store/tables/log_codec.hpp"

#include <algorithm>

#include "store/tables/varint.hpp"

namespace minesweeper::store {
namespace {

// The first byte of an entry. The two kinds of pointer step hold their delay in its low six bits.
constexpr int dealTag = 0x00;
constexpr int moveTag = 0x10;
constexpr int pointerTag = 0x20;
constexpr int remarkTag = 0x30;
constexpr int longStepTag = 0x80;
constexpr int shortStepTag = 0xC0;
constexpr int longestStepDelay = 0x3F;

class LogDecoder {
public:
    explicit LogDecoder(Difficulty difficulty) : difficulty_(difficulty) {}

    /// Goes on from where the bytes before ended.
    replay::Log decode(std::string_view bytes) {
        replay::Log log;
        for (bytes_ = bytes; !bytes_.empty();) log.push_back(entry());
        return log;
    }

private:
    replay::LogEntry entry() {
        const int tag = byte();
        const bool isStep = tag >= longStepTag;
        time_ += replay::GameTime(isStep ? tag & longestStepDelay : number());
        if (tag >= shortStepTag) {
            const int both = byte();
            return {time_, step(replay::MouseAction::Move, (both >> 4) - 8, (both & 15) - 8)};
        }
        if (isStep) return {time_, longStep(replay::MouseAction::Move)};
        switch (tag & 0xF0) {
            case dealTag: return {time_, deal()};
            case moveTag:
                return {time_, Move{kindIn(tag, MoveKind::MarkWithQuestion), {signedNumber(), signedNumber()}}};
            case pointerTag: return {time_, longStep(kindIn(tag, replay::MouseAction::ShiftLeftPress))};
            case remarkTag: return {time_, kindIn(tag, replay::LogMarker::Tick)};
            default: fail();
        }
    }

    [[noreturn]] static void fail() { throwUserError("store.damaged_game"_text); }

    template <typename Kind>
    static Kind kindIn(int tag, Kind last) {
        if ((tag & 15) > static_cast<int>(last)) fail();
        return static_cast<Kind>(tag & 15);
    }

    int byte() {
        if (bytes_.empty()) fail();
        const auto first = static_cast<unsigned char>(bytes_.front());
        bytes_.remove_prefix(1);
        return first;
    }

    std::int64_t number() {
        const std::optional<std::int64_t> value = readVarint(bytes_);
        if (!value) fail();
        return *value;
    }

    int signedNumber() {
        const std::int64_t folded = number();
        return static_cast<int>(folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2);
    }

    replay::PointerEvent step(replay::MouseAction action, std::int64_t across, std::int64_t down) {
        pointer_ = {static_cast<int>(pointer_.x + across), static_cast<int>(pointer_.y + down)};
        return {action, pointer_};
    }

    replay::PointerEvent longStep(replay::MouseAction action) {
        const int across = signedNumber();
        return step(action, across, signedNumber());
    }

    replay::Deal deal() {
        CellMap<CellContent> ground(difficulty_.grid);
        int bits = 0;
        for (int index = 0; CellContent & cell : ground.values()) {
            if (index % 8 == 0) bits = byte();
            cell = static_cast<CellContent>(bits >> (index++ % 8) & 1);
        }
        auto layout = std::make_shared<const Layout>(ground);
        if (layout->difficulty() != difficulty_) fail();
        return {std::move(layout)};
    }

    std::string_view bytes_;
    Difficulty difficulty_;
    replay::GameTime time_{};
    replay::Point pointer_;
};

}  // namespace

void LogEncoder::add(const replay::LogEntry& entry) {
    const std::int64_t delay = (entry.time - std::exchange(time_, entry.time)).count();
    if (const auto* const pointer = std::get_if<replay::PointerEvent>(&entry.event)) {
        addPointer(*pointer, delay);
    } else if (const auto* const move = std::get_if<Move>(&entry.event)) {
        addTag(moveTag | static_cast<int>(move->kind), delay);
        addSigned(move->cell.column);
        addSigned(move->cell.row);
    } else if (const auto* const deal = std::get_if<replay::Deal>(&entry.event)) {
        addTag(dealTag, delay);
        addLayout(*deal->layout);
    } else {
        addTag(remarkTag | static_cast<int>(std::get<replay::LogMarker>(entry.event)), delay);
    }
}

void LogEncoder::addPointer(const replay::PointerEvent& event, std::int64_t delay) {
    const std::int64_t across = std::int64_t{event.at.x} - pointer_.x;
    const std::int64_t down = std::int64_t{event.at.y} - pointer_.y;
    pointer_ = event.at;
    if (event.action != replay::MouseAction::Move || delay > longestStepDelay) {
        addTag(pointerTag | static_cast<int>(event.action), delay);
    } else if (std::min(across, down) >= -8 && std::max(across, down) < 8) {
        bytes_ += static_cast<char>(shortStepTag | delay);
        bytes_ += static_cast<char>((across + 8) << 4 | (down + 8));
        return;
    } else {
        bytes_ += static_cast<char>(longStepTag | delay);
    }
    addSigned(across);
    addSigned(down);
}

void LogEncoder::addLayout(const Layout& layout) {
    const std::size_t start = bytes_.size();
    bytes_.resize(start + (layout.grid().cellCount() + 7) / 8);
    for (const Cell mine : layout.mines()) {
        const int index = layout.grid().indexOf(mine);
        char& bits = bytes_[start + index / 8];
        bits = static_cast<char>(bits | 1 << (index % 8));
    }
}

void LogEncoder::addTag(int tag, std::int64_t delay) {
    bytes_ += static_cast<char>(tag);
    addNumber(delay);
}

void LogEncoder::addNumber(std::uint64_t number) { appendVarint(bytes_, number); }

void LogEncoder::addSigned(std::int64_t number) { addNumber(number >= 0 ? 2 * number : -2 * number - 1); }

replay::Log decodeLog(std::string_view bytes, Difficulty difficulty) { return LogDecoder(difficulty).decode(bytes); }

ValidPieces decodeValidPieces(std::span<const LogPiece> pieces, Difficulty difficulty) {
    ValidPieces good;
    LogDecoder decoder(difficulty);
    std::int64_t end = 0;
    for (const LogPiece& piece : pieces) {
        if (piece.position != end) break;
        try {
            const replay::Log entries = decoder.decode(piece.bytes);
            good.log.insert(good.log.end(), entries.begin(), entries.end());
        } catch (const UserError&) {
            break;
        }
        end += std::ssize(piece.bytes);
        ++good.count;
    }
    const auto isDeal = [](const replay::LogEntry& entry) { return std::holds_alternative<replay::Deal>(entry.event); };
    if (std::ranges::none_of(good.log, isDeal)) return {};
    return good;
}

std::string encodeLog(const replay::Log& log) {
    LogEncoder encoder;
    for (const replay::LogEntry& entry : log) encoder.add(entry);
    return encoder.bytes();
}

}  // namespace minesweeper::store
