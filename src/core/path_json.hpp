#pragma once

#include "text/json.hpp"

#include <boggle/board.hpp>

#include <span>

namespace boggle {

inline Json json_of(std::span<const Cell> path) {
  Json cells = Json::array();
  for (const Cell cell : path) cells.push_back({cell.row, cell.col});
  return cells;
}

}  // namespace boggle
