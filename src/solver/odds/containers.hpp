#pragma once

#include <array>
#include <cassert>

namespace minesweeper::solver {

/// A vector of up to eight values, as many as a cell has neighbours, that never allocates.
template <typename Value>
class StaticVector {
public:
    constexpr void add(Value value) {
        assert(count_ < 8);
        values_[count_++] = value;
    }
    /// Adds `value` if `wanted`, without a branch, which pays where that is unpredictable. It needs room either way.
    constexpr void addIf(bool wanted, Value value) {
        assert(count_ < 8);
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
struct IndexRange {
    int first = 0;
    int last = 0;
    [[nodiscard]] constexpr int size() const { return last - first; }
    [[nodiscard]] constexpr bool contains(int index) const { return index >= first && index < last; }
};

/// Returns a container's size as an int.
template <typename Container>
[[nodiscard]] constexpr int sizeOf(const Container& container) {
    return static_cast<int>(container.size());
}

}  // namespace minesweeper::solver
