// The player that `dedale show` writes, brought to life inside this page.

import { mount } from "dedale:player";
import { useEffect, useRef } from "preact/hooks";

/** @param {{ html: string }} props The engine's `<figure class="player">`. */
export function Player({ html }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useEffect(() => {
    const figure = holder.current?.querySelector("figure");
    const player = figure && mount(figure);
    return () => void player?.then((player) => player.destroy());
  }, [html]);
  return <div ref={holder} dangerouslySetInnerHTML={{ __html: html }} />;
}
