#pragma once

#include <concepts>
#include <new>
#include <optional>
#include <string>

#include "store/sqlite/database.hpp"

namespace minesweeper::store {

/// Runs `work`, and returns whatever it threw as a StoreError. An exception that left a thread would end the program.
std::optional<StoreError> catchStoreError(const std::invocable auto& work) {
    try {
        try {
            work();
            return std::nullopt;
        } catch (const StoreError& error) {
            return error;
        } catch (const UserError& error) {
            return StoreError(StoreError::Kind::Transient, error.reason());
        } catch (const std::bad_alloc&) {
            throw;
        } catch (const std::exception& error) {
            return StoreError(StoreError::Kind::Transient, std::string(error.what()));
        }
    } catch (const std::bad_alloc&) {
        // Copying a cause can run out of memory too. This message needs none.
        return StoreError(StoreError::Kind::Transient, "store.no_memory"_text);
    }
}

/// Whether there was a failure, and a corrupt file caused it.
inline bool isDamage(const std::optional<StoreError>& failure) {
    return failure && failure->kind() == StoreError::Kind::Damaged;
}

}  // namespace minesweeper::store
