#include "referee/process/sandbox.hpp"

#include "text/format.hpp"
#include "text/quoting.hpp"
#include "text/strings.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>

namespace boggle::referee {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

bool is_within_any(const fs::path& path, const Paths& folders) {
  return std::ranges::any_of(folders,
                             [&](const fs::path& folder) { return is_within(path, folder); });
}

fs::path real(const fs::path& path) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(path), ignored);
}

/// Absolute, but with its links as they are: a program finds its files by the names it was given.
fs::path as_named(const fs::path& path) {
  const fs::path whole = fs::absolute(path).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

Paths system_paths() {
  Paths paths{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"};
  constexpr std::array<std::string_view, 6> runtime_settings{"alternatives", "ld.so", "java",
                                                             "python",       "mono",  "localtime"};
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator("/etc", ignored))
    for (const std::string_view start : runtime_settings)
      if (entry.path().filename().string().starts_with(start)) paths.push_back(entry.path());
  return paths;
}

/// A program in PREFIX/bin, or a version manager's PREFIX/shims, needs the rest of PREFIX.
void add_installation(const fs::path& program, Paths& paths) {
  const fs::path folder = program.parent_path();
  const fs::path prefix = folder.parent_path();
  const bool is_installed = folder.filename() == "shims" ||
                            (folder.filename() == "bin" && fs::is_directory(prefix / "lib"));
  if (!is_installed || prefix == "/") return;
  const char* const home = std::getenv("HOME");
  const bool holds_more =
      is_within(fs::current_path(), prefix) ||
      (home != nullptr && (prefix == home || prefix == fs::path(home) / ".local"));
  if (holds_more)
    paths.insert(paths.end(), {folder, prefix / "lib"});
  else
    paths.push_back(prefix);
}

/// What a script's "#!" line runs, past any `env`.
std::optional<std::string> interpreter_of(const fs::path& script) {
  std::array<char, 256> start{};
  std::ifstream(script).getline(start.data(), start.size());
  std::string_view rest = start.data();
  if (!rest.starts_with("#!")) return std::nullopt;
  for (rest.remove_prefix(2); !rest.empty();) {
    const std::string_view word = take_until(rest, ' ');
    if (!word.empty() && !word.ends_with("/env") && !word.starts_with('-'))
      return find_program(std::string(word));
  }
  return std::nullopt;
}

Paths runtime_of(const std::string& command) {
  Paths paths;
  std::optional<std::string> program = find_program(command);
  for (int depth = 0; program && depth < 4; ++depth, program = interpreter_of(*program)) {
    add_installation(as_named(*program), paths);
    add_installation(real(*program), paths);
    paths.insert(paths.end(), {as_named(*program), real(*program)});
  }
  return paths;
}

Paths own_paths(const Confined& confined) {
  Paths paths;
  for (const fs::path& path : confined.readable) paths.push_back(as_named(path));
  // Its files are in that folder, where a name could be a student's link to anything.
  if (!confined.folder.empty()) return paths;
  const auto add_if_file = [&](const fs::path& path) {
    std::error_code not_a_path;
    if (fs::is_regular_file(path, not_a_path)) paths.push_back(as_named(path));
  };
  for (const std::string_view argument : confined.command) {
    add_if_file(argument);
    // As in sh -c 'cat FILE'.
    for (std::string_view rest = argument; !rest.empty();) add_if_file(take_until(rest, ' '));
    // As in --data=FILE, or a class path of A.jar:B.jar.
    for (std::string_view rest = argument.substr(argument.find('=') + 1); !rest.empty();)
      add_if_file(take_until(rest, ':'));
  }
  return paths;
}

std::string_view likely_cause(std::string_view errors) {
  if (errors.find("Unknown option") != npos) return "; it must be version 0.7 or later";
  if (std::ifstream("/proc/sys/kernel/apparmor_restrict_unprivileged_userns").get() == '1')
    return "; AppArmor forbids it, and \"The sandbox\" in docs/tournaments.md has the cure";
  return {};
}

/// Builds bubblewrap's arguments.
class Mounts {
public:
  void add(std::initializer_list<std::string> more) { arguments.insert(arguments.end(), more); }

  void show(const Paths& paths) {
    for (const fs::path& path : paths) {
      if (is_within_any(path, shown_)) continue;
      add({"--ro-bind-try", path, path});
      shown_.push_back(path);
    }
  }

  /// Covers a real path wherever a mount shows it.
  void cover(const fs::path& secret) {
    std::error_code missing;
    for (const fs::path& shown : shown_) {
      const fs::path source = real(shown);
      if (secret == source || !is_within(secret, source) || !fs::exists(secret, missing)) continue;
      const fs::path place = shown / secret.lexically_relative(source);
      if (fs::is_directory(secret, missing))
        add({"--size", "4096", "--tmpfs", place});
      else
        add({"--ro-bind", "/dev/null", place});
    }
  }

  Arguments arguments;

private:
  Paths shown_;
};

}  // namespace

