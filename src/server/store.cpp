#include "server/store.hpp"

#include "core/io/file.hpp"
#include "core/json.hpp"
#include "server/views.hpp"

#include <boggle/notation.hpp>

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <filesystem>

namespace boggle::server {
namespace {

constexpr int application_id = 0x426f6767;  // "Bogg"

/// Each brings the schema from one version to the next. Never change one that has been released.
/// The JSON in `state` and `summary` is part of the schema: a new field needs a step that adds it.
constexpr std::array migrations{R"(
  CREATE TABLE clock (milliseconds INTEGER NOT NULL);
  INSERT INTO clock VALUES (0);
  CREATE TABLE rooms (code TEXT PRIMARY KEY, state TEXT NOT NULL);
  CREATE TABLE words (
    room TEXT, round INTEGER, list INTEGER, place INTEGER, word TEXT NOT NULL,
    is_valid INTEGER NOT NULL,
    PRIMARY KEY (room, round, list, place)) WITHOUT ROWID;
  CREATE TABLE games (
    player TEXT, room_id TEXT, round INTEGER, ended INTEGER NOT NULL,
    kind TEXT NOT NULL, is_replay INTEGER NOT NULL, raw_points INTEGER NOT NULL,
    summary TEXT NOT NULL,
    PRIMARY KEY (player, room_id, round));
)"};

template <class... Values>
void execute(SQLite::Database& db, const char* sql, const Values&... values) {
  SQLite::Statement statement(db, sql);
  SQLite::bind(statement, values...);
  statement.exec();
}

void migrate(SQLite::Database& db) {
  const auto version = static_cast<std::size_t>(db.execAndGet("PRAGMA user_version").getInt());
  const bool is_new = db.execAndGet("SELECT count(*) FROM sqlite_master").getInt() == 0;
  if (!is_new && db.execAndGet("PRAGMA application_id").getInt() != application_id)
    throw Error("this database is another program's");
  if (version > migrations.size())
    throw Error(fmt::format("the database has schema {}, from a newer boggle; this one knows {}",
                            version, migrations.size()));

  // A commit in this mode reaches the system at once, and the disk at the next checkpoint.
  db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  SQLite::Transaction transaction(db);
  for (std::size_t step = version; step < migrations.size(); ++step) db.exec(migrations.at(step));
  db.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id,
                      migrations.size()));
  transaction.commit();
}

Json stored(const Settings& settings) {
  Json json = json_of(settings);
  json["board"] = settings.board;
  json["day"] = settings.day;
  return json;
}

Settings settings_from(const Json& json) {
  return Settings{.board = json.at("board"), .day = json.at("day")}.changed_by(json);
}

Json stored(const std::vector<Seat>& seats) {
  Json json = Json::array();
  for (const Seat& seat : seats)
    json.push_back({{"id", seat.id},
                    {"name", seat.name},
                    {"player", seat.player},
                    {"level", seat.is_person() ? "" : seat.level->name},
                    {"banked", seat.banked}});
  return json;
}

std::vector<Seat> seats_from(const Json& json, Moment now) {
  std::vector<Seat> seats;
  for (const Json& seat : json) {
    const std::string level = seat.at("level");
    seats.push_back({seat.at("id"), seat.at("name"), seat.at("player"),
                     level.empty() ? nullptr : &level_named(level), seat.at("banked"), 0, now});
  }
  return seats;
}

Json stored(const Sitting& sitting) {
  const auto& [start, length, paused_at, is_over] = sitting.round.clock();
  Json json{{"settings", stored(sitting.settings)},
            {"board", to_string(sitting.round.board())},
            {"seats", stored(sitting.seats)},
            {"start", start.count()},
            {"is_over", is_over}};
  for (std::size_t list = 0; const Round::List& entries : sitting.round.lists()) {
    Json& plan = json["seats"][list++]["plan"] = Json::array();
    if (!entries.is_computer) continue;
    for (const auto& [word, time] : entries.words)
      plan.push_back(Json::array({word, time.count()}));
  }
  if (length) json["length"] = length->count();
  if (paused_at) json["paused_at"] = paused_at->count();
  return json;
}

