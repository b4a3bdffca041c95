#pragma once

#include <string>
#include <string_view>

namespace boggle {

/// Straightening the curly ones would break the strings of JSON.
enum class Quotes : bool { straightened, kept };

/// UTF-8 `text` without what editors and keyboards slip in: every line end is "\n", every kind of
/// space is " ", curly quotes are straight, and invisible characters are gone. The result is
/// `text` itself if that was tidy, and otherwise lives in `storage`.
std::string_view tidy(std::string_view text, std::string& storage,
                      Quotes quotes = Quotes::straightened);

}  // namespace boggle
