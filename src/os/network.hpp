#pragma once

#include <string>
#include <vector>

namespace boggle {

struct NetworkDevice {
  std::string name;
  std::string address;
};

/// Those that are up and have an IPv4 address, less loopback.
std::vector<NetworkDevice> network_devices();
std::string machine_name();
bool is_ipv4_address(const std::string& text);

}  // namespace boggle
