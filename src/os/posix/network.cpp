#include "os/network.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <unistd.h>

#include <array>

namespace boggle {

std::vector<NetworkDevice> network_devices() {
  std::vector<NetworkDevice> found;
  ifaddrs* devices = nullptr;
  if (::getifaddrs(&devices) != 0) return {};
  for (const ifaddrs* device = devices; device != nullptr; device = device->ifa_next) {
    const bool is_network = (device->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!is_network || device->ifa_addr == nullptr || device->ifa_addr->sa_family != AF_INET)
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(device->ifa_addr)->sin_addr,
                text.data(), text.size());
    found.push_back({device->ifa_name, text.data()});
  }
  ::freeifaddrs(devices);
  return found;
}

std::string machine_name() {
  std::array<char, 256> name{};
  ::gethostname(name.data(), name.size() - 1);
  return name.data();
}

bool is_ipv4_address(const std::string& text) {
  in_addr address{};
  return ::inet_pton(AF_INET, text.c_str(), &address) == 1;
}

}  // namespace boggle
