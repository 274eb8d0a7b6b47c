// The page's time, which stands still until a test lets it pass. clock.py is the other end.
// It drives the timers, `performance.now` (and so Python's clocks) and the time stamps of events.
// An animation ends with its first frame.
globalThis.clock = (() => {
  const PATIENCE_MS = 120_000;
  // Longer timers are watchdogs, such as the one for a download that has stalled.
  const LONGEST_PAUSE_MS = 10_000;
  const real = {
    now: performance.now.bind(performance),
    post: MessagePort.prototype.postMessage,
    setTimeout: setTimeout.bind(window),
    clearTimeout: clearTimeout.bind(window),
    requestAnimationFrame: requestAnimationFrame.bind(window),
  };
  const timers = new Map();
  // Workers, and ports to workers, that owe an answer.
  const thinking = new Set();
  const ended = new WeakSet();
  let time = 1000;
  let runningSince = null;
  let lastId = 1e9;
  let wakings = 0;
  let messages = 0;

  const now = () => time + (runningSince === null ? 0 : real.now() - runningSince);
  const earliest = () => [...timers.values()].sort((one, other) => one.due - other.due)[0];
  const moment = () => new Promise((resolve) => real.setTimeout(resolve, 4));

  // While a worker thinks, looking at every moment would be a tenth of the work.
  const waitingForNews = new Set();
  const news = () => new Promise((resolve) => {
    waitingForNews.add(resolve);
    real.setTimeout(() => (waitingForNews.delete(resolve), resolve()), thinking.size ? 50 : 4);
  });

  function schedule(run, delay, repeats) {
    wakings++;
    if (!(delay > 0) && !repeats) return real.setTimeout(run);
    timers.set(++lastId, { id: lastId, run, delay, repeats, due: now() + delay });
    return lastId;
  }

  function fire(timer) {
    wakings++;
    time += Math.max(timer.due - now(), 0);
    if (timer.repeats) timer.due += timer.delay;
    else timers.delete(timer.id);
    try {
      timer.run();
    } catch (error) {
      reportError(error);
    }
  }

  function heard({ target, data }) {
    messages++;
    if (data?.[0] !== "working") thinking.delete(target);
    for (const resolve of waitingForNews) resolve();
  }

  // Python's event loop takes its turns by posting a number to itself. All else asks a worker.
  function watch({ prototype }, end) {
    const { postMessage, [end]: finish } = prototype;
    prototype.postMessage = function (message, ...rest) {
      wakings++;
      messages++;
      if (typeof message !== "number" && !ended.has(this)) {
        thinking.add(this);
        this.addEventListener("message", heard);
      }
      return postMessage.call(this, message, ...rest);
    };
    prototype[end] = function () {
      ended.add(this);
      thinking.delete(this);
      return finish.call(this);
    };
  }

  const channel = new MessageChannel();
  const waitingForTurn = [];
  channel.port1.onmessage = () => waitingForTurn.shift()();
  const turn = () => new Promise((resolve) => {
    waitingForTurn.push(resolve);
    real.post.call(channel.port2, 0);
  });

  async function isWorking() {
    const before = messages;
    for (let turns = 0; turns < 3; turns++) await turn();
    return messages !== before;
  }

  // Gives a function that throws once a wait has gone on for too long.
  function patience(what) {
    const deadline = real.now() + PATIENCE_MS;
    return () => {
      if (real.now() > deadline) throw new Error(`waited in vain for ${what}`);
    };
  }

  // Work takes none of the page's time, however slow the machine.
  async function finishWork(checkPatience, forWorkers) {
    while ((await isWorking()) || (forWorkers && thinking.size)) {
      checkPatience();
      await (forWorkers ? news() : moment());
    }
  }

  async function wait(milliseconds, forWorkers) {
    const [end, checkPatience] = [now() + milliseconds, patience("the page to finish its work")];
    await finishWork(checkPatience, forWorkers);
    while (earliest()?.due <= end) {
      fire(earliest());
      await finishWork(checkPatience, forWorkers);
    }
    time += Math.max(end - now(), 0);
  }

  async function until(holds, what = holds) {
    const checkPatience = patience(what);
    while (!holds()) {
      checkPatience();
      const isBusy = (await isWorking()) || thinking.size > 0 || runningSince !== null;
      if (holds()) return;
      if (!isBusy && earliest()?.due <= now() + LONGEST_PAUSE_MS) fire(earliest());
      else await news();
    }
  }

  async function run() {
    const since = (runningSince = real.now());
    while (runningSince === since) {
      if (earliest()?.due <= now()) fire(earliest());
      await moment();
    }
  }

  function stop() {
    time = now();
    runningSince = null;
  }

  window.setTimeout = (run, delay, ...rest) => schedule(() => run(...rest), delay, false);
  window.setInterval = (run, delay, ...rest) => schedule(() => run(...rest), delay || 1, true);
  window.clearTimeout = window.clearInterval = (id) => timers.delete(id) || real.clearTimeout(id);
  window.requestAnimationFrame = (run) => (wakings++, real.requestAnimationFrame(run));
  performance.now = now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: now });
  // Drawing their frames would be a fifth of the browser's work.
  for (const start of ["animationstart", "transitionrun"]) {
    addEventListener(start, () => document.getAnimations().forEach((one) => one.finish()));
  }
  watch(Worker, "terminate");
  watch(MessagePort, "close");

  return { wait, until, run, stop, wakings: () => wakings };
})();
