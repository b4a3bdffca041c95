#include "json/options.hpp"

#include "json/fields.hpp"
#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

namespace boggle {
namespace {

/// "min-words" for minWords or min_words.
std::string setting_name(std::string_view option) {
  std::string name;
  for (const char c : option)
    name += is_upper(c) ? std::string{'-', static_cast<char>(c - 'A' + 'a')}
                        : std::string{c == '_' ? '-' : c};
  return name == "goal" ? "by" : name;
}

/// As it would be typed on a command line: "4x5" for [4, 5], and "A=1,B=3" for {"A": 1, "B": 3}.
std::string as_typed(const Json& value, bool is_size = false) {
  if (value.is_string()) return value;
  if (!value.is_structured()) return is_size ? formatted("{0}x{0}", dump(value)) : dump(value);
  std::vector<std::string> parts;
  for (const auto& item : value.items())
    parts.push_back((value.is_object() ? item.key() + '=' : "") + as_typed(item.value()));
  return joined(parts, is_size ? "x" : ",");
}

}  // namespace

Request with_options(Request request, const Json& options, std::string_view allowed) {
  const std::vector<Setting> settings = settings_named(allowed);
  for (const auto& item : options.items()) {
    const std::string& option = item.key();
    const Json& value = item.value();
    const std::string name = setting_name(option);
    // A program says `diagonals: false` for the flag no-diagonals.
    const auto setting = std::ranges::find_if(
        settings, [&](const Setting& one) { return one.name == name || one.name == "no-" + name; });
    if (setting == settings.end())
      throw Error(formatted("there is no option {} here", in_quotes(option)));
    if (value.is_null()) continue;
    try {
      if (!setting->value_name.empty())
        setting->set(request, as_typed(value, name == "size"));
      else if (!value.is_boolean())
        throw Error("it must be true or false");
      else if (value == (setting->name == name))
        setting->set(request, {});
    } catch (const Error& error) {
      throw error.after(option + ": ").see(setting->name);
    }
  }
  return request;
}

PuzzlePlan plan_in(const Json& json, Setup& setup) {
  PuzzlePlan plan{text_field(json, "date", ""), text_field(json, "theme", ""),
                  text_field(json, "title", "")};
  if (json.contains("difficulty"))
    plan.difficulty = number_field(json, "difficulty", 1, Puzzle::hardest);
  if (json.contains("board")) plan.board = setup.board(text_field(json, "board"));
  return plan;
}

}  // namespace boggle
