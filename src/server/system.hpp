#pragma once

// The rooms' clock, entropy and words, from this machine.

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

class InstalledWords final : public rooms::WordSource {
public:
  /// `own_list` serves its language. English is built in, and the others are the system's.
  InstalledWords(Dictionary own_list, const WordListOptions& options)
      : own_list_(std::move(own_list)), options_(options) {}

  Language default_language() const override { return own_list_.folding().language; }
  bool has(Language language) const override;
  Dictionary load(Language language) const override;
  std::string_view credits() const override;
  /// From $WNSEARCHDIR, or where Debian puts it.
  SharedBytes wordnet_file(const std::string& name) const override;

private:
  Dictionary own_list_;
  WordListOptions options_;
};

}  // namespace boggle::server
