#include "play/dealer.hpp"

namespace minesweeper {

void Dealer::dealFirst(const DealRequest& request, Instant now,
                       const std::function<void(std::optional<Layout>)>& done) {
    if (!request.needsSearch()) {
        done(deal(request));
        return;
    }
    showsFrom_ = now + 200ms;
    progress_ = std::make_shared<std::atomic<double>>(0);
    const DealProgress report = [progress = progress_, onProgress = onProgress_](double share) {
        *progress = share;
        onProgress();
    };
    const auto step = [request, report, slow = std::shared_ptr<SlowDeal>()](const std::stop_token& stop) mutable {
        if (!slow) slow = std::make_shared<SlowDeal>(request, stop, report);
        if (slow->hasEnded()) return std::optional(slow);
        slow->step();
        return std::optional<std::shared_ptr<SlowDeal>>();
    };
    job_ = jobs_->startInSteps(step, [this, done](const std::shared_ptr<SlowDeal>& ended) {
        job_.reset();
        done(ended->takeLayout());
    });
}

void Dealer::ruleOn(const Game& game, const Neighbours& targets, Seed seed,
                    const std::function<void(FairRuling)>& done) {
    const auto rule = [position = game.position(), layout = game.layout(), targets, seed,
                       stream = game.openCount()](const std::stop_token&) {
        Random random(seed, stream);
        return ruleFairly(position, *layout, targets, random);
    };
    showsFrom_.reset();
    job_ = jobs_->start(rule, [this, done](FairRuling ruling) {
        job_.reset();
        done(std::move(ruling));
    });
}

}  // namespace minesweeper
