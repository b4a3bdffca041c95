#pragma once

#include "os/journal_file.hpp"
#include "setup/setup.hpp"

namespace boggle::cli {

/// The state of `boggle prove --out`, in the format of docs/formats.md. All throws `Error`.
class ProofJournal {
public:
  /// Starts the file, or checks that it is of this proof and adds its parts to `proof`.
  ProofJournal(const std::string& folder, bool resume, Setup& setup, const Prover& prover,
               Proof& proof);

  void append(const ProvedPart& part);
  void flush() { file_.flush(); }

private:
  JournalFile file_;
};

struct CollectedProof {
  Proof proof;
  std::string size;
  bool has_letters;
};

/// The parts in these folders, which are only read. They must agree with each other, and with the
/// options that were given.
CollectedProof collect_parts(std::span<const std::string> folders, Setup& setup,
                             std::span<const std::string> given_options);

}  // namespace boggle::cli
