#pragma once

#include <boggle/error.hpp>

#include <optional>
#include <string>

namespace boggle {

#ifdef BOGGLE_HAS_HUNSPELL
/// The words of a Hunspell dictionary in UTF-8, one a line, if `path` is its .dic or its .aff and
/// the other is beside it.
std::optional<std::string> expand_hunspell(const std::string& path, Notes* notes);
#else
inline std::optional<std::string> expand_hunspell(const std::string&, Notes*) { return {}; }
#endif

}  // namespace boggle
