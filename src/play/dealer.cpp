#include "play/dealer.hpp"

#include "dealing/deal.hpp"

namespace minesweeper::play {

void Dealer::dealFirst(const dealing::DealRequest& request, view::Instant now,
                       const std::function<void(std::optional<Layout>)>& done) {
    if (!request.needsSearch()) {
        done(dealing::deal(request));
        return;
    }
    progressShownFrom_ = now + 200ms;
    progress_ = std::make_shared<std::atomic<double>>(0);
    const dealing::DealProgress report = [progress = progress_, onProgress = onProgress_](double share) {
        *progress = share;
        onProgress();
    };
    const auto work = [request, report](const std::stop_token& stop) {
        return dealing::dealInSteps(request, stop, report);
    };
    job_ = jobs_->startInSteps(work, [this, done](std::optional<Layout> layout) {
        job_.reset();
        done(std::move(layout));
    });
}

void Dealer::ruleOn(dealing::Rules rules, const Game& game, const Neighbours& targets, Seed seed,
                    const std::function<void(dealing::Ruling)>& done) {
    const auto rule = [rules, position = game.position(), layout = game.layout(), targets, seed,
                       stream = game.openCount()](const std::stop_token&) {
        Random random(seed, stream);
        if (rules == dealing::Rules::Strict) return dealing::ruleStrictly(position, *layout, targets, random);
        return dealing::ruleFairly(position, *layout, targets, random);
    };
    progressShownFrom_.reset();
    job_ = jobs_->start(rule, [this, done](dealing::Ruling ruling) {
        job_.reset();
        done(std::move(ruling));
    });
}

}  // namespace minesweeper::play
