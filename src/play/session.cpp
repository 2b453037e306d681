#include "play/session.hpp"

namespace minesweeper::play {

GameSetup setupFor(const Board& board) {
    return {.difficulty = board.layout.difficulty(),
            .origin = replay::Origin::Known,
            .layout = std::make_shared<const Layout>(board.layout),
            .start = board.start};
}

Session::Session(const view::Host& host, store::Store& store, Records& records, GameSetup setup)
    : host_(&host),
      records_(&records),
      setup_(std::move(setup)),
      row_{.key = replay::gameKeyFrom(static_cast<std::uint64_t>(platform::freshSeed())),
           .facts = {.difficulty = setup_.difficulty, .rules = setup_.rules},
           .origin = setup_.origin,
           .daily = setup_.daily,
           .bbbvRange = setup_.bbbv},
      playthrough_(row_.facts),
      live_(store, nullptr, setup_.rival) {
    if (setup_.layout) record(replay::Deal{setup_.layout}, {});
}

Session::Session(const view::Host& host, store::Store& store, Records& records, store::ClaimedGame claimed)
    : host_(&host),
      records_(&records),
      setup_{.difficulty = claimed.game.row.facts.difficulty,
             .rules = claimed.game.row.facts.rules,
             .origin = claimed.game.row.origin,
             .seed = host.seed(),
             .bbbv = claimed.game.row.bbbvRange,
             .daily = claimed.game.row.daily,
             .rival = std::move(claimed.game.rival)},
      row_(std::move(claimed.game.row)),
      log_(std::move(claimed.game.log)),
      playthrough_(row_.facts),
      live_(store, std::move(claimed.hold), setup_.rival) {
    for (const replay::LogEntry& entry : log_) {
        playthrough_.apply(entry);
        live_.append(entry);
    }
    clock_ = Clock(playthrough_.time());
    lastSave_ = playthrough_.time();
    if (!row_.hasEnded()) {
        row_.summary.reset();
        checkWhetherKnown();
    }
    if (!row_.leftAt) return;
    row_.leftAt.reset();
    row_.movedAt = host.date();
    save();
}

void Session::deal(std::shared_ptr<const Layout> layout, view::Instant now) {
    record(replay::Deal{std::move(layout)}, now);
}

MoveEffect Session::play(Move move, view::Instant now) {
    if (game().isOver()) return {};
    const MoveEffect effect = record(move, now);
    noteChange(now);
    return effect;
}

void Session::undo(view::Instant now) {
    record(replay::LogMarker::Undo, now);
    // The mines that punished a guess may need guesses themselves, so the first ones come back.
    if (row_.facts.rules == dealing::Rules::Strict) {
        const std::shared_ptr<const Layout> first = replay::firstLayoutOf(log_);
        if (*first != *game().layout()) deal(first, now);
    }
    noteChange(now);
}

void Session::assist(view::Instant now) {
    if (row_.assisted) return;
    record(replay::LogMarker::Assist, now);
    noteChange(now);
}

void Session::setPlayer(std::string_view name) {
    if (game().status() == Status::Ready) row_.facts.player = name;
}

void Session::setRules(dealing::Rules rules, std::optional<dealing::Grade> grade) {
    if (game().layout()) return;
    setup_.rules = rules;
    setup_.grade = grade;
    row_.facts.rules = rules;
}

void Session::noteChange(view::Instant now) {
    updateClock(now);
    row_.assisted = playthrough_.isAssisted();
    if (game().status() == Status::Ready) return;

    const replay::Date date = host_->date();
    if (!row_.facts.date) row_.facts.date = date;
    row_.movedAt = game().isOver() ? std::nullopt : std::optional(date);
    if (game().isOver() && !row_.summary) {
        checkWhetherKnown();
        row_.summary = playthrough_.summary();
        if (replay::canSetRecord(row_)) bestBefore_ = records_->best(setup_.difficulty, row_.facts.rules);
        isNewBest_ = records_->submit(row_);
    }
    save();
}

void Session::point(replay::PointerEvent event, view::Instant now) {
    if (game().isOver()) return;
    if (event.action == replay::MouseAction::Move) {
        constexpr replay::GameTime sampleEvery = 20ms;
        const replay::GameTime time = clock_.timeAt(now);
        if (!clock_.isRunning() || time < lastSample_ + sampleEvery || playthrough_.pointer() == event.at) return;
        lastSample_ = time;
    }
    record(event, now);
}

void Session::setInSight(bool inSight, view::Instant now) {
    if (inSight == isInSight_) return;
    isInSight_ = inSight;
    if (clock_.isRunning()) {
        record(replay::LogMarker::Pause, now);
        save();
    }
    updateClock(now);
}

void Session::tick(view::Instant now) {
    if (!clock_.isRunning() || clock_.timeAt(now) / 1s == lastSave_ / 1s) return;
    record(replay::LogMarker::Tick, now);
    save();
}

void Session::abandon(view::Instant now) {
    if (game().status() != Status::Playing) return;
    record(replay::LogMarker::Tick, now);
    if (!row_.summary) row_.summary = playthrough_.summary();
    row_.movedAt.reset();
    row_.leftAt = host_->date();
    live_.keepUntilSaved(row_, log_);
    save();
}

MoveEffect Session::record(replay::LogEvent event, view::Instant now) {
    // An event can be stamped before a tick that was handled ahead of it.
    const replay::LogEntry& entry =
        log_.emplace_back(replay::LogEntry{std::max(clock_.timeAt(now), playthrough_.time()), std::move(event)});
    live_.append(entry);
    return playthrough_.apply(entry);
}

void Session::checkWhetherKnown() {
    if (!live_.isOnKnownBoard(row_.key)) return;
    row_.origin = replay::Origin::Known;
    setup_.origin = replay::Origin::Known;
}

void Session::save() {
    lastSave_ = playthrough_.time();
    live_.save(row_, game().layout());
}

void Session::updateClock(view::Instant now) {
    clock_.setRunning(isInSight_ && game().status() == Status::Playing, now);
}

}  // namespace minesweeper::play
