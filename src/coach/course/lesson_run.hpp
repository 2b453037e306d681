#pragma once

#include <optional>
#include <vector>

#include "coach/course/lesson.hpp"

namespace minesweeper {

/// A player's way through one lesson. A move is made only if it is sound and belongs to the step, so every step finds
/// the board that its words describe. The boards are small enough to solve at each move.
class LessonRun {
public:
    explicit LessonRun(const Lesson& lesson);

    [[nodiscard]] const Lesson& lesson() const { return *lesson_; }
    [[nodiscard]] std::size_t stepIndex() const { return starts_.size() - 1; }
    [[nodiscard]] const LessonStep& step() const { return lesson_->steps[stepIndex()]; }
    [[nodiscard]] bool isAtEnd() const { return starts_.size() == lesson_->steps.size(); }
    [[nodiscard]] const Game& game() const { return game_; }
    /// The cells that the step's task still wants played. Of a pocket, any one will do.
    [[nodiscard]] std::vector<Cell> cellsToPlay() const;
    /// No question has had a wrong answer or a hint.
    [[nodiscard]] bool isFlawless() const { return isFlawless_; }

    /// Not at the end.
    void goOn();
    /// To the start of the step before. Not at the first.
    void goBack();
    /// Makes the move, or says why not. It stays at the step, also when that is done.
    [[nodiscard]] std::optional<TextKey> play(Move move);
    [[nodiscard]] bool isTaskDone() const { return cellsToPlay().empty(); }
    /// A wrong answer or a hint.
    void noteSlip();

private:
    void beginStep();
    [[nodiscard]] bool belongsToStep(Cell cell) const;
    [[nodiscard]] std::optional<TextKey> whyOutOfPlace(Move move) const;
    [[nodiscard]] std::optional<TextKey> whyUnsound(Move move) const;

    const Lesson* lesson_;
    Game game_;
    std::vector<Game> starts_;  ///< Of each step so far.
    std::vector<Cell> wanted_;
    bool isFlawless_ = true;
};

}  // namespace minesweeper
