#pragma once

#include <future>
#include <memory>

namespace SQLite {
class Database;
}

namespace boggle::server {

/// Moves SQLite's log into the database, as SQLite itself would, but waits for the disk on another
/// thread. The writer moves only what came meanwhile, which lets the log start afresh.
class Checkpoints {
public:
  /// `writer` must outlive this.
  explicit Checkpoints(SQLite::Database& writer);
  ~Checkpoints();
  Checkpoints(const Checkpoints&) = delete;
  Checkpoints& operator=(const Checkpoints&) = delete;

private:
  void after_commit(int pages_in_log) noexcept;

  SQLite::Database& writer_;
  std::unique_ptr<SQLite::Database> helper_;
  std::future<void> bulk_;
};

}  // namespace boggle::server
