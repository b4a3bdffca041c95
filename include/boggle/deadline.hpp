#pragma once

#include <algorithm>
#include <chrono>
#include <stop_token>
#include <utility>

namespace boggle {

/// When a search must stop: at a time, on request, or (the default) never.
class Deadline {
public:
  using Clock = std::chrono::steady_clock;

  Deadline() = default;
  explicit Deadline(Clock::time_point time, std::stop_token stop = {})
      : time_(time), stop_(std::move(stop)) {}
  explicit Deadline(std::stop_token stop) : stop_(std::move(stop)) {}

  static Deadline after(Clock::duration time) {
    const Clock::time_point now = Clock::now();
    return Deadline(now + std::min(time, Clock::time_point::max() - now));
  }

  bool has_passed() const {
    return stop_.stop_requested() || (time_ != Clock::time_point::max() && Clock::now() >= time_);
  }

  /// Until its time, whatever the stop token says.
  Clock::duration time_left() const { return std::max(time_ - Clock::now(), Clock::duration(0)); }

private:
  Clock::time_point time_ = Clock::time_point::max();
  std::stop_token stop_;
};

}  // namespace boggle
