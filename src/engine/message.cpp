#include "engine/message.hpp"

namespace minesweeper {

Message::Message() noexcept = default;
Message::Message(TextKey key) noexcept : key_(key) {}
Message::Message(TextKey key, std::vector<Message> arguments) : key_(key), arguments_(std::move(arguments)) {}
Message::Message(const std::string& verbatim) : Message(std::string_view(verbatim)) {}
Message::Message(std::string_view verbatim) : verbatim_(verbatim) {}

Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

bool Message::equals(const Message& other) const {
    return key_ == other.key_ && verbatim_ == other.verbatim_ && arguments_ == other.arguments_;
}

UserError::UserError(Message reason) : reason_(std::move(reason)) {}

const char* UserError::what() const noexcept {
    return reason_.isVerbatim() ? reason_.verbatim().c_str() : reason_.key().name.data();
}

Message messageFromList(TextKey key, std::initializer_list<Message> arguments) {
    return {key, std::vector<Message>(arguments)};
}

void throwFromList(TextKey key, std::initializer_list<Message> arguments) {
    throw UserError(messageFromList(key, arguments));
}

}  // namespace minesweeper
