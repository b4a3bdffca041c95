#include "server/storage/checkpoints.hpp"

#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

namespace boggle::server {

Checkpoints::Checkpoints(SQLite::Database& writer)
    : writer_(writer),
      helper_(std::make_unique<SQLite::Database>(writer.getFilename(), SQLite::OPEN_READWRITE)) {
  // A connection finds the log when it first reads.
  helper_->exec("PRAGMA schema_version");
  sqlite3_wal_hook(
      writer_.getHandle(),
      [](void* self, sqlite3*, const char*, int pages) {
        static_cast<Checkpoints*>(self)->after_commit(pages);
        return SQLITE_OK;
      },
      this);
}

Checkpoints::~Checkpoints() { sqlite3_wal_hook(writer_.getHandle(), nullptr, nullptr); }

// A checkpoint that fails loses nothing, and the next commit tries again.
void Checkpoints::after_commit(int pages_in_log) noexcept {
  constexpr int most_pages = 8000;
  constexpr int passes = 3;  // Each leaves less than the one before.
  if (pages_in_log < most_pages) return;
  if (!bulk_.valid()) {
    bulk_ = std::async([helper = helper_->getHandle()] {
      for (int pass = 0; pass < passes; ++pass) sqlite3_wal_checkpoint(helper, nullptr);
    });
  } else if (bulk_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) {
    bulk_.get();
    sqlite3_wal_checkpoint(writer_.getHandle(), nullptr);
  }
}

}  // namespace boggle::server