Sitting sitting_from(const Json& json, Cupboard& cupboard, Moment now) {
  Round::Clock clock{.start = Moment(json.at("start")), .is_over = json.at("is_over")};
  if (json.contains("length")) clock.length = milliseconds(json["length"]);
  if (json.contains("paused_at")) clock.paused_at = Moment(json["paused_at"]);
  const Settings settings = settings_from(json.at("settings"));
  Sitting sitting(cupboard, settings,
                  cupboard.read_board(json.at("board").get<std::string>(), settings), clock);
  for (const Seat& seat : seats_from(json.at("seats"), now)) {
    std::vector<TimedWord> plan;
    for (const Json& entry : json["seats"][sitting.seats.size()].at("plan"))
      plan.push_back({entry.at(0), milliseconds(entry.at(1))});
    for (const TimedWord& entry : plan) sitting.round.allow(entry.word);
    sitting.add(seat, std::move(plan));
  }
  return sitting;
}

}  // namespace

Store::Store(const std::string& path) try {
  std::error_code ignored;
  std::filesystem::create_directories(std::filesystem::absolute(path).parent_path(), ignored);
  // It holds the players' tokens, so other users of the machine may not read it.
  if (!Descriptor(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)))
    throw Error("cannot open it: " + system_reason());
  db_ = std::make_unique<SQLite::Database>(std::filesystem::absolute(path).string(),
                                           SQLite::OPEN_READWRITE);
  db_->exec("PRAGMA locking_mode = EXCLUSIVE");
  migrate(*db_);
  insert_word_ = std::make_unique<SQLite::Statement>(
      *db_, "INSERT OR REPLACE INTO words VALUES (?, ?, ?, ?, ?, ?)");
} catch (const SQLite::Exception& error) {
  throw Error(error.getErrorCode() == SQLITE_BUSY
                  ? "another server is using it; give this one its own --db"
                  : error.what(),
              0, path);
} catch (const Error& error) {
  throw error.in(path);
}

Store::~Store() = default;

Moment Store::clock() const {
  return Moment(db_->execAndGet("SELECT milliseconds FROM clock").getInt64());
}

void Store::set_clock(Moment now) {
  execute(*db_, "UPDATE clock SET milliseconds = ?", std::int64_t{now.count()});
}

void Store::save(const Room& room, Moment now) {
  Json state{{"id", room.id},
             {"solo", room.is_solo},
             {"settings", stored(room.settings)},
             {"seats", stored(room.seats)},
             {"host", room.host},
             {"seats_given", room.seats_given},
             {"round", room.round_number},
             {"first_round_of_game", room.first_round_of_game},
             {"house_words", room.house_words},
             {"last_visit", room.last_visit.count()}};
  if (room.sitting) state["sitting"] = stored(*room.sitting);

  SQLite::Transaction transaction(*db_);
  execute(*db_, "INSERT OR REPLACE INTO rooms VALUES (?, ?)", room.code, dump(state));
  execute(*db_, "DELETE FROM words WHERE room = ? AND round < ?", room.code, room.round_number);
  if (room.sitting && room.sitting->results) record_games(room);
  set_clock(now);
  transaction.commit();
}

