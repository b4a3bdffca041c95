#pragma once

#include <string>
#include <string_view>

namespace boggle {

/// `text` as HTML or SVG shows it, in an element or a quoted attribute.
inline std::string escaped(std::string_view text) {
  std::string markup;
  for (const char c : text) {
    switch (c) {
      case '&': markup += "&amp;"; break;
      case '<': markup += "&lt;"; break;
      case '>': markup += "&gt;"; break;
      case '"': markup += "&quot;"; break;
      case '\'': markup += "&#39;"; break;
      default: markup += c;
    }
  }
  return markup;
}

}  // namespace boggle
