// The page before Python: it draws a link's board and switches views. It decides nothing, and holds
// no game: what the visitor does goes into the address, under `early`, for game/play/history.py.
// What it knows of games and links is in `CATALOGUE`, and a new classic game's first replies are in
// `REPLIES`. game/site/early.py writes both.
"use strict";

language.whenLoaded(() => {
  if (typeof CATALOGUE === "undefined") return; // load.js says that the runtime is missing.

  const { _, pgettext } = language;
  const { variants, levels, ladder, defaultLevel, sizes, columns, views, gameKeys, longestLink, settings } = CATALOGUE;
  const REPLY_PAUSE_MS = 400;
  const [EMPTY, COMMA] = [_("empty"), pgettext("between items", ", ")];
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const loading = () => root.dataset.state === "loading";
  const GAME_KEY = new RegExp(`^(amp;)?(${gameKeys.join("|")}|early)=`, "i");

  for (const [id, markup] of Object.entries(CATALOGUE.markup)) byId(id).insertAdjacentHTML("afterbegin", markup);
  language.translatePage();
  const menus = ["computer", "computer-x", "first"].map(byId);
  const firstPage = [...menus, byId("name-X"), byId("name-O")].map((part) => [part, part.innerHTML]);
  let left = { pairs: [], state: null };
  let tappable = true;
  let replying;
  const stateAtLoad = typeof history.state === "string" ? history.state : "";

  const nameOf = (cell, size = 3) => columns[cell % size] + (Math.floor(cell / size) + 1);
  const NAMES = Array.from({ length: 9 }, (_, cell) => nameOf(cell));
  const isTap = (action) => /^(play|aim):/.test(action);
  const startsAnew = (action) => action !== "hint" && !isTap(action);
  // Whether the address's seed and moves were put there by this script, and not by a link.
  const isOwn = () => /^slot \d+ own$/.test(history.state);
  const newSlot = () => `slot ${Date.now() * 1000}`;
  const announce = (text) => byId("announcer").append(Object.assign(document.createElement("p"), { textContent: text }));
  // Whole, since in a frame written with `srcdoc` a bare fragment would name the outer page.
  const addressWith = (fragment) => location.href.split("#")[0] + fragment;

  function readPairs() {
    // Mail may have percent-encoded the whole of it.
    const text = location.hash.includes("=") ? location.hash : new URLSearchParams(`_=${location.hash}`).get("_");
    return text.replace(/^[#?]+/, "").split("&").filter((pair) => pair.includes("="));
  }

  const readActions = () => new URLSearchParams(readPairs().join("&")).get("early")?.split(",") ?? [];

  function readLink() {
    const fields = {};
    const choices = readActions().map((action) => action.split(":"));
    for (const [key, value = ""] of [...new URLSearchParams(readPairs().join("&").slice(0, longestLink)), ...choices]) {
      fields[key.trim().toLowerCase()] = value.trim().toLowerCase().replace(/\W+$|[?#].*/, "");
    }
    return fields;
  }

  // What is added goes first, so that whatever mail has put at the link's end stays at its end.
  function write(pairs, state, how = "replaceState") {
    history[how](state, "", addressWith(`#${language.withChoice(pairs).join("&")}`));
    left = { pairs, state };
  }

  // Anything but a hint takes the place of the one tap that is kept.
  function record(action) {
    const kept = readActions().filter((one) => one !== action && (action === "hint" || !isTap(one)));
    rewrite({ early: [...kept, action] });
  }

  function rewrite(fields, state = history.state, how = undefined) {
    const changed = Object.entries(fields).map(([key, value]) => `${key}=${value}`);
    const others = readPairs().filter((pair) => !new RegExp(`^(${Object.keys(fields).join("|")})=`, "i").test(pair));
    write([...changed.filter((pair) => !pair.endsWith("=")), ...others], state, how);
    showLink();
  }

  // The moves of a game that this script has been answering, unless another has been asked for.
  const ownMoves = (link) => (isOwn() && link.moves && !readActions().some(startsAnew) ? link.moves.split(",") : []);

  // The fields of the address once the computer has replied, if the table has that reply.
  function withReply(link) {
    const [level, moves, tap] = [link.o || defaultLevel, ownMoves(link), NAMES[link.play] ?? []];
    const usual = Object.entries({ variant: "classic", size: "3", k: "3", players: "2", x: "human", turns: "" }).every(([key, value]) => (link[key] || value) === value);
    const first = { x: "X", o: "O", alternate: isOwn() && !moves.length ? "" : "X" }[link.first || "x"];
    if (!usual || (!isOwn() && (link.seed || link.moves))) return null;
    const played = moves.concat(tap);
    const taps = played.filter((_, ply) => ply % 2 === Number(first === "O")).map((name) => NAMES.indexOf(name));
    const keepsSeed = isOwn() && !readActions().some(startsAnew);
    const row = keepsSeed ? REPLIES.seeds.indexOf(Number(link.seed)) : Math.floor(Math.random() * REPLIES.seeds.length);
    const isDue = played.length % 2 === Number(first === "X");
    const reply = isDue && NAMES[REPLIES.levels[level]?.[row]?.[REPLIES.keys.indexOf(first + taps.join(""))]];
    const early = readActions().filter((action) => action === "hint");
    return reply && { early, first: link.first === "alternate" ? link.first : first, O: level, seed: REPLIES.seeds[row], moves: [...played, reply] };
  }

  function reply(fields) {
    if (root.dataset.state === "ready") return;
    // A game that has been played on keeps its entry, for Back.
    const displaces = isOwn() && readActions().some(startsAnew) && readLink().moves?.includes(",");
    if (displaces) rewrite({ early: "" });
    rewrite(fields, `${displaces ? newSlot() : history.state.replace(" own", "")} own`, displaces ? "pushState" : undefined);
    announce([_("Computer played {square}", { square: fields.moves.at(-1) }), _("Your turn")].map((text) => _("{text}.", { text })).join(" "));
  }

  function undo() {
    const [actions, moves] = [readActions(), ownMoves(readLink())];
    if (actions.some(isTap) || !isOwn()) rewrite({ early: actions.filter((action) => !isTap(action)) });
    else rewrite({ early: "", ...(moves.length > 1 && { moves: moves.slice(0, -2) }) });
  }

  // A card's link names only the game, so the players who suit it are added to it.
  function startGame(card, click) {
    const link = readLink();
    const suited = ["human", ...levels, ...(card.hash.includes("players=") ? [] : Object.keys(ladder))];
    const seats = ["x", "o"].filter((mark) => suited.includes(link[mark])).map((mark) => `${mark}=${link[mark]}`);
    const first = /^(o|alternate)$/.test(link.first) ? [`first=${link.first}`] : [];
    click.preventDefault();
    location.hash = language.withChoice([card.hash.slice(1), ...seats, ...first, ...readPairs().filter((pair) => /^([xo]-name|turns)=/i.test(pair))]).join("&");
    announce(card.textContent);
  }

  function drawGrid(size) {
    const board = byId("board");
    const [row, cell] = [board.firstElementChild, board.querySelector("[role=gridcell]")];
    const rows = Array.from({ length: size }, () => row.cloneNode(false));
    for (let index = 0; index < size * size; index++) {
      const button = rows[Math.floor(index / size)].appendChild(cell.cloneNode(true)).firstElementChild;
      button.dataset.cell = index;
      button.tabIndex = index ? -1 : 0;
    }
    board.dataset.size = size;
    board.ariaLabel = _("Board, {size} by {size}", { size });
    board.replaceChildren(...rows);
  }

  function choose(menu, value) {
    menu.value = value;
    const label = Object.hasOwn(ladder, value) ? _("Level {level}", { level: ladder[value] }) : _("Loading…");
    if (menu.selectedIndex < 0) menu.add(Object.assign(new Option(label, value, false, true), { disabled: true }));
  }

  function showSizes(offered, size) {
    byId("variant-size-menu").hidden = offered.length < 2;
    byId("variant-size").replaceChildren(...offered.map((one) => new Option(`${one}×${one}`, one, false, one === size)));
  }

  function showLink() {
    const link = readLink();
    const variant = Object.hasOwn(variants, link.variant ?? "") ? variants[link.variant] : null;
    const asked = Number(link.size || variant?.size || 3);
    const size = !variant || variant.sizes.includes(asked) ? asked : variant.size;
    showRules(link.variant);
    showSizes(variant?.sizes ?? [], size);
    byId("board").toggleAttribute("data-regions", Boolean(variant?.hasRegions));
    byId("game-line").hidden = !variant && size === 3 && link.players !== "3";
    const game = variant ? { variant: link.variant } : link;
    const card = [...document.querySelectorAll("[data-game]")].find(({ hash }) => [...new URLSearchParams(hash.slice(1))].every(([key, value]) => game[key] === value));
    const [name, rule] = card ? card.querySelector("span").childNodes : [];
    byId("game-name").textContent = name?.textContent ?? "";
    byId("game-rule").textContent = rule?.textContent ?? "";
    const isNewSize = sizes.includes(size) && size !== Number(byId("board").dataset.size);
    if (isNewSize) drawGrid(size);
    byId("tally").dataset.players = link.players === "3" ? 3 : 2;
    const opponent = link.o === "human" && (link.x || "human") !== "human" ? "computer-x" : "computer";
    for (const id of ["computer", "computer-x"]) byId(id).hidden = id !== opponent;
    byId("computer-label").htmlFor = opponent;
    byId("computer-label").textContent = link.players === "3" ? _("Opponents") : _("Opponent");
    choose(byId("computer"), link.o || defaultLevel);
    choose(byId("computer-x"), link.x || "human");
    choose(byId("first"), link.first === "alternate" ? link.first : (link.first || "X").toUpperCase());
    if (link.players === "3" || link.o === "human" || (link.x || "human") !== "human") {
      for (const mark of "XOT") byId(`name-${mark}`).textContent = "";
    }
    const seats = [link.x || "human", link.o, link.players === "3" && link.t];
    byId("pause").hidden = byId("step").hidden = seats.includes("human");
    seats.forEach((seat, number) => (byId("player-names").children[number].hidden = seat !== "human"));
    showFriends(seats.filter((seat) => seat === "human").length > 1);
    // Only Python knows what a level is proved to do on the linked board.
    if ((link.o || defaultLevel) !== defaultLevel || link.x || link.players) byId("about").textContent = "";
    if (size !== 3 || variant || (link.moves && !isOwn())) byId(opponent).querySelector("[value=unbeatable]").text = _("Top level");
    showGame(link);
  }

  function showGame(link) {
    const [moves, squares] = [ownMoves(link), [...byId("board").querySelectorAll("button")]];
    const [replied, first] = [withReply(link), byId("first").value];
    const opens = first === "X" || (first === "alternate" && !(isOwn() && readActions().some(startsAnew)));
    const isOpen = (opens || moves.length > 0) && (isOwn() || !link.moves) && link.fair !== "1" && (link.x || "human") === "human";
    const marks = new Map(moves.map((name, ply) => [squares[NAMES.indexOf(name)], (moves.length - ply) % 2 ? "O" : "X"]));
    const tapped = isOpen && squares[link.play ?? link.aim];
    if (tapped instanceof Element && !marks.has(tapped)) marks.set(tapped, "X");
    const aimed = "play" in link ? null : tapped;
    const last = [...marks.keys()].findLast((square) => square !== aimed);
    for (const square of squares) drawSquare(square, marks.get(square), square === aimed, square === last);

    tappable = isOpen && !("play" in link);
    byId("board").toggleAttribute("data-locked", !tappable);
    byId("board").dataset.turn = replied || (isOpen && !tappable) ? "O" : "X";
    byId("undo").ariaDisabled = String(![...marks.values()].includes("X"));
    byId("status").textContent = replied ? _("Computer’s turn") : tappable ? _("Your turn") : isOpen ? _("One moment…") : _("Opening the game…");
    byId("detail").textContent = "hint" in link ? _("Your hint is on its way…") : "";
    clearTimeout(replying);
    if (replied) replying = setTimeout(reply, REPLY_PAUSE_MS, replied);
  }

  function drawSquare(square, shape, isPreview, isLast) {
    if (square.firstElementChild?.dataset.shape !== shape) {
      square.innerHTML = shape ? `<svg class="mark" data-shape="${shape}" aria-hidden="true"><use href="#mark-${shape}"/></svg>` : "";
    }
    square.dataset.mark = (!isPreview && shape) || "";
    square.ariaLabel = [nameOf(Number(square.dataset.cell), Number(byId("board").dataset.size)), square.dataset.mark || EMPTY].join(COMMA);
    square.toggleAttribute("data-preview", isPreview);
    square.toggleAttribute("data-last", isLast);
  }

  // Between people, the names come out of Options.
  function showFriends(areFriends) {
    if (byId("send").hidden !== areFriends) return;
    byId("send").hidden = !areFriends;
    if (areFriends) byId("send").parentElement.after(byId("player-names"));
    else byId("language-menu").before(byId("player-names"));
  }

  function showRules(variant) {
    const cards = [...byId("rule-cards").children];
    for (const card of cards) card.hidden = card.id !== `rules-${variant}`;
    byId("show-rules").hidden = cards.every((card) => card.hidden);
  }

  function showView(name, isEmbedded) {
    root.toggleAttribute("data-embedded", isEmbedded);
    root.dataset.view = views.includes(name) ? name : "play";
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
      left = { pairs, state: history.state || newSlot() };
      history.replaceState(left.state, "");
    } else {
      write([...(pairs.length ? pairs : [`view=${view}`]), ...game], left.state);
    }
    for (const [part, markup] of firstPage) part.innerHTML = markup;
    showLink();
    showView(view, readLink().embed === "1");
    return anchor;
  }

  // The last game's settings, which game/play/remembered.py keeps for those who asked.
  function recall() {
    try {
      const { format, link } = JSON.parse(localStorage.getItem(settings.key));
      if (format !== settings.format || readLink().embed === "1") return;
      left = { pairs: link.split("&"), state: newSlot() };
    } catch {} // There are none, or none that can be read.
  }

  addEventListener("click", (event) => {
    if (!loading()) return;
    const square = event.target.closest("#board button");
    if (square && tappable && !square.dataset.mark) {
      const aims = userInput.needsConfirming(event, square) && !square.hasAttribute("data-preview");
      record(`${aims ? "aim" : "play"}:${square.dataset.cell}`);
    }
    const action = { hint: "hint", "new-game": "new" }[event.target.id];
    if (action) record(action);
    const card = event.target.closest("[data-game]");
    if (card) startGame(card, event);
    if (event.target.id === "undo") undo();
  });

  // A click on the sheet itself is one on its backdrop.
  addEventListener("click", ({ target }) => {
    if (target.id === "more-games") {
      byId("games").showModal();
      userInput.ignoreSecondTap(); // It would start the game whose card is now under it.
    } else if (target.id === "games" || target.closest("#games :is(a, [data-closes])")) byId("games").close();
    else if (target.id === "show-rules") byId("rule-cards").querySelector(":scope > :not([hidden])").focus();
  }, true);

  byId("setup").addEventListener("toggle", ({ target }) => target.scrollIntoView({ block: "nearest" }));

  addEventListener("change", ({ target }) => {
    if (loading() && target.dataset.menu) record(`${target.dataset.menu}:${target.value}`);
  });

  addEventListener("popstate", () => {
    byId("games").close();
    if (root.dataset.state === "ready") return;
    const anchor = arrive();
    if (/^\w+-/.test(anchor)) byId(anchor)?.scrollIntoView();
    else scrollTo(0, 0);
  });

  recall();
  // The browser may have looked for it while it was hidden, or find the settings in its place.
  const anchor = arrive();
  if (/^\w+-/.test(anchor)) language.parsed.then(() => byId(anchor)?.scrollIntoView());
  globalThis.early = { addressWith, showFriends, showRules, showView, stateAtLoad };
});
