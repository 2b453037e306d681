#include "wording/wording.hpp"

#include <fmt/args.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "platform/assets.hpp"
#include "platform/system.hpp"

namespace minesweeper {
namespace {

Wording::Strings loadStrings(Language language) {
    const std::string folder = fmt::format("strings/{}/", named(languageNames, language).name);
    Wording::Strings strings;
    for (const Asset& asset : allAssets()) {
        if (asset.path.starts_with(folder)) strings.merge(nlohmann::json::parse(asset.bytes).get<Wording::Strings>());
    }
    return strings;
}

}  // namespace

Language languageOfSystem() { return systemLanguage().starts_with("zh") ? Language::Chinese : Language::English; }

const Wording& Wording::in(Language language) {
    static constexpr Wording english(Language::English);
    static constexpr Wording chinese(Language::Chinese);
    return language == Language::Chinese ? chinese : english;
}

const Wording::Strings& Wording::strings() const {
    if (language_ == Language::Chinese) {
        static const Strings chinese = loadStrings(Language::Chinese);
        return chinese;
    }
    static const Strings english = loadStrings(Language::English);
    return english;
}

std::string Wording::operator()(const Message& message) const {
    if (message.isVerbatim()) return printable(message.verbatim());

    const Strings& all = strings();
    const std::string_view key = message.key().name;
    const bool isSingular = !message.arguments().empty() && message.arguments().front().verbatim() == "1";
    auto found = isSingular ? all.find(fmt::format("{}.one", key)) : all.end();
    if (found == all.end()) found = all.find(key);
    if (found == all.end()) return std::string(key);

    fmt::dynamic_format_arg_store<fmt::format_context> arguments;
    for (const Message& argument : message.arguments()) arguments.push_back((*this)(argument));
    return fmt::vformat(found->second, arguments);
}

}  // namespace minesweeper
