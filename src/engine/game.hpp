#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "engine/layout.hpp"
#include "engine/position.hpp"

namespace minesweeper {

enum class MoveKind : std::uint8_t {
    Reveal,
    Chord,
    Mark,              ///< Blank, flag, blank.
    MarkWithQuestion,  ///< Blank, flag, question mark, blank.
};

[[nodiscard]] constexpr bool isMark(MoveKind kind) {
    return kind == MoveKind::Mark || kind == MoveKind::MarkWithQuestion;
}

/// Any move may be made anywhere, also off the board. One that changes nothing is wasted.
struct Move {
    MoveKind kind = MoveKind::Reveal;
    Cell cell;
    friend constexpr bool operator==(Move, Move) = default;
};

/// The cells that `move` opens itself, before any 0 among them spreads.
[[nodiscard]] Neighbours targetsOf(const Position& position, Move move);

enum class Status : std::uint8_t { Ready, Playing, Won, Lost };

/// What one move did.
struct Effect {
    int opened = 0;  ///< Safe cells.
    bool marked = false;
    bool exploded = false;
    [[nodiscard]] bool isWasted() const { return opened == 0 && !marked && !exploded; }
};

/// The rules. A move costs in proportion to the cells that it changes.
class Game {
public:
    explicit Game(Difficulty difficulty) : position_(difficulty) {}

    /// Puts the mines down: before the first reveal, or later with a layout that fits every open cell.
    void deal(std::shared_ptr<const Layout> layout) { layout_ = std::move(layout); }
    /// Nothing opens before the deal, and nothing changes after the end.
    Effect play(Move move);
    /// Takes back the last move that changed something. The first reveal stays.
    void undo();

    [[nodiscard]] bool canUndo() const { return steps_.size() > keptSteps_; }
    [[nodiscard]] Status status() const;
    [[nodiscard]] bool isOver() const { return status() == Status::Won || status() == Status::Lost; }
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] Grid grid() const { return position_.grid(); }
    /// Null before the deal.
    [[nodiscard]] const std::shared_ptr<const Layout>& layout() const { return layout_; }
    [[nodiscard]] int openCount() const { return openCount_; }
    [[nodiscard]] int flagCount() const { return flagCount_; }
    /// The mines that were hit; a chord can hit several. They stay covered in the position.
    [[nodiscard]] std::span<const Cell> fatalCells() const { return fatalCells_; }
    /// The last move that changed something. There is one once the game has begun.
    [[nodiscard]] Move lastMove() const { return steps_.back().move; }
    /// The cells that it changed, but no more than `most`.
    [[nodiscard]] std::vector<Cell> lastChanged(std::size_t most) const;

private:
    /// A tile as it was, for undo. Its fields are small because one reveal can change a million tiles.
    struct Change {
        std::int16_t column;
        std::int16_t row;
        Tile before;
    };
    struct Step {
        Move move;
        std::uint32_t firstChange;
    };

    void change(Cell cell, Tile tile);
    void mark(Move move);
    void open(Cell cell);
    void spreadFrom(Cell zero);

    Position position_;
    std::shared_ptr<const Layout> layout_;
    std::vector<Cell> fatalCells_;
    std::vector<Change> changes_;
    std::vector<Step> steps_;
    std::size_t keptSteps_ = 0;  ///< The steps up to the first reveal, which cannot be undone.
    int openCount_ = 0;
    int flagCount_ = 0;
};

}  // namespace minesweeper
