#pragma once

#include <memory>

#include "play/game_report.hpp"
#include "play/hint_presenter.hpp"
#include "play/odds_overlay.hpp"
#include "view/board_view.hpp"

namespace minesweeper::play {

/// The coach beside the game in play: hints and odds while it runs, and the verdict when it has ended.
class GameCoach {
public:
    GameCoach(const view::Host& host, jobs::Jobs& jobs, store::Store& store, view::Notices& notices)
        : host_(&host), jobs_(&jobs), notices_(&notices), reporter_(jobs, store) {}

    /// Starts afresh on another game. Call it first. `session` and `viewport` must last until the next call.
    void watch(const Session& session, view::Viewport& viewport);
    /// Updates the hint, the odds and the verdict after a move that changed the board.
    void noteMove(MoveEffect effect);
    void noteUndo();
    /// Gives the last verdicts a moment to keep their drills.
    void finish() { reporter_.finish(1s); }

    /// Adds the coach's marks and the odds.
    void markUp(view::BoardView& board) const;

    [[nodiscard]] HintPresenter& hints() { return *hints_; }
    [[nodiscard]] const HintPresenter& hints() const { return *hints_; }
    void toggleOdds() { odds_->toggle(); }
    [[nodiscard]] bool showsOdds() const { return odds_->isOn(); }
    /// Null until the game has ended.
    [[nodiscard]] const GameReport* report() const { return report_.get(); }

private:
    const view::Host* host_;
    jobs::Jobs* jobs_;
    view::Notices* notices_;
    GameReporter reporter_;

    const Session* session_ = nullptr;
    std::unique_ptr<HintPresenter> hints_;
    std::unique_ptr<OddsOverlay> odds_;
    std::shared_ptr<const GameReport> report_;
};

}  // namespace minesweeper::play
