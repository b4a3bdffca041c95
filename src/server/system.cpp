#include "server/system.hpp"

#include "text/format.hpp"

#include <ctime>

namespace boggle::server {

std::chrono::milliseconds SystemClock::elapsed() const {
  return std::chrono::floor<std::chrono::milliseconds>(
      std::chrono::steady_clock::now().time_since_epoch());
}

std::int64_t SystemClock::unix_time() const { return std::time(nullptr); }

std::string SystemClock::today() const {
  const std::tm date = local_time(std::time(nullptr));
  return formatted("{}-{:02}-{:02}", date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
}

}  // namespace boggle::server
