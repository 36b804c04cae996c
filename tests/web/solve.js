#!/usr/bin/env node
// Answers one question as `solve ... --json` does, with the page's own WebAssembly. SITE names the page's folder.
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const site = process.env.SITE;
const { openSolver } = await import(
  `data:text/javascript,${encodeURIComponent(readFileSync(`${site}/solver.js`, "utf8"))}`
);
const run = await openSolver(await WebAssembly.compile(readFileSync(`${site}/solve.wasm`)));

process.exitCode = run("ask", "", process.argv.slice(2), {
  wants: (kind) => !["question", "progress", "note", "end"].includes(kind),
  report: ({ data }) => console.log(JSON.stringify(data)),
  read: (name) => (existsSync(name) ? readFileSync(name) : null),
  write: writeFileSync,
});
