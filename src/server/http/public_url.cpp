#include "server/http/public_url.hpp"

#include "server/http/network.hpp"
#include "text/format.hpp"
#include "text/letters.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

#include <boggle/error.hpp>

namespace boggle::server {
namespace {

/// It goes into a page, a cookie and a header, and none of them would have to escape it.
bool is_plain_path(std::string_view path) {
  return path.find("//") == npos && path.find("/.") == npos &&
         std::ranges::all_of(path, [](char c) {
           return is_digit(c) || ascii_letter_index(c) < 26 || has_any({&c, 1}, "/-._~");
         });
}

}  // namespace

PublicUrl::PublicUrl(std::string_view text) {
  const auto refusal = [text](std::string_view cause) {
    return Error(formatted("--public-url {}: {}", in_quotes(text), cause));
  };
  std::string_view rest = trimmed(text, " /");
  const std::string_view scheme = take_until(rest, ':');
  is_secure = equal_but_for_case(scheme, "https");
  if ((!is_secure && !equal_but_for_case(scheme, "http")) || !rest.starts_with("//"))
    throw refusal("it must start with https:// or http://");
  rest.remove_prefix(2);
  const std::optional<Host> named = parse_host(take_until(rest, '/'));
  if (!named)
    throw refusal("the host must be a name in ASCII or an IP address, and perhaps a port");
  const std::uint16_t usual_port = is_secure ? 443 : 80;
  host = named->port.value_or(usual_port) == usual_port
             ? named->name
             : formatted("{}:{}", named->name, *named->port);
  if (!rest.empty()) prefix = formatted("/{}", rest);
  if (!is_plain_path(prefix))
    throw refusal("the path may have only ASCII letters, digits and - . _ ~");
}

bool PublicUrl::is_named_by(std::string_view host_header) const {
  const std::optional<Host> named = parse_host(host_header);
  return named && named->name == parse_host(host)->name;
}

}  // namespace boggle::server
