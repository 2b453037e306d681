#include "dealing/rejection.hpp"

#include "dealing/clearing.hpp"
#include "dealing/random_deal.hpp"

namespace minesweeper {
namespace {

class RejectionSearch : public BoardSearch {
public:
    RejectionSearch(const DealRequest& request, int attempts, DealWatch watch)
        : request_(request), attempts_(attempts), watch_(std::move(watch)) {}

    [[nodiscard]] bool goesOn() const override { return attempt_ < attempts_ && !watch_.isStopped(); }

    std::optional<Layout> step() override {
        watch_.report(static_cast<double>(attempt_) / attempts_);
        Layout layout = dealRandom(request_, attempt_++);
        if (!request_.acceptsBbbvOf(layout)) return std::nullopt;
        if (request_.rules != Rules::NoGuess) return layout;
        Clearing clearing(layout, request_.start);
        const Grade grade = clearing.follow(request_.grade.value_or(Grade::Counting), census_, Budget{}, watch_.stop());
        if (clearing.isSolved() && request_.accepts(grade)) return layout;
        return std::nullopt;
    }

private:
    DealRequest request_;
    int attempts_;
    DealWatch watch_;
    Census census_;
    int attempt_ = 0;
};

}  // namespace

std::unique_ptr<BoardSearch> searchByRejection(const DealRequest& request, int attempts, DealWatch watch) {
    return std::make_unique<RejectionSearch>(request, attempts, std::move(watch));
}

}  // namespace minesweeper
