#include "play/session_factory.hpp"

#include "engine/text.hpp"

namespace minesweeper::play {

void SessionFactory::noteDealtFrom(Seed seed) {
    if (askedSeed_ == seed) askedSeed_.reset();
}

GameSetup SessionFactory::freshSetup(Difficulty difficulty, std::optional<BbbvRange> bbbv) const {
    return {.difficulty = difficulty,
            .rules = settings_->rules,
            .origin = askedSeed_ ? replay::Origin::Seeded : replay::Origin::Dealt,
            .seed = askedSeed_ ? *askedSeed_ : host_->seed(),
            .grade = settings_->grade,
            .bbbv = bbbv};
}

std::unique_ptr<Session> SessionFactory::open(GameSetup setup) {
    auto session = std::make_unique<Session>(*host_, *store_, records_, std::move(setup));
    session->setPlayer(trimmed(settings_->playerName));
    return session;
}

std::unique_ptr<Session> SessionFactory::resume(store::ClaimedGame claimed) {
    return std::make_unique<Session>(*host_, *store_, records_, std::move(claimed));
}

std::unique_ptr<Session> SessionFactory::branchFrom(replay::Recording before) {
    // The pointer's path may be another player's, and in other pixels.
    std::erase_if(before.log, [](const replay::LogEntry& entry) {
        return std::holds_alternative<replay::PointerEvent>(entry.event);
    });
    const replay::GameRow row{.key = replay::gameKeyFrom(static_cast<std::uint64_t>(platform::freshSeed())),
                              .facts = {.difficulty = before.facts.difficulty,
                                        .rules = before.facts.rules,
                                        .player = std::string(trimmed(settings_->playerName))},
                              .origin = replay::Origin::Known};
    return resume({{row, std::move(before.log)}, nullptr});
}

}  // namespace minesweeper::play
