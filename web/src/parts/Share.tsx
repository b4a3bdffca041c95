import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { useServer } from "../context";
import { hrefOf } from "../router";
import { t } from "../texts/texts";

/** A path as an address that works on other devices too, if any does. */
export function useShareable(path: string): { url: string; isReachable: boolean } {
  const { network_url, public_url } = useServer();
  if (public_url) return { url: public_url + path, isReachable: true };
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return {
    url: ((isLoopback && network_url) || location.origin) + hrefOf(path),
    isReachable: !isLoopback || network_url !== "",
  };
}

/** A link, or several lines, and a button that copies it. */
export function ShareText({ label, text }: { label: string; text: string }): JSX.Element {
  const field = useRef<HTMLLabelElement>(null);
  const [copied, setCopied] = useState("");
  const copy = (): void => {
    field.current?.querySelector<HTMLInputElement>("input, textarea")?.select();
    // Plain HTTP on a home network has no navigator.clipboard.
    if (document.execCommand("copy")) setCopied(text);
  };
  const lines = text.split("\n").length;
  return (
    <div class={lines > 1 ? "stack" : "inline"}>
      <label ref={field} class="field">
        <span>{label}</span>
        {lines > 1 ? (
          <textarea readOnly rows={lines + 2} value={text} />
        ) : (
          <input readOnly dir="ltr" value={text} />
        )}
      </label>
      <button type="button" onClick={copy} aria-live="polite">
        {copied === text ? t("copied") : t("copy")}
      </button>
      {"share" in navigator && (
        <button type="button" onClick={() => void navigator.share({ text }).catch(() => undefined)}>
          {t("share")}
        </button>
      )}
    </div>
  );
}

export function QrCode({ url }: { url: string }): JSX.Element {
  const { data, size } = encode(url, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qr-code")}>
      <path d={squares.join("")} />
    </svg>
  );
}
