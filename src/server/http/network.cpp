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

std::optional<Host> parse_host(std::string_view text) {
  constexpr std::size_t longest = 260;
  if (text.empty() || text.size() > longest) return std::nullopt;
  const bool is_bracketed = text.starts_with('[');
  if (is_bracketed && text.find(']') == npos) return std::nullopt;
  const std::size_t end = is_bracketed ? text.find(']') + 1 : std::min(text.find(':'), text.size());
  Host host{std::string(text.substr(0, end)), {}};
  for (char& c : host.name) c = is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
  const std::string_view inner =
      std::string_view(host.name).substr(is_bracketed ? 1 : 0, is_bracketed ? end - 2 : end);
  const std::string_view allowed =
      is_bracketed ? "0123456789abcdef:." : "0123456789abcdefghijklmnopqrstuvwxyz-._";
  if (inner.empty() || inner.find_first_not_of(allowed) != npos) return std::nullopt;
  if (end == text.size()) return host;
  host.port = to_number<std::uint16_t>(text.substr(end + 1));
  return text[end] == ':' && host.port ? std::optional(host) : std::nullopt;
}

bool is_own_host(std::string_view host, bool serves_network) {
  const std::string name = parse_host(host).value_or(Host{}).name;
  if (name.empty()) return false;
  if (name == "localhost" || name == "127.0.0.1" || name == "[::1]") return true;
  if (!serves_network) return false;

  const std::string machine = machine_name();
  return is_ipv4_address(name) || name.starts_with('[') || equal_but_for_case(name, machine) ||
         equal_but_for_case(name, machine + ".local");
}

}  // namespace boggle::server
