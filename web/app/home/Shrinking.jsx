// The home page's illustration: a large map becomes a small one.

import { ChevronRight } from "lucide-preact";

import { MapPicture } from "../input/MapPicture.jsx";
import { engine } from "../state/engine.js";
import { usePromise } from "../widgets/usePromise.js";

const MAPS = [
  "TGGGTGGGGGT GGTGGGTTGGG GMGGTGGGGTG TGGTTGTGGGG GGGGGGTGTGH GTTGTGGGTGG GGGGTGTGGGT TGTGGGGGTGG GGTTGTTGGDG GHGGGGTGTGG TGGTGGGGGGT",
  "GMGGTG TGGTTG GGGGGG GTTGTG GHGGGD TGTGGG",
  "MGT GGD HGT",
];

export function Shrinking() {
  const { value: palette } = usePromise(async () => (await engine.puzzle("mecho")).palette, []);
  return (
    <div class="shrinking" aria-hidden="true">
      {palette &&
        MAPS.map((map, index) => (
          <>
            {index > 0 && <ChevronRight />}
            <MapPicture rows={map.split(" ")} palette={palette} />
          </>
        ))}
    </div>
  );
}
