import type { JSX } from "preact";

interface Props<Choice> {
  choices: Choice[];
  chosen: Choice | null;
  onChoose: (choice: Choice) => void;
}

/** A row of buttons, each of which shows one part of the page. */
export function Switcher<Choice extends string>({
  choices,
  chosen,
  onChoose,
}: Props<Choice>): JSX.Element {
  return (
    <div class="switcher">
      {choices.map((choice) => (
        <button aria-current={choice === chosen} onClick={() => onChoose(choice)}>
          {choice}
        </button>
      ))}
    </div>
  );
}
