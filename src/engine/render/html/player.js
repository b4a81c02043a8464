// The controls of each player on the page, the keys, and the step in the address.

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
  Escape: "closeDetails",
};
/** @type {Record<string, number[]>} With Shift, the arrows go from cell to cell. */
const CURSOR_KEYS = { ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1], ArrowRight: [1, 0] };
/** @type {Record<string, number[]>} As in the terminal. */
const PAN_KEYS = { h: [-1, 0], j: [0, 1], k: [0, -1], l: [1, 0] };

/** @type {Set<Player>} */
const players = new Set();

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
    this.answer = part(".answer");
    this.legend = part(".legend");
    this.playButton = part("[data-action=play]");
    this.slider = /** @type {HTMLInputElement} */ (part("[type=range]"));
    this.stepField = /** @type {HTMLInputElement} */ (part(".counter input"));
    this.speed = /** @type {HTMLSelectElement} */ (part("select"));
    this.tabs = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".chapters button")]);
    /** Whether the page is nothing but this player, whose keys and address are then its own. */
    this.ownsPage = root.closest(".theatre") !== null;
    /** The animation frame that will play on, or 0 when paused. */
    this.nextTick = 0;
    this.addressTimer = 0;

    this.stepField.style.width = `${String(this.last).length + 2}ch`;
    part(".answer pre").textContent = trace.answer;
    this.#listen();
    this.#show(this.#stepInAddress() ?? Number(root.dataset.step));
    this.dress();
    root.dataset.ready = "true";
  }

  #listen() {
    const { root, slider, stepField, speed } = this;
    const takeKeysBack = () => root.focus({ preventScroll: true });
    slider.addEventListener("input", () => this.goTo(Number(slider.value)));
    this.tabs.forEach((tab, index) => tab.addEventListener("click", () => this.goTo(this.frame.trace.chapters[index].start)));
    for (const button of root.querySelectorAll("button")) {
      button.addEventListener("click", (event) => {
        this.act(button.dataset.action);
        // After a click of the mouse, the space bar should play rather than press this button again.
        if (event.detail > 0) takeKeysBack();
      });
    }

    // Whoever chooses a speed with ↑ and ↓ may not have finished choosing.
    let isUsingKeys = false;
    speed.addEventListener("keydown", () => (isUsingKeys = true));
    speed.addEventListener("pointerdown", () => (isUsingKeys = false));
    speed.addEventListener("change", () => isUsingKeys || takeKeysBack());

    stepField.addEventListener("focus", () => {
      this.#pause();
      stepField.select();
    });
    stepField.addEventListener("change", () => {
      if (/^\s*-?\d+\s*$/.test(stepField.value)) this.goTo(Number(stepField.value));
      stepField.value = String(this.frame.step);
    });
    stepField.addEventListener("keydown", (event) => {
      if (event.key === "Escape") stepField.value = String(this.frame.step);
      if (event.key === "Escape" || event.key === "Enter") takeKeysBack();
    });
  }

  /** For a page that removes the player while it lives on. */
  destroy() {
    this.#pause();
    this.stage.observer.disconnect();
    players.delete(this);
  }

  /** @param {string | undefined} action */
  act(action) {
    const { step, chapter, trace } = this.frame;
    /** @type {Record<string, () => void>} */
    const actions = {
      play: () => (this.nextTick ? this.#pause() : this.#play()),
      previous: () => this.goTo(step - 1),
      next: () => this.goTo(step + 1),
      previousChapter: () => this.goTo(trace.chapters.find(({ end }) => end >= step)?.start ?? 0),
      nextChapter: () => this.goTo(chapter.end),
      first: () => this.goTo(0),
      last: () => this.goTo(this.last),
      in: () => this.stage.zoom(1.6),
      out: () => this.stage.zoom(1 / 1.6),
      fit: () => this.stage.zoom(0),
      closeDetails: () => this.stage.inspect(null),
      copy: () => this.#copyAnswer(),
    };
    if (action) actions[action]();
  }

  /** @param {number} step */
  goTo(step) {
    this.#show(Math.max(0, Math.min(step, this.last)));
    this.#pause();
  }

  followAddress() {
    const step = this.#stepInAddress();
    if (step !== null) this.goTo(step);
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
    const row = /** @type {HTMLElement} */ (current.parentElement);
    row.scrollTo(current.offsetLeft + (current.offsetWidth - row.clientWidth) / 2, 0);
    this.stage.repaint();
  }

  /** @param {number} step */
  #show(step) {
    const { frame } = this;
    if (step === frame.step) return;
    const chapterBefore = frame.chapter;
    frame.goTo(step);
    this.root.dataset.step = this.slider.value = this.stepField.value = String(step);
    this.caption.textContent = frame.caption();
    this.answer.hidden = step !== this.last || frame.trace.answer === "";
    delete this.answer.dataset.copied;
    if (frame.chapter !== chapterBefore) this.dress();
    this.stage.follow();
  }

  #play() {
    // The step in view has been read already, so move on at once.
    let step = this.frame.step === this.last ? 0 : this.frame.step + 1;
    let [before, spent] = [performance.now(), 0];
    const tick = () => {
      const now = performance.now();
      // A tab that comes back from hiding goes on where it was.
      spent += Math.min((now - before) / 1000, 0.25) * Number(this.speed.value);
      before = now;
      while (step < this.last && spent >= this.frame.secondsOn(step)) spent -= this.frame.secondsOn(step++);
      this.#show(step);
      if (step === this.last) this.#pause();
      else this.#setNextTick(requestAnimationFrame(tick));
    };
    tick();
  }

  #pause() {
    cancelAnimationFrame(this.nextTick);
    this.#setNextTick(0);
    if (!this.ownsPage) return;
    // Browsers ignore a page that changes its address as fast as a key repeats.
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => history.replaceState(null, "", `#step=${this.frame.step}`), 100);
  }

  /** @param {number} request */
  #setNextTick(request) {
    this.nextTick = request;
    this.playButton.setAttribute("aria-pressed", String(request !== 0));
    // A screen reader could not keep up with a story that is playing.
    this.caption.setAttribute("aria-live", request ? "off" : "polite");
  }

  #stepInAddress() {
    const digits = this.ownsPage && /^#step=(\d+)$/.exec(location.hash)?.[1];
    return digits ? Math.min(Number(digits), this.last) : null;
  }

  async #copyAnswer() {
    try {
      await navigator.clipboard.writeText(this.frame.trace.answer);
      this.answer.dataset.copied = "true";
    } catch {
      // The page may not write to the clipboard: leave Ctrl-C to do.
      getSelection()?.selectAllChildren(/** @type {Element} */ (this.answer.querySelector("pre")));
    }
  }
}

