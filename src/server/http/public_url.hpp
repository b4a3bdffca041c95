#pragma once

#include <string>
#include <string_view>

namespace boggle::server {

/// Where a proxy shows the game, in the form in which a browser sends its parts.
struct PublicUrl {
  /// Throws `Error`.
  explicit PublicUrl(std::string_view text);

  bool is_secure;
  std::string host;    ///< With its port, unless that is the usual one.
  std::string prefix;  ///< "/play", or empty.

  std::string origin() const { return (is_secure ? "https://" : "http://") + host; }
  std::string text() const { return origin() + prefix; }
  /// A proxy may add the port to the Host header, or drop it.
  bool is_named_by(std::string_view host_header) const;
};

}  // namespace boggle::server
