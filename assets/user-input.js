// Fingers and keys: the guard against double taps, the arrows on a board, and typing a square's name.
// They are needed before Python has started, so they live only here.
"use strict";

globalThis.userInput = (() => {
  const SMALLEST_FOR_A_FINGER = 40;
  const DOUBLE_TAP_MS = 500;
  const DOUBLE_TAP_PIXELS = 20;
  const squareName = document.getElementById("square-name");
  let finger = false;
  let lastTap = null;

  const isUnderFinger = (square) => finger && square.offsetWidth < SMALLEST_FOR_A_FINGER;
  // A screen reader's activation has no contact area or no click count, so it never needs to.
  const needsConfirming = (click, square) => click.detail > 0 && isUnderFinger(square);

  const isGone = (control) => control?.getClientRects().length === 0;

  // A double tap's second half must not land on whatever the first half put under the finger.
  function isStray({ timeStamp, clientX, clientY }) {
    if (!lastTap || timeStamp - lastTap.timeStamp >= DOUBLE_TAP_MS) return false;
    const isNear = Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < DOUBLE_TAP_PIXELS;
    // A link takes itself away only some time after its click.
    return isNear && (lastTap.isFinal || isGone(lastTap.target.closest("a")));
  }

  // For a control that is still there after the click in hand, but will then do something else.
  function ignoreSecondTap() {
    if (lastTap) lastTap.isFinal = true;
  }

  for (const kind of ["pointerdown", "mousedown", "click"]) {
    addEventListener(kind, (event) => {
      // The click that a key or a screen reader makes has no count.
      const isPointed = kind !== "click" || event.detail > 0;
      if (isPointed && isStray(event)) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (kind === "click") {
        const { timeStamp, clientX, clientY, target } = event;
        lastTap = isPointed ? { timeStamp, clientX, clientY, target } : null;
      }
    }, true);
  }

  // This comes after the handlers that may have hidden the button.
  addEventListener("click", () => isGone(lastTap?.target.closest("button")) && ignoreSecondTap());
  addEventListener("keydown", () => (lastTap = null), true);

  // Arrows, Home and End, on every board.
  addEventListener("keydown", (event) => {
    const board = event.target.closest?.(".board");
    if (!board || event.altKey || event.metaKey) return;
    const squares = [...board.querySelectorAll("button")];
    const [size, cell] = [board.children.length, squares.indexOf(event.target)];
    const [row, column, edge] = [Math.floor(cell / size), cell % size, size - 1];
    const reached = {
      ArrowUp: [Math.max(row - 1, 0), column],
      ArrowDown: [Math.min(row + 1, edge), column],
      ArrowLeft: [row, Math.max(column - 1, 0)],
      ArrowRight: [row, Math.min(column + 1, edge)],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? edge : row, edge],
    }[event.key];
    if (!reached) return;
    event.preventDefault();
    squares[reached[0] * size + reached[1]].focus();
  });

  // A square's name is in Latin letters and digits, whatever the keyboard types.
  squareName.addEventListener("keydown", (event) => {
    const isOtherAlphabet = /^[^\0-\x7f]+$/.test(event.key) && !event.isComposing && !event.ctrlKey && !event.metaKey;
    if (!isOtherAlphabet || !/^(Key|Digit)/.test(event.code)) return;
    event.preventDefault();
    event.target.setRangeText(event.code.at(-1).toLowerCase(), event.target.selectionStart, event.target.selectionEnd, "end");
  });
  for (const kind of ["input", "compositionend"]) {
    squareName.addEventListener(kind, ({ target, isComposing }) => {
      const plain = target.value.normalize("NFKC").replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => digit.charCodeAt(0) % 16);
      if (!isComposing && plain !== target.value) target.value = plain;
    });
  }

  addEventListener("pointerdown", (event) => {
    finger = event.pointerType === "touch" && event.width > 0;
  }, true);

  return { ignoreSecondTap, isUnderFinger, needsConfirming };
})();
