#include "wording/progress_text.hpp"

#include "wording/phrases.hpp"

namespace minesweeper::wording {
namespace {

const std::string noFigure = "-";

HeadlineFigure bestTimeFigure(const coach::Bests& bests) {
    HeadlineFigure figure{"progress.best_time"_text, noFigure, {}, "progress.best_time_about"_text};
    if (bests.time) figure.value = secondsText(bests.time->time);
    if (bests.flaglessTime) figure.note = makeMessage("progress.flagless"_text, secondsText(bests.flaglessTime->time));
    return figure;
}

HeadlineFigure averageFigure(const coach::Average& average, int wins) {
    HeadlineFigure figure{makeMessage("progress.average"_text, average.count), noFigure,
                          makeMessage("progress.wins_to_go"_text, average.count - wins),
                          makeMessage("progress.average_about"_text, average.count)};
    if (average.current) figure.value = secondsText(*average.current);
    if (average.best) figure.note = makeMessage("progress.best_average"_text, secondsText(*average.best));
    return figure;
}

HeadlineFigure bestSpeedFigure(const coach::Bests& bests) {
    HeadlineFigure figure{"progress.best_speed"_text, noFigure, {}, "figure.speed.about"_text};
    if (bests.speed) figure.value = decimalText(bests.speed->bbbvPerSecond());
    if (bests.flaglessSpeed)
        figure.note = makeMessage("progress.flagless"_text, decimalText(bests.flaglessSpeed->bbbvPerSecond()));
    return figure;
}

HeadlineFigure bestEfficiencyFigure(const coach::Bests& bests) {
    HeadlineFigure figure{"progress.best_efficiency"_text, noFigure, {}, "figure.ioe.about"_text};
    if (bests.efficiency)
        figure.value = makeMessage("unit.percent"_text, decimalText(100 * bests.efficiency->efficiency(), 0));
    return figure;
}

HeadlineFigure winRateFigure(const coach::Progress& progress) {
    HeadlineFigure figure{"progress.win_rate"_text, noFigure, {}, "progress.win_rate_about"_text};
    if (progress.games == 0) return figure;
    figure.value = makeMessage("unit.percent"_text, decimalText(100.0 * progress.wins / progress.games, 1));
    figure.note = makeMessage("end.part_of"_text, progress.wins, progress.games);
    return figure;
}

}  // namespace

std::vector<HeadlineFigure> headlineFigures(const coach::Progress& progress, const coach::Bests& bests) {
    std::vector<HeadlineFigure> figures{bestTimeFigure(bests)};
    for (const coach::Average& average : bests.averages)
        figures.push_back(averageFigure(average, static_cast<int>(progress.timedWins.size())));
    figures.push_back(bestSpeedFigure(bests));
    figures.push_back(bestEfficiencyFigure(bests));
    figures.push_back(winRateFigure(progress));
    return figures;
}

Message streakText(const coach::Progress& progress) {
    return makeMessage("progress.streaks"_text, progress.streak, progress.longestStreak);
}

Message slowPatternSentence(const coach::SlowPattern& slowPattern) {
    const TextKey sentence = slowPattern.against == coach::SlowPattern::Against::EarlierGames ? "progress.slower"_text
                                                                                              : "progress.slowest"_text;
    return makeMessage(sentence, named(coach::patternNames, slowPattern.pattern).label,
                       decimalText(slowPattern.secondsPerMove), decimalText(slowPattern.usualSecondsPerMove));
}

Message rankSentence(coach::Rank rank) {
    if (rank.place == 1) return makeMessage("rank.first"_text, rank.outOf);
    const bool isTeen = rank.place % 100 / 10 == 1;
    TextKey sentence = "rank.th"_text;
    if (!isTeen && rank.place % 10 == 1) sentence = "rank.st"_text;
    if (!isTeen && rank.place % 10 == 2) sentence = "rank.nd"_text;
    if (!isTeen && rank.place % 10 == 3) sentence = "rank.rd"_text;
    return makeMessage(sentence, rank.place, rank.outOf);
}

Message hesitationText(const coach::TimedMove& timed) {
    return makeMessage("hesitation.text"_text, decimalText(replay::inSeconds(timed.took), 1),
                       named(coach::patternNames, timed.pattern).label);
}

}  // namespace minesweeper::wording
