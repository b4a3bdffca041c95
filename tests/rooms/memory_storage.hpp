#pragma once

#include "rooms/storage.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace boggle::test {

class MemoryStorage final : public rooms::Storage {
public:
  std::chrono::milliseconds clock() const override { return clock_; }
  void set_clock(std::chrono::milliseconds now) override { clock_ = now; }

  void save(const rooms::StoredRoom& room, int round, std::span<const rooms::StoredGame> games,
            std::chrono::milliseconds now) override {
    states_[room.code] = room.state;
    words_[room.code].erase(words_[room.code].begin(), words_[room.code].lower_bound(round));
    for (const rooms::StoredGame& game : games) {
      const auto known = std::ranges::find(games_, key_of(game), key_of);
      if (known == games_.end())
        games_.push_back(game);
      else
        std::tie(known->raw_points, known->summary) = std::tie(game.raw_points, game.summary);
    }
    clock_ = now;
  }

  void add_word(const std::string& code, int round, const rooms::StoredWord& word) override {
    words_[code][round].insert_or_assign({word.list, word.place}, word);
  }

  void erase(const std::string& code) override {
    states_.erase(code);
    words_.erase(code);
  }

  std::vector<rooms::StoredRoom> rooms() const override {
    std::vector<rooms::StoredRoom> all;
    all.reserve(states_.size());
    for (const auto& [code, state] : states_) all.push_back({code, state});
    return all;
  }

  std::vector<rooms::StoredWord> words(const std::string& code, int round) const override {
    std::vector<rooms::StoredWord> all;
    if (words_.at(code).contains(round))
      for (const auto& [place, word] : words_.at(code).at(round)) all.push_back(word);
    return all;
  }

  std::vector<rooms::StoredGame> games(const std::string& player) const override {
    std::vector<rooms::StoredGame> theirs = games_;
    std::erase_if(theirs, [&](const rooms::StoredGame& game) { return game.player != player; });
    return theirs;
  }

private:
  static std::tuple<std::string, std::string, int> key_of(const rooms::StoredGame& game) {
    return {game.player, game.room_id, game.round};
  }

  std::chrono::milliseconds clock_{};
  std::map<std::string, std::string> states_;
  std::map<std::string, std::map<int, std::map<std::pair<int, int>, rooms::StoredWord>>> words_;
  std::vector<rooms::StoredGame> games_;
};

}  // namespace boggle::test
