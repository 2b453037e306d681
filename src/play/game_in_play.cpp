#include "play/game_in_play.hpp"

#include <algorithm>

#include "play/documents.hpp"
#include "play/voice.hpp"
#include "wording/verdict_text.hpp"

namespace minesweeper {
namespace {

Cue::Kind cueKindOf(const Game& game, Effect effect) {
    if (game.isOver()) return effect.exploded ? Cue::Kind::Loss : Cue::Kind::Win;
    if (effect.marked) return game.position().isFlagged(game.lastMove().cell) ? Cue::Kind::Flag : Cue::Kind::Unflag;
    return effect.opened > 8 ? Cue::Kind::Opening : Cue::Kind::Reveal;
}

}  // namespace

GameInPlay::GameInPlay(const Host& host, const LoopTime& time, const Room& room, const Settings& settings, Store& store,
                       Jobs& jobs, Notices& notices, Cue& cue)
    : host_(&host),
      time_(&time),
      room_(&room),
      settings_(&settings),
      store_(&store),
      jobs_(&jobs),
      notices_(&notices),
      cue_(&cue),
      records_(store),
      dealer_(jobs, host.wake),
      debriefer_(jobs, store) {}

void GameInPlay::startFresh(Difficulty difficulty) {
    start({.difficulty = difficulty,
           .rules = settings_->rules,
           .origin = askedSeed_ ? Origin::Seeded : Origin::Dealt,
           .seed = askedSeed_ ? *askedSeed_ : host_->seed(),
           .grade = settings_->grade});
}

void GameInPlay::start(GameSetup setup) {
    putOnTable(std::make_unique<Session>(*host_, *store_, records_, std::move(setup)));
    const GameSetup& now = session_->setup();
    if (now.opensAtStart && now.start) play({MoveKind::Reveal, *now.start}, time_->now());
}

void GameInPlay::startResumed(ClaimedGame claimed) {
    putOnTable(std::make_unique<Session>(*host_, *store_, records_, std::move(claimed)));
    if (game().status() == Status::Playing) controls_->goTo(game().lastMove().cell);
}

void GameInPlay::startFrom(Recording before, Cell cursor) {
    // The pointer's path may be another player's, and in other pixels.
    std::erase_if(before.log, [](const LogEntry& entry) { return std::holds_alternative<PointerEvent>(entry.event); });
    const GameRow row{.key = gameKeyFrom(static_cast<std::uint64_t>(freshSeed())),
                      .facts = {before.facts.difficulty, before.facts.rules},
                      .origin = Origin::Known};
    startResumed({{row, std::move(before.log)}, nullptr});
    assist();
    controls_->goTo(cursor);
}

void GameInPlay::putOnTable(std::unique_ptr<Session> session) {
    if (isDealing()) cancelDeal();
    if (session_) session_->abandon(time_->now());
    session_ = std::move(session);

    const Grid grid = game().grid();
    if (!controls_ || controls_->viewport().grid() != grid) controls_.emplace(*room_, *settings_, grid);
    controls_->letGo();
    if (const std::optional<Cell> start = session_->setup().start) controls_->goTo(*start);
    hinter_.emplace(*jobs_, controls_->viewport(), markStyleOn(*host_));
    odds_.emplace(*jobs_, *notices_, game().position());
    debrief_.reset();
    endedAt_.reset();
    notices_->withdraw(Topic::Asking);
}

void GameInPlay::act(Action action) {
    notices_->withdraw(Topic::Asking);
    if (const std::optional<Move> move = controls_->moveFor(action, game().position())) submit(*move);
}

void GameInPlay::point(PointerInput input) {
    if (isDealing()) return;
    session_->point({input.action, controls_->viewport().frame().pointAt(input.at)}, time_->now());
    const std::optional<Move> move = controls_->moveFor(input, game().position());
    if (!move || game().isOver()) return;
    if (notices_->has(Topic::Asking)) {
        notices_->withdraw(Topic::Asking);
        if (move->cell != offBoard) explain();
    } else {
        submit(*move);
    }
}

void GameInPlay::showHint() {
    if (beginHelp()) hinter_->giveHint(game().position(), controls_->cursor(), session_->row().facts.rules);
}

void GameInPlay::explain() {
    const Cell cell = controls_->cursor();
    if (!game().position().isCovered(cell)) {
        notices_->tell({"notice.ask_covered"_text});
    } else if (beginHelp()) {
        hinter_->explain(game().position(), cell);
    }
}

void GameInPlay::askByClick() { notices_->tell({"notice.click_to_ask"_text, Tone::Accent, 1h, Topic::Asking}); }

void GameInPlay::toggleOdds() {
    if (beginHelp()) odds_->toggle();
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
    controls_->goTo(game().lastMove().cell);
    session_->undo(time_->now());
    debrief_.reset();
    hinter_->clear();
    odds_->refresh();
}

void GameInPlay::noteStudyOf(const Position& position) {
    if (session_->row().assisted || !isPositionOf(position, game())) return;
    assist();
    notices_->tell({"notice.studied_own_game"_text});
}

void GameInPlay::setInSight(bool isInSight) {
    session_->setInSight(isInSight, time_->now());
    if (isInSight) return;
    controls_->letGo();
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
    BoardView board = controls_->view(game());
    board.highlights = hinter_->highlights();
    if (game().status() == Status::Ready) board.start = session_->setup().start;
    if (game().status() == Status::Playing) board.odds = odds_->odds();
    if (game().isOver()) board.cursor.reset();
    if (debrief_ && debrief_->loss && !wrongFlagOfFatalChord(game())) {
        board.highlights = lossStep(*debrief_->loss, markStyleOn(*host_)).highlights;
        // A chord may have opened a cell that was still covered when it was judged.
        std::erase_if(board.highlights, [this](const Highlight& mark) {
            return mark.kind != HighlightKind::Proof && !game().position().isCovered(mark.cell);
        });
    }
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
    if (askedSeed_ == session_->setup().seed) askedSeed_.reset();
    session_->deal(std::make_shared<const Layout>(std::move(layout)), when);
    play(move, when);
}

void GameInPlay::play(Move move, Instant when) {
    const Effect effect = session_->play(move, when);
    if (effect.isWasted()) return;
    const Cell place = effect.exploded ? game().fatalCells().front() : move.cell;
    cue_->replaceWith(cueKindOf(game(), effect), place, game().lastChanged(2000));
    // Flagging a mine that a proof has just shown leaves the proof up.
    if (!effect.marked || hinter_->speaksOfWrongFlags()) hinter_->clear();

    if (game().isOver()) {
        endedAt_ = time_->now();
        debrief_ = debriefer_.goOver(*session_, host_->date());
        if (effect.exploded) controls_->goTo(place);
    } else if (!effect.marked) {
        odds_->refresh();
    }
}

}  // namespace minesweeper
