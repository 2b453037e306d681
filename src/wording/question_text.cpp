#include "wording/question_text.hpp"

#include "wording/explanation_text.hpp"
#include "wording/guess_text.hpp"
#include "wording/lists.hpp"
#include "wording/proof_text.hpp"

namespace minesweeper::wording {
namespace {

/// Marks the cells that it speaks of, but for the mistake.
Message taskSentence(HintStep& step, const coach::Question& question, MarkStyle style) {
    std::vector<Cell> others = question.place;
    if (question.mistake) std::erase(others, *question.mistake);

    const auto* const guess = std::get_if<solver::BestGuess>(&question.solution);
    if (guess != nullptr && !question.isAboutPocket) return "drill.guess"_text;
    addHighlights(step, HighlightKind::Shared, others);
    if (guess != nullptr) return messageAboutCells("drill.guess_in_pocket"_text, others, style);
    if (question.place.size() == 1) {
        if (question.mistake) return "drill.prove_it"_text;
        return messageAboutCells("drill.prove_one"_text, question.place, style);
    }
    return messageAboutCells(question.mistake ? "drill.prove_there"_text : "drill.prove"_text, others, style);
}

}  // namespace

HintStep questionStep(const coach::Question& question, MarkStyle style) {
    HintStep step{"drill.title"_text};
    step.text = taskSentence(step, question, style);
    if (question.mistake) {
        step.text = followedBy(messageAboutCell("drill.went_wrong"_text, *question.mistake, style), step.text);
        step.highlights.push_back({*question.mistake, HighlightKind::Played});
    }
    return step;
}

std::vector<HintStep> solutionSteps(const coach::Question& question, MarkStyle style) {
    const Position& position = question.drill.position;
    if (const auto* const guess = std::get_if<solver::BestGuess>(&question.solution)) {
        return guessSteps(*guess, position, style, dealing::Rules::Random);
    }
    const auto& explanation = std::get<coach::Explanation>(question.solution);
    // The ring is for the player's own cell, so a safe cell is proved without it.
    if (explanation.proof && explanation.finding == coach::Finding::Safe)
        return proofSteps(*explanation.proof, position, style);
    return reasonSteps(explanation, position, style);
}

Message noAnswerSentence() { return "drill.elsewhere"_text; }

}  // namespace minesweeper::wording
