#include "wording/verdict_text.hpp"

#include "wording/percent.hpp"

namespace minesweeper {

Message verdictSentence(Verdict verdict, double odds) {
    switch (verdict) {
        case Verdict::First: return "verdict.first.about"_text;
        case Verdict::Safe: return "verdict.safe.about"_text;
        case Verdict::KnownMine: return "verdict.known_mine.about"_text;
        case Verdict::NeedlessGuess: return say("verdict.needless_guess.about"_text, oddsAsPercent(odds));
        case Verdict::ForcedGuess: return say("verdict.forced_guess.about"_text, oddsAsPercent(odds));
        case Verdict::Unknown: break;
    }
    return "verdict.unknown.about"_text;
}

Message lossSentence(const Loss& loss, MarkStyle style) {
    if (loss.verdict == Verdict::First) return "loss.first"_text;
    if (loss.verdict == Verdict::ForcedGuess) return say("loss.forced_guess"_text, oddsAsPercent(loss.odds));
    const bool wasKnown = loss.verdict == Verdict::KnownMine;
    if (!loss.safeCell) return wasKnown ? "loss.known_mine"_text : "loss.unknown"_text;

    const Message safe = markedCells(HighlightKind::Safe, std::span(&*loss.safeCell, 1), style);
    if (wasKnown) return say("loss.known_mine_and_safe"_text, safe);
    if (loss.verdict == Verdict::Unknown) return say("loss.unknown_and_safe"_text, safe);
    return say("loss.needless_guess"_text, safe, oddsAsPercent(loss.odds));
}

}  // namespace minesweeper
