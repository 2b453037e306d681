#include "replay/statistics.hpp"

#include <cmath>

namespace minesweeper::replay {
namespace {

double ratioOrZero(double dividend, double divisor) { return divisor > 0 ? dividend / divisor : 0; }

double stnbConstant(Difficulty difficulty) {
    if (difficulty == classicBeginner) return 36;
    if (difficulty == intermediate) return 162;
    if (difficulty == expert) return 435;
    return 0;
}

}  // namespace

Statistics statisticsOf(const Summary& summary, Difficulty difficulty) {
    const double solved = summary.solvedBbbv;
    const double seconds = summary.seconds();
    const double completion = ratioOrZero(solved, summary.metrics.bbbv);
    return {.ioe = ratioOrZero(solved, summary.clicks.total()),
            .correctness = ratioOrZero(summary.clicks.effective, summary.clicks.total()),
            .throughput = ratioOrZero(solved, summary.clicks.effective),
            .rqp = ratioOrZero(seconds * seconds, solved),
            .stnb = stnbConstant(difficulty) * ratioOrZero(solved, std::pow(seconds, 1.7)) * std::sqrt(completion),
            .estimatedSeconds = estimatedSecondsOf(summary.time, summary.solvedBbbv, summary.metrics.bbbv),
            .qg = ratioOrZero(std::pow(seconds, 1.7), solved),
            .clicksPerSecond = ratioOrZero(summary.clicks.total(), seconds),
            .effectivePerSecond = ratioOrZero(summary.clicks.effective, seconds)};
}

double estimatedSecondsOf(GameTime time, int solvedBbbv, int bbbv) {
    return ratioOrZero(inSeconds(time), ratioOrZero(solvedBbbv, bbbv));
}

bool hasStnb(Difficulty difficulty) { return stnbConstant(difficulty) > 0; }

}  // namespace minesweeper::replay
