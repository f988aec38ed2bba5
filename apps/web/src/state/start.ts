// Choosing the pattern that the page opens on.
import { type Draft, draftOfThisTab, drafts, listDrafts } from "./drafts";
import { isInFrame, section } from "./layout";
import { attempt, complain, tell } from "./notices";
import { openBuiltin, openDraft, openText } from "./patterns";
import { life } from "./player";

const fromAddress = { plays: true, keepsAddress: true };

/** Opens the pattern after "#rle=" in the address. Returns whether there is one. */
async function openLink(): Promise<boolean> {
  const text = new URLSearchParams(location.hash.slice(1)).get("rle");
  return text !== null && openText(text, "the link", "Linked pattern", fromAddress);
}

/** Opens the pattern that `life web` has put into the page. Returns whether there is one. */
async function openEmbedded(): Promise<boolean> {
  const slot = document.querySelector<HTMLTemplateElement>("#pattern");
  const text = slot?.content.textContent;
  return !!text && openText(text, "the page's pattern", slot.title || "Untitled", fromAddress);
}

async function restore(draft: Draft, continues: boolean): Promise<void> {
  await openDraft(draft, continues);
  tell(["your drawing is back"]);
}

async function welcome(): Promise<void> {
  await openBuiltin("gosper-gun", fromAddress);
  await life.setSpeed((await life.speeds()).indexOf("20 a second"));
}

async function openChosenPattern(): Promise<void> {
  // Where the browser forbids storage there are no drafts, and the first edit says so.
  await listDrafts().catch(() => []);
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const own = draftOfThisTab();
  // A duplicated tab remembers the same draft, so only a reload may go on writing to it.
  if (own) return restore(own, navigation?.type === "reload");

  if ((await openLink()) || (await openEmbedded())) {
    if (isInFrame) await life.follow(true); // A spaceship would soon leave a small frame.
    const drawn = drafts.value.find((draft) => draft.address === location.href);
    if (drawn)
      tell(["you have drawn on this pattern before"], {
        label: "Bring it back",
        run: () => attempt(openDraft(drawn)),
      });
    return;
  }
  const [latest] = drafts.value;
  return latest && !isInFrame ? restore(latest, false) : welcome();
}

export async function openFirstPattern(): Promise<void> {
  addEventListener("hashchange", () => {
    section.value = "Play";
    attempt(openLink());
  });
  try {
    await openChosenPattern();
  } catch (error) {
    await welcome();
    complain(error);
  }
}
