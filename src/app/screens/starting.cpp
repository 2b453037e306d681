#include "app/screens/starting.hpp"

#include "app/screens/play_screen.hpp"

namespace minesweeper {
namespace {

void putInPlay(Context& context, std::unique_ptr<Session> session) {
    context.opening.reset();
    if (context.session) context.session->abandon(context.now);
    context.session = std::move(session);

    const Grid grid = context.session->game().grid();
    if (!context.controls || context.controls->viewport().grid() != grid) {
        context.controls.emplace(context.room, context.settings, grid);
    }
    context.controls->letGo();
    if (const std::optional<Cell> start = context.session->setup().start) context.controls->goTo(*start);
    context.screens.closeAll();
    context.screens.open<PlayScreen>(context);
}

}  // namespace

GameSetup freshSetup(Context& context, Difficulty difficulty) {
    return {.difficulty = difficulty,
            .rules = context.settings.rules,
            .origin = context.askedSeed ? Origin::Seeded : Origin::Dealt,
            .seed = context.askedSeed ? *context.askedSeed : context.host.seed()};
}

void startGame(Context& context, GameSetup setup) {
    putInPlay(context, std::make_unique<Session>(context.services(), std::move(setup)));
}

void startNewGame(Context& context, Difficulty difficulty) {
    context.settings.lastGame = difficulty;
    startGame(context, freshSetup(context, difficulty));
}

void restart(Context& context) { startNewGame(context, context.session->setup().difficulty); }

void playSameBoard(Context& context) { startGame(context, setupFor(boardIn(context.session->recording()))); }

void resumeGame(Context& context, ClaimedGame claimed) {
    putInPlay(context, std::make_unique<Session>(context.services(), std::move(claimed)));
    const Game& game = context.session->game();
    if (game.status() != Status::Playing) return;
    context.controls->goTo(game.lastMove().cell);
    context.pause();
}

void retryFrom(Context& context, Recording before) {
    // The pointer's path may be another player's, and in other pixels.
    std::erase_if(before.log, [](const LogEntry& entry) { return std::holds_alternative<PointerEvent>(entry.event); });
    const GameRow row{.key = gameKeyFrom(static_cast<std::uint64_t>(freshSeed())),
                      .facts = {before.facts.difficulty},
                      .origin = Origin::Known};
    const Cell cursor = context.screens.board().controls()->cursor();
    putInPlay(context,
              std::make_unique<Session>(context.services(), ClaimedGame{{row, std::move(before.log)}, nullptr}));
    context.session->assist(context.now);
    context.controls->goTo(cursor);
}

}  // namespace minesweeper
