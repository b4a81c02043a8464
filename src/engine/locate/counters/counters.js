// Counts the turns of each loop and function, and reports them each time that their sum has grown by 1/256.
Object.assign(globalThis, {
  dedale_turn: ((counts, total = 0, limit = 0) => {
    return (/** @type {number} */ repeater) => {
      counts[repeater]++;
      if (++total <= limit) return;
      globalThis.console.error(`\n@turns ${counts.join(" ")} @`);
      limit = total + total / 256 + 64;
    };
  })(Array(Number("COUNT")).fill(0)),
});
