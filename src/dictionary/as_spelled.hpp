#pragma once

#include <boggle/dictionary.hpp>

namespace boggle {

/// A word in tile form, for people to read: in capitals, with the list's accents, and with a final
/// letter in its own form. It need not be in the list. A word with several spellings keeps the
/// plain one, if that is among them.
std::string as_spelled(std::string_view word, const Dictionary& words);

}  // namespace boggle
