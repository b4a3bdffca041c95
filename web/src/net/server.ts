import { base } from "../base";
import { t } from "../texts/texts";
import { accepted, type Backend, Refusal } from "./line";

function unreachable(): never {
  throw new Refusal(t("why-unreachable"));
}

export const server: Backend = {
  async call(route, body) {
    const response = await fetch(`${base}/api/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
    }).catch(unreachable);
    // A proxy answers with a page of its own while the server is down.
    return accepted(await response.json().catch(unreachable));
  },

  connect(code, listener) {
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}${base}/ws/${encodeURIComponent(code)}`);
    socket.onopen = () => listener.opened();
    socket.onclose = () => listener.dropped();
    socket.onmessage = (event: MessageEvent<string>) => listener.heard(event.data);
    return {
      send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
      close: () => {
        socket.onopen = socket.onclose = socket.onmessage = null;
        socket.close();
      },
    };
  },
};
