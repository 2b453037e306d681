#pragma once

#include <optional>

#include "app/screens/study_screen.hpp"
#include "store/drills.hpp"

namespace minesweeper {

/// One drill: find a provably safe cell.
class PracticeScreen : public StudyScreen {
public:
    /// Opens the next drill, in place of the one that is up: a mistake that is due, or else a generated position.
    static void openNext(Context& context);

    enum class Source { Mistake, Generated };
    PracticeScreen(Context& context, StoredDrill drill, Source source, std::vector<Cell> safeCells);
    [[nodiscard]] std::string footer() const override;
    void describeBoard(View& view) const override;
    bool onAction(Action action) override;
    void onPointer(PointerInput input) override;
    [[nodiscard]] bool takesMoves() const override { return !answer_; }

private:
    Panel panel() override;
    [[nodiscard]] Message task() const;
    void take(std::optional<Move> move);
    /// With no cell, the player has asked to be shown.
    void answer(std::optional<Cell> chosen);
    void showProof();

    StoredDrill stored_;
    Source source_;
    std::vector<Cell> safeCells_;
    Position marked_;  ///< With the flags that the player sets while thinking.
    std::vector<PatternMisses> misses_;
    std::optional<Answer> answer_;
    std::optional<Cell> chosen_;
};

}  // namespace minesweeper
