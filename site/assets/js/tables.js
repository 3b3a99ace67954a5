// The filter of the compatibility tables.

import { count, keepInAddress } from "./page.js";

const SHORT = { tf: "tensorflow", jp: "jetpack", py: "python", trt: "tensorrt" };
// Parts of a name that the tables leave out.
const MAKERS = ["nvidia", "geforce", "tesla", "quadro", "jetson", "v"];

/** Letters and numbers apart, so that "rtx3090" and "RTX 3090" are the same. */
function words(text) {
  const found = text.toLowerCase().replace(/(\d),(?=\d+\b(?!\.))/g, "$1.").match(/\d+(?:\.\d+)*|\p{L}+/gu) ?? [];
  return found.map((word) => (Object.hasOwn(SHORT, word) ? SHORT[word] : word));
}

/** 2.1 finds 2.1.4, and not 2.15. */
const fits = (word, wanted) => word === wanted || word.startsWith(/^\d/.test(wanted) ? `${wanted}.` : wanted);

/** A patch release has the row of its series: 2.10 for 2.10.1. */
const series = (wanted) => wanted.split(".").slice(0, 2).join(".");

export function start(form) {
  const field = form.elements.words;
  const rows = [...document.querySelectorAll(".kb-table tbody tr")].map((row) => {
    const titles = row.closest("table").tHead.rows[0].cells;
    const cells = [...row.querySelectorAll(":scope > :not(.kb-sources, [data-empty], [data-unfiltered])")];
    return { row, has: words(cells.map((cell) => `${titles[cell.cellIndex].textContent} ${cell.dataset.words ?? cell.textContent}`).join(" ")) };
  });

  function fitting(wanted) {
    const those = (test) => rows.filter(({ has }) => wanted.every((one) => has.some((word) => test(word, one))));
    const exact = those(fits);
    const loose = those((word, one) => fits(word, one) || fits(word, series(one)));
    // The sets name one patch of a release, and the builds none.
    const isOfRelease = ({ row }) => row.closest("#table-known-good, #table-tensorflow");
    return exact.length ? loose.filter((one) => exact.includes(one) || isOfRelease(one)) : loose;
  }

  function update() {
    const query = field.value.trim();
    const shown = fitting(words(query).filter((word) => !MAKERS.includes(word)));
    for (const one of rows) one.row.hidden = !shown.includes(one);
    for (const table of document.querySelectorAll(".kb-table")) {
      const section = table.closest(".kb-scroll").parentElement;
      section.hidden = section.previousElementSibling.hidden = !table.querySelector("tbody tr:not([hidden])");
    }
    document.getElementById("kb-count").textContent = shown.length
      ? `${query ? `${shown.length} of ` : ""}${count(rows.length, "row")}`
      : "No row has all of that. Try one thing at a time, such as 2.15, JetPack 4.6 or RTX 3090.";
    keepInAddress(query ? { words: query } : {});
  }

  field.value = new URLSearchParams(location.search).get("words") ?? field.value;
  form.addEventListener("input", update);
  update();
}
