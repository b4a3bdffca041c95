#pragma once

// The rooms' clock and entropy, from this machine.

#include "os/process.hpp"
#include "rooms/platform.hpp"

namespace boggle::server {

class SystemClock final : public rooms::Clock {
public:
  std::chrono::milliseconds elapsed() const override;
  std::int64_t unix_time() const override;
  std::string today() const override;
};

class SystemEntropy final : public rooms::Entropy {
public:
  std::uint64_t next() override { return secure_random(); }
};

}  // namespace boggle::server
