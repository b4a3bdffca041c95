import { type JSX, render } from "preact";
import { Server } from "./context";
import { useAnswer } from "./net/api";
import { Notice } from "./parts/Page";
import { usePath } from "./router";
import { JoinRoom } from "./screens/JoinRoom";
import { History } from "./screens/History";
import { Home } from "./screens/Home";
import { Paper } from "./screens/Paper";
import { Replay } from "./screens/Replay";
import "./style/base.css";
import "./style/board.css";
import "./style/home.css";
import "./style/lobby.css";
import "./style/play.css";
import "./style/results.css";
import "./style/paper.css";
import "./style/history.css";

function screenFor(path: string): JSX.Element {
  if (path.startsWith("/r/")) return <JoinRoom key={path} code={path.slice(3)} />;
  if (path === "/paper") return <Paper />;
  if (path === "/history") return <History />;
  if (path === "/replay") return <Replay />;
  if (path === "/" || path === "/index.html") return <Home />;
  return <Notice title="Not found" message="there is no such page" />;
}

function App(): JSX.Element | null {
  const { answer, error } = useAnswer("hello", {});
  const path = usePath();
  if (error) return <Notice title="No connection" message={error} />;
  return answer ? <Server.Provider value={answer}>{screenFor(path)}</Server.Provider> : null;
}

render(<App />, document.getElementById("app") ?? document.body);
