// rooms.wasm, for the static site's Worker (web/src/worker). It never waits: a request brings the
// time, and the reply says what to store, what to tell the page, and which files were lacking.

#include "dictionary/pack.hpp"
#include "exchange.hpp"
#include "json/answers.hpp"
#include "json/fields.hpp"
#include "rooms/protocol/api.hpp"
#include "rooms/storage/record_storage.hpp"
#include "text/strings.hpp"

#include <boggle/random.hpp>

#include <algorithm>
#include <set>

namespace boggle::js {
namespace {

using namespace std::chrono_literals;
using rooms::RecordStorage;

constexpr rooms::Capacity site_capacity{1000, 30 * 24h};
constexpr const char* device_time_key = "device_time";
/// Each start opens the stored rooms. History has the results of all.
constexpr std::size_t finished_rooms_kept = 3;

/// The device's own, which unlike a timer goes on while it sleeps. It can be set back, though.
class DeviceClock final : public rooms::Clock {
public:
  void set(std::chrono::milliseconds since_1970, std::string date) {
    elapsed_ += std::max(since_1970 - std::exchange(since_1970_, since_1970), 0ms);
    today_ = std::move(date);
  }

  /// Counts the time since the records were written. A time before the first release is damaged,
  /// or from a device that had lost its date.
  void pass_time_since(std::chrono::milliseconds written) {
    constexpr std::chrono::sys_days first_release = std::chrono::year(2025) / 1 / 1;
    if (written >= first_release.time_since_epoch())
      elapsed_ += std::max(since_1970_ - written, 0ms);
  }

  std::chrono::milliseconds since_1970() const { return since_1970_; }
  std::chrono::milliseconds elapsed() const override { return elapsed_; }
  std::int64_t unix_time() const override { return since_1970_ / 1s; }
  std::string today() const override { return today_; }

private:
  std::chrono::milliseconds since_1970_{}, elapsed_{};
  std::string today_;
};

/// There is no rival to keep secrets from, so one random seed will do.
class SeededEntropy final : public rooms::Entropy {
public:
  explicit SeededEntropy(std::uint64_t seed) : random_(seed) {}
  std::uint64_t next() override { return random_.next(); }

private:
  Random random_;
};

std::string words_file(Language language) { return formatted("words-{}", code_of(language)); }

/// The word packs, and the files of tools/pack_meanings.cpp.
class FetchedWords final : public rooms::WordSource {
public:
  FetchedWords(std::set<std::string> on_offer, std::string credits)
      : on_offer_(std::move(on_offer)), credits_(std::move(credits)) {}

  void add(const std::string& name, std::string bytes) { fetched_[name] = std::move(bytes); }
  void ask_for(const std::set<std::string>& names) { lacking_.insert(names.begin(), names.end()); }
  std::set<std::string> take_lacking() { return std::exchange(lacking_, {}); }

  Language default_language() const override { return Language::english; }
  bool has(Language language) const override { return on_offer_.contains(words_file(language)); }
  std::string_view credits() const override { return credits_; }

  Dictionary load(Language language) const override {
    if (!has(language))
      throw Error(ErrorCode::no_word_list,
                  formatted("this site has no {} words", name_of(language)))
          .as({"no-words"});
    return unpack(file(words_file(language), formatted("the {} words", name_of(language))));
  }

  std::vector<rooms::Definition> definitions(std::string_view word) const override {
    std::vector<rooms::Definition> found;
    const std::string name = formatted("meanings-{}", word.substr(0, 1));
    if (!on_offer_.contains(name)) return found;
    const std::string_view lines = file(name, "the meanings");
    const std::string key = formatted("\n{}\t", word);
    for (std::size_t at = lines.find(key); at != npos; at = lines.find(key, at + 1)) {
      std::string_view rest = lines.substr(at + key.size());
      found.push_back({std::string(take_until(rest, '\t')), std::string(take_until(rest, '\t')),
                       std::string(take_until(rest, '\n'))});
    }
    return found;
  }

private:
  std::string_view file(const std::string& name, std::string_view contents) const {
    if (const auto found = fetched_.find(name); found != fetched_.end()) return found->second;
    lacking_.insert(name);
    throw Error(ErrorCode::unavailable,
                formatted("{} could not be fetched; they need a connection once", contents))
        .as({"not-fetched"});
  }

  std::set<std::string> on_offer_;
  std::string credits_;
  std::map<std::string, std::string> fetched_;
  mutable std::set<std::string> lacking_;
};

class PageLine final : public rooms::Peer {
public:
  PageLine(int its_id, std::string its_code, Json& sent)
      : id(its_id), code(std::move(its_code)), sent_(sent) {}

