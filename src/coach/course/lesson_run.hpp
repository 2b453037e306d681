#pragma once

#include <optional>
#include <vector>

#include "coach/course/lesson.hpp"

namespace minesweeper::coach {

/// Tracks a player's progress through one lesson. A move is made only if it is proved and belongs to the step, so every
/// step finds the board that its words describe. The boards are small enough to solve at each move.
class LessonRun {
public:
    explicit LessonRun(const Lesson& lesson);

    [[nodiscard]] const Lesson& lesson() const { return *lesson_; }
    [[nodiscard]] std::size_t stepIndex() const { return starts_.size() - 1; }
    [[nodiscard]] const LessonStep& step() const { return lesson_->steps[stepIndex()]; }
    [[nodiscard]] bool isAtEnd() const { return starts_.size() == lesson_->steps.size(); }
    [[nodiscard]] const Game& game() const { return game_; }
    /// Returns the cells that the step's task still wants played. Of a pocket, any one will do.
    [[nodiscard]] std::vector<Cell> cellsToPlay() const;
    /// Whether no question has had a wrong answer or a hint.
    [[nodiscard]] bool isFlawless() const { return isFlawless_; }

    /// Moves to the next step. It must not be called at the last.
    void goOn();
    /// Moves to the start of the previous step. It must not be called at the first.
    void goBack();
    /// Makes the move, or returns the reason why not. It never moves on to the next step.
    [[nodiscard]] std::optional<TextKey> play(Move move);
    [[nodiscard]] bool isTaskDone() const { return cellsToPlay().empty(); }
    /// Records a wrong answer or a hint, if the step is a question.
    void noteMistake();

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

}  // namespace minesweeper::coach
