#include "app/commands/challenges.hpp"

#include <algorithm>

#include "app/commands/clipboard.hpp"
#include "app/commands/game_starter.hpp"
#include "coach/practice/daily.hpp"
#include "engine/text.hpp"
#include "play/daily_tries.hpp"
#include "replay/formats/challenge.hpp"
#include "replay/formats/exported_game.hpp"
#include "replay/race.hpp"
#include "store/import/import_game.hpp"
#include "store/tables/same_board.hpp"
#include "wording/local_time.hpp"
#include "wording/phrases.hpp"

namespace minesweeper::app {

std::optional<std::string> Challenges::linkWith(std::string_view rest) const {
    const std::string_view typed = trimmed(parts_.settings.siteAddress);
    // In a browser the page knows its address.
    std::string site(typed.empty() || !parts_.host.canQuit ? parts_.host.site : typed);
    site.erase(std::min(site.find_first_of("?#"), site.size()));
    if (site.empty()) return std::nullopt;
    if (site.find("://") == std::string::npos) site = "https://" + site;
    if (!site.ends_with('/') && !site.ends_with(".html")) site += '/';
    return site.append(rest);
}

std::vector<store::StoredGame> Challenges::gamesOnBoardOf(const replay::Recording& game) const {
    parts_.store.waitForWrites();
    return parts_.store.read(
        [&](store::Database& database) { return store::gamesOnLayout(database, *replay::lastLayoutOf(game)); });
}

std::optional<std::string> Challenges::messageForGameInPlay() const {
    const play::Session& session = parts_.inPlay.session();
    const replay::GameRow& row = session.row();
    replay::Recording game = session.recording();
    replay::ChallengeNote note = replay::challengeNoteOf(game);
    note.hadHelp = note.hadHelp || row.aided;
    note.isFirstTry = row.origin == replay::Origin::Dealt || row.origin == replay::Origin::Daily;
    if (const std::shared_ptr<const replay::Recording>& rival = session.setup().rival;
        rival && replay::isChallenge(rival->facts)) {
        note.replyTo = rival->log.back().time;
        note.isFirstTry = std::ranges::all_of(gamesOnBoardOf(game), [&](const store::StoredGame& other) {
            return other.row.key == row.key && !other.row.areMinesSeen;
        });
    }
    game.facts.player = trimmed(parts_.settings.playerName);
    return messageFor(game, note);
}

void Challenges::sendGameInPlay() { handOver(messageForGameInPlay(), parts_.inPlay.session().recording()); }

void Challenges::send(const replay::Recording& game, std::optional<replay::Origin> origin) {
    replay::ChallengeNote note = replay::challengeNoteOf(game);
    note.isFirstTry = note.isFirstTry || origin == replay::Origin::Daily;
    note.hadHelp = note.hadHelp || std::ranges::any_of(gamesOnBoardOf(game), [&](const store::StoredGame& stored) {
                       return stored.row.aided && stored.row.facts.date == game.facts.date;
                   });
    note.replyTo.reset();
    handOver(messageFor(game, note), game);
}

std::optional<std::string> Challenges::messageFor(const replay::Recording& game,
                                                  const replay::ChallengeNote& note) const {
    const std::optional<std::string> code = replay::writeChallenge(game, note);
    if (!code) return std::nullopt;
    const replay::Recording sent = replay::readChallenge(*code);
    const Message time = wording::secondsText(sent.log.back().time);
    Message words = makeMessage("challenge.message"_text, wording::nameOf(game.facts.difficulty), time);
    if (note.replyTo) words = makeMessage("challenge.reply"_text, time, wording::secondsText(*note.replyTo));
    if (replay::Playthrough(sent).game().status() == Status::Lost)
        words = makeMessage("challenge.reply_lost"_text, time);
    return parts_.phrase(words) + '\n' + linkWith("#c=" + *code).value_or(*code);
}

void Challenges::handOver(const std::optional<std::string>& message, const replay::Recording& game) {
    if (!message) {
        parts_.navigator.go(SaveFormatOf{game});
        throwUserError("challenge.too_large"_text);
    }
    if (parts_.host.share(*message)) return;
    if (parts_.host.has(view::Ability::Clipboard)) {
        parts_.clipboard.copy(*message, "challenge.copied"_text);
    } else {
        parts_.navigator.go(MessageToSend{*message});
    }
}

std::optional<replay::Recording> Challenges::ownWin(const replay::Recording& ghost, replay::GameTime time) const {
    for (const store::StoredGame& stored : gamesOnBoardOf(ghost)) {
        if (replay::isChallenge(stored.row.facts)) continue;
        replay::Recording ours = stored.recording();
        if (replay::Playthrough(ours).game().status() == Status::Won && replay::endOf(ours) == time) return ours;
    }
    return std::nullopt;
}

void Challenges::open(replay::Recording ghost) {
    const std::optional<replay::GameTime> ourTime = ghost.facts.challenge.value().replyTo;
    if (const std::optional<replay::Recording> ours = ourTime ? ownWin(ghost, *ourTime) : std::nullopt) {
        keep(ghost);
        parts_.navigator.replaceStudy(
            ComparisonOf{std::make_shared<const replay::RaceResult>(*ours, std::move(ghost)), true});
        return;
    }
    const bool isOwn = ownWin(ghost, ghost.log.back().time).has_value();
    parts_.navigator.replaceStudy(ChallengeOf{std::move(ghost), isOwn});
}

void Challenges::keep(replay::Recording ghost) {
    ghost.facts.date = parts_.host.date();
    const store::PreparedImport game = store::prepareImport(std::move(ghost), store::Owner::Other);
    parts_.store.write("challenge " + std::to_string(static_cast<std::int64_t>(game.row.key)),
                       [game](store::Database& database) { store::importGame(database, game); });
}

void Challenges::accept(const replay::Recording& ghost) {
    const bool isWon = replay::Playthrough(ghost).game().status() == Status::Won;
    play::GameSetup setup = setupOfRace(ghost);
    if (!isWon) setup.rival.reset();

    const std::chrono::sys_days today = wording::localDayOf(parts_.host.date());
    if (const Board daily = coach::dailyBoard(today); daily.layout == *setup.layout) {
        parts_.store.waitForWrites();
        const play::DailyTries tries = play::DailyTries::of(parts_.store, parts_.inPlay.session().rowIfBegun());
        if (tries.isTried(today) && !tries.isDecided(today)) {
            keep(ghost);
            return parts_.games.resumeAsRace(tries.firstTries().at(today).value().key, setup.rival);
        }
        setup.rules = dealing::Rules::NoGuess;
        setup.start = daily.start;
        setup.daily = today;
        if (!tries.isTried(today)) setup.origin = replay::Origin::Daily;
    }
    parts_.games.start(std::move(setup));
    keep(ghost);
}

}  // namespace minesweeper::app