  void send(std::string text) override { sent_.push_back({{"line", id}, {"text", text}}); }
  /// The page hangs up when it hears why.
  void close() override {}

  const int id;
  const std::string code;

private:
  Json& sent_;
};

class Site {
public:
  explicit Site(const Json& start)
      : entropy_(start.at("seed")), words_(start.at("files"), start.at("credits")) {}

  Json answer(const Json& request, std::string bytes) {
    clock_.set(std::chrono::milliseconds(request.at("now")), request.at("today"));
    Json reply = Json::object();
    try {
      act(request, std::move(bytes), reply);
    } catch (const Error& error) {
      reply["answer"] = dump(json_of(error));
    }
    reply["sent"] = std::exchange(sent_, Json::array());
    reply["lacking"] = words_.take_lacking();
    reply["changes"] = take_changes();
    unread_log_.clear();
    return reply;
  }

private:
  Json take_changes() {
    Json all = Json::object();
    for (const auto& [key, text] : storage_.take_changes()) all[key] = text ? Json(*text) : Json();
    // The device keeps the time, and each write has the other tabs read everything again.
    all.erase(RecordStorage::clock_key);
    if (all.empty()) return all;
    all[RecordStorage::clock_key] = std::to_string(api_.now().count());
    all[device_time_key] = std::to_string(clock_.since_1970().count());
    return all;
  }

  void act(const Json& request, std::string bytes, Json& reply) {
    const std::string kind = text_field(request, "kind");
    if (kind == "file") {
      words_.add(text_field(request, "name"), std::move(bytes));
    } else if (kind == "prepare") {
      api_.prepare();
    } else if (kind == "publish") {
      api_.publish(bytes.empty() ? nullptr : std::make_shared<PuzzleBook>(parse_book(bytes)));
    } else if (kind == "reload") {
      reload(bytes);
    } else if (kind == "tick") {
      api_.tick();
    } else if (kind == "call") {
      reply["answer"] = call(text_field(request, "route"), text_field(request, "body"));
    } else if (kind != "start") {
      act_on_line(kind, request.at("line"), request);
    }
  }

  void act_on_line(const std::string& kind, int id, const Json& request) {
    if (kind == "connect") {
      PageLine& line = lines_.try_emplace(id, id, text_field(request, "code"), sent_).first->second;
      api_.disconnect(line);
      api_.connect(line, line.code, you_);
    } else if (const auto line = lines_.find(id); line != lines_.end() && kind == "send") {
      api_.receive(line->second, text_field(request, "text"));
    } else if (line != lines_.end()) {
      api_.disconnect(line->second);
      lines_.erase(line);
    }
  }

  std::string call(const std::string& route, const std::string& body) {
    // No tick comes while the page is closed, or away from its game.
    api_.tick();
    // Only these wait for the language of a stored room.
    if (route == "history" || route == "games") words_.ask_for(lacking_for_rooms_);
    rooms::Answer answer;
    api_.call(route, body, you_, [&](rooms::Answer given) { answer = std::move(given); });
    if (answer.status == 200 || route != "join" || lacking_for_rooms_.empty()) return answer.json;
    words_.ask_for(lacking_for_rooms_);
    throw Error(ErrorCode::unavailable,
                "the game's words could not be fetched; they need a connection once")
        .as({"not-fetched"});
  }

  void reload(const std::string& json) {
    RecordStorage::Records records = nlohmann::json::parse(json);
    const std::chrono::milliseconds written(
        to_number<std::int64_t>(records[device_time_key]).value_or(0));
    storage_ = RecordStorage(std::move(records));
    storage_.erase_finished_rooms(finished_rooms_kept, clock_.today());
    api_.reload();
    // As on a server, a round goes on while its page is closed. So all tabs agree on the time.
    clock_.pass_time_since(written);
    lacking_for_rooms_ = words_.take_lacking();
    for (auto& [id, line] : lines_) api_.connect(line, line.code, you_);
  }

  const rooms::Caller you_{"you"};
  DeviceClock clock_;
  SeededEntropy entropy_;
  FetchedWords words_;
  RecordStorage storage_;
  rooms::NoBackground background_;
  Notes unread_log_;
  std::set<std::string> lacking_for_rooms_;
  rooms::Api api_{{clock_, entropy_, words_, storage_, background_, unread_log_}, site_capacity};
  Json sent_ = Json::array();
  std::map<int, PageLine> lines_;
};

}  // namespace

Reply answer(const Json& request, std::string bytes) {
  static Site site(request);
  return {dump(site.answer(request, std::move(bytes)))};
}

}  // namespace boggle::js
