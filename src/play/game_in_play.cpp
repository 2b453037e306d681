#include "play/game_in_play.hpp"

#include <algorithm>

#include "engine/text.hpp"
#include "play/documents.hpp"

namespace minesweeper {
namespace {

Cue::Kind cueKindOf(const Game& game, Effect effect) {
    if (game.isOver()) return effect.exploded ? Cue::Kind::Loss : Cue::Kind::Win;
    if (effect.marked) return game.position().isFlagged(game.lastMove().cell) ? Cue::Kind::Flag : Cue::Kind::Unflag;
    return effect.opened > 8 ? Cue::Kind::Opening : Cue::Kind::Reveal;
}

}  // namespace

GameInPlay::GameInPlay(Parts parts, const LoopTime& time, const Settings& settings, Notices& notices, Cue& cue)
    : time_(&time),
      settings_(&settings),
      notices_(&notices),
      cue_(&cue),
      sessions_(std::move(parts.sessions)),
      dealer_(std::move(parts.dealer)),
      adviser_(std::move(parts.adviser)),
      controls_(parts.controls) {}

void GameInPlay::start(GameSetup setup) {
    putOnTable(sessions_.open(std::move(setup)));
    const GameSetup& now = session_->setup();
    if (now.opensAtStart && now.start) play({MoveKind::Reveal, *now.start}, time_->now());
}

void GameInPlay::startResumed(ClaimedGame claimed) {
    putOnTable(sessions_.resume(std::move(claimed)));
    if (game().status() == Status::Playing) controls_.goTo(game().lastMove().cell);
}

void GameInPlay::startFrom(Recording before, Cell cursor) {
    putOnTable(sessions_.branchFrom(std::move(before)));
    assist();
    controls_.goTo(cursor);
}

void GameInPlay::putOnTable(std::unique_ptr<Session> session) {
    if (isDealing()) cancelDeal();
    if (session_) session_->abandon(time_->now());
    session_ = std::move(session);

    const Grid grid = game().grid();
    if (controls_.viewport().grid() != grid) controls_.changeGrid(grid);
    controls_.letGo();
    if (const std::optional<Cell> start = session_->setup().start) controls_.goTo(*start);
    adviser_.watch(*session_, controls_.viewport());
    endedAt_.reset();
    notices_->withdraw(Topic::Asking);
}

void GameInPlay::act(Action action) {
    notices_->withdraw(Topic::Asking);
    if (const std::optional<Move> move = controls_.moveFor(action, game().position())) submit(*move);
}

void GameInPlay::point(PointerInput input) {
    if (isDealing()) return;
    session_->point({input.action, controls_.viewport().frame().pointAt(input.at)}, time_->now());
    const std::optional<Move> move = controls_.moveFor(input, game().position());
    if (!move || game().isOver()) return;
    if (notices_->has(Topic::Asking)) {
        notices_->withdraw(Topic::Asking);
        if (move->cell != offBoard) explain();
    } else {
        submit(*move);
    }
}

void GameInPlay::showHint() {
    if (beginHelp()) adviser_.hinter().giveHint(game().position(), controls_.cursor(), session_->row().facts.rules);
}

void GameInPlay::explain() {
    const Cell cell = controls_.cursor();
    if (!game().position().isCovered(cell)) {
        notices_->tell({"notice.ask_covered"_text});
    } else if (beginHelp()) {
        adviser_.hinter().explain(game().position(), cell);
    }
}

void GameInPlay::askByClick() { notices_->tell({"notice.click_to_ask"_text, Tone::Accent, 1h, Topic::Asking}); }

void GameInPlay::toggleOdds() {
    if (beginHelp()) adviser_.toggleOdds();
}

bool GameInPlay::beginHelp() {
    if (game().status() == Status::Ready) notices_->tell({"notice.reveal_first"_text});
    if (game().status() != Status::Playing) return false;
    assist();
    return true;
}

void GameInPlay::undo() {
    if (!game().canUndo() || game().status() == Status::Won) {
        notices_->tell({"notice.nothing_to_undo"_text});
        return;
    }
    controls_.goTo(game().lastMove().cell);
    session_->undo(time_->now());
    adviser_.noteUndo();
}

void GameInPlay::noteStudyOf(const Position& position) {
    if (session_->row().assisted || !isPositionOf(position, game())) return;
    assist();
    notices_->tell({"notice.studied_own_game"_text});
}

void GameInPlay::followSettings() { session_->setRules(settings_->rules, settings_->grade); }

void GameInPlay::setInSight(bool isInSight) {
    session_->setInSight(isInSight, time_->now());
    if (isInSight) return;
    controls_.letGo();
    notices_->withdraw(Topic::Asking);
}

std::optional<Instant> GameInPlay::nextWake() const {
    const std::optional<Instant> nextSecond = session_->clock().nextSecond(time_->now());
    return shownDealProgress() ? nextSecond : earlier(nextSecond, dealer_.showsFrom());
}

std::optional<double> GameInPlay::shownDealProgress() const {
    const std::optional<Instant> from = dealer_.showsFrom();
    if (!from || time_->now() < *from) return std::nullopt;
    return dealer_.progress();
}

void GameInPlay::cancelDeal() {
    dealer_.cancel();
    held_.clear();
}

std::optional<HeldCommand> GameInPlay::releaseHeld() {
    if (held_.empty() || isDealing()) return std::nullopt;
    HeldCommand oldest = std::move(held_.front());
    held_.pop_front();
    return oldest;
}

BoardView GameInPlay::boardView() const {
    BoardView board = controls_.view(game());
    if (game().status() == Status::Ready) board.start = session_->setup().start;
    if (game().isOver()) board.cursor.reset();
    adviser_.markUp(board);
    return board;
}

void GameInPlay::submit(Move move) {
    const Neighbours targets = targetsOf(game().position(), move);
    const auto isMine = [this](Cell cell) { return game().layout()->isMine(cell); };
    if (!game().layout() && targets.size() > 0) {
        dealFor(move);
    } else if (session_->row().facts.rules == Rules::Fair && std::ranges::any_of(targets, isMine)) {
        judgeFairly(move, targets);
    } else {
        play(move, time_->now());
    }
}

// The clock starts when the board is there, so the wait for it costs the player nothing.
void GameInPlay::dealFor(Move move) {
    const GameSetup& setup = session_->setup();
    const DealRequest request{
        setup.difficulty, setup.rules, settings_->firstClick,
        move.cell,        setup.seed,  setup.rules == Rules::NoGuess ? setup.grade : std::nullopt};
    dealer_.dealFirst(request, time_->now(), [this, move](std::optional<Layout> layout) {
        if (layout) {
            playOn(std::move(*layout), move, time_->now());
        } else {
            held_.clear();
            onNoneFound_();
        }
    });
}

void GameInPlay::judgeFairly(Move move, const Neighbours& targets) {
    dealer_.ruleOn(game(), targets, session_->setup().seed, [this, move, when = time_->now()](FairRuling ruling) {
        if (auto* const layout = std::get_if<Layout>(&ruling)) {
            notices_->tell({"fair.spared"_text, Tone::Good});
            playOn(std::move(*layout), move, when);
            return;
        }
        if (std::holds_alternative<TooComplex>(ruling)) notices_->tell({"fair.too_complex"_text, Tone::Bad, 20s});
        play(move, when);
    });
}

void GameInPlay::playOn(Layout layout, Move move, Instant when) {
    sessions_.noteDealtFrom(session_->setup().seed);
    session_->setPlayer(trimmed(settings_->playerName));
    session_->deal(std::make_shared<const Layout>(std::move(layout)), when);
    play(move, when);
}

void GameInPlay::play(Move move, Instant when) {
    const Effect effect = session_->play(move, when);
    if (effect.isWasted()) return;
    const Cell place = effect.exploded ? game().fatalCells().front() : move.cell;
    cue_->replaceWith(cueKindOf(game(), effect), place, game().lastChanged(2000));
    adviser_.noteMove(effect);
    if (game().isOver()) endedAt_ = time_->now();
    if (effect.exploded) controls_.goTo(place);
}

}  // namespace minesweeper
