#pragma once

#include <concepts>
#include <new>
#include <optional>
#include <string>

#include "store/sqlite.hpp"

namespace minesweeper {

/// Runs `work`, and returns whatever it threw as a StoreRefusal. An exception that left a thread would end the program.
std::optional<StoreRefusal> failureOf(const std::invocable auto& work) {
    try {
        try {
            work();
            return std::nullopt;
        } catch (const StoreRefusal& refusal) {
            return refusal;
        } catch (const Refusal& refusal) {
            return StoreRefusal(StoreRefusal::Kind::Passing, refusal.reason());
        } catch (const std::bad_alloc&) {
            throw;
        } catch (const std::exception& error) {
            return StoreRefusal(StoreRefusal::Kind::Passing, std::string(error.what()));
        }
    } catch (const std::bad_alloc&) {
        // Copying a cause can run out of memory too. This message needs none.
        return StoreRefusal(StoreRefusal::Kind::Passing, "store.no_memory"_text);
    }
}

/// Whether there was a failure, and a corrupt file caused it.
inline bool isDamage(const std::optional<StoreRefusal>& failure) {
    return failure && failure->kind() == StoreRefusal::Kind::Damaged;
}

}  // namespace minesweeper
