#include "coach/course/course.hpp"

#include <algorithm>

#include "coach/course/parts.hpp"

namespace minesweeper::coach {
namespace {

std::vector<Lesson> allLessons() {
    std::vector<Lesson> lessons;
    for (const std::vector<Lesson>& part : {basicLessons(), patternLessons(), hardLessons()}) {
        lessons.insert(lessons.end(), part.begin(), part.end());
    }
    return lessons;
}

}  // namespace

const std::vector<Lesson>& course() {
    static const std::vector<Lesson> lessons = allLessons();
    return lessons;
}

const std::vector<Chapter>& chapters() {
    static const std::size_t basics = basicLessons().size();
    static const std::size_t patterns = patternLessons().size();
    static const std::vector<Chapter> all{{"learn.first_steps"_text, std::span(course()).first(basics)},
                                          {"learn.patterns"_text, std::span(course()).subspan(basics, patterns)},
                                          {"learn.hard_cases"_text, std::span(course()).subspan(basics + patterns)}};
    return all;
}

const Lesson& lessonFor(const Loss& loss) {
    if (loss.byChord) return *std::ranges::find(course(), "chords", &Lesson::name);
    if (loss.isUnavoidable) return *std::ranges::find(course(), "pockets", &Lesson::name);
    const std::optional<Proof>& proof = loss.own.proof || !loss.missed ? loss.own.proof : loss.missed->proof;
    return *std::ranges::find(course(), std::optional(proof ? proof->pattern : Pattern::Guess), &Lesson::drills);
}

const Lesson* lessonAfter(const Lesson& lesson) { return &lesson == &course().back() ? nullptr : &lesson + 1; }

const Lesson* lessonToTake(const Mastery& mastery) {
    const Lesson* next = &course().front();
    for (const Lesson& lesson : course()) {
        if (isMastered(lesson, mastery)) next = lessonAfter(lesson);
    }
    if (next != nullptr) return next;
    for (const Lesson& lesson : course()) {
        if (!isMastered(lesson, mastery)) return &lesson;
    }
    return nullptr;
}

Pattern patternToRehearse(const Mastery& mastery, Seed seed) {
    std::vector<Pattern> known;
    for (const Lesson& lesson : course()) {
        if (lesson.drills && isMastered(lesson, mastery)) known.push_back(*lesson.drills);
    }
    if (known.empty()) return Pattern::OneNumber;
    return known[static_cast<std::uint64_t>(seed) % known.size()];
}

}  // namespace minesweeper::coach
