#pragma once

#include <concepts>
#include <cstddef>
#include <exception>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace minesweeper {

/// Names a string in assets/strings. Always written as a literal, so that the linter can find every one in use.
struct TextKey {
    std::string_view name;
    std::string_view variant = {};  ///< Picks the string "name/variant", where there is one.
    friend constexpr bool operator==(TextKey, TextKey) = default;
};

// Not consteval, which clang 14 fails to evaluate inside templates.
constexpr TextKey operator""_text(const char* name, std::size_t length) { return {{name, length}}; }

/// Something to tell the player, not yet in any language: a string's key, and what fills its blanks in the order
/// of its "Arguments". A number or a name is a message too, one that reads the same in every language.
class Message {
public:
    Message() = default;
    Message(TextKey key, std::vector<Message> arguments = {}) : key_(key), arguments_(std::move(arguments)) {}
    Message(std::string verbatim) : verbatim_(std::move(verbatim)) {}
    Message(std::string_view verbatim) : verbatim_(verbatim) {}
    Message(std::integral auto number) : verbatim_(std::to_string(number)) {}

    friend bool operator==(const Message& one, const Message& other) {
        return one.key_ == other.key_ && one.verbatim_ == other.verbatim_ && one.arguments_ == other.arguments_;
    }

    [[nodiscard]] bool isVerbatim() const { return key_.name.empty(); }
    [[nodiscard]] TextKey key() const { return key_; }
    [[nodiscard]] const std::vector<Message>& arguments() const { return arguments_; }
    [[nodiscard]] const std::string& verbatim() const { return verbatim_; }

private:
    TextKey key_;
    std::vector<Message> arguments_;
    std::string verbatim_;
};

/// The message `key`, with its blanks filled.
template <typename... Arguments>
[[nodiscard]] Message say(TextKey key, Arguments&&... arguments) {
    return {key, std::vector<Message>{Message(std::forward<Arguments>(arguments))...}};
}

/// Thrown when something asked for cannot be done: bad input, a missing file, a passed limit.
class Refusal : public std::exception {
public:
    explicit Refusal(Message reason) : reason_(std::move(reason)) {}
    [[nodiscard]] const Message& reason() const { return reason_; }
    [[nodiscard]] const char* what() const noexcept override {
        return reason_.isVerbatim() ? reason_.verbatim().c_str() : reason_.key().name.data();
    }

private:
    Message reason_;
};

template <typename... Arguments>
[[noreturn]] void refuse(TextKey key, Arguments&&... arguments) {
    throw Refusal(say(key, std::forward<Arguments>(arguments)...));
}

/// Runs `work`. If it refuses, says where: `key` takes `place` and then the cause.
template <typename Place, typename Work>
decltype(auto) located(TextKey key, const Place& place, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const Refusal& refusal) {
        refuse(key, place, refusal.reason());
    }
}

}  // namespace minesweeper
