#include "replay/formats/challenge.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "engine/text.hpp"
#include "replay/formats/bit_stream.hpp"
#include "replay/formats/challenge_code.hpp"
#include "replay/formats/exported_game.hpp"
#include "replay/formats/recording_builder.hpp"
#include "replay/useful_moves.hpp"

namespace minesweeper::replay {

namespace challenge {
namespace {

constexpr GameTime tick{10};
constexpr GameTime longestTime = std::chrono::days(maxReplayDays);
constexpr int longestName = 64;  ///< In bytes.
/// An outline has the time at which each such part of the safe cells was open.
constexpr int partsOfOutline = 50;
// The orders of the codes of numbers. Those of gaps and of pauses are chosen for each game.
constexpr int sizeOrder = 4;
constexpr int timeOrder = 15;
constexpr int stepOrder = 2;
constexpr int orderBits = 4;

/// Writes numbers that never fall: their count, the order that suits them best, and the differences between them.
void writeRising(BitWriter& bits, std::vector<std::int64_t> numbers) {
    std::adjacent_difference(numbers.begin(), numbers.end(), numbers.begin());
    std::vector<std::size_t> sizes;
    for (int order = 0; order < 1 << orderBits; ++order) {
        BitWriter trial;
        for (const std::int64_t number : numbers) trial.writeNumber(number, order);
        sizes.push_back(trial.bytes().size());
    }
    const auto best = static_cast<int>(std::ranges::min_element(sizes) - sizes.begin());
    bits.writeNumber(std::ssize(numbers), sizeOrder);
    bits.writeBits(best, orderBits);
    for (const std::int64_t number : numbers) bits.writeNumber(number, best);
}

std::vector<std::int64_t> readRising(BitReader& bits, std::int64_t most) {
    std::vector<std::int64_t> numbers(bits.readCount(sizeOrder, bits.bitsLeft()));
    const auto order = static_cast<int>(bits.readBits(orderBits));
    for (std::int64_t last = 0; std::int64_t & number : numbers) number = last += bits.readNumber(order, most - last);
    return numbers;
}

std::string shortName(std::string_view name) {
    std::string kept = printable(trimmed(name)).substr(0, longestName);
    while (!isUtf8(kept)) kept.pop_back();
    return kept;
}

BitWriter headOf(const Recording& recording, const ChallengeNote& note, GameTime time) {
    const std::shared_ptr<const Layout> last = lastLayoutOf(recording);
    const Layout& layout = *last;
    BitWriter bits;
    bits.writeNumber(layout.grid().width - 1, sizeOrder);
    bits.writeNumber(layout.grid().height - 1, sizeOrder);
    std::vector<std::int64_t> mines;
    for (const Cell mine : layout.mines()) mines.push_back(layout.grid().indexOf(mine) - std::ssize(mines));
    writeRising(bits, std::move(mines));

    const std::string name = shortName(recording.facts.player);
    bits.writeNumber(std::ssize(name), 2);
    for (const char byte : name) bits.writeBits(static_cast<unsigned char>(byte), 8);
    for (const bool isSet : {note.isFirstTry, note.hadHelp, note.wasDealtAgain,
                             dealing::isNoGuess(recording.facts.rules), note.replyTo.has_value()})
        bits.writeFlag(isSet);
    if (note.replyTo) bits.writeNumber(note.replyTo->count(), timeOrder);
    bits.writeNumber(time.count(), timeOrder);
    return bits;
}

// The kind of a move follows from its cell, unless it is a flag.
BitWriter withMoves(BitWriter bits, std::span<const TimedStep> moves) {
    bits.writeFlag(false);
    std::vector<std::int64_t> ticks;
    for (const TimedStep& step : moves) ticks.push_back(step.time / tick);
    writeRising(bits, std::move(ticks));
    for (Cell last; const auto [time, move] : moves) {
        bits.writeFlag(isMark(move.kind));
        bits.writeSigned(move.cell.column - last.column, stepOrder);
        bits.writeSigned(move.cell.row - last.row, stepOrder);
        last = move.cell;
    }
    return bits;
}

int safeCellsOf(const Game& game) { return game.grid().cellCount() - game.position().mineCount(); }

BitWriter withOutline(BitWriter bits, std::span<const TimedStep> moves, const Recording& recording) {
    Game game(recording.facts.difficulty);
    game.deal(lastLayoutOf(recording));
    std::vector<std::int64_t> ticks;
    for (const auto [time, move] : moves) {
        game.play(move);
        ticks.resize(std::int64_t{partsOfOutline} * game.openCount() / safeCellsOf(game), time / tick);
    }
    bits.writeFlag(true);
    writeRising(bits, std::move(ticks));
    const auto start = std::ranges::find_if_not(moves, [](const TimedStep& step) { return isMark(step.move.kind); });
    bits.writeNumber(game.grid().indexOf(start->move.cell), 2 * sizeOrder);
    return bits;
}

Layout readLayout(BitReader& bits) {
    const int width = 1 + bits.readCount(sizeOrder, maxBoardSide - 1);
    const Grid grid{width, 1 + bits.readCount(sizeOrder, maxBoardSide - 1)};
    std::vector<Cell> mines;
    for (const std::int64_t safeBefore : readRising(bits, grid.cellCount())) {
        mines.push_back(grid.cellAt(static_cast<int>(safeBefore + std::ssize(mines))));
        bits.require(grid.contains(mines.back()));
    }
    bits.require(!mines.empty() && std::ssize(mines) < grid.cellCount());
    return {grid, mines};
}

/// Makes the log of a ghost, and keeps its game.
struct Ghost {
    /// Returns whether the move changed anything. Only then is it logged.
    bool play(GameTime time, Move move) {
        if (game.play(move).isWasted()) return false;
        log.push_back({time, move});
        return true;
    }

