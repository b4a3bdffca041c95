#pragma once

// What this process may ask of the system, apart from files and the terminal.

#include <cstddef>
#include <cstdint>
#include <ctime>
#include <filesystem>
#include <string>
#include <vector>

namespace boggle {

/// The numbers of the cores that this process may run on; at least one.
std::vector<int> usable_cores();

std::filesystem::path own_program();
void set_environment(const char* name, const std::string& value);
/// Has `program`, named without any ".exe", go on in this process's place with its arguments.
/// Returns, with `errno` set, only if it cannot be started.
void become(const std::filesystem::path& program, char** argv);

/// Raises the limit on open files and sockets as far as it goes, and returns it.
std::size_t raise_file_limit();
/// Bits that nobody can guess.
std::uint64_t secure_random();
std::tm local_time(std::time_t time);

}  // namespace boggle
