#pragma once

#include <cstddef>
#include <map>
#include <string>

namespace boggle::server {

/// Counts the open connections, in all and by address.
class ConnectionCount {
public:
  /// One connection, for as long as it lives.
  class Entry {
  public:
    Entry(ConnectionCount& count, std::string address)
        : count_(count), address_(std::move(address)) {
      ++count_.total_;
      ++count_.by_address_[address_];
    }
    ~Entry() {
      --count_.total_;
      if (--count_.by_address_[address_] == 0) count_.by_address_.erase(address_);
    }
    Entry(const Entry&) = delete;
    Entry& operator=(const Entry&) = delete;

    const std::string& address() const { return address_; }
    std::size_t total() const { return count_.total_; }
    std::size_t from_here() const { return count_.by_address_[address_]; }

  private:
    ConnectionCount& count_;
    std::string address_;
  };

private:
  std::size_t total_ = 0;
  std::map<std::string, std::size_t> by_address_;
};

}  // namespace boggle::server