/**
 * Whether the control that has the focus has its own use for a key.
 * @param {Element} control
 * @param {string} key
 */
function needsKey(control, key) {
  if (control.matches("select")) return key === "ArrowUp" || key === "ArrowDown";
  if (control.matches("button")) return key === " ";
  return control.matches(".counter input, .answer pre");
}

/**
 * Keys go to the player that has the focus, or to the one that has the page to itself.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const target = /** @type {Element} */ (event.target);
  const player = [...players].find(({ root, ownsPage }) => ownsPage || root.contains(target));
  if (!player || needsKey(target, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.shiftKey && event.key in CURSOR_KEYS) player.stage.moveCursor(CURSOR_KEYS[event.key]);
  else if (event.key in PAN_KEYS) player.stage.pan(PAN_KEYS[event.key]);
  else if (event.key in KEY_ACTIONS) player.act(KEY_ACTIONS[event.key]);
  else return;
  event.preventDefault();
}

/**
 * Brings one `<figure class="player">` to life.
 * @param {HTMLElement} figure
 */
async function mount(figure) {
  const player = new Player(figure, await unpack(figure.querySelector("script")?.textContent ?? ""));
  players.add(player);
  return player;
}

async function start() {
  const page = document.documentElement;
  const dressAll = () => players.forEach((player) => player.dress());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", dressAll);
  new MutationObserver(dressAll).observe(page, { attributeFilter: ["data-theme"] });
  document.querySelector(".theatre .theme")?.addEventListener("click", (event) => {
    page.dataset.theme = currentTheme() ? "light" : "dark";
    if (event instanceof MouseEvent && event.detail > 0) players.forEach(({ root }) => root.focus());
  });
  document.addEventListener("keydown", onKey);
  document.addEventListener("pointerdown", ({ target }) => {
    players.forEach(({ stage }) => target === stage.canvas || stage.inspect(null));
  });
  addEventListener("hashchange", () => players.forEach((player) => player.followAddress()));
  for (const figure of document.querySelectorAll("figure.player")) await mount(/** @type {HTMLElement} */ (figure));
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
else start();
