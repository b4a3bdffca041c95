#pragma once

#include "text/json.hpp"

namespace boggle {

/// Fills in one of the Mustache templates of this folder, such as "sheet". Text in `data` stays
/// text, and a fraction gets two decimals. Null, false and empty lists leave out their sections.
std::string render(std::string_view page, const Json& data);
/// The same for a user's template. Throws `Error` if its tags do not match.
std::string render_text(const std::string& text, const Json& data);

/// A file of this folder.
std::string_view page_file(std::string_view name);

}  // namespace boggle
