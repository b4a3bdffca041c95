// What passes between the page and its Worker. The texts are the JSON of docs/protocol.md.

export type ToWorker =
  | { kind: "call"; id: number; route: string; body: string }
  | { kind: "connect"; line: number; code: string }
  | { kind: "send"; line: number; text: string }
  | { kind: "close"; line: number }
  | { kind: "tick" };

export type FromWorker =
  { id: number; answer: string } | { line: number; text: string } | { isUnsaved: true };
