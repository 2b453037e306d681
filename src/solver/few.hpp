#pragma once

#include <array>

namespace minesweeper {

/// Up to eight values, as many as a cell has neighbours, with no allocation.
template <typename Value>
class Few {
public:
    constexpr void add(Value value) { values_[count_++] = value; }
    /// Does not branch, which matters where `wanted` cannot be predicted. There must be room either way.
    constexpr void addIf(bool wanted, Value value) {
        values_[count_] = value;
        count_ += wanted ? 1 : 0;
    }

    [[nodiscard]] constexpr int size() const { return count_; }
    [[nodiscard]] constexpr bool empty() const { return count_ == 0; }
    [[nodiscard]] constexpr Value& operator[](int index) { return values_[index]; }
    [[nodiscard]] constexpr const Value& operator[](int index) const { return values_[index]; }
    [[nodiscard]] constexpr const Value* begin() const { return values_.data(); }
    [[nodiscard]] constexpr const Value* end() const { return values_.data() + count_; }

private:
    std::array<Value, 8> values_{};
    int count_ = 0;
};

/// The indices from `first` up to, but not including, `last`.
struct Range {
    int first = 0;
    int last = 0;
    [[nodiscard]] constexpr int size() const { return last - first; }
    [[nodiscard]] constexpr bool contains(int index) const { return index >= first && index < last; }
};

template <typename Container>
[[nodiscard]] constexpr int sizeOf(const Container& container) {
    return static_cast<int>(container.size());
}

}  // namespace minesweeper
