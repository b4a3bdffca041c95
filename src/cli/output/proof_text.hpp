#pragma once

// What `boggle prove` says of its work.

#include <boggle/prover.hpp>

#include <span>
#include <string>
#include <vector>

namespace boggle::cli {

/// In seconds, minutes or hours.
std::string time_text(double seconds);

/// As "3..7" and "12".
std::vector<std::string> ranges_of(std::span<const std::uint64_t> numbers);

/// What has been proved of `scope`, such as "3x3", or how far the proof has come.
std::string verdict_on(const Proof& proof, std::span<const ScoredBoard> boards,
                       std::string_view scope);

std::string estimate_text(const Proof& proof);

}  // namespace boggle::cli
