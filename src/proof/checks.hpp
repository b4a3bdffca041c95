#pragma once

#include "text/format.hpp"

#include <boggle/error.hpp>
#include <boggle/limits.hpp>

namespace boggle::proof {

inline void check_part(std::uint64_t number, std::uint64_t count) {
  if (number < 1 || number > count) throw Error(formatted("the proof has no part {}", number));
}

inline void check_board_count(std::size_t count) {
  if (count > limits::proved_boards)
    throw Error(ErrorCode::past_limit,
                formatted("more boards qualify than the limit of {}; give a higher figure or "
                          "fewer letters",
                          with_commas(limits::proved_boards)));
}

}  // namespace boggle::proof
