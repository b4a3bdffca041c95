#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace boggle::server {

/// This machine's IPv4 addresses on its networks, the likeliest home network first.
std::vector<std::string> network_addresses();

/// Whether a Host header names this server. A page on another site can point a name of its own at
/// our address, so no name is taken but the machine's.
bool is_own_host(std::string_view host, bool serves_network);

}  // namespace boggle::server
