#pragma once

#include "referee/entrant.hpp"
#include "referee/submissions/sources.hpp"

#include <boggle/dice.hpp>
#include <boggle/rules.hpp>

#include <cstddef>
#include <filesystem>

namespace boggle::referee {

/// Whether the Java interfaces can tell a player of all that such a game has.
bool suits_java(const Dice& dice, const Rules& rules);

/// A temporary folder in which submissions are compiled against the Java kit. It must outlive the
/// entrants that it builds.
class JavaBuilder {
public:
  /// `libraries` are jars that submissions may use. Throws `Error` if there is no JDK.
  JavaBuilder(Sandbox sandbox, Paths libraries, std::size_t memory_bytes);

  /// A failure is in the entrant's `build`. Threads may build under different numbers at once.
  Entrant build(const Submission& submission, std::size_t number) const;

  const std::filesystem::path& folder() const { return folder_.path; }

private:
  struct TemporaryFolder {
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    std::filesystem::path path;
  };

  /// Leaves the classes in `place`/classes, and returns the warnings. Throws `Error`.
  std::string compile(const Sources& sources, const std::filesystem::path& place) const;

  TemporaryFolder folder_;
  Sandbox sandbox_;
  Paths class_path_;
  std::size_t memory_bytes_;
};

}  // namespace boggle::referee
