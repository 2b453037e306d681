#include "play/odds_overlay.hpp"

#include "solver/analysis.hpp"
#include "solver/census.hpp"

namespace minesweeper {

void OddsOverlay::toggle() {
    isOn_ = !isOn_;
    odds_.reset();
    census_ = isOn_ ? std::make_shared<Census>(Census::Reuse::Fronts) : nullptr;
    refresh();
}

void OddsOverlay::refresh() {
    isStale_ = job_ != nullptr;
    if (!isOn_ || isStale_) return;
    job_ = jobs_->start(
        [position = *position_, census = census_](const std::stop_token&) { return analyse(position, *census); },
        [this](Analysis analysis) {
            job_.reset();
            if (isStale_) {
                refresh();
                return;
            }
            odds_ = std::move(analysis.odds);
            if (!analysis.exact) notices_->tell({"odds.too_complex"_text});
        });
}

}  // namespace minesweeper
