#include "server/http/network.hpp"

#include "os/network.hpp"
#include "text/letters.hpp"
#include "text/strings.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace boggle::server {

std::vector<std::string> network_addresses() {
  constexpr std::array<std::string_view, 10> virtual_devices{
      "docker", "br-", "veth", "virbr", "tun", "wg", "tailscale", "utun", "bridge10", "vEthernet"};
  std::vector<std::tuple<bool, bool, std::string>> ranked;
  for (const NetworkDevice& device : network_devices()) {
    const bool is_virtual = std::ranges::any_of(
        virtual_devices, [&](std::string_view start) { return device.name.starts_with(start); });
    ranked.emplace_back(is_virtual, !device.address.starts_with("192.168."), device.address);
  }
  std::ranges::sort(ranked);
  std::vector<std::string> addresses(ranked.size());
  std::ranges::transform(ranked, addresses.begin(),
                         [](const auto& entry) { return std::get<2>(entry); });
  return addresses;
}

bool is_own_host(std::string_view host, bool serves_network) {
  const std::string name(take_until(host, ':'));
  if (!std::ranges::all_of(host, is_digit)) return false;
  if (name == "localhost" || name == "127.0.0.1") return true;
  if (!serves_network) return false;

  const std::string machine = machine_name();
  return is_ipv4_address(name) || equal_but_for_case(name, machine) ||
         equal_but_for_case(name, machine + ".local");
}

}  // namespace boggle::server
