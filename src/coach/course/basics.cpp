#include "coach/course/parts.hpp"

namespace minesweeper::coach {
namespace {

// The pictures keep their rows.
// clang-format off
Lesson revealingLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.revealing.goal"_text,
         .board = {"??????",
                   "??????",
                   "??????",
                   "????*?"}},
        {.text = "lesson.revealing.first"_text,
         .task = Task::Reveal,
         .marks = {"......",
                   ".+....",
                   "......",
                   "......"}},
        {.text = "lesson.revealing.opening"_text,
         .marks = {"......",
                   ".A....",
                   "......",
                   "......"}},
        {.text = "lesson.revealing.number"_text,
         .marks = {"......",
                   "......",
                   "...A..",
                   "....!."}},
        {.text = "lesson.revealing.safe"_text,
         .task = Task::Reveal,
         .marks = {"......",
                   "......",
                   "...A.B",
                   "....!+"}},
        {.text = "lesson.revealing.won"_text},
    };
    return {"revealing", "lesson.revealing"_text, "lesson.revealing.idea"_text, steps};
}

Lesson numbersLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.numbers.around"_text,
         .board = {"??????",
                   "?*2???",
                   "???*??",
                   "??????"},
         .marks = {".~~~..",
                   ".~A~..",
                   ".~~~..",
                   "......"}},
        {.text = "lesson.numbers.mines"_text,
         .board = {"0002*?",
                   "0002*?",
                   "0002??",
                   "0001*?"},
         .marks = {"...A!.",
                   "....!.",
                   "......",
                   "......"}},
        {.text = "lesson.numbers.safe"_text,
         .task = Task::Reveal,
         .marks = {"...A!.",
                   "...B!.",
                   "....+.",
                   "......"}},
        {.text = "lesson.numbers.ask"_text,
         .task = Task::Reveal,
         .board = {"000000",
                   "111000",
                   "?*1000",
                   "*?1000"},
         .marks = {"......",
                   "......",
                   "~~....",
                   ".~...."}},
        {.text = "lesson.numbers.done"_text},
    };
    return {"numbers", "lesson.numbers"_text, "lesson.numbers.idea"_text, steps};
}

Lesson flagsLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.flags.first"_text,
         .task = Task::Flag,
         .board = {"000000",
                   "111122",
                   "1*11**",
                   "?????*"},
         .marks = {"......",
                   ".A....",
                   ".!....",
                   "......"}},
        {.text = "lesson.flags.note"_text},
        {.text = "lesson.flags.safe"_text,
         .task = Task::Reveal,
         .marks = {"......",
                   "......",
                   "A.....",
                   "++...."}},
        {.text = "lesson.flags.ask"_text,
         .task = Task::Flag,
         .marks = {"......",
                   "......",
                   "....~~",
                   "...~~."}},
        {.text = "lesson.flags.done"_text},
    };
    return {"flags", "lesson.flags"_text, "lesson.flags.idea"_text, steps};
}

Lesson chordsLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.chords.first"_text,
         .task = Task::Chord,
         .board = {"000000",
                   "111111",
                   "2F11*1",
                   "*?????"},
         .marks = {"......",
                   "......",
                   "..A...",
                   ".+++.."}},
        {.text = "lesson.chords.flag"_text,
         .task = Task::Flag,
         .marks = {"......",
                   "....B.",
                   "....!A",
                   "......"}},
        {.text = "lesson.chords.again"_text,
         .task = Task::Chord,
         .marks = {"......",
                   "......",
                   ".....A",
                   "....++"}},
        {.text = "lesson.chords.done"_text},
    };
    return {"chords", "lesson.chords"_text, "lesson.chords.idea"_text, steps};
}

Lesson oneNumberLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.one_number.mines"_text,
         .task = Task::Flag,
         .board = {"000000",
                   "232211",
                   "FF*2F2",
                   "?*???*"},
         .marks = {"......",
                   ".A....",
                   "..!...",
                   "......"}},
        {.text = "lesson.one_number.safe"_text,
         .marks = {"......",
                   "......",
                   "...B..",
                   "..+++."}},
    };
    return {"one-number", "pattern.one_number"_text, "lesson.one_number.idea"_text, steps, Pattern::OneNumber};
}

Lesson mineFirstLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.mine_first.mine"_text,
         .board = {"00000",
                   "00111",
                   "111*1",
                   "*????"},
         .marks = {".....",
                   "...A.",
                   "...!.",
                   "....."}},
        {.text = "lesson.mine_first.safe"_text,
         .marks = {".....",
                   "...A.",
                   "..B!.",
                   ".+++."}},
    };
    return {"mine-first", "pattern.mine_first"_text, "lesson.mine_first.idea"_text, steps, Pattern::MineFirst};
}

Lesson wholeBoardLesson() {
    const std::vector<LessonStep> steps{
        {.text = "lesson.whole_board.plan"_text,
         .board = {"??*?????*",
                   "??*?*????",
                   "?*2212?*?",
                   "111001*??",
                   "000001??*",
                   "000011???",
                   "00001*???",
                   "0000112*?",
                   "0000001??"}},
        {.text = "lesson.whole_board.clear"_text,
         .task = Task::Clear},
        {.text = "lesson.whole_board.done"_text},
    };
    return {"whole-board", "lesson.whole_board"_text, "lesson.whole_board.idea"_text, steps};
}
// clang-format on

}  // namespace

std::vector<Lesson> basicLessons() {
    return {revealingLesson(), numbersLesson(),   flagsLesson(),     chordsLesson(),
            oneNumberLesson(), mineFirstLesson(), wholeBoardLesson()};
}

}  // namespace minesweeper::coach
