#pragma once

// Reading what a client sent. Whatever is wrong with it is an `Error` that names the field.

#include "text/format.hpp"
#include "text/json.hpp"

#include <boggle/error.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace boggle {

/// For `Json::parse`. Copying or printing a value recurses, so depth could overflow the stack.
inline bool refuse_deep_nesting(int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
  if (depth > 8) throw Error("the JSON is nested too deeply");
  return true;
}

inline Json parse_object(std::string_view text) {
  Json json = Json::parse(text, refuse_deep_nesting, false);
  if (!json.is_object()) throw Error("this is not a JSON object");
  return json;
}

inline std::string text_field(const Json& json, const char* name,
                              std::optional<std::string> otherwise = {}) {
  const auto field = json.find(name);
  if (field == json.end() && otherwise) return *otherwise;
  if (field == json.end() || !field->is_string())
    throw Error(formatted("\"{}\" must be text", name));
  return *field;
}

inline int number_field(const Json& json, const char* name, int least, int most,
                        std::optional<int> otherwise = {}) {
  const auto field = json.find(name);
  if (field == json.end() && otherwise) return *otherwise;
  if (field == json.end() || !field->is_number_integer() || field->get<double>() < least ||
      field->get<double>() > most)
    throw Error(formatted("\"{}\" must be a whole number from {} to {}", name, least, most));
  return *field;
}

inline bool flag_field(const Json& json, const char* name, bool otherwise = false) {
  const auto field = json.find(name);
  if (field == json.end()) return otherwise;
  if (!field->is_boolean()) throw Error(formatted("\"{}\" must be true or false", name));
  return *field;
}

}  // namespace boggle
