#pragma once

#include <boggle/board.hpp>

#include <nlohmann/json.hpp>

#include <span>
#include <string>

namespace boggle {

using Json = nlohmann::ordered_json;

/// On one line. Bad UTF-8 becomes U+FFFD, where the library's default is to throw.
inline std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

inline Json json_of(std::span<const Cell> path) {
  Json cells = Json::array();
  for (const Cell cell : path) cells.push_back({cell.row, cell.col});
  return cells;
}

}  // namespace boggle
