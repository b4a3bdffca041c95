// tools/build_package.ts supplies these.
declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "word-packages" {
  /** The languages that have one. */
  export const packaged: string[];
  /** Rejects unless the language's package is installed. */
  export function importWords(language: string): Promise<{ default: Uint8Array<ArrayBuffer> }>;
}
