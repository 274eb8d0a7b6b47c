// The page before Python: it draws a link's board and switches views. It decides nothing, and holds
// no game: what the visitor does goes into the address, under `early`, for game/play/history.py.
"use strict";

globalThis.early = (() => {
  const SMALLEST_FOR_A_FINGER = 40;
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const loading = () => root.dataset.state === "loading";
  const GAME_KEY = /^(amp;)?(size|k|players|first|turns|[xot]|seed|moves|early)=/i;
  const menus = ["computer", "computer-x", "first"].map(byId);
  const firstPage = [...menus, byId("name-X"), byId("name-O")].map((part) => [part, part.innerHTML]);
  let left = { pairs: [], state: null };
  let tappable = true;
  let finger = false;

  function readPairs() {
    // Mail may have percent-encoded the whole of it.
    const text = location.hash.includes("=") ? location.hash : new URLSearchParams(`_=${location.hash}`).get("_");
    return text.replace(/^[#?]+/, "").split("&").filter((pair) => pair.includes("="));
  }

  const readActions = () => new URLSearchParams(readPairs().join("&")).get("early")?.split(",") ?? [];

  function readLink() {
    const fields = {};
    const choices = readActions().map((action) => action.split(":"));
    for (const [key, value = ""] of [...new URLSearchParams(readPairs().join("&").slice(0, 4000)), ...choices]) {
      fields[key.trim().toLowerCase()] = value.trim().toLowerCase().replace(/\W+$|[?#].*/, "");
    }
    return fields;
  }

  // What is added goes first, so that whatever mail has put at the link's end stays at its end.
  function write(pairs, state) {
    history.replaceState(state, "", `#${pairs.join("&")}`);
    left = { pairs, state };
  }

  // Anything but a hint takes the place of the one tap that is kept.
  function record(action) {
    const kept = readActions().filter((one) => one !== action && (action === "hint" || !/^(play|aim):/.test(one)));
    const others = readPairs().filter((pair) => !pair.startsWith("early="));
    write([`early=${[...kept, action].filter(Boolean).join(",")}`, ...others], history.state);
    showLink();
  }

  function drawGrid(size) {
    const board = byId("board");
    const [row, cell] = [board.firstElementChild, board.querySelector("[role=gridcell]")];
    const rows = Array.from({ length: size }, () => row.cloneNode(false));
    for (let index = 0; index < size * size; index++) {
      const [down, across] = [Math.floor(index / size), index % size];
      const button = rows[down].appendChild(cell.cloneNode(true)).firstElementChild;
      button.dataset.cell = index;
      button.tabIndex = index ? -1 : 0;
      button.ariaLabel = `${"abcdefghij"[across]}${down + 1}, empty`;
    }
    board.dataset.size = size;
    board.ariaLabel = `Board, ${size} by ${size}`;
    board.replaceChildren(...rows);
  }

  function choose(menu, value) {
    menu.value = value;
    if (menu.selectedIndex < 0) menu.add(Object.assign(new Option("Loading…", value, false, true), { disabled: true }));
  }

  function showLink() {
    const link = readLink();
    const size = Number(link.size || 3);
    const isNewSize = Number.isInteger(size) && size >= 3 && size <= 10 && size !== Number(byId("board").dataset.size);
    showTap(null);
    if (isNewSize) drawGrid(size);
    byId("tally").dataset.players = link.players === "3" ? 3 : 2;
    const opponent = link.o === "human" && (link.x || "human") !== "human" ? "computer-x" : "computer";
    for (const id of ["computer", "computer-x"]) byId(id).hidden = id !== opponent;
    byId("computer-label").htmlFor = opponent;
    choose(byId("computer"), link.o || "normal");
    choose(byId("computer-x"), link.x || "human");
    choose(byId("first"), link.first === "alternate" ? link.first : (link.first || "X").toUpperCase());
    if (link.players === "3" || link.o === "human" || (link.x || "human") !== "human") {
      for (const mark of "XOT") byId(`name-${mark}`).textContent = "";
    }
    const seats = [link.x || "human", link.o, link.players === "3" && link.t];
    byId("pause").hidden = byId("step").hidden = seats.includes("human");
    // Only Python knows what a level is proved to do on the linked board.
    if (link.o || link.x || link.players) byId("about").textContent = "";
    if (size !== 3 || link.moves) byId(opponent).querySelector("[value=unbeatable]").text = "Top level";
    const opens = ["X", "alternate"].includes(byId("first").value);
    tappable = opens && !link.moves && (link.x || "human") === "human";
    byId("board").toggleAttribute("data-locked", !tappable);
    byId("status").textContent = tappable ? "Your turn" : "Opening the game…";
    byId("detail").textContent = "hint" in link ? "Your hint is on its way…" : "";
    const tapped = byId("board").querySelectorAll("button")[link.play ?? link.aim];
    if (tappable && tapped instanceof Element) showTap(tapped, !("play" in link));
  }

  function showTap(button, preview = false) {
    for (const square of byId("board").querySelectorAll("button:has(svg)")) {
      square.replaceChildren();
      square.dataset.mark = "";
      square.ariaLabel = square.ariaLabel.replace(", X", ", empty");
      delete square.dataset.preview;
      delete square.dataset.last;
    }
    if (!button) return;
    button.innerHTML = '<svg class="mark" data-shape="X" aria-hidden="true"><use href="#mark-X"/></svg>';
    button.toggleAttribute(preview ? "data-preview" : "data-last", true);
    if (preview) return;
    button.dataset.mark = "X";
    button.ariaLabel = button.ariaLabel.replace("empty", "X");
    byId("status").textContent = "One moment…";
  }

  // A screen reader's activation has no contact area or no click count, so it never needs to.
  function needsConfirming(click, square) {
    return finger && click.detail > 0 && square.offsetWidth < SMALLEST_FOR_A_FINGER;
  }

  function showView(name) {
    root.dataset.view = ["learn", "lab"].includes(name) ? name : "play";
    for (const link of document.querySelectorAll("[data-view-link]")) {
      link.ariaCurrent = link.dataset.viewLink === root.dataset.view ? "page" : null;
    }
  }

  // Entries that hold the same round share a slot. One that names no game carries on the last one's.
  function arrive() {
    const [pairs, anchor] = [readPairs(), location.hash.slice(1)];
    const view = pairs.length ? readLink().view : anchor.split("-")[0];
    const game = left.pairs.filter((pair) => GAME_KEY.test(pair));
    if (history.state || !left.state || pairs.some((pair) => GAME_KEY.test(pair))) {
      left = { pairs, state: history.state || `slot ${Date.now() * 1000}` };
      history.replaceState(left.state, "");
    } else {
      write([...(pairs.length ? pairs : [`view=${view}`]), ...game], left.state);
    }
    for (const [part, markup] of firstPage) part.innerHTML = markup;
    showLink();
    showView(view);
    return anchor;
  }

  addEventListener("pointerdown", (event) => {
    finger = event.pointerType === "touch" && event.width > 0;
  }, true);

  addEventListener("click", (event) => {
    if (!loading()) return;
    const square = event.target.closest("#board button");
    if (square && tappable && !("play" in readLink())) {
      const aims = needsConfirming(event, square) && !square.hasAttribute("data-preview");
      record(`${aims ? "aim" : "play"}:${square.dataset.cell}`);
    }
    const action = { hint: "hint", "new-game": "new", undo: "" }[event.target.id];
    if (typeof action === "string") record(action);
  });

  addEventListener("change", ({ target }) => {
    if (loading() && target.dataset.menu) record(`${target.dataset.menu}:${target.value}`);
  });

  addEventListener("popstate", () => {
    if (root.dataset.state === "ready") return;
    const anchor = arrive();
    if (/^\w+-/.test(anchor)) byId(anchor)?.scrollIntoView();
    else scrollTo(0, 0);
  });

  arrive();
  return { needsConfirming, showView };
})();