std::string program_of(const Arguments& command) {
  if (command.size() != 3 || command[0] != "sh" || command[1] != "-c") return command.front();
  std::string_view line = trimmed(command[2]);
  if (const std::size_t after = line.find("&& "); line.starts_with("cd ") && after != npos)
    line.remove_prefix(after + 3);
  std::string_view word = take_until(line, ' ');
  while (word == "exec" || has_any(word, "=")) word = take_until(line, ' ');
  return std::string(word);
}

Sandbox Sandbox::probe() {
  Sandbox sandbox;
  sandbox.bubblewrap_ = find_program("bwrap").value_or("");
  if (!sandbox.is_on()) {
    sandbox.problem_ = "bubblewrap is not installed";
    return sandbox;
  }
  const Finished trial = run_to_end(sandbox.wrap({{"/bin/sh", "-c", ":"}}), 10s, 1 << 16);
  if (trial.exit_code == 0) return sandbox;
  sandbox.bubblewrap_.clear();
  sandbox.problem_ = formatted("bubblewrap does not work here ({}){}",
                               printable(trimmed(trial.errors)), likely_cause(trial.errors));
  return sandbox;
}

void Sandbox::hide(const fs::path& path) { hidden_.push_back(real(path)); }

void Sandbox::hide_files_of(const Confined& confined) {
  for (const fs::path& path : own_paths(confined)) {
    // Others may need the same interpreter, or a library that came with the system.
    const bool is_shared = is_within(real(path), "/usr") && !is_within(real(path), "/usr/local");
    if (!is_shared) hide(path);
  }
}

Arguments Sandbox::wrap(const Confined& confined) const {
  const fs::path folder = confined.folder.empty() ? fs::current_path() : confined.folder;
  if (!is_on()) {
    Arguments command = confined.command;
    if (!confined.folder.empty()) command.insert(command.begin(), {"env", "-C", folder});
    return command;
  }
  Mounts mounts;
  // bubblewrap's own processes keep the standard streams open, and would hide that a bot has closed
  // its output. They close any other descriptor, so the output goes past them as number 9.
  mounts.add({"/bin/sh", "-c", R"(exec "$@" 9>&1 >/dev/null)", "sh"});
  mounts.add({bubblewrap_, "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop",
              "ALL", "--clearenv", "--setenv", "HOME", "/tmp", "--setenv", "LANG", "C.UTF-8"});
  for (const char* const name : {"PATH", "JAVA_HOME", "PYENV_VERSION", "VIRTUAL_ENV"})
    if (const char* const value = std::getenv(name)) mounts.add({"--setenv", name, value});
  const std::string scratch_bytes = std::to_string(64 << 20);
  mounts.add({"--proc", "/proc", "--dev", "/dev", "--size", scratch_bytes, "--tmpfs", "/dev/shm",
              "--size", scratch_bytes, "--tmpfs", "/tmp", "--dir", folder});

  const Paths runtime = runtime_of(program_of(confined.command));
  const Paths own = own_paths(confined);
  mounts.show(system_paths());
  mounts.show(runtime);
  mounts.show(own);

  Paths needed;
  for (const Paths* paths : {&runtime, &own})
    for (const fs::path& path : *paths) needed.push_back(real(path));
  Paths covered;
  for (const fs::path& secret : hidden_) {
    if (std::ranges::count(needed, secret) > 0 || is_within_any(secret, covered)) continue;
    mounts.cover(secret);
    covered.push_back(secret);
  }
  // A cover may have fallen over some of its own.
  for (const fs::path& path : own)
    if (is_within_any(real(path), covered)) mounts.add({"--ro-bind", path, path});
  for (const fs::path& path : confined.writable) mounts.add({"--bind", path, path});

  mounts.add({"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", folder, "--"});
  mounts.add({"/bin/sh", "-c", R"(exec "$@" >&9 9>&-)", "sh"});
  mounts.arguments.insert(mounts.arguments.end(), confined.command.begin(), confined.command.end());
  return mounts.arguments;
}

}  // namespace boggle::referee
