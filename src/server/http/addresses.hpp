#pragma once

// IP addresses: the owner's, the proxies' and the visitors'.

#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

#include <boggle/error.hpp>

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v6.hpp>

#include <optional>
#include <string>
#include <vector>

namespace boggle::server {

namespace asio = boost::asio;
using Address = asio::ip::address;
using boost::system::error_code;

/// A socket that takes both kinds gives IPv4 addresses in IPv6's form.
inline Address unmapped(const Address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
  return make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

inline std::optional<Address> parse_address(std::string_view text) {
  error_code error;
  const Address address = asio::ip::make_address(std::string(trimmed(text, " \t[]")), error);
  return error ? std::nullopt : std::optional(unmapped(address));
}

/// What the owner means by the value of an option.
inline std::vector<Address> addresses_named(std::string_view text, std::string_view option) {
  if (text == "localhost")
    return {asio::ip::address_v4::loopback(), asio::ip::address_v6::loopback()};
  if (const std::optional<Address> address = parse_address(text)) return {*address};
  throw Error(formatted("{} {}: give an IP address with no port, such as 127.0.0.1 or ::1", option,
                        in_quotes(text)));
}

inline std::string host_of(const Address& address) {
  return address.is_v6() ? formatted("[{}]", address.to_string()) : address.to_string();
}

/// Other loopback addresses count as other devices, which lets tests meet the limits on those.
inline bool is_this_machine(const Address& address) {
  return address == asio::ip::address_v4::loopback() || address == asio::ip::address_v6::loopback();
}

inline asio::ip::network_v6 subnet_of(const Address& address, unsigned short bits) {
  const auto as_v6 = address.is_v6() ? asio::ip::address_v6(address.to_v6().to_bytes())
                                     : make_address_v6(asio::ip::v4_mapped, address.to_v4());
  return asio::ip::network_v6(as_v6, bits).canonical();
}

/// What limits count an address under. With IPv6, one household has a whole /64 to choose from.
inline std::string limit_key(const Address& address) {
  return address.is_v4() || is_this_machine(address) ? address.to_string()
                                                     : subnet_of(address, 64).to_string();
}

class TrustedProxies {
public:
  explicit TrustedProxies(const std::vector<std::string>& ranges) {
    for (const std::string& range : ranges) {
      std::string_view length = range;
      for (const Address& address : addresses_named(take_until(length, '/'), "--trusted-proxy")) {
        const unsigned most = address.is_v4() ? 32 : 128;
        const unsigned bits =
            has_any(range, "/") ? to_number<unsigned>(length).value_or(most + 1) : most;
        if (bits > most)
          throw Error(formatted("--trusted-proxy {}: the number after the / must be from 0 to {}",
                                in_quotes(range), most));
        subnets_.push_back(subnet_of(address, static_cast<unsigned short>(128 - most + bits)));
      }
    }
  }

  bool include(const Address& address) const {
    return std::ranges::any_of(subnets_, [&](const asio::ip::network_v6& subnet) {
      return subnet_of(address, subnet.prefix_length()) == subnet;
    });
  }

  /// Each proxy adds its own caller to the end of X-Forwarded-For. What stands before the first
  /// stranger is that stranger's own invention.
  Address visitor(Address caller, std::string_view forwarded_for) const {
    while (include(caller) && !forwarded_for.empty()) {
      const std::size_t comma = forwarded_for.rfind(',');
      const std::string_view last = forwarded_for.substr(comma + 1);
      forwarded_for = forwarded_for.substr(0, comma == npos ? 0 : comma);
      std::optional<Address> before = parse_address(last);
      if (!before) before = parse_address(last.substr(0, last.rfind(':')));  // Some add the port.
      if (!before) break;
      caller = *before;
    }
    return caller;
  }

private:
  std::vector<asio::ip::network_v6> subnets_;
};

}  // namespace boggle::server
