#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace boggle::server {

/// This machine's IPv4 addresses on its networks, the likeliest home network first.
std::vector<std::string> network_addresses();

struct Host {
  std::string name;  ///< In lower case. An IPv6 address has its brackets.
  std::optional<std::uint16_t> port;
};

/// Nothing unless `text` is a name or an address, and perhaps a port, of a sane length.
std::optional<Host> parse_host(std::string_view text);

/// Whether a Host header names this server. A page on another site can point a name of its own at
/// our address, so no name is taken but the machine's.
bool is_own_host(std::string_view host, bool serves_network);

}  // namespace boggle::server
