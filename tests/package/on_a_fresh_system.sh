#!/usr/bin/env bash
# Installs each package of /dist on a Debian that has nothing else, and uses it.
# scripts/release-check runs this as root, in a debootstrap.
set -euxo pipefail
cd "$(mktemp -d)"
install() { DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null; }

# use PROGRAM
use() {
  [[ $("$1" solve ba/er --language de --list) == *ABER* ]]
  [[ $("$1" tournament champion take-two --rounds 2 --time 5s) == *champion* ]]
  "$1" kit gradescope autograder.zip --force
  coproc server { exec "$1" serve --db games.db --port 0; }
  local pid=$! greeting
  read -r greeting <&"${server[0]}"
  [[ $greeting =~ :([0-9]+) ]]
  exec 3<>"/dev/tcp/127.0.0.1/${BASH_REMATCH[1]}"
  printf 'GET /health HTTP/1.0\r\n\r\n' >&3
  [[ $(cat <&3) == *'"ok"'* ]]
  kill "$pid"
  wait "$pid"
}

for archive in /dist/boggle-[0-9l]*.tar.gz; do tar xf "$archive"; done
use boggle-*/bin/boggle

apt-get update -qq
install /dist/*.deb
use boggle

install python3-venv python3-numpy
python3 -m venv --system-site-packages venv
venv/bin/pip install --no-index --find-links /dist boggle-engine boggle-words-de
venv/bin/python -c 'import boggle
open("w.txt", "wb").write("côté\n".encode("cp1252"))
assert "cote" in boggle.Dictionary.load("w.txt", "fr")
assert boggle.Solver(boggle.Dictionary.installed("de")).check("ba/er", "aber").points == 1'

install nodejs
for name in boggle boggle-words-de; do
  mkdir -p "node_modules/$name"
  tar xf /dist/"$name"-[0-9]*.tgz -C "node_modules/$name" --strip-components 1
done
[[ $(node -e 'import("boggle").then(({ createSolver }) => createSolver({ language: "de" }))
  .then((solver) => console.log(solver.check("ba/er", "aber").verdict))') == valid ]]

install g++ cmake make
cmake -S /usr/share/boggle/kits/cpp -B kit
cmake --build kit
[[ $(boggle match kit/bot --no-sandbox --board ca/xt --time 5s) == *"Score for 3 words: 3"* ]]