    Game game;
    Log log;
};

void readMoves(BitReader& bits, std::span<const std::int64_t> ticks, Ghost& ghost) {
    for (Cell cell; const std::int64_t ticksSoFar : ticks) {
        const bool isFlag = bits.readFlag();
        cell.column += bits.readSigned(stepOrder, maxBoardSide);
        cell.row += bits.readSigned(stepOrder, maxBoardSide);
        bits.require(ghost.game.grid().contains(cell) && (ticksSoFar == 0 || ghost.game.status() != Status::Ready));
        const MoveKind opening = ghost.game.position().isCovered(cell) ? MoveKind::Reveal : MoveKind::Chord;
        bits.require(ghost.play(ticksSoFar * tick, {isFlag ? MoveKind::Mark : opening, cell}));
    }
}

// The numbers are opened before the 0s, which would open too many cells at once.
void readOutline(BitReader& bits, std::span<const std::int64_t> ticks, Ghost& ghost) {
    const Game& game = ghost.game;
    const Layout& layout = *game.layout();
    bits.require(ticks.size() <= partsOfOutline);
    ghost.play({}, {MoveKind::Reveal, game.grid().cellAt(bits.readCount(2 * sizeOrder, game.grid().cellCount() - 1))});
    for (const bool takesZeros : {false, true}) {
        for (const Cell cell : game.grid()) {
            const auto part =
                static_cast<std::size_t>(std::int64_t{partsOfOutline} * game.openCount() / safeCellsOf(game));
            if (part < ticks.size() && !layout.isMine(cell) && (layout.numberAt(cell) == 0) == takesZeros)
                ghost.play(ticks[part] * tick, {MoveKind::Reveal, cell});
        }
    }
    ghost.play(ghost.log.back().time, {MoveKind::Reveal, layout.mines().front()});
}

}  // namespace
}  // namespace challenge

ChallengeNote challengeNoteOf(const Recording& recording) {
    if (recording.facts.challenge) return *recording.facts.challenge;
    const auto isHelp = [](const LogEntry& entry) {
        return entry.event == LogEvent(LogMarker::Assist) || entry.event == LogEvent(LogMarker::Undo);
    };
    return {.isFirstTry = recording.facts.mode != ReplayMode::KnownBoard,
            .hadHelp = std::ranges::any_of(recording.log, isHelp),
            .wasDealtAgain = *lastLayoutOf(recording) != *firstLayoutOf(recording.log)};
}

std::optional<std::string> writeChallenge(const Recording& recording, const ChallengeNote& note) {
    std::vector<TimedStep> moves = usefulMovesOf(recording);
    // Each mine takes a bit at least, and each move more than a character.
    if (recording.facts.difficulty.mines > 6 * static_cast<int>(longestChallengeCode)) return std::nullopt;
    checkReplayTime(moves.back().time);
    for (TimedStep& step : moves) {
        step.time = {};
        if (!isMark(step.move.kind)) break;
    }
    const BitWriter head = challenge::headOf(recording, note, moves.back().time);
    if (moves.size() < longestChallengeCode && !isOutline(recording.facts)) {
        if (std::optional<std::string> code = toChallengeCode(challenge::withMoves(head, moves).bytes())) return code;
    }
    return toChallengeCode(challenge::withOutline(head, moves, recording).bytes());
}

Recording readChallenge(std::string_view text) {
    using namespace challenge;
    const std::string bytes = bytesOfChallengeCode(text);
    BitReader bits(bytes, "challenge.changed"_text);
    const auto layout = std::make_shared<const Layout>(readLayout(bits));
    GameFacts facts{.difficulty = layout->difficulty()};
    for (int left = bits.readCount(2, longestName); left > 0; --left)
        facts.player += static_cast<char>(bits.readBits(8));
    bits.require(isUtf8(facts.player));
    facts.player = printable(facts.player);

    ChallengeNote& note = facts.challenge.emplace(ChallengeNote{bits.readFlag(), bits.readFlag(), bits.readFlag()});
    if (bits.readFlag()) facts.rules = dealing::Rules::NoGuess;
    if (bits.readFlag()) note.replyTo = GameTime(bits.readNumber(timeOrder, longestTime.count()));
    if (!note.isFirstTry) facts.mode = ReplayMode::KnownBoard;
    const GameTime time(bits.readNumber(timeOrder, longestTime.count()));

    Ghost ghost{Game(facts.difficulty), {{{}, Deal{layout}}}};
    ghost.game.deal(layout);
    if (note.hadHelp) ghost.log.push_back({{}, LogMarker::Assist});
    const bool hasOutline = bits.readFlag();
    const std::vector<std::int64_t> ticks = readRising(bits, time / tick);
    hasOutline ? readOutline(bits, ticks, ghost) : readMoves(bits, ticks, ghost);
    const auto opens = [](const LogEntry& entry) {
        return std::holds_alternative<Move>(entry.event) && !isMark(std::get<Move>(entry.event).kind);
    };
    bits.require(ghost.game.isOver());
    // The clock starts at the first reveal, so a game of one has no time.
    if (std::ranges::count_if(ghost.log, opens) > 1) ghost.log.back().time = time;
    facts.source = {std::string(hasOutline ? outlineSource : challengeSource)};
    return {std::move(facts), std::move(ghost.log)};
}

}  // namespace minesweeper::replay
