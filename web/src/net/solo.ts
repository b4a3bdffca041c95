import { go } from "../router";
import { askToKeep } from "../storage";
import { call } from "./api";
import type { Routes } from "./protocol";

export async function startSolo(
  request: Routes["play"]["request"],
  begun?: (code: string) => void,
): Promise<void> {
  const { code } = await call("play", request);
  if (IS_SITE) askToKeep();
  begun?.(code);
  go(`/r/${code}`);
}
