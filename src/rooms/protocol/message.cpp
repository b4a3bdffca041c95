#include "rooms/protocol/message.hpp"

#include "json/answers.hpp"
#include "json/fields.hpp"
#include "text/quoting.hpp"

namespace boggle::rooms {

Message message_in(const Json& json) {
  using enum Message::Type;
  constexpr auto names = std::to_array<std::string_view>(
      {"ping", "word", "hint", "leave", "finish", "pause", "resume", "start", "settings",
       "handicap", "computer", "lock", "unlock", "remove", "bring-back", "allow", "deny", "accept",
       "take-back"});
  Message message{one_of<Message::Type>(text_field(json, "type"), names)};
  const auto is = [&](auto... types) { return ((message.type == types) || ...); };
  const auto number = [&](const char* name) { return number_field(json, name, 0, INT32_MAX); };
  if (json.contains("id") || is(word)) message.id = number("id");
  if (json.contains("tag") && !is(word, ping))
    message.tag = number_field(json, "tag", 0, 1'000'000'000);
  if (json.contains("round") || is(word)) message.round = number("round");
  if (json.contains("rules")) message.rules = text_field(json, "rules");
  if (is(handicap, remove, bring_back)) message.number = number("seat");
  if (is(allow, deny)) message.number = number("claim");
  if (is(word, accept, take_back)) message.word = text_field(json, "word");
  if (is(word)) message.path = path_in(json.value("path", Json::array()));
  if (is(computer)) message.level = &level_named(text_field(json, "level"));
  if (is(settings)) message.settings = settings_change_in(json.value("settings", Json::object()));
  if (is(handicap)) message.handicap = handicap_change_in(json);
  return message;
}

}  // namespace boggle::rooms
