#include "wording/grade_text.hpp"

#include "wording/lists.hpp"

namespace minesweeper {

Message gradingSentence(const std::optional<Grading>& grading) {
    if (!grading) return "grade.none"_text;
    Message grade = makeMessage("grade.sentence"_text, named(gradeNames, grading->grade).label);
    if (!grading->hardest && grading->grade != Grade::Basic) return grade;
    const Pattern hardest = grading->hardest ? grading->hardest->proof.pattern : Pattern::OneNumber;
    return followedBy(grade, makeMessage("grade.hardest"_text, named(patternNames, hardest).label));
}

}  // namespace minesweeper
