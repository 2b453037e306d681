#include "coach/course/parts.hpp"

namespace minesweeper::coach {
namespace {

// The pictures keep their rows.
// clang-format off
Lesson oneOneLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.one_one.shared"_text,
         .board = {"?*???",
                   "*??*?",
                   "11111",
                   "00000"},
         .marks = {".....",
                   "~~...",
                   "A....",
                   "....."}},
        {.text = "lesson.one_one.safe"_text,
         .marks = {".....",
                   "~~+..",
                   "AB...",
                   "....."}},
    };
    return {"1-1", "lesson.one_one"_text, "lesson.one_one.idea"_text, steps, Pattern::OneOne};
}

Lesson oneTwoLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.one_two.shared"_text,
         .board = {"???*????",
                   "*?*?**?*",
                   "12122221",
                   "00000000"},
         .marks = {"........",
                   "..~~....",
                   "..AB....",
                   "........"}},
        {.text = "lesson.one_two.mine"_text,
         .marks = {"........",
                   "..~~!...",
                   "..AB....",
                   "........"}},
        {.text = "lesson.one_two.safe"_text,
         .marks = {"........",
                   ".+~~!...",
                   "..AB....",
                   "........"}},
    };
    return {"1-2", "lesson.one_two"_text, "lesson.one_two.idea"_text, steps, Pattern::OneTwo};
}

Lesson oneTwoOneLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.one_two_one.right"_text,
         .board = {"??*??",
                   "?*?*?",
                   "11211",
                   "00000"},
         .marks = {".....",
                   "...!.",
                   ".AB..",
                   "....."}},
        {.text = "lesson.one_two_one.left"_text,
         .marks = {".....",
                   ".!.!.",
                   ".ABC.",
                   "....."}},
        {.text = "lesson.one_two_one.safe"_text,
         .marks = {".....",
                   "+!+!+",
                   ".ABC.",
                   "....."}},
    };
    return {"1-2-1", "lesson.one_two_one"_text, "lesson.one_two_one.idea"_text, steps, Pattern::OneTwoOne};
}

Lesson oneTwoTwoOneLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.one_two_two_one.right"_text,
         .board = {"??*?????",
                   "*??**??*",
                   "11122111",
                   "00000000"},
         .marks = {"........",
                   "....!...",
                   "..AB....",
                   "........"}},
        {.text = "lesson.one_two_two_one.left"_text,
         .marks = {"........",
                   "...!!...",
                   "..ABCD..",
                   "........"}},
        {.text = "lesson.one_two_two_one.safe"_text,
         .marks = {"........",
                   ".++!!++.",
                   "..ABCD..",
                   "........"}},
    };
    return {"1-2-2-1", "lesson.one_two_two_one"_text, "lesson.one_two_two_one.idea"_text, steps, Pattern::OneTwoTwoOne};
}

Lesson reductionLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.reduction.less"_text,
         .board = {"???*????",
                   "*?*?**?*",
                   "12233221",
                   "001F1000",
                   "00111000"},
         .marks = {"........",
                   "........",
                   "..AB....",
                   "........",
                   "........"}},
        {.text = "lesson.reduction.pattern"_text,
         .marks = {"........",
                   ".+~~!...",
                   "..AB....",
                   "........",
                   "........"}},
        {.text = "lesson.reduction.ask"_text,
         .task = Task::Reveal,
         .board = {"???*????",
                   "*??*??*?",
                   "22211222",
                   "1F1001F1",
                   "11100111"},
         .marks = {"........",
                   "~~~~~~~~",
                   "........",
                   "........",
                   "........"}},
        {.text = "lesson.reduction.done"_text},
    };
    return {"reduction", "lesson.reduction"_text, "lesson.reduction.idea"_text, steps};
}

Lesson twoNumbersLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.two_numbers.shared"_text,
         .board = {"??*?*?",
                   "*?14*?",
                   "????*?"},
         .marks = {"..~~..",
                   "..AB..",
                   "..~~.."}},
        {.text = "lesson.two_numbers.mines"_text,
         .marks = {"..~~!.",
                   "..AB!.",
                   "..~~!."}},
        {.text = "lesson.two_numbers.safe"_text,
         .marks = {".+~~!.",
                   ".+AB!.",
                   ".+~~!."}},
    };
    return {"two-numbers", "pattern.two_numbers"_text, "lesson.two_numbers.idea"_text, steps, Pattern::TwoNumbers};
}
// clang-format on

}  // namespace

std::vector<Lesson> patternLessons() {
    return {oneOneLesson(),       oneTwoLesson(),    oneTwoOneLesson(),
            oneTwoTwoOneLesson(), reductionLesson(), twoNumbersLesson()};
}

}  // namespace minesweeper::coach
