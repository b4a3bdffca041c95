#include "os/network.hpp"

#include <winsock2.h>
#include <ws2tcpip.h>

// It needs those two first.
#include <iphlpapi.h>

#include <array>
#include <filesystem>

namespace boggle {

std::vector<NetworkDevice> network_devices() {
  std::vector<IP_ADAPTER_ADDRESSES> devices(1024);
  auto bytes = static_cast<ULONG>(devices.size() * sizeof devices[0]);
  if (::GetAdaptersAddresses(AF_INET, 0, nullptr, devices.data(), &bytes) != NO_ERROR) return {};
  std::vector<NetworkDevice> found;
  for (const auto* device = devices.data(); device != nullptr; device = device->Next) {
    if (device->OperStatus != IfOperStatusUp || device->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
      continue;
    for (const auto* entry = device->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
      std::array<char, INET_ADDRSTRLEN> text{};
      ::inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(entry->Address.lpSockaddr)->sin_addr,
                  text.data(), text.size());
      found.push_back({std::filesystem::path(device->FriendlyName).string(), text.data()});
    }
  }
  return found;
}

std::string machine_name() {
  std::array<char, 256> name{};
  DWORD size = name.size();
  ::GetComputerNameExA(ComputerNameDnsHostname, name.data(), &size);
  return name.data();
}

bool is_ipv4_address(const std::string& text) {
  in_addr address{};
  return ::inet_pton(AF_INET, text.c_str(), &address) == 1;
}

}  // namespace boggle
