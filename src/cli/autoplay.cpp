#include <fmt/format.h>

#include <chrono>
#include <limits>
#include <memory>
#include <thread>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "dealing/bot.hpp"
#include "platform/progress_line.hpp"
#include "platform/system.hpp"
#include "program/deal_flags.hpp"
#include "wording/numbers.hpp"

namespace minesweeper::cli {
namespace {

constexpr int mostBotThreads = 256;

struct AutoplayFlags {
    program::DealFlags deal;
    int games = 1000;
    int threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, mostBotThreads);
    bool json = false;
};

Message winPercent(double rate) { return makeMessage("unit.percent"_text, wording::decimalText(100 * rate)); }

dealing::BotScore playWithProgress(const dealing::DealRequest& request, const AutoplayFlags& flags,
                                   const wording::Wording& words) {
    return dealing::playBotGames(request, flags.games, flags.threads, [&](const dealing::BotScore& score) {
        const std::string rate = score.games > 0 ? words(winPercent(dealing::winRateOf(score).measured)) : "";
        platform::reportProgress(static_cast<double>(score.games) / flags.games,
                                 fmt::format("{}/{}  {}", score.games, flags.games, rate));
    });
}

void autoplay(const AutoplayFlags& flags, const wording::Wording& words) {
    dealing::DealRequest request{.difficulty = flags.deal.difficulty.value_or(easy),
                                 .rules = flags.deal.rules.value_or(dealing::Rules::Random),
                                 .firstClick = flags.deal.firstClick.value_or(dealing::FirstClick::Opening),
                                 .seed = flags.deal.seed.value_or(platform::freshSeed())};
    request.start = dealing::botStart(request.difficulty.grid, request.firstClick);

    const auto start = std::chrono::steady_clock::now();
    const dealing::BotScore score = playWithProgress(request, flags, words);
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (!score.isComplete) throwUserError("solver.none_found"_text, toText(request.difficulty));

    const dealing::WinRate rate = dealing::winRateOf(score);
    const auto seed = static_cast<std::uint64_t>(request.seed);
    if (flags.json) {
        return printJsonLine({{"games", score.games},
                              {"wins", score.wins},
                              {"seconds", seconds},
                              {"win_rate", rate.measured},
                              {"interval", {rate.lowest, rate.highest}},
                              {"seed", seed}});
    }
    print(fmt::format("{}\n{}\n",
                      words("autoplay.score"_text, score.games, score.wins, winPercent(rate.measured),
                            winPercent(rate.lowest), winPercent(rate.highest)),
                      words("autoplay.run"_text, toText(request.difficulty),
                            named(dealing::rulesNames, request.rules).label, seed, wording::decimalText(seconds))));
}

}  // namespace

void addAutoplay(program::CommandParser& program) {
    const auto flags = std::make_shared<AutoplayFlags>();
    program::CommandParser parser = program.command("autoplay", "autoplay.about"_text);
    program::addDealFlags(parser, flags->deal);
    parser.option("--games", "N", "autoplay.games"_text, [flags](const std::string& text) {
        flags->games = parseInRange(text, "quantity.count"_text, 1, std::numeric_limits<int>::max());
    });
    parser.option("--threads", "N", "autoplay.threads"_text, [flags](const std::string& text) {
        flags->threads = parseInRange(text, "quantity.count"_text, 1, mostBotThreads);
    });
    parser.flag("--json", "usage.json"_text, flags->json);
    parser.onRun([flags, &words = parser.words()] { autoplay(*flags, words); });
}

}  // namespace minesweeper::cli
