#include "jobs/jobs.hpp"

#include <new>

namespace minesweeper::jobs {
namespace {

Jobs::Delivery failureDelivery(const Message& cause, const Jobs::OnFailure& failed) {
    return [cause, failed] {
        if (!failed) throw UserError(cause);
        failed(cause);
    };
}

}  // namespace

Jobs::Delivery Jobs::tryStep(Task& task, const OnFailure& failed, const std::stop_token& stop) {
    try {
        const std::shared_ptr<Result> result = task.step(stop);
        if (!result) return nullptr;
        return [result] { result->deliver(); };
    } catch (const UserError& error) {
        return failureDelivery(error.reason(), failed);
    } catch (const std::bad_alloc&) {
        return failureDelivery("notice.out_of_memory"_text, failed);
    }
}

}  // namespace minesweeper::jobs
