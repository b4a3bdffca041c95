#pragma once

#include <boggle/dictionary.hpp>

#include <map>
#include <string>
#include <string_view>

namespace boggle::referee {

/// The files that students get, by path: for "carleton", "grinnell", "python" or "cpp". Throws
/// `Error` for another name, or if this machine lacks JUnit or a JDK that the pack needs.
std::map<std::string, std::string> starter_pack(std::string_view name, const Dictionary& words);

}  // namespace boggle::referee
