#pragma once

#include "rooms/storage/storage.hpp"

#include <map>
#include <optional>
#include <string_view>
#include <utility>

namespace boggle::rooms {

/// Storage as named texts in memory, for an owner who can keep those but cannot wait for them, as
/// in a browser. The owner must store the changes before passing on what the rooms have said.
/// Users have these records, so their form may not change; docs/formats.md describes it.
class RecordStorage final : public Storage {
public:
  using Records = std::map<std::string, std::string>;
  /// Nothing stands for a record that has gone.
  using Changes = std::map<std::string, std::optional<std::string>>;

  static constexpr const char* clock_key = "clock";

  explicit RecordStorage(Records records = {}) : records_(std::move(records)) {}

  Changes take_changes() { return std::exchange(changes_, {}); }

  /// Erases the rooms whose round is over, but for the latest few and today's puzzles.
  void erase_finished_rooms(std::size_t kept, const std::string& today);

  std::chrono::milliseconds clock() const override;
  void set_clock(std::chrono::milliseconds now) override;
  void save(const StoredRoom& room, int round, std::span<const StoredGame> games,
            std::chrono::milliseconds now) override;
  void add_games(std::span<const StoredGame> games) override;
  void add_word(const std::string& code, int round, const StoredWord& word) override;
  void erase(const std::string& code) override;
  std::vector<StoredRoom> rooms() const override;
  std::vector<StoredWord> words(const std::string& code, int round) const override;
  std::vector<StoredGame> games(const std::string& player) const override;

private:
  void put(const std::string& key, std::string text);
  /// From the key `first` up to the key `end`.
  void erase_between(const std::string& first, const std::string& end);
  void put_game(const std::string& key, const StoredGame& game);

  Records records_;
  Changes changes_;
};

}  // namespace boggle::rooms
