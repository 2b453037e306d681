#include "app/coaching/debrief.hpp"

#include "store/drills.hpp"

namespace minesweeper {
namespace {

Loss lossOf(Game game) {
    const Move move = game.lastMove();
    const Cell fatal = game.fatalCells().front();
    game.undo();
    return explainLoss(game.position(), move, fatal);
}

}  // namespace

Debrief::Debrief(Context& context) {
    const Session& session = *context.session;
    if (session.game().status() == Status::Lost) {
        explaining_ = context.jobs.start(
            [game = session.game()](const std::stop_token&) mutable { return lossOf(std::move(game)); },
            [this](Loss result) { loss = result; });
    }
    const auto work = [recording = session.recording()](const std::stop_token& stop) {
        const Review all = reviewOf(recording, stop);
        return std::pair(all, drillsFrom(recording, all, stop));
    };
    reviewing_ = context.jobs.start(
        work, [this, &context, key = session.row().key](std::pair<Review, std::vector<Drill>> result) {
            review = std::move(result.first);
            if (result.second.empty()) return;
            context.store.write("drills of " + std::to_string(static_cast<std::int64_t>(key)),
                                [drills = std::move(result.second), now = context.host.date()](Database& database) {
                                    for (const Drill& drill : drills) addDrill(database, drill, now);
                                });
        });
}

}  // namespace minesweeper