void Store::record_games(const Room& room) {
  const Sitting& sitting = *room.sitting;
  const Settings& settings = sitting.settings;
  const std::string kind =
      fmt::format("{} {} {} {} {}", code_of(settings.language), settings.side, settings.rules,
                  settings.seconds, density_names.at(static_cast<std::size_t>(settings.density)));
  for (std::size_t list = 0; list < sitting.seats.size(); ++list) {
    const TalliedList& mine = (*sitting.results)[list];
    if (!sitting.seats[list].is_person()) continue;
    const Json summary = summary_of(sitting, list);
    // A second go at the board of the day is a replay too, so games with no word are kept as well.
    execute(*db_, R"(
      INSERT INTO games VALUES (?1, ?2, ?3, strftime('%s'), ?4, ?5 OR (?6 AND EXISTS (
        SELECT 1 FROM games WHERE player = ?1 AND json_extract(summary, '$.notation') = ?7)), ?8, ?9)
      ON CONFLICT (player, room_id, round) DO UPDATE SET raw_points = ?8, summary = ?9)",
            sitting.seats[list].player, room.id, room.round_number, kind,
            int{!settings.board.empty()}, int{!settings.day.empty()},
            to_string(sitting.round.board()), mine.raw_points, dump(summary));
  }
}

void Store::add_word(const Room& room, std::size_t list, const Round::Reply& reply) {
  const Round::List& entries = room.sitting->round.lists()[list];
  insert_word_->tryReset();
  SQLite::bind(*insert_word_, room.code, room.round_number, static_cast<int>(list),
               static_cast<int>(entries.words.size() + entries.refused.size()), reply.judged.word,
               int{reply.is_accepted()});
  insert_word_->exec();
}

void Store::erase(const std::string& code) {
  SQLite::Transaction transaction(*db_);
  execute(*db_, "DELETE FROM rooms WHERE code = ?", code);
  execute(*db_, "DELETE FROM words WHERE room = ?", code);
  transaction.commit();
}

std::vector<std::string> Store::codes() const {
  std::vector<std::string> codes;
  for (SQLite::Statement query(*db_, "SELECT code FROM rooms"); query.executeStep();)
    codes.push_back(query.getColumn(0).getString());
  return codes;
}

Room Store::load(const std::string& code, Cupboard& cupboard, Moment now) const {
  SQLite::Statement query(*db_, "SELECT state FROM rooms WHERE code = ?");
  query.bind(1, code);
  query.executeStep();
  const Json state = Json::parse(query.getColumn(0).getString());
  Room room{code,
            state.at("id"),
            state.at("solo"),
            settings_from(state.at("settings")),
            seats_from(state.at("seats"), now),
            state.at("host"),
            state.at("seats_given"),
            state.at("round"),
            state.at("first_round_of_game"),
            state.at("house_words"),
            Moment(state.at("last_visit"))};
  if (!state.contains("sitting")) return room;

  Round& round = room.sitting.emplace(sitting_from(state["sitting"], cupboard, now)).round;
  for (const std::string& word : room.house_words) round.allow(word);
  SQLite::Statement words(
      *db_,
      "SELECT list, word, is_valid FROM words WHERE room = ? AND round = ? ORDER BY list, place");
  SQLite::bind(words, code, room.round_number);
  while (words.executeStep()) {
    const std::string word = words.getColumn(1).getString();
    // It stays valid even if the server now has another word list.
    if (words.getColumn(2).getInt() != 0) round.allow(word);
    round.enter(words.getColumn(0).getUInt(), word);
  }
  if (round.clock().is_over) room.settle_if_over(now);
  return room;
}

Json Store::history(const std::string& player) const {
  const auto games = [&](const char* sql) {
    SQLite::Statement query(*db_, sql);
    query.bind(1, player);
    Json rows = Json::array();
    while (query.executeStep()) {
      rows.push_back(Json::parse(query.getColumn(0).getString()));
      rows.back()["ended_at"] = query.getColumn(1).getInt64();
    }
    return rows;
  };
  return {{"games", games(R"(SELECT summary, ended FROM games
                             WHERE player = ? AND raw_points > 0 ORDER BY rowid DESC LIMIT 200)")},
          {"bests", games(R"(SELECT summary, ended, max(raw_points) FROM games
                             WHERE player = ? AND raw_points > 0 AND NOT is_replay
                             GROUP BY kind ORDER BY count(*) DESC)")}};
}

}  // namespace boggle::server
