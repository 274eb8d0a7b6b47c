// Starts PyScript, with progress, and turns every way of failing into a named cause.
"use strict";

(() => {
  const STALLED_AFTER_MS = 30_000;
  const DOWNLOADS_SHARE = 90;
  const { Cause } = runtime;
  const { _, parsed } = language;
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const loaded = (how) => Object.keys(RUNTIME.files).filter((name) => RUNTIME.files[name].loaded === how);
  let watchdog;

  function showFailure(cause) {
    clearTimeout(watchdog);
    if (root.dataset.state === "failed") return;
    root.dataset.state = "failed";
    byId("failure").hidden = false;
    byId("failure-cause").textContent = cause;
  }

  async function fail(error) {
    if (root.dataset.state !== "loading") return;
    await language.load();
    const lastLine = String(error?.message ?? error).trim().split("\n").pop();
    const cause = error instanceof Cause ? error.words() : (await faultyModule()) ?? _("Python did not start: {error}", { error: lastLine });
    if (root.dataset.state === "loading") showFailure(cause);
  }

  function died({ message }) {
    if (root.dataset.state !== "ready") return fail(message);
    byId("failure-title").textContent = _("The game has stopped");
    byId("retry").textContent = _("Restart");
    showFailure(_("Python, which runs it, crashed ({error}). Your game is safe: Restart brings it back.", { error: message }));
    byId("retry").focus();
  }

  // A failed import does not say which file or why, so look at each one.
  async function faultyModule() {
    if (globalThis.embedded) return null;
    try {
      for (const name of loaded("import")) {
        const response = await runtime.respond(name, { cache: "reload" });
        await runtime.readWhole(name, response);
        const type = response.headers.get("Content-Type") ?? "";
        if (!/(java|ecma)script/i.test(type)) return _("The server sent {file} as “{value}”, but it must be sent as text/javascript.", { file: name, value: type });
      }
    } catch (cause) {
      return cause.message;
    }
    return null;
  }

  function stillMoving() {
    clearTimeout(watchdog);
    if (root.dataset.state !== "loading") return;
    watchdog = setTimeout(fail, STALLED_AFTER_MS, new Cause(() => _("Loading has stalled. Check your connection.")));
  }

  // Some hosts serve a folder's page at its address without the slash, where no relative one works.
  async function restoreSlash() {
    if (!/\/(?!index$)[^/.]+$/.test(location.pathname)) return;
    const url = new URL(location);
    url.pathname += "/";
    const found = await fetch(new URL(`${RUNTIME.folder}core.js`, url), { method: "HEAD" }).catch(() => null);
    if (found?.ok && !found.headers.get("Content-Type")?.includes("html")) {
      history.replaceState(history.state, "", Object.assign(url, { hash: location.hash }));
    }
  }

  function startDownloads() {
    const total = loaded("start").reduce((sum, name) => sum + RUNTIME.files[name].size, 0);
    let received = 0;
    runtime.onBytes = (bytes) => {
      byId("progress").value = DOWNLOADS_SHARE * Math.min((received += bytes) / total, 1);
      stillMoving();
    };
    // The game is not needed until Python has started, so it downloads while that happens.
    runtime.wasm().then(() => runtime.file("game.zip")).catch(fail);
    runtime.file("python_stdlib.zip").catch(fail);
    // These are parsed while the WebAssembly arrives.
    for (const name of ["pyodide.asm.js", "pyodide.js"]) runtime.module(name).catch(fail);
    // Otherwise each module would be found only when the one that imports it had arrived.
    for (const name of globalThis.embedded ? [] : loaded("import")) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: runtime.address(name) }));
    }
  }

  async function start() {
    if (typeof WebAssembly !== "object") {
      throw new Cause(() => _("This browser has no WebAssembly, or has it turned off. The game needs it to run Python."));
    }
    if (globalThis.embedded) {
      // The data comes last in the file, so that this code is there to notice if it is cut short.
      await parsed;
      await language.load();
      await embedded.mapModules(loaded("import")).catch(() => {
        throw new Cause(() => _("This file is cut short or damaged, or the browser is too old to unpack it. Download it again."));
      });
    } else if (location.protocol === "file:") {
      byId("open-one-file").hidden = !("built" in root.dataset);
      throw new Cause(() => "This page needs a web server. To play from disk, open tictactoe.html, the whole game in one file; “python -m game build DIR” writes it.");
    } else if (typeof RUNTIME === "undefined") {
      throw new Cause(() => "The Python runtime is missing. Run “python -m game” once to fetch it.");
    } else {
      await restoreSlash();
    }
    // PyScript extends this class as it loads, even where the browser has none.
    globalThis.Worker ??= class { constructor() { throw new Error("this browser has no workers"); } };
    stillMoving();
    language.load();
    startDownloads();
    await parsed;
    await Promise.all([import(runtime.address("core.js")).then(configure), import(runtime.address("interpreter.js"))]);
  }

  function configure({ hooks, config }) {
    if (!config.py?.interpreter) throw new Cause(() => "pyscript.toml is missing or cannot be read.");
    // This hook is only for workers, and is PyScript's one use of eval, which our policy forbids.
    hooks.worker.onBeforeRunAsync.clear();
    hooks.main.onReady.add(({ io }) => {
      const print = io.stderr;
      io.stderr = (error) => {
        if (error instanceof Error) fail(error);
        print(error);
      };
    });
  }

  async function finish() {
    if (root.dataset.state !== "ready") return;
    clearTimeout(watchdog);
    runtime.onBytes = () => {};
    byId("failure").hidden = true;
    // Now, since the host may be out of reach, or hold another version, by the time they are wanted.
    if (!globalThis.embedded) await runtime.workerFiles().catch(() => {});
    if (root.dataset.built === "hosted") await keepForOffline(runtime.downloaded);
    runtime.downloaded = null;
  }

  byId("retry").addEventListener("click", () => location.reload());
  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
  addEventListener("py:died", died);
  addEventListener("py:done", finish, { once: true });
  start().catch(fail);
})();
