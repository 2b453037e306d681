#include "wording/grade_text.hpp"

#include "wording/lists.hpp"

namespace minesweeper::wording {

Message gradingSentence(const std::optional<coach::Grading>& grading) {
    if (!grading) return "grade.none"_text;
    Message grade = makeMessage("grade.sentence"_text, named(dealing::gradeNames, grading->grade).label);
    if (!grading->hardest && grading->grade != dealing::Grade::Basic) return grade;
    const coach::Pattern hardest = grading->hardest ? grading->hardest->proof.pattern : coach::Pattern::OneNumber;
    return followedBy(grade, makeMessage("grade.hardest"_text, named(coach::patternNames, hardest).label));
}

}  // namespace minesweeper::wording
