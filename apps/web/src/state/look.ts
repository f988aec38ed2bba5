// The light and dark themes, and how the cells are painted in each.
import { computed, effect, signal } from "@preact/signals";

import type { Colours } from "../library/api";
import { isAssignmentGrid } from "./layout";
import { attempt } from "./notices";
import { crashes, life } from "./player";
import { recall, remember } from "./storage";

type Theme = "light" | "dark";

const cellColours: Record<Theme | "assignment", Colours> = {
  light: {
    dead: 0xfdfcf9,
    alive: 0x17242b,
    dying: 0x2f7fd0,
    line: 0xeceae3,
    outside: 0xdedbd2,
    accent: 0x0a7a68,
  },
  dark: {
    dead: 0x0d1215,
    alive: 0xa9f5df,
    dying: 0x5a9cf8,
    line: 0x182025,
    outside: 0x232c32,
    accent: 0xffb454,
  },
  assignment: {
    dead: 0xffffff,
    alive: 0x000000,
    dying: 0x2f6fd0,
    line: 0xc8c8c8,
    outside: 0xb4b8be,
    accent: 0x0a7a68,
  },
};

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function preferredTheme(): Theme {
  const chosen = recall("localStorage", "theme") ?? (prefersDark.matches ? "dark" : "light");
  return chosen === "dark" ? "dark" : "light";
}

export const theme = signal(preferredTheme());
export const showsLines = signal(true);
/** The device's pixels to each of CSS's. */
export const pixelRatio = signal(devicePixelRatio);
export const colours = computed(
  () => cellColours[isAssignmentGrid.value ? "assignment" : theme.value],
);

export function switchTheme(): void {
  theme.value = theme.value === "dark" ? "light" : "dark";
  remember("localStorage", "theme", theme.value);
}

/** Keeps the page and the worker in step with the theme. */
export function applyLook(): void {
  prefersDark.addEventListener("change", () => (theme.value = preferredTheme()));
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
  const sendLook = () => {
    const lineWidth = showsLines.value ? Math.max(Math.floor(pixelRatio.value), 1) : 0;
    attempt(life.setLook(colours.value, lineWidth));
  };
  effect(sendLook);
  crashes.subscribe(sendLook);
}
