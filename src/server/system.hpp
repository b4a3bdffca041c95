#pragma once

// The rooms' clock and entropy, from this machine.

#include "rooms/platform.hpp"

#include <random>

namespace boggle::server {

class SystemClock final : public rooms::Clock {
public:
  std::chrono::milliseconds elapsed() const override;
  std::int64_t unix_time() const override;
  std::string today() const override;
};

class SystemEntropy final : public rooms::Entropy {
public:
  std::uint64_t next() override { return std::uint64_t{device_()} << 32 | device_(); }

private:
  std::random_device device_{"/dev/urandom"};
};

}  // namespace boggle::server
