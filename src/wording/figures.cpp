#include "wording/figures.hpp"

#include <fmt/format.h>

#include "replay/statistics.hpp"

namespace minesweeper {
namespace {

std::string decimalOrDash(bool isDefined, double value, int decimals) {
    return isDefined ? fmt::format("{:.{}f}", value, decimals) : "-";
}

Figure bbbvFigure(Workload workload) {
    return {"figure.bbbv"_text, "figure.bbbv.about"_text, std::to_string(workload.bbbv)};
}

void addLayoutFigures(std::vector<Figure>& figures, Workload workload, int zini) {
    figures.push_back({"figure.zini"_text, "figure.zini.about"_text, std::to_string(zini)});
    figures.push_back({"figure.openings"_text, "figure.openings.about"_text, std::to_string(workload.openings)});
    figures.push_back({"figure.islands"_text, "figure.islands.about"_text, std::to_string(workload.islands)});
}

}  // namespace

std::vector<Figure> figuresOfBoard(Workload workload, int zini) {
    std::vector<Figure> figures{bbbvFigure(workload)};
    addLayoutFigures(figures, workload, zini);
    return figures;
}

std::vector<Figure> figuresOfGame(Difficulty difficulty, const Summary& summary, int zini) {
    const Statistics derived = statisticsOf(summary, difficulty);
    const Clicks clicks = summary.clicks;
    const bool tookTime = summary.time.count() > 0;
    const bool hasClicks = clicks.total() > 0;
    std::vector<Figure> figures{
        {"figure.time"_text, "figure.time.about"_text, fmt::format("{:.3f}", summary.seconds())},
        bbbvFigure(summary.workload),
        {"figure.speed"_text, "figure.speed.about"_text, decimalOrDash(tookTime, summary.bbbvPerSecond(), 2)},
        {"figure.ioe"_text, "figure.ioe.about"_text, decimalOrDash(hasClicks, derived.ioe, 2)},
        {"figure.solved"_text, "figure.solved.about"_text, std::to_string(summary.solvedBbbv)},
        {"figure.left"_text, "figure.left.about"_text, std::to_string(clicks.left)},
        {"figure.right"_text, "figure.right.about"_text, std::to_string(clicks.right)},
        {"figure.double"_text, "figure.double.about"_text, std::to_string(clicks.chords)},
        {"figure.correctness"_text, "figure.correctness.about"_text, decimalOrDash(hasClicks, derived.correctness, 2)},
        {"figure.throughput"_text, "figure.throughput.about"_text,
         decimalOrDash(clicks.effective > 0, derived.throughput, 2)},
        {"figure.stnb"_text, "figure.stnb.about"_text, decimalOrDash(tookTime && hasStnb(difficulty), derived.stnb, 1)},
        {"figure.rqp"_text, "figure.rqp.about"_text, decimalOrDash(summary.solvedBbbv > 0, derived.rqp, 2)},
        {"figure.qg"_text, "figure.qg.about"_text, decimalOrDash(summary.solvedBbbv > 0, derived.qg, 2)},
        {"figure.estimate"_text, "figure.estimate.about"_text,
         decimalOrDash(tookTime && summary.solvedBbbv > 0, derived.estimatedSeconds, 2)},
        {"figure.click_rate"_text, "figure.click_rate.about"_text, decimalOrDash(tookTime, derived.clicksPerSecond, 2)},
        {"figure.effective_rate"_text, "figure.effective_rate.about"_text,
         decimalOrDash(tookTime, derived.effectivePerSecond, 2)},
        {"figure.path"_text, "figure.path.about"_text, fmt::format("{:.0f}", summary.path)},
    };
    addLayoutFigures(figures, summary.workload, zini);
    return figures;
}

}  // namespace minesweeper
