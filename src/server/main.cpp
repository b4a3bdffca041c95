// The program that `serve` and `backup` hand over to, so that `boggle solve` carries no server.

#include "console/console.hpp"
#include "console/serve_options.hpp"
#include "os/interrupt.hpp"
#include "server/http/network.hpp"
#include "server/http/routes.hpp"
#include "server/http/transport.hpp"
#include "server/installed_words.hpp"
#include "server/storage/sqlite_storage.hpp"
#include "server/system.hpp"
#include "text/format.hpp"

namespace boggle::server {
namespace {

/// Where phones on the home network find the server.
std::vector<std::string> network_urls(const Reach& reach) {
  std::vector<std::string> urls;
  if (reach.is_everywhere) urls = network_addresses();
  if (reach.network_host) urls.insert(urls.begin(), *reach.network_host);
  for (std::string& url : urls) url = formatted("http://{}:{}", url, reach.port);
  return urls;
}

void announce(rooms::Api& api, const Reach& reach, const std::optional<PublicUrl>& public_url) {
  std::string text = formatted("Boggle is at http://{}:{}/\n", reach.own_host, reach.port);
  const std::vector<std::string> urls = network_urls(reach);
  for (const std::string& url : urls) text += formatted("On your network: {}/\n", url);
  if (!urls.empty())
    api.set_network_url(urls.front());
  else if (reach.is_everywhere && !public_url)
    cli::note("this machine is on no network, so nobody else can join");
  if (public_url) {
    text += formatted("For everyone: {}/\n", public_url->text());
    api.set_public_url(public_url->text());
  }
  cli::print(text);
}

cli::Exit serve(const cli::ServeOptions& options) {
  if (options.lan && !options.listen.empty()) throw Error("give --lan or --listen, not both");
  if (!options.trusted_proxies.empty() && !options.public_url)
    throw Error(
        "--trusted-proxy needs --public-url, the address at which the proxy shows the game");
  const std::optional<PublicUrl> public_url(options.public_url);
  std::shared_ptr<const PuzzleBook> puzzles;
  if (options.puzzles)
    puzzles = std::make_shared<PuzzleBook>(parse_file(*options.puzzles, {}, PuzzleBook::most_bytes,
                                                      nullptr, parse_book, Quotes::kept));
  survive_failed_writes();

  const SystemClock clock;
  Log log(clock);
  SqliteStorage storage(options.db.path(), log.lines());
  const InstalledWords words(options.words.setup());
  SystemEntropy entropy;
  // With IPv6, a home network's addresses are often open to the internet.
  Transport transport({options.lan ? std::vector<std::string>{"0.0.0.0"} : options.listen,
                       static_cast<std::uint16_t>(options.port), options.trusted_proxies,
                       options.most_connections});
  const rooms::Platform platform{clock, entropy, words, storage, transport, log.lines()};
  rooms::Api api(platform, {options.most_rooms, options.idle_time});
  api.publish(puzzles);
  api.prepare();
  const Reach reach = transport.reach();
  Routes routes(api, platform, storage, log,
                {reach.is_everywhere || reach.network_host, public_url, puzzles != nullptr});

  catch_interrupts();
  announce(api, reach, public_url);
  log.lines().emplace_back("started, with games in " + options.db.path());
  transport.serve(routes);
  try {
    api.store_clock();
  } catch (const rooms::StorageFailure&) {
    log.lines().emplace_back("the clock could not be stored; all else was");
  }
  log.lines().emplace_back("stopped");
  return cli::Exit::done;
}

cli::Exit backup(const cli::BackupOptions& options) {
  if (options.files.size() != 1) throw Error("give one name for the copy");
  survive_failed_writes();
  back_up(options.db.path(), options.files.front(), options.force);
  return cli::Exit::done;
}

}  // namespace
}  // namespace boggle::server

int main(int argc, char** argv) {
  using namespace boggle;
  cli::Command program{"boggle", {}};
  cli::ServeOptions::add_command(program, server::serve);
  cli::BackupOptions::add_command(program, server::backup);
  return cli::run_program(program, argc, argv);
}
