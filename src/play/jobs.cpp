#include "play/jobs.hpp"

#include <new>

namespace minesweeper {
namespace {

Jobs::Delivery failureOf(const Message& cause, const Jobs::OnFailure& failed) {
    return [cause, failed] {
        if (!failed) throw Refusal(cause);
        failed(cause);
    };
}

}  // namespace

Jobs::Delivery Jobs::tryStep(const NextStep& step, const OnFailure& failed, const std::stop_token& stop) {
    try {
        return step(stop);
    } catch (const Refusal& refusal) {
        return failureOf(refusal.reason(), failed);
    } catch (const std::bad_alloc&) {
        return failureOf("notice.out_of_memory"_text, failed);
    }
}

}  // namespace minesweeper
