// Each check looks at the page as it is laid out now, and returns a line for each fault that it finds.
globalThis.checks = (() => {
  const CONTROLS = "button, a[href], input, select, textarea, summary";
  const SLACK = 1;

  const all = (selector) => [...document.querySelectorAll(`#app :is(${selector})`)];
  const isShown = (part) => part.checkVisibility({ visibilityProperty: true }) && !part.closest("[inert], .unseen");
  const shown = (selector) => all(selector).filter(isShown);
  const boxOf = (part) => part.getBoundingClientRect();
  const windowBox = () => new DOMRect(0, 0, document.documentElement.clientWidth, document.documentElement.clientHeight);
  const nameOf = (part) => (part.classList.length ? `.${part.classList[0]}` : `${nameOf(part.parentElement)} ${part.localName}`);
  const quoted = (part) => `${nameOf(part)} “${(part.ariaLabel ?? part.textContent).trim().slice(0, 80)}”`;

  function overlap(one, other) {
    const [left, top] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
    const [width, height] = [Math.min(one.right, other.right) - left, Math.min(one.bottom, other.bottom) - top];
    return new DOMRect(left, top, Math.max(width, 0), Math.max(height, 0));
  }

  /** Returns what is left of a box inside the window and inside every ancestor that clips or scrolls. */
  function partInSight(part) {
    let box = overlap(boxOf(part), windowBox());
    for (let outer = part.parentElement; outer; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflow !== "visible") box = overlap(box, boxOf(outer));
    }
    return box;
  }

  /** A dialog has its own main button, and in an open hint it is the best move. */
  function mainButton() {
    const mains = shown(".dialog .primary, .hints li:first-child .option, [data-main], .bar .primary");
    if (!mains.length && all("[data-main]").some((main) => !main.closest("[inert]"))) return ["it is hidden"];
    return mains
      .filter((main) => {
        const [whole, seen] = [boxOf(main), partInSight(main)];
        const needed = main.matches(".option") ? Math.min(whole.height, 44) : whole.height;
        return seen.height < needed - SLACK || seen.width < whole.width - SLACK;
      })
      .map((main) => `${quoted(main)} is out of sight, and ends at ${Math.round(boxOf(main).bottom)}`);
  }

  /** Returns the boxes of a text's lines, without the room that the typeface leaves above and below its letters. */
  function linesOf(text) {
    const range = new Range();
    range.selectNode(text);
    const lines = [...range.getClientRects()].filter((line) => line.width > SLACK);
    return lines.map(({ x, y, width, height }) => new DOMRect(x, y + 0.2 * height, width, 0.68 * height));
  }

  /** Returns the element whose edge runs through one of these lines. What can be scrolled to is not cut. */
  function edgeThrough(lines, holder) {
    let [across, down] = [true, true];
    for (let outer = holder; outer && (across || down); outer = outer.parentElement) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp, writingMode } = getComputedStyle(outer);
      if (overflowX === "auto" || (overflowX === "hidden" && textOverflow === "ellipsis")) across = false;
      const endsInDots = parseInt(webkitLineClamp) || (writingMode === "vertical-rl" && textOverflow === "ellipsis");
      if (overflowY === "auto" || endsInDots) down = false;
      const isEdge = outer.matches("button, .paper, .card, .dialog, .notice");
      const [endsAcross, endsDown] = [isEdge || overflowX !== "visible" || outer.matches("html"), isEdge || overflowY !== "visible"];
      if (!endsAcross && !endsDown) continue;
      const { left, right, top, bottom } = boxOf(outer);
      if (top === bottom) return null; // It is folded away as a whole.
      if (across && endsAcross && lines.some((line) => line.left < left - SLACK || line.right > right + SLACK)) return outer;
      if (down && endsDown && lines.some((line) => line.top < top - SLACK || line.bottom > bottom + SLACK)) return outer;
      if (outer.matches(".bubble")) outer = document.body;
    }
    return null;
  }

  function cutText() {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const faults = [];
    for (let text; (text = walker.nextNode()); ) {
      const holder = text.parentElement;
      if (!text.data.trim() || !isShown(holder) || !holder.checkVisibility({ opacityProperty: true })) continue;
      const edge = edgeThrough(linesOf(text), holder);
      if (edge) faults.push(`${quoted(holder)} is cut by ${edge.matches("html") ? "the window" : nameOf(edge)}`);
    }
    return faults;
  }

  /** Returns what a finger would touch instead, in the middle of a control or near one of its edges. */
  function coverOf(control, { x, y, width, height }) {
    for (const [across, down] of [[0.5, 0.5], [0.5, 0.12], [0.5, 0.88], [0.12, 0.5], [0.88, 0.5]]) {
      const touched = document.elementFromPoint(x + across * width, y + down * height);
      // The player asks for a row's explanation, which lies over the sheet as a dialog would.
      const isAskedFor = touched.closest(".bubble") && control.closest(".sheet");
      if (!control.contains(touched) && !touched.contains(control) && !isAskedFor) return touched;
    }
    return null;
  }

  /** Controls are tried where they lie at first. Those that lie out of sight, or behind a bar that sticks to the bottom, are then scrolled to. */
  function coveredControls() {
    const faults = [];
    const isWhole = (control, seen) => seen.height >= boxOf(control).height - SLACK && seen.width >= boxOf(control).width - SLACK;
    const tryOut = (control, seen) => {
      const cover = seen.width > SLACK && seen.height > SLACK && coverOf(control, seen);
      if (cover) faults.push(`${quoted(control)} is covered by ${nameOf(cover.closest(".notice, .warning, button") ?? cover)}`);
    };
    const further = shown(CONTROLS).filter((control) => {
      const seen = partInSight(control);
      return !isWhole(control, seen) || coverOf(control, seen)?.closest(".form-foot, :is(.summary, .standings) .bar") || tryOut(control, seen);
    });
    for (const control of further) {
      control.scrollIntoView({ block: "center", inline: "center" });
      tryOut(control, partInSight(control));
    }
    return faults;
  }

  const sideways = () => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth || visualViewport.scale < 1 ? ["the page scrolls sideways"] : [];
  };

  const tooSmall = () =>
    shown("button, select, .menu-item, .options label")
      .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < (control.closest(".sheet, .pad-cell") ? 24 : 44))
      .map((control) => `${quoted(control)} is only ${control.offsetWidth} by ${control.offsetHeight}`);

  const spilling = () =>
    all(".button, .score, .plate, .field, .entry, .card, .dialog-body, .row")
      .filter((part) => !part.querySelector(".bubble"))
      .filter((part) => part.scrollWidth > part.clientWidth + 2 || (part.matches(".row") && part.scrollHeight > part.clientHeight + 4))
      .map((part) => `${quoted(part)} spills over`);

  const gameOutOfSight = () =>
    all(".scores, .sheet, .cover, .dock > *")
      .filter((part) => boxOf(part).bottom > innerHeight + 0.5)
      .map((part) => `${nameOf(part)} ends below the window`);

  const scrolls = () => (document.documentElement.scrollHeight > innerHeight ? ["the page scrolls"] : []);

  const underTheHint = () =>
    all(".hints").flatMap((hint) =>
      all(".paper, .dice")
        .filter((part) => (({ width, height }) => width && height)(overlap(boxOf(part), boxOf(hint))))
        .map((part) => `${nameOf(part)} lies under the hint`),
    );

  return { mainButton, cutText, coveredControls, sideways, tooSmall, spilling, gameOutOfSight, scrolls, underTheHint };
})();
