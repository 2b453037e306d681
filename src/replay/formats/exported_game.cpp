#include "replay/formats/exported_game.hpp"

#include <cassert>
#include <utility>

#include "replay/formats/recording_builder.hpp"
#include "replay/mouse_rules.hpp"
#include "replay/playthrough.hpp"

namespace minesweeper::replay {
namespace {

/// What became of a move in the end.
enum class MoveOutcome : std::uint8_t { Wasted, Kept, Undone };

/// Returns an outcome for each entry of the log. A mark is kept only if it set or took away a flag.
std::vector<MoveOutcome> moveOutcomesIn(const Recording& recording) {
    std::vector<MoveOutcome> outcomes(recording.log.size(), MoveOutcome::Wasted);
    std::vector<std::size_t> undoable;
    Game game(recording.facts.difficulty);
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
        const auto& event = recording.log[index].event;
        if (const auto* const deal = std::get_if<Deal>(&event)) {
            game.deal(deal->layout);
        } else if (const auto* const move = std::get_if<Move>(&event)) {
            const int flagsBefore = game.flagCount();
            const MoveEffect effect = game.play(*move);
            if (effect.isWasted()) continue;
            undoable.push_back(index);
            if (!effect.marked || game.flagCount() != flagsBefore) outcomes[index] = MoveOutcome::Kept;
        } else if (const auto* const marker = std::get_if<LogMarker>(&event)) {
            if (*marker != LogMarker::Undo || !game.canUndo()) continue;
            assert(!undoable.empty());  // It has one entry for each step of the game.
            game.undo();
            outcomes[undoable.back()] = MoveOutcome::Undone;
            undoable.pop_back();
        }
    }
    return outcomes;
}

/// A click that is counted like the wasted `move`, and is sure to change nothing. The move itself might, because the
/// exported game has no undos and no question marks.
std::optional<Move> harmlessLike(Move move, const Position& position) {
    const bool isOnBoard = position.grid().contains(move.cell);
    const bool opens = targetsOf(position, move).size() > 0;
    if (isMark(move.kind)) return Move{MoveKind::Mark, offBoard};
    if (isOnBoard && !opens) return move;
    if (move.kind == MoveKind::Chord) return std::nullopt;  // A chord off the board is not counted.
    return Move{MoveKind::Reveal, offBoard};
}

/// Converts a game one gesture at a time, each from a press until all buttons are up again. A gesture keeps its own
/// button events if the mouse rules make the same moves of them. Otherwise it keeps its path, and each move becomes a
/// plain click.
class GameExporter {
public:
    GameExporter(const GameFacts& facts, std::shared_ptr<const Layout> layout, int cellSize)
        : playthrough_(facts),
          ownCellSize_(facts.cellSize),
          cellSize_(cellSize),
          exported_{.layout = std::move(layout)} {
        playthrough_.apply({GameTime{}, Deal{exported_.layout}});
    }

    [[nodiscard]] const Game& game() const { return playthrough_.game(); }

    void add(GameTime time, PointerEvent event) {
        if (held_.none()) endGesture();
        const Cell cell = cellUnder(event.at, ownCellSize_, game().grid());
        pointer_ = cell == offBoard ? corner() : scaled(event.at);
        const MouseAction action = event.action == MouseAction::ShiftLeftPress ? MouseAction::LeftPress : event.action;
        if (expected_ || !followButtons(action, cell)) isFaithful_ = false;
        expected_ = rules_.handle(action, cell, game().position(), MoveKind::Mark);
        own_.push_back({time, action, pointer_});
        plain_.push_back({time, MouseAction::Move, pointer_});
    }

    void add(GameTime time, Move move) {
        if (held_.none() && !expected_) endGesture();
        if (expected_ != move) isFaithful_ = false;
        expected_.reset();
        if (cellUnder(pointer_, cellSize_, game().grid()) != move.cell) {
            pointer_ = move.cell == offBoard ? corner() : centreOf(move.cell, cellSize_);
        }
        for (const MouseAction action : clickFor(move.kind)) plain_.push_back({time, action, pointer_});

        const bool wasReady = game().status() == Status::Ready;
        const MoveEffect effect = playthrough_.apply({time, move});
        if (effect.marked && exported_.layout->isMine(move.cell)) exported_.flagsAMine = true;
        if (wasReady && game().status() != Status::Ready) start_ = {own_.size() - 1, plain_.size() - 1};
    }

    /// An unfinished game's clock runs on to `lastTime`.
    [[nodiscard]] ExportedGame finish(GameTime lastTime) {
        // A right press that marked nothing is counted by other programs at once, and by us only at its release.
        if (rules_.handle(MouseAction::RightRelease, offBoard, game().position(), MoveKind::Mark)) isFaithful_ = false;
        endGesture();
        if (game().status() == Status::Playing) {
            if (exported_.events.back().time < lastTime)
                exported_.events.push_back({lastTime, MouseAction::Move, pointer_});
            playthrough_.apply({lastTime, LogMarker::Tick});
        }
        if (game().status() == Status::Ready) exported_.firstReveal = exported_.events.size();
        assert(exported_.firstReveal <= exported_.events.size());
        exported_.summary = playthrough_.summary();
        return std::move(exported_);
    }

private:
    struct HeldButtons {
        bool left = false;
        bool right = false;
        bool middle = false;
        [[nodiscard]] bool none() const { return !left && !right && !middle; }
    };

