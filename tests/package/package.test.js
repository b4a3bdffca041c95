// The three ways that the project reaches its users, each from outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { program, Server, solo, temporaryFolder } from "../support/server.js";

const source = resolve(dirname(fileURLToPath(import.meta.url)), "../..");
const build = dirname(resolve(program));

function shellIn(cwd) {
  const env = { ...process.env, source, build, CXXFLAGS: "" };
  return (script) =>
    execFileSync("bash", ["-euo", "pipefail", "-c", script], {
      cwd,
      env,
      encoding: "utf8",
      stdio: "pipe",
    });
}

function runExample(shell, options) {
  shell(`cp -r "$source/tests/package/example" .
    echo 'add_library(plug-in SHARED main.cpp)
      target_link_libraries(plug-in PRIVATE boggle::boggle boggle::words)' >>example/CMakeLists.txt
    cmake -S example -B example/build -G Ninja ${options} && cmake --build example/build`);
  assert.equal(
    shell("example/build/example"),
    shell('"$build/boggle" solve NEEA BART TIEN TREF | cut -f1,2'),
  );
}

test("the unpacked .deb solves, referees and serves", async (t) => {
  const folder = temporaryFolder(t);
  const shell = shellIn(folder);
  shell('cpack --config "$build/CPackConfig.cmake" -B . && dpkg-deb -x boggle_*.deb deb');
  assert.equal(shell("find boggle_*.deb boggle-[0-9]*.tar.gz -size +19000k"), "");
  assert.equal(
    shell("dpkg-deb -f boggle_*.deb Depends | sed 's/, libgcc-s1 [^,]*//'"),
    "libc6 (>= 2.34)\n",
  );
  assert.match(
    shell("deb/usr/bin/boggle solve ba/er --language de 2>&1 || true"),
    /install boggle-languages/,
  );
  shell("dpkg-deb -x boggle-languages_*.deb deb; dpkg-deb -x libboggle-dev_*.deb deb");
  assert.equal(
    shell("cat *.tar.gz | tar tzi | grep -v /$ | cut -d/ -f2- | sort"),
    shell("cd deb/usr; find * -type f | sort"),
  );

  assert.equal(shell("deb/usr/bin/boggle solve ca/xt --list"), "ACT\nCAT\nTAX\n");
  assert.match(shell("deb/usr/bin/boggle solve ba/er --list --language de"), /^ABER$/m);
  const { standings } = JSON.parse(
    shell(
      "deb/usr/bin/boggle tournament champion deb/usr/share/boggle/kits/python/bot.py --rounds 2 --time 20s --json",
    ),
  );
  assert.ok(standings[0].raw_points > 0 && standings[0].raw_points === standings[1].raw_points);
  const server = new Server(`${folder}/deb/usr/bin/boggle`, `${folder}/games.db`);
  t.after(() => server.stop("SIGKILL"));
  await server.run();
  assert.match((await server.request("GET", "/")).text, /<title>Boggle/);
  assert.equal((await (await solo(server, { board: "ca/xt" })).say("cat")).verdict, "valid");

  shell("cd deb/usr/share/doc/boggle/notices; ls libboost* libcsv* libarchive* nettle* fluent");
  assert.match(shell("cat deb/usr/share/doc/boggle/notices/words"), /Beresford/);
  assert.match(
    shell("groff -man -Tutf8 -ww -P-cbou deb/usr/share/man/man1/boggle.1 2>&1"),
    /^BOGGLE[^]*--no-dead-tiles/,
  );
  shell("zsh -n deb/usr/share/zsh/vendor-completions/_boggle");
  const complete = (...words) =>
    shell(`source deb/usr/share/bash-completion/completions/boggle
      COMP_WORDS=(boggle ${words.join(" ")}) COMP_CWORD=${words.length}
      _boggle boggle ${words.at(-1)}; echo "\${COMPREPLY[*]}"`);
  assert.deepEqual(
    [complete("so"), complete("dict", "c"), complete("solve", "--li")],
    ["solve\n", "compile\n", "--list\n"],
  );
  assert.equal(complete("roll", "--rules", "w"), "word-hunt\n");
  assert.equal(complete("match", "take-tw"), "take-two\n");
});

test("the manual's example finds the installed library, and so does the C++ kit", (t) => {
  const example = readFileSync(`${source}/tests/package/example/main.cpp`, "utf8");
  assert.ok(readFileSync(`${source}/docs/library.md`, "utf8").includes(example));
  const shell = shellIn(temporaryFolder(t));
  shell('cmake --install "$build" --prefix "$PWD/first" && mv first prefix');
  runExample(shell, '-DCMAKE_PREFIX_PATH="$PWD/prefix"');
  shell(
    'cmake -S prefix/share/boggle/kits/cpp -B kit -G Ninja -DCMAKE_PREFIX_PATH="$PWD/prefix"; cmake --build kit',
  );
  assert.match(shell("prefix/bin/boggle match kit/bot --board ca/xt"), /Score for 3 words: 3/);
});

test("FetchContent gets the library without Boost, SQLite or Node", (t) => {
  const shell = shellIn(temporaryFolder(t));
  shell(`cp -r "$source"/{CMakeLists.txt,cmake,data,include,src,tools} "$(mkdir repo; echo repo)"
    git -C repo init -qb main; git -C repo add .
    git -C repo -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm test`);
  // The whole list takes long to compile in a build that is not optimized.
  shell(`"$build/boggle" dict list | grep -E '^[ABEFINRT]+$' >words.txt`);
  runExample(shell, '-DBOGGLE_URL="file://$PWD/repo" -DBOGGLE_WORD_LIST="$PWD/words.txt"');
  assert.doesNotMatch(
    shell("cat example/build/CMakeCache.txt"),
    /^BOGGLE_(boost|sqlite|cli11|NPM|NODE)/m,
  );
});
