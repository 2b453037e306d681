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
    Mark,              ///< Cycles through blank and flag.
    MarkWithQuestion,  ///< Cycles through blank, flag and question mark.
};

[[nodiscard]] constexpr bool isMark(MoveKind kind) {
    return kind == MoveKind::Mark || kind == MoveKind::MarkWithQuestion;
}

/// One action of the player on one cell. The cell may be off the board. A move that changes nothing is called wasted.
struct Move {
    MoveKind kind = MoveKind::Reveal;
    Cell cell;
    friend constexpr bool operator==(Move, Move) = default;
};

/// Returns the cells that `move` opens directly, before any 0 among them spreads.
[[nodiscard]] Neighbours targetsOf(const Position& position, Move move);

/// How far a game has come. It is `Ready` until the first reveal.
enum class Status : std::uint8_t { Ready, Playing, Won, Lost };

/// What one move changed.
struct MoveEffect {
    int opened = 0;  ///< The number of safe cells that it opened.
    bool marked = false;
    bool exploded = false;
    [[nodiscard]] bool isWasted() const { return opened == 0 && !marked && !exploded; }
};

/// One game under the rules of Minesweeper, with undo. A move takes time in proportion to the cells that it changes.
class Game {
public:
    explicit Game(Difficulty difficulty);

    /// Sets the mines: before the first reveal, or later with a layout that fits every open cell. The layout must have
    /// the game's size and number of mines.
    void deal(std::shared_ptr<const Layout> layout);
    /// Makes a move. No cell opens before `deal`, and nothing changes once the game is over.
    MoveEffect play(Move move);
    /// Takes back the last move that changed something. The first reveal cannot be undone.
    void undo();

    [[nodiscard]] bool canUndo() const { return steps_.size() > keptSteps_; }
    [[nodiscard]] Status status() const;
    [[nodiscard]] bool isOver() const { return status() == Status::Won || status() == Status::Lost; }
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] Grid grid() const { return position_.grid(); }
    /// Returns the mines, or null before `deal`.
    [[nodiscard]] const std::shared_ptr<const Layout>& layout() const { return layout_; }
    [[nodiscard]] int openCount() const { return openCount_; }
    [[nodiscard]] int flagCount() const { return flagCount_; }
    /// Returns the mines that were hit; a chord can hit several. They stay covered in the position.
    [[nodiscard]] std::span<const Cell> fatalCells() const { return fatalCells_; }
    /// Returns the last move that changed something. There must be one, as there is once the game has begun.
    [[nodiscard]] Move lastMove() const;
    /// Returns up to `most` of the cells that `lastMove` changed.
    [[nodiscard]] std::vector<Cell> lastChanged(std::size_t most) const;

private:
    /// A tile as it was, for undo. Its fields are small because one reveal can change a million tiles.
    struct Change {
        std::int16_t column;
        std::int16_t row;
        Tile before;
    };
    /// A move that can be undone, and where its entries in `changes_` start.
    struct Step {
        Move move;
        std::uint32_t firstChange;
    };

    void change(Cell cell, Tile tile);
    void mark(Move move);
    void open(Cell cell);
    void spreadFrom(Cell zero);
    /// Recounts the open and the flagged tiles, for assertions. It looks at every cell.
    [[nodiscard]] bool countsMatchTiles() const;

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
