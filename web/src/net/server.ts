import type { Backend } from "./backend";

export const server: Backend = {
  async call(route, body) {
    const response = await fetch(`/api/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
    }).catch(() => {
      throw new Error("the server cannot be reached");
    });
    const answer: unknown = await response.json();
    if (!response.ok) throw new Error((answer as { error: string }).error);
    return answer;
  },

  connect(code, listener) {
    const socket = new WebSocket(`ws://${location.host}/ws/${encodeURIComponent(code)}`);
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
