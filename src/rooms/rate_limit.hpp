#pragma once

#include "game/round.hpp"
#include "text/strings.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>

namespace boggle::rooms {

/// A limit on how often: `burst` at once, and then one for each `interval`.
struct Rate {
  int burst;
  milliseconds interval;
};

class RateLimit {
public:
  bool has_any(Rate rate, Moment now) const {
    return restored_at_ + rate.interval <= now + rate.burst * rate.interval;
  }

  bool take(Rate rate, Moment now) {
    if (!has_any(rate, now)) return false;
    restored_at_ = std::max(restored_at_, now) + rate.interval;
    return true;
  }

  bool is_whole(Moment now) const { return restored_at_ <= now; }

private:
  Moment restored_at_{};
};

/// One for each address.
class RateLimitByAddress {
public:
  explicit RateLimitByAddress(Rate rate) : rate_(rate) {}

  bool has_any(const std::string& address, Moment now) const {
    const auto found = by_address_.find(address);
    return found == by_address_.end() || found->second.has_any(rate_, now);
  }

  bool take(const std::string& address, Moment now) {
    if (by_address_.size() > 1000)
      std::erase_if(by_address_, [now](const auto& entry) { return entry.second.is_whole(now); });
    return by_address_[address].take(rate_, now);
  }

private:
  Rate rate_;
  std::unordered_map<std::string, RateLimit> by_address_;
};

}  // namespace boggle::rooms
