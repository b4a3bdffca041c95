#pragma once

// What the championship's page and a student's share.

#include "text/embedded.hpp"
#include "text/format.hpp"
#include "text/markup.hpp"

#include <boggle/board.hpp>

#include <algorithm>
#include <span>
#include <string>

namespace boggle::referee {

/// Up to the end of its heading.
inline std::string page_start(std::string_view title) {
  return formatted(
      "<!doctype html><html lang=en><meta charset=utf-8>"
      R"(<meta http-equiv=Content-Security-Policy content="default-src 'none'; style-src 'unsafe-inline'">)"
      R"(<meta name=viewport content="width=device-width,initial-scale=1">)"
      "<title>{0}</title><style>{1}</style><main><h1>{0}</h1>",
      escaped(title), report_files().front().bytes);
}

/// The dice of `path` are numbered.
inline std::string grid(const Board& board, std::span<const Cell> path = {}) {
  std::string html = "<table class=grid>";
  for (int row = 0; row < board.rows(); ++row) {
    html += "<tr>";
    for (int col = 0; col < board.cols(); ++col) {
      const auto step = std::ranges::find(path, Cell{row, col});
      html += step == path.end() ? "<td>" + board.letter({row, col})
                                 : formatted("<td class=step>{}<sub>{}</sub>",
                                             board.letter({row, col}), step - path.begin() + 1);
    }
  }
  return html + "</table>";
}

}  // namespace boggle::referee
