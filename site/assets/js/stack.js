// Fields for the components of a stack, and a claim in words.

import { element } from "./page.js";

/** The components that the index has a filter for. */
export const FILTERED_BY = ["tensorflow", "jetpack", "board"];

const KEY = "kbgen-stack";
const HINTS = {
  tensorflow: "2.15.0",
  keras: "3.3.3",
  numpy: "1.26.4",
  python: "3.10",
  cuda: "12.2",
  cudnn: "8.9",
  jetpack: "4.6",
  board: "Xavier NX",
  gpu: "T4, or none",
  arch: "x86_64",
  os: "Ubuntu 22.04",
  build: "cpu or cuda",
  built_for: "sm_53,sm_72",
  compute_capability: "8.6",
  avx: "yes or no",
  lse: "yes or no",
};
const HEADLINES = { affected: "Affected.", unaffected: "Not affected.", unknown: "Unknown." };

export const label = (site, name) => (Object.hasOwn(site.labels, name) ? site.labels[name] : name);

export const describe = (site, stack) =>
  Object.entries(stack).map(([name, value]) => `${label(site, name)} ${value}`).join(" · ");

/** A probe also lists dozens of things that are not there. */
export const present = (stack) => Object.fromEntries(Object.entries(stack).filter(([, value]) => value !== "none"));

/** Adds the fields that `holder` does not have yet. */
export function addFields(site, holder, names, values = {}) {
  const present = new Set([...holder.querySelectorAll("input")].map((input) => input.name));
  for (const name of new Set(names.filter((name) => !present.has(name)))) {
    const input = element("input", { name, autocomplete: "off", autocapitalize: "off", maxlength: 80 });
    if (Object.hasOwn(HINTS, name)) input.placeholder = HINTS[name];
    if (Object.hasOwn(values, name)) input.value = values[name];
    holder.append(element("label", name === "board" ? { class: "kb-double" } : {}, label(site, name), input));
  }
}

export function typedStack(inputs) {
  const filled = [...inputs].filter((input) => input.value.trim());
  return Object.fromEntries(filled.map((input) => [input.name, input.value.trim()]));
}

/** Marks the fields that were not understood, and says why below them. */
export function showHints(holder, hints) {
  for (const input of holder.querySelectorAll("input")) input.setAttribute("aria-invalid", Object.hasOwn(hints, input.name));
  holder.querySelector(".kb-hint")?.remove();
  const sentences = Object.values(hints).join(" ");
  if (sentences) holder.append(element("p", { class: "kb-hint kb-wide", role: "alert" }, sentences));
}

export function answer(status, reason) {
  const sentence = `${reason[0].toUpperCase()}${reason.slice(1)}.`;
  return [element("b", { "data-claim": status }, HEADLINES[status]), ` ${sentence}`];
}

// The stack follows the reader from page to page, until the tab closes. Storage may be blocked.
export function remember(stack) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(stack));
  } catch {}
}

export function recall() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}
