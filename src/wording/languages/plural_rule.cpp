#include "wording/languages/plural_rule.hpp"

#include <array>
#include <optional>

#include "engine/text.hpp"

namespace minesweeper::wording {
namespace {

using Number = std::uint64_t;

struct Operator {
    std::string_view sign;
    int strength;
    Number (*apply)(Number, Number);
};

/// A sign comes before any shorter one that it begins with.
constexpr std::array<Operator, 13> operators{{
    {"||", 1, [](Number left, Number right) -> Number { return left != 0 || right != 0; }},
    {"&&", 2, [](Number left, Number right) -> Number { return left != 0 && right != 0; }},
    {"==", 3, [](Number left, Number right) -> Number { return left == right; }},
    {"!=", 3, [](Number left, Number right) -> Number { return left != right; }},
    {"<=", 4, [](Number left, Number right) -> Number { return left <= right; }},
    {">=", 4, [](Number left, Number right) -> Number { return left >= right; }},
    {"<", 4, [](Number left, Number right) -> Number { return left < right; }},
    {">", 4, [](Number left, Number right) -> Number { return left > right; }},
    {"+", 5, [](Number left, Number right) { return left + right; }},
    {"-", 5, [](Number left, Number right) { return left - right; }},
    {"*", 6, [](Number left, Number right) { return left * right; }},
    {"/", 6, [](Number left, Number right) { return right == 0 ? 0 : left / right; }},
    {"%", 6, [](Number left, Number right) { return right == 0 ? 0 : left % right; }},
}};

/// Works an expression out as it reads it. The expression has no spaces.
class Calculator {
public:
    Calculator(std::string_view expression, Number count) : rest_(expression), count_(count) {}

    [[nodiscard]] Number readChoice() {
        const Number condition = readOperations(1);
        if (!skipPrefix("?", rest_)) return condition;
        const Number ifSo = readChoice();
        skipPrefix(":", rest_);
        const Number ifNot = readChoice();
        return condition != 0 ? ifSo : ifNot;
    }

private:
    [[nodiscard]] Number readOperations(int leastStrength) {
        Number value = readValue();
        while (const std::optional<Operator> next = nextOperator()) {
            if (next->strength < leastStrength) break;
            rest_.remove_prefix(next->sign.size());
            value = next->apply(value, readOperations(next->strength + 1));
        }
        return value;
    }

    [[nodiscard]] Number readValue() {
        if (skipPrefix("n", rest_)) return count_;
        if (skipPrefix("!", rest_)) return readValue() == 0 ? 1 : 0;
        if (!skipPrefix("(", rest_)) return parseWholeNumber(readWhile(decimalDigits, rest_)).value_or(0);
        const Number value = readChoice();
        skipPrefix(")", rest_);
        return value;
    }

    [[nodiscard]] std::optional<Operator> nextOperator() const {
        for (const Operator& each : operators) {
            if (rest_.starts_with(each.sign)) return each;
        }
        return std::nullopt;
    }

    std::string_view rest_;
    Number count_;
};

}  // namespace

PluralRule::PluralRule(std::string_view header) {
    std::string packed(header);
    std::erase_if(packed, [](char each) { return each == ' ' || each == '\t'; });
    constexpr std::string_view label = ";plural=";
    const std::size_t found = packed.find(label);
    if (found == std::string::npos) return;
    const std::size_t start = found + label.size();
    expression_ = packed.substr(start, packed.find_first_of(";\n", start) - start);
}

std::uint64_t PluralRule::formFor(std::uint64_t count) const { return Calculator(expression_, count).readChoice(); }

}  // namespace minesweeper::wording
