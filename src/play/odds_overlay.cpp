#include "play/odds_overlay.hpp"

#include "solver/odds/analysis.hpp"
#include "solver/odds/layout_counter.hpp"

namespace minesweeper::play {

void OddsOverlay::toggle() {
    isOn_ = !isOn_;
    odds_.reset();
    counter_ = isOn_ ? std::make_shared<solver::LayoutCounter>(solver::LayoutCounter::Reuse::Fronts) : nullptr;
    refresh();
}

void OddsOverlay::refresh() {
    isStale_ = job_ != nullptr;
    if (!isOn_ || isStale_) return;
    job_ = jobs_->start([position = *position_,
                         counter = counter_](const std::stop_token&) { return solver::analyse(position, *counter); },
                        [this](solver::Analysis analysis) {
                            job_.reset();
                            if (isStale_) {
                                refresh();
                                return;
                            }
                            odds_ = std::move(analysis.odds);
                            if (!analysis.exact) notices_->tell({"odds.too_complex"_text});
                        });
}

}  // namespace minesweeper::play
