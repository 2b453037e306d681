#pragma once

namespace minesweeper::view {

/// Makes one visitor of several lambdas, for `std::visit`.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace minesweeper::view
