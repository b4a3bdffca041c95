import { type JSX, render } from "preact";
import { useEffect } from "preact/hooks";
import { ChoosePageLanguage, Server, useRemembered } from "./context";
import { wakeSound } from "./feel/signals";
import { useAnswer } from "./net/api";
import { Loading, Notice } from "./parts/Page";
import { useAddress } from "./router";
import { JoinRoom } from "./screens/JoinRoom";
import { History } from "./screens/History";
import { Home } from "./screens/Home";
import { Paper } from "./screens/Paper";
import { PastAnswers, PuzzleArchive, PuzzleLink } from "./screens/PuzzleArchive";
import { Replay } from "./screens/Replay";
import { Solve } from "./screens/Solve";
import { guardTaps } from "./taps";
import { page, setPageLanguage, t } from "./texts/texts";
import "./style/base.css";
import "./style/board.css";
import "./style/home.css";
import "./style/lobby.css";
import "./style/play.css";
import "./style/results.css";
import "./style/puzzle.css";
import "./style/entry.css";
import "./style/solve.css";
import "./style/paper.css";
import "./style/history.css";
import "./style/feel.css";

function screenFor({ pathname: path, searchParams }: URL): JSX.Element {
  // A link in a message may have taken the full stop after it along.
  if (path.startsWith("/r/"))
    return <JoinRoom key={path} code={/^[a-z]*/i.exec(path.slice(3))?.[0] ?? ""} />;
  if (path === "/puzzle") return <PuzzleLink query={searchParams} />;
  if (path === "/puzzles") return <PuzzleArchive query={searchParams} />;
  if (path === "/answers") return <PastAnswers query={searchParams} />;
  if (path === "/paper") return <Paper />;
  if (path === "/solve") return <Solve key={searchParams.toString()} query={searchParams} />;
  if (path === "/history") return <History />;
  if (path === "/replay") return <Replay query={searchParams} />;
  if (path === "/" || path === "/index.html") return <Home />;
  return <Notice title={t("not-found")} message={t("no-page")} />;
}

function keepForOffline(): void {
  if ("serviceWorker" in navigator)
    navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
}

function Screen(): JSX.Element {
  const { answer, error } = useAnswer("hello", {});
  const address = useAddress();
  // Only once the Worker has its files, so that none is fetched twice.
  useEffect(() => void (IS_SITE && answer && keepForOffline()), [answer]);
  if (error) return <Notice title={IS_SITE ? t("no-game") : t("no-connection")} message={error} />;
  return answer ? (
    <Server.Provider value={answer}>{screenFor(address)}</Server.Provider>
  ) : (
    <Loading />
  );
}

function App(): JSX.Element {
  const [chosen, choose] = useRemembered("page-language", "");
  setPageLanguage(chosen, navigator.languages);
  Object.assign(document.documentElement, { lang: page.locale, dir: page.direction });
  return (
    <ChoosePageLanguage.Provider value={choose}>
      <Screen />
    </ChoosePageLanguage.Provider>
  );
}

for (const type of ["pointerup", "keydown"]) addEventListener(type, wakeSound, true);
guardTaps();
render(<App />, document.getElementById("app") ?? document.body);
