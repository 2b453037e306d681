#include "app/wording/wording.hpp"

#include <fmt/args.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/assets.hpp"
#include "platform/system.hpp"

namespace minesweeper {

Language languageOfSystem() { return systemLanguage().starts_with("zh") ? Language::Chinese : Language::English; }

const Wording& Wording::in(Language language) {
    if (language == Language::Chinese) {
        static const Wording chinese(Language::Chinese);
        return chinese;
    }
    static const Wording english(Language::English);
    return english;
}

Wording::Wording(Language language) {
    const std::string folder = fmt::format("strings/{}/", named(languageNames, language).name);
    for (const Asset& asset : allAssets()) {
        if (asset.path.starts_with(folder)) strings_.merge(nlohmann::json::parse(asset.bytes).get<Strings>());
    }
}

std::string Wording::operator()(const Message& message) const {
    if (message.isVerbatim()) return printable(message.verbatim());

    const std::string_view key = message.key().name;
    const bool isSingular = !message.arguments().empty() && message.arguments().front().verbatim() == "1";
    auto found = isSingular ? strings_.find(fmt::format("{}.one", key)) : strings_.end();
    if (found == strings_.end()) found = strings_.find(key);
    if (found == strings_.end()) return std::string(key);

    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const Message& argument : message.arguments()) arguments.push_back((*this)(argument));
    return fmt::vformat(found->second, arguments);
}

}  // namespace minesweeper
