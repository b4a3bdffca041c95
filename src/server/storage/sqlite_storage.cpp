#include "server/storage/sqlite_storage.hpp"

#include "os/descriptor.hpp"
#include "text/format.hpp"

#include <boggle/error.hpp>

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>
#include <sqlite3.h>

#include <array>
#include <filesystem>

namespace boggle::server {
namespace {

using rooms::StoredGame;
using rooms::StoredRoom;
using rooms::StoredWord;
using std::chrono::milliseconds;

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
    throw Error(formatted("the database has schema {}, from a newer boggle; this one knows {}",
                          version, migrations.size()));

  // A commit in this mode reaches the system at once, and the disk at the next checkpoint.
  db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  SQLite::Transaction transaction(db);
  for (std::size_t step = version; step < migrations.size(); ++step) db.exec(migrations.at(step));
  db.exec(formatted("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id,
                    migrations.size()));
  transaction.commit();
}

}  // namespace

SqliteStorage::SqliteStorage(const std::string& path) try {
  std::error_code ignored;
  std::filesystem::create_directories(std::filesystem::absolute(path).parent_path(), ignored);
  // It holds the players' tokens, so other users of the machine may not read it.
  if (!open_file(path, Opening::private_to_update))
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

SqliteStorage::~SqliteStorage() = default;

milliseconds SqliteStorage::clock() const {
  return milliseconds(db_->execAndGet("SELECT milliseconds FROM clock").getInt64());
}

void SqliteStorage::set_clock(milliseconds now) {
  execute(*db_, "UPDATE clock SET milliseconds = ?", std::int64_t{now.count()});
}

void SqliteStorage::save(const StoredRoom& room, int round, std::span<const StoredGame> games,
                         milliseconds now) {
  SQLite::Transaction transaction(*db_);
  execute(*db_, "INSERT OR REPLACE INTO rooms VALUES (?, ?)", room.code, room.state);
  execute(*db_, "DELETE FROM words WHERE room = ? AND round < ?", room.code, round);
  for (const StoredGame& game : games)
    execute(*db_, R"(
      INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
      ON CONFLICT (player, room_id, round) DO UPDATE SET raw_points = ?7, summary = ?8)",
            game.player, game.room_id, game.round, game.ended_at, game.kind, int{game.is_replay},
            game.raw_points, game.summary);
  set_clock(now);
  transaction.commit();
}

void SqliteStorage::add_word(const std::string& code, int round, const StoredWord& word) {
  insert_word_->tryReset();
  SQLite::bind(*insert_word_, code, round, word.list, word.place, word.word, int{word.is_valid});
  insert_word_->exec();
}

void SqliteStorage::erase(const std::string& code) {
  SQLite::Transaction transaction(*db_);
  execute(*db_, "DELETE FROM rooms WHERE code = ?", code);
  execute(*db_, "DELETE FROM words WHERE room = ?", code);
  transaction.commit();
}

std::vector<StoredRoom> SqliteStorage::rooms() const {
  std::vector<StoredRoom> rooms;
  for (SQLite::Statement row(*db_, "SELECT code, state FROM rooms"); row.executeStep();)
    rooms.push_back({row.getColumn(0).getString(), row.getColumn(1).getString()});
  return rooms;
}

std::vector<StoredWord> SqliteStorage::words(const std::string& code, int round) const {
  SQLite::Statement row(*db_, R"(
    SELECT list, place, word, is_valid FROM words WHERE room = ? AND round = ? ORDER BY list, place)");
  SQLite::bind(row, code, round);
  std::vector<StoredWord> words;
  while (row.executeStep())
    words.push_back({row.getColumn(0).getInt(), row.getColumn(1).getInt(),
                     row.getColumn(2).getString(), row.getColumn(3).getInt() != 0});
  return words;
}

std::vector<StoredGame> SqliteStorage::games(const std::string& player) const {
  SQLite::Statement row(*db_, R"(
    SELECT room_id, round, ended, kind, is_replay, raw_points, summary FROM games
    WHERE player = ? ORDER BY rowid)");
  row.bind(1, player);
  std::vector<StoredGame> games;
  while (row.executeStep())
    games.push_back({player, row.getColumn(0).getString(), row.getColumn(1).getInt(),
                     row.getColumn(2).getInt64(), row.getColumn(3).getString(),
                     row.getColumn(4).getInt() != 0, row.getColumn(5).getInt64(),
                     row.getColumn(6).getString()});
  return games;
}

}  // namespace boggle::server
