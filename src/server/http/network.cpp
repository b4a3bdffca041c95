#include "server/http/network.hpp"

#include "text/letters.hpp"
#include "text/strings.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace boggle::server {

std::vector<std::string> network_addresses() {
  constexpr std::array<std::string_view, 7> virtual_devices{"docker", "br-", "veth",     "virbr",
                                                            "tun",    "wg",  "tailscale"};
  std::vector<std::tuple<bool, bool, std::string>> ranked;
  ifaddrs* devices = nullptr;
  if (::getifaddrs(&devices) != 0) return {};
  for (const ifaddrs* device = devices; device != nullptr; device = device->ifa_next) {
    const bool is_network = (device->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!is_network || device->ifa_addr == nullptr || device->ifa_addr->sa_family != AF_INET)
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(device->ifa_addr)->sin_addr,
                text.data(), text.size());
    const std::string address = text.data();
    const bool is_virtual = std::ranges::any_of(virtual_devices, [&](std::string_view start) {
      return std::string_view(device->ifa_name).starts_with(start);
    });
    ranked.emplace_back(is_virtual, !address.starts_with("192.168."), address);
  }
  ::freeifaddrs(devices);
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

  in_addr address{};
  if (::inet_pton(AF_INET, name.c_str(), &address) == 1) return true;
  std::array<char, 256> machine{};
  ::gethostname(machine.data(), machine.size() - 1);
  return equal_but_for_case(name, machine.data()) ||
         equal_but_for_case(name, std::string(machine.data()) + ".local");
}

}  // namespace boggle::server
