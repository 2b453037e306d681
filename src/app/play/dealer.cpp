#include "app/play/dealer.hpp"

#include "dealing/deal.hpp"
#include "dealing/fair.hpp"

namespace minesweeper {

void Dealer::submit(Move move) {
    const Session& session = *context_->session;
    const Game& game = session.game();
    const Neighbours targets = targetsOf(game.position(), move);
    if (!game.layout() && targets.size() > 0) return dealFirst(move);

    const bool hitsMine = std::ranges::any_of(targets, [&](Cell cell) { return game.layout()->isMine(cell); });
    if (hitsMine && session.row().facts.rules == Rules::Fair) return dealFairly(move, targets);
    listeners_.play(move, context_->now);
}

void Dealer::dealFirst(Move move) {
    const GameSetup& setup = context_->session->setup();
    const DealRequest request{setup.difficulty, setup.rules, context_->settings.firstClick, move.cell, setup.seed};
    if (request.rules != Rules::NoGuess) return playOn(deal(request).value(), move, context_->now);

    showsFrom_ = context_->now + 200ms;
    progress_ = std::make_shared<std::atomic<double>>(0);
    const DealProgress report = [progress = progress_, wake = context_->host.wake](double share) {
        *progress = share;
        wake();
    };
    job_ = context_->jobs.start([request, report](const std::stop_token& stop) { return deal(request, stop, report); },
                                [this, move](std::optional<Layout> layout) {
                                    job_.reset();
                                    layout ? playOn(std::move(*layout), move, context_->now) : listeners_.noneFound();
                                });
}

void Dealer::dealFairly(Move move, const Neighbours& targets) {
    const Game& game = context_->session->game();
    const auto rule = [position = game.position(), layout = game.layout(), targets,
                       seed = context_->session->setup().seed, stream = game.openCount()](const std::stop_token&) {
        Random random(seed, stream);
        return ruleFairly(position, *layout, targets, random);
    };
    showsFrom_.reset();
    job_ = context_->jobs.start(rule, [this, move, when = context_->now](FairRuling ruling) {
        job_.reset();
        if (auto* const layout = std::get_if<Layout>(&ruling)) {
            context_->tell("fair.spared"_text, Tone::Good);
            return playOn(std::move(*layout), move, when);
        }
        if (std::holds_alternative<TooComplex>(ruling)) context_->tell("fair.too_complex"_text, Tone::Bad, 20s);
        listeners_.play(move, when);
    });
}

void Dealer::playOn(Layout layout, Move move, Instant when) {
    if (context_->askedSeed == context_->session->setup().seed) context_->askedSeed.reset();
    context_->session->deal(std::make_shared<const Layout>(std::move(layout)), when);
    listeners_.play(move, when);
}

}  // namespace minesweeper