    /// Where the first reveal is in either version of a gesture.
    struct Start {
        std::size_t own;
        std::size_t plain;
    };

    [[nodiscard]] Point corner() const { return {game().grid().width * cellSize_, game().grid().height * cellSize_}; }

    [[nodiscard]] Point scaled(Point own) const {
        return {own.x * cellSize_ / ownCellSize_, own.y * cellSize_ / ownCellSize_};
    }

    [[nodiscard]] std::vector<MouseAction> clickFor(MoveKind kind) const {
        if (kind == MoveKind::Reveal) return {MouseAction::LeftPress, MouseAction::LeftRelease};
        if (isMark(kind)) return {MouseAction::RightPress, MouseAction::RightRelease};
        if (game().status() != Status::Ready) return {MouseAction::MiddlePress, MouseAction::MiddleRelease};
        return {MouseAction::LeftPress, MouseAction::RightPress, MouseAction::LeftRelease, MouseAction::RightRelease};
    }

    /// Whether other programs can take the event. Some fail on a button that goes down or up twice, and on the middle
    /// button before the start or off the board.
    bool followButtons(MouseAction action, Cell cell) {
        if (action == MouseAction::Move) return true;
        bool& isHeld = buttonOf(action);
        const bool changes = isHeld != isButtonPress(action);
        isHeld = isButtonPress(action);
        const bool isMiddle = action == MouseAction::MiddlePress || action == MouseAction::MiddleRelease;
        if (isMiddle && (cell == offBoard || game().status() == Status::Ready)) return false;
        return changes;
    }

    bool& buttonOf(MouseAction action) {
        if (action == MouseAction::LeftPress || action == MouseAction::LeftRelease) return held_.left;
        if (action == MouseAction::RightPress || action == MouseAction::RightRelease) return held_.right;
        return held_.middle;
    }

    void endGesture() {
        const bool keepsOwn = isFaithful_ && !expected_;
        const std::vector<ExportedGame::Event>& told = keepsOwn ? own_ : plain_;
        for (std::size_t index = 0; index < told.size(); ++index) {
            if (start_ && index == (keepsOwn ? start_->own : start_->plain))
                exported_.firstReveal = exported_.events.size();
            if (!exported_.events.empty() || told[index].action != MouseAction::Move)
                exported_.events.push_back(told[index]);
        }
        own_.clear();
        plain_.clear();
        rules_ = {};
        expected_.reset();
        start_.reset();
        isFaithful_ = true;
    }

    Playthrough playthrough_;
    int ownCellSize_;
    int cellSize_;
    ExportedGame exported_;
    Point pointer_ = corner();

    HeldButtons held_;
    MouseRules rules_;
    std::optional<Move> expected_;  ///< The move that the last event makes, until the log confirms it.
    bool isFaithful_ = true;
    std::vector<ExportedGame::Event> own_;
    std::vector<ExportedGame::Event> plain_;
    std::optional<Start> start_;
};

}  // namespace

std::shared_ptr<const Layout> lastLayoutOf(const Recording& recording) {
    const auto last = std::find_if(recording.log.rbegin(), recording.log.rend(),
                                   [](const LogEntry& entry) { return std::holds_alternative<Deal>(entry.event); });
    if (last == recording.log.rend()) throwUserError("error.not_dealt"_text);
    return std::get<Deal>(last->event).layout;
}

ExportedGame toExportedGame(const Recording& recording, int cellSize) {
    checkHasMoves(recording.facts);
    GameExporter exporter(recording.facts, lastLayoutOf(recording), cellSize);
    const std::vector<MoveOutcome> outcomes = moveOutcomesIn(recording);
    for (std::size_t index = 0; index < outcomes.size() && !exporter.game().isOver(); ++index) {
        const LogEntry& entry = recording.log[index];
        if (const auto* const pointer = std::get_if<PointerEvent>(&entry.event)) exporter.add(entry.time, *pointer);
        const auto* const move = std::get_if<Move>(&entry.event);
        if (move == nullptr || outcomes[index] == MoveOutcome::Undone) continue;
        if (outcomes[index] == MoveOutcome::Kept) {
            exporter.add(entry.time, Move{isMark(move->kind) ? MoveKind::Mark : move->kind, move->cell});
        } else if (const std::optional<Move> harmless = harmlessLike(*move, exporter.game().position())) {
            exporter.add(entry.time, *harmless);
        }
    }
    ExportedGame exported = exporter.finish(recording.log.back().time);
    exported.summary.assisted = Playthrough(recording).isAssisted();
    exported.isUnfair =
        exported.summary.assisted || recording.facts.isMarkedUnfair || recording.facts.mode == ReplayMode::Cheat;
    checkEventCount(exported.events.size());
    checkReplayTime(exported.summary.time);
    return exported;
}

}  // namespace minesweeper::replay
