#include <boggle/error.hpp>

#include "text/format.hpp"
#include "text/quoting.hpp"

namespace boggle {
namespace {

std::string describe(std::string_view cause, std::size_t line, std::string_view file) {
  std::string place(file);
  if (line != 0) place += formatted("{}line {}", file.empty() ? "" : ", ", line);
  return printable(place.empty() ? std::string(cause) : formatted("{}: {}", place, cause));
}

}  // namespace

Error::Error(std::string_view cause, std::size_t line, std::string_view file)
    : std::runtime_error(describe(cause, line, file)), cause_(cause), file_(file), line_(line) {}

}  // namespace boggle
