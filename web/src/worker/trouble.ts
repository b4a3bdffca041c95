import type { Phrase } from "../net/protocol";

/** The Worker has no catalogue, so it only names what the page is to say. */
export class Trouble extends Error {
  readonly phrase: Phrase;

  constructor(...phrase: Phrase) {
    super(phrase.join(": "));
    this.phrase = phrase;
  }
}
