// Runs in_pyodide.py under Node, on the job in the working folder.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";

// The job is over in seconds, so optimising Pyodide would cost more than it saves.
setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");

const { pyodide: module } = JSON.parse(readFileSync("job.json", "utf8"));
const { loadPyodide } = await import(pathToFileURL(module));
const pyodide = await loadPyodide({
  // Left to itself, it reads its folder from a stack trace, and trips over parentheses.
  indexURL: dirname(module),
  stdLibURL: resolve("library.zip"),
  // A traceback needs lines but not columns, which are a tenth of the bytecode.
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/job", process.cwd());
try {
  pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message.trim().split("\n").pop());
  process.exitCode = 1;
}
