// The expected output beside the program's.

import { t } from "../state/words.js";
import { visible } from "../widgets/Listing.jsx";
import { compare } from "./compare.js";

export const WINDOW = { height: 20, width: 48 };

/** @param {{ expected: string, got: string }} props */
export function Comparison({ expected, got }) {
  const { rows, goesOn } = compare(expected, got, WINDOW);
  return (
    <section class="listing outputs" tabIndex={0} aria-label={t("Outputs", "Sorties")}>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("Expected", "Attendu")}</th>
            <th scope="col">{t("Printed", "Affiché")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ number, sides }) => (
            <tr key={number}>
              <th scope="row">{number}</th>
              {sides.map((side, index) => (
                <td>
                  {side.map(({ text, differs }) => (differs ? <mark>{visible(text)}</mark> : visible(text)))}
                  {number === 1 && ![expected, got][index].trim() && <i>{t("nothing", "rien")}</i>}
                </td>
              ))}
            </tr>
          ))}
          {goesOn && (
            <tr>
              <th scope="row">⋮</th>
            </tr>
          )}
        </tbody>
      </table>
    </section>
  );
}
