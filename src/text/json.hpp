#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace boggle {

using Json = nlohmann::ordered_json;

/// On one line. Bad UTF-8 becomes U+FFFD, where the library's default is to throw.
inline std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace boggle
