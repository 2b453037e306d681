#pragma once

#include <concepts>
#include <cstddef>
#include <exception>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace minesweeper {

/// The key of a translatable string in assets/strings. Always write it as a literal that ends in `_text`, so that the
/// linter can find every key in use.
struct TextKey {
    std::string_view name;
    std::string_view variant = {};  ///< Picks the string "name/variant", where there is one.
    friend constexpr bool operator==(TextKey, TextKey) = default;
};

// Not consteval, which clang 14 fails to evaluate inside templates.
constexpr TextKey operator""_text(const char* name, std::size_t length) { return {{name, length}}; }

/// Text for the player that is not yet translated: a string's key, and the arguments for its placeholders in the order
/// of its "Arguments" comment. A number or a name is a verbatim message, which reads the same in every language.
///
/// Nearly every file makes messages, so the special members are defined in the .cpp, where they compile only once.
class Message {
public:
    Message() noexcept;
    Message(TextKey key) noexcept;
    Message(TextKey key, std::vector<Message> arguments);
    Message(const std::string& verbatim);
    Message(std::string_view verbatim);
    Message(std::integral auto number) : Message(std::to_string(number)) {}

    Message(const Message& other);
    Message(Message&& other) noexcept;
    Message& operator=(const Message& other);
    Message& operator=(Message&& other) noexcept;
    ~Message();

    friend bool operator==(const Message& one, const Message& other) { return one.equals(other); }

    [[nodiscard]] bool isVerbatim() const { return key_.name.empty(); }
    [[nodiscard]] TextKey key() const { return key_; }
    [[nodiscard]] const std::vector<Message>& arguments() const { return arguments_; }
    [[nodiscard]] const std::string& verbatim() const { return verbatim_; }

private:
    [[nodiscard]] bool equals(const Message& other) const;

    TextKey key_;
    std::vector<Message> arguments_;
    std::string verbatim_;
};

/// The error for something that the user asked for but cannot have: bad input, a missing file, an exceeded limit.
class UserError : public std::exception {
public:
    explicit UserError(Message reason);
    [[nodiscard]] const Message& reason() const { return reason_; }
    /// Returns the untranslated key, for debugging. Show `reason` to the player.
    [[nodiscard]] const char* what() const noexcept override;

private:
    Message reason_;
};

// These two do the work of the templates below, which keeps each instantiation small.
[[nodiscard]] Message messageFromList(TextKey key, std::initializer_list<Message> arguments);
[[noreturn]] void throwFromList(TextKey key, std::initializer_list<Message> arguments);

/// Makes the message `key`, with `arguments` for its placeholders.
template <typename... Arguments>
[[nodiscard]] Message makeMessage(TextKey key, const Arguments&... arguments) {
    return messageFromList(key, {Message(arguments)...});
}

/// Throws UserError with the message `key`, and `arguments` for its placeholders.
template <typename... Arguments>
[[noreturn]] void throwUserError(TextKey key, const Arguments&... arguments) {
    throwFromList(key, {Message(arguments)...});
}

/// Runs `work`, and adds a location to any UserError that it throws. The string `key` takes `place` and then the cause.
template <typename Place, typename Work>
decltype(auto) withErrorLocation(TextKey key, const Place& place, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const UserError& error) {
        throwUserError(key, place, error.reason());
    }
}

}  // namespace minesweeper
