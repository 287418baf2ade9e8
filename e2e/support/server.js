import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** @typedef {{ url: string, stop: () => Promise<void> }} Server */

/**
 * Starts the real binary on a free port and an empty data folder.
 * @param {{ args?: string[], env?: NodeJS.ProcessEnv }} [options]
 * @returns {Promise<Server>}
 */
export async function startServer({ args = [], env = {} } = {}) {
  const folder = await mkdtemp(join(tmpdir(), "wordlight-e2e-"));
  const binary = process.env.WORDLIGHT_BIN ?? "target/debug/wordlight";
  const child = spawn(binary, ["play", "--port", "0", "--no-open", "--data-dir", folder, ...args], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const url = /http:\/\/[\w.:]+/.exec(String(line))?.[0];
  if (!url) throw new Error(`${binary} did not print its address, but: ${line}`);
  return {
    url,
    async stop() {
      child.kill();
      await exited;
      await rm(folder, { recursive: true });
    },
  };
}
