// The controls of each player on the page, and the keys.

/* global unpack, Frame, Stage, currentTheme, paintSwatch */

/** @type {Record<string, string>} */
const KEY_ACTIONS = {
  " ": "play",
  ArrowLeft: "previous",
  ArrowRight: "next",
  // What a presenter's remote control sends.
  PageUp: "previous",
  PageDown: "next",
  ArrowUp: "previousChapter",
  ArrowDown: "nextChapter",
  Home: "first",
  End: "last",
  "+": "in",
  "=": "in",
  "-": "out",
  0: "fit",
};

class Player {
  /**
   * @param {HTMLElement} root
   * @param {Trace} trace
   */
  constructor(root, trace) {
    /** @param {string} selector */
    const part = (selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
    this.root = root;
    this.frame = new Frame(trace);
    this.last = trace.clocks.length - 1;
    this.stage = new Stage(part(".stage"), this.frame);
    this.caption = part(".caption");
    this.counter = part(".counter");
    this.legend = part(".legend");
    this.playButton = part("[data-action=play]");
    this.slider = /** @type {HTMLInputElement} */ (part("input"));
    this.speed = /** @type {HTMLSelectElement} */ (part("select"));
    this.tabs = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".chapters button")]);
    /** The animation frame that will play on, or 0 when paused. */
    this.ticket = 0;

    this.counter.style.minWidth = `${2 * String(this.last).length + 2}ch`;
    this.slider.addEventListener("input", () => this.goTo(Number(this.slider.value)));
    this.tabs.forEach((tab, rank) => tab.addEventListener("click", () => this.goTo(trace.chapters[rank].start)));
    for (const button of root.querySelectorAll("button")) {
      button.addEventListener("click", (event) => {
        this.act(button.dataset.action);
        // After a click of the mouse, the space bar should play rather than press this button again.
        if (event.detail > 0) root.focus({ preventScroll: true });
      });
    }
    this.#show(Number(root.dataset.step));
    this.dress();
    root.dataset.ready = "true";
  }

  /** @param {string | undefined} action */
  act(action) {
    const { step, chapter, trace } = this.frame;
    /** @type {Record<string, () => void>} */
    const actions = {
      play: () => (this.ticket ? this.#pause() : this.#play()),
      previous: () => this.goTo(step - 1),
      next: () => this.goTo(step + 1),
      previousChapter: () => this.goTo(trace.chapters.find(({ end }) => end >= step)?.start ?? 0),
      nextChapter: () => this.goTo(chapter.end),
      first: () => this.goTo(0),
      last: () => this.goTo(this.last),
      in: () => this.stage.zoom(1.6),
      out: () => this.stage.zoom(1 / 1.6),
      fit: () => this.stage.zoom(0),
    };
    if (action) actions[action]();
  }

  /** @param {number} step */
  goTo(step) {
    this.#pause();
    this.#show(Math.max(0, Math.min(step, this.last)));
  }

  /** Brings what depends on the chapter or on the theme up to date. */
  dress() {
    const { chapter, trace } = this.frame;
    const entries = chapter.legend.map((entry) => {
      const item = document.createElement("li");
      item.append(paintSwatch(entry, currentTheme()), entry.name);
      return item;
    });
    this.legend.replaceChildren(...entries);
    const current = this.tabs[trace.chapters.indexOf(chapter)];
    this.tabs.forEach((tab) => tab.setAttribute("aria-current", String(tab === current)));
    current.parentElement?.scrollTo(current.offsetLeft + (current.offsetWidth - this.root.clientWidth) / 2, 0);
    this.stage.repaint();
  }

  /** @param {number} step */
  #show(step) {
    const { frame } = this;
    if (step === frame.step) return;
    const chapterBefore = frame.chapter;
    frame.goTo(step);
    this.root.dataset.step = this.slider.value = String(step);
    this.counter.textContent = `${step} / ${this.last}`;
    this.caption.textContent = frame.caption();
    if (frame.chapter !== chapterBefore) this.dress();
    this.stage.follow();
  }

  #play() {
    // The step in view has been read already, so move on at once.
    let position = this.frame.step === this.last ? 0 : this.frame.step + 1;
    let before = performance.now();
    const tick = () => {
      const seconds = Math.min((performance.now() - before) / 1000, 0.25);
      before = performance.now();
      this.#show(Math.floor(position));
      if (this.frame.step === this.last) return this.#pause();
      const { pace, end } = this.frame.chapter;
      position = Math.min(position + seconds * pace * Number(this.speed.value), end, this.last);
      this.#setTicket(requestAnimationFrame(tick));
    };
    tick();
  }

  #pause() {
    cancelAnimationFrame(this.ticket);
    this.#setTicket(0);
  }

  /** @param {number} ticket */
  #setTicket(ticket) {
    this.ticket = ticket;
    this.playButton.setAttribute("aria-pressed", String(ticket !== 0));
    // A screen reader could not keep up with a story that is playing.
    this.caption.setAttribute("aria-live", ticket ? "off" : "polite");
  }
}

/** @type {Player[]} */
const players = [];

/**
 * Keys go to the player that has the focus, or to the one that has the page to itself.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const target = /** @type {Element} */ (event.target);
  const player = players.find(({ root }) => root.contains(target) || root.closest(".theatre"));
  const action = KEY_ACTIONS[event.key];
  const meantForControl = target.matches("select") || (target.matches("button") && event.key === " ");
  if (!player || !action || meantForControl || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  player.act(action);
}

async function start() {
  const page = document.documentElement;
  const dressAll = () => players.forEach((player) => player.dress());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", dressAll);
  new MutationObserver(dressAll).observe(page, { attributeFilter: ["data-theme"] });
  document.querySelector(".theatre .theme")?.addEventListener("click", (event) => {
    page.dataset.theme = currentTheme() ? "light" : "dark";
    if (event instanceof MouseEvent && event.detail > 0) players[0].root.focus();
  });
  document.addEventListener("keydown", onKey);
  for (const root of document.querySelectorAll("figure.player")) {
    const trace = await unpack(root.querySelector("script")?.textContent ?? "");
    players.push(new Player(/** @type {HTMLElement} */ (root), trace));
  }
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
