#pragma once

// Users' text, made safe for a terminal or a message.

#include <string>
#include <string_view>

namespace boggle {

/// `text` with control characters, direction overrides and bad UTF-8 as escapes such as "\x1b".
std::string printable(std::string_view text);

/// The same, but with its line ends kept and tabs as spaces.
std::string printable_lines(std::string_view text);

/// `text` in quotes and cut short, for a message.
std::string in_quotes(std::string_view text);

}  // namespace boggle
