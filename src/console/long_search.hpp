#pragma once

#include "os/interrupt.hpp"

#include <boggle/deadline.hpp>

#include <chrono>
#include <optional>
#include <thread>

namespace boggle::cli {

/// A search that ends in good order at its --time or on Ctrl-C, so that it can keep what it found.
struct LongSearch {
  explicit LongSearch(std::optional<std::chrono::microseconds> time)
      : deadline(time ? Deadline::Clock::now() + *time : Deadline::Clock::time_point::max(),
                 stop.get_token()) {
    catch_interrupts();
    survive_failed_writes();
  }

  /// The thread passes Ctrl-C on, and calls `show` with the seconds so far, every 10 ms.
  [[nodiscard]] std::jthread watch(auto show) {
    return std::jthread([this, show](const std::stop_token& over) mutable {
      for (const auto start = Deadline::Clock::now(); !over.stop_requested();) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        if (is_interrupted()) stop.request_stop();
        show(std::chrono::duration<double>(Deadline::Clock::now() - start).count());
      }
    });
  }

  std::stop_source stop;
  Deadline deadline;
};

}  // namespace boggle::cli
