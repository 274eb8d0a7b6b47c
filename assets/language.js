// The player's language: chooses it, fetches its catalogue, and translates the page with it.
// Python gets the same catalogue from here. English needs none, and waits for nothing.
"use strict";

globalThis.language = (() => {
  const LONGEST_WAIT_MS = 10_000;
  // scripts/messages/page.py finds the page's messages by the same rules.
  const ATTRIBUTES = ["aria-label", "content", "data-title", "placeholder", "title"];
  const INLINE = "b, dfn, kbd, strong";
  const UNTRANSLATED = "noscript, pre, script, style";
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const offered = { en: { name: "English", direction: "ltr" }, ...(typeof RUNTIME === "undefined" ? {} : RUNTIME.languages) };
  const isOffered = (code) => Object.hasOwn(offered, code);
  const fileOf = (code) => runtime.file(`language-${code}.json`);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  const keyIn = (link, key) => new URLSearchParams(link.replace(/^#/, "").toLowerCase()).get(key);
  const firstOffered = (tags) => tags.map((tag) => /^[a-z]*/.exec(tag?.toLowerCase() ?? "")[0]).find(isOffered) ?? "";

  // game/play/remembered.py keeps it with the last game's settings, for those who asked.
  function remembered() {
    try {
      return keyIn(JSON.parse(localStorage.getItem(CATALOGUE.settings.key)).link, "lang");
    } catch {} // There are none, or none that can be read.
  }

  // A choice stays in the address. The browser's own language is no choice.
  const chosen = firstOffered([keyIn(location.hash, "lang"), remembered()]);
  let code = chosen || firstOffered(navigator.languages) || "en";
  let messages = {};
  let loading, drawPage;

  const withChoice = (pairs, choice = chosen) => (choice ? [`lang=${choice}`, ...pairs.filter((pair) => !/^lang=/i.test(pair))] : pairs);

  // Squares and tiles are numbered 0 to 9 in every language, and puzzles go by one calendar.
  const locale = () => `${code}-u-ca-gregory-nu-latn`;
  // As `Formats` in game/language.py. The first use of `Intl` is slow, so the start avoids it.
  const formats = {
    number: (number) => (number < 1000 ? String(number) : number.toLocaleString(locale())),
    listed: (items, isChoice) => new Intl.ListFormat(locale(), { type: isChoice ? "disjunction" : "conjunction" }).format(items),
    date: (year, month, day, hasYear) => {
      const date = new Date(2000, 0, 1, 12);
      date.setFullYear(year, month - 1, day);
      return date.toLocaleDateString(locale(), { day: "numeric", month: "long", year: hasYear ? "numeric" : undefined });
    },
  };

  function lookUp(english, context) {
    const key = context ? `${context}\x04${english}` : english;
    return Object.hasOwn(messages, key) ? messages[key][0] : null;
  }

  function pgettext(context, english, gaps = {}) {
    const isolated = (text) => (root.dir === "rtl" ? `\u2068${text}\u2069` : text);
    const written = (value) => (typeof value === "number" ? formats.number(value) : isolated(value));
    return (lookUp(english, context) ?? english).replace(/\{(\w+)\}/g, (gap, name) => written(gaps[name]));
  }

  const _ = (english, gaps) => pgettext("", english, gaps);

  // Text with only emphasis in it is one message, tags and all. Any other text is one by itself.
  function translate(element, outerContext) {
    if (element.matches(UNTRANSLATED)) return;
    const context = element.getAttribute("data-context") ?? outerContext;
    const find = (text) => lookUp(text.trim().replace(/\s+/g, " "), context);
    for (const name of ATTRIBUTES) {
      const found = element.hasAttribute(name) && find(element.getAttribute(name));
      if (found) element.setAttribute(name, found);
    }
    if (element instanceof SVGElement) return;
    const children = [...element.children];
    const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
    if (texts.length && children.length && children.every((child) => child.matches(INLINE))) {
      element.innerHTML = find(element.innerHTML) ?? element.innerHTML;
      return;
    }
    for (const text of texts) text.data = text.data.replace(text.data.trim(), (english) => find(english) ?? english);
    for (const child of children) translate(child, context);
  }

  function markRoot() {
    root.lang = code;
    root.dir = offered[code].direction;
    root.toggleAttribute("data-translating", code !== "en");
  }

  async function takeCatalogue() {
    try {
      if (globalThis.embedded) await parsed;
      const tooLate = new Promise((resolve, reject) => setTimeout(reject, LONGEST_WAIT_MS));
      const text = new TextDecoder().decode(await Promise.race([fileOf(code), tooLate]));
      ({ messages } = JSON.parse(text));
      language.catalogue = text;
    } catch {
      language.trouble = missing(code);
      code = "en";
    }
    await parsed;
    markRoot();
    root.removeAttribute("data-translating");
    drawPage();
  }

  const missing = (wanted) => _("{language} could not be downloaded. Check your connection.", { language: offered[wanted].name });

  // All that is on the screen is in the history's entry, so a reload loses none of it. `more` is the rest.
  async function change(choice, more = []) {
    try {
      if (choice !== "en") await fileOf(choice);
    } catch {
      byId("language").value = code;
      byId("language-note").textContent = missing(choice);
      return;
    }
    const pairs = location.hash.slice(1).split("&").filter((pair) => pair.includes("=") && !pair.startsWith("lang-menu="));
    history.replaceState(history.state, "", early.addressWith(`#${withChoice([...more, ...pairs], choice).join("&")}`));
    location.reload();
  }

  // `lang-menu` is in the address from a choice in the menu until Python has started.
  function setUpMenu() {
    const menu = byId("language");
    for (const [value, { name }] of Object.entries(offered)) menu.add(Object.assign(new Option(name, value, false, value === code), { lang: value }));
    byId("language-menu").hidden = menu.length < 2;
    menu.addEventListener("change", () => change(menu.value, ["lang-menu=1"]));
    if (!keyIn(location.hash, "lang-menu")) return;
    byId("options").open = true;
    menu.focus();
  }

  // A link that is opened in this tab may name another language. An entry that is come back to may not.
  addEventListener("popstate", () => {
    const named = firstOffered([keyIn(location.hash, "lang")]);
    if (!history.state && named && named !== code) change(named);
  });

  markRoot();
  return {
    _, pgettext, formats, chosen, parsed, withChoice,
    // For Python: the catalogue as JSON, and why there is none if one was wanted.
    catalogue: "",
    trouble: "",
    // interpreter.js waits for it, so Python does not start the game without it.
    load: () => (loading ??= code === "en" ? Promise.resolve() : takeCatalogue()),
    translatePage: () => code !== "en" && translate(root),
    // The page stays hidden until `draw` has run. In English, that is at once.
    whenLoaded(draw) {
      drawPage = () => {
        draw();
        setUpMenu();
      };
      if (code === "en") drawPage();
    },
  };
})();
