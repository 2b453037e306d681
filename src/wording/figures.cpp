#include "wording/figures.hpp"

#include "replay/statistics.hpp"
#include "wording/numbers.hpp"

namespace minesweeper {
namespace {

Message decimalOrDash(bool isDefined, double value, int decimals) {
    return isDefined ? decimalText(value, decimals) : Message(std::string("-"));
}

Figure bbbvFigure(Workload workload) { return {"figure.bbbv"_text, "figure.bbbv.about"_text, workload.bbbv}; }

void addLayoutFigures(std::vector<Figure>& figures, Workload workload, int zini) {
    figures.push_back({"figure.zini"_text, "figure.zini.about"_text, zini});
    figures.push_back({"figure.openings"_text, "figure.openings.about"_text, workload.openings});
    figures.push_back({"figure.islands"_text, "figure.islands.about"_text, workload.islands});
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
        {"figure.time"_text, "figure.time.about"_text, decimalText(summary.seconds(), 3)},
        bbbvFigure(summary.workload),
        {"figure.speed"_text, "figure.speed.about"_text, decimalOrDash(tookTime, summary.bbbvPerSecond(), 2)},
        {"figure.ioe"_text, "figure.ioe.about"_text, decimalOrDash(hasClicks, derived.ioe, 2)},
        {"figure.solved"_text, "figure.solved.about"_text, summary.solvedBbbv},
        {"figure.left"_text, "figure.left.about"_text, clicks.left},
        {"figure.right"_text, "figure.right.about"_text, clicks.right},
        {"figure.double"_text, "figure.double.about"_text, clicks.chords},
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
        {"figure.path"_text, "figure.path.about"_text, decimalText(summary.path, 0)},
    };
    addLayoutFigures(figures, summary.workload, zini);
    return figures;
}

}  // namespace minesweeper
