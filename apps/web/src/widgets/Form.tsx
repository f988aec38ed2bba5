// Forms whose fields go to the library as text, so that it does all the parsing and complaining.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Form as Answers } from "../library/api";
import { Stopped } from "../library/connection";
import { messageOf } from "../state/notices";

export function answersIn(form: HTMLFormElement, submitter?: HTMLElement | null): Answers {
  return Object.fromEntries(new FormData(form, submitter)) as Answers;
}

interface FormProps {
  onSubmit: (answers: Answers) => Promise<unknown>;
  children: ComponentChildren;
}

/** A form that shows, under its fields, the error that `onSubmit` throws. */
export function Form({ onSubmit, children }: FormProps): JSX.Element {
  const [problem, setProblem] = useState("");
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    setProblem("");
    onSubmit(answersIn(event.currentTarget as HTMLFormElement, event.submitter)).catch(
      (error: unknown) => {
        if (!(error instanceof Stopped)) setProblem(messageOf(error));
      },
    );
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

interface FieldProps {
  name: string;
  label: string;
  /** The text that the field starts with, and returns to whenever this changes. */
  initial?: string;
}

/** Returns a reference for a field that the user edits, which sets its value when `initial` changes. */
function useInitialValue<Element extends { value: string }>(initial: string | undefined) {
  const element = useRef<Element>(null);
  useLayoutEffect(() => {
    if (element.current && initial !== undefined) element.current.value = initial;
  }, [initial]);
  return element;
}

export function Field({
  name,
  label,
  initial,
  example,
}: FieldProps & { example?: string }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        name={name}
        ref={useInitialValue<HTMLInputElement>(initial)}
        placeholder={example}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
    </label>
  );
}

/** A list to choose from. `choices` has the text to show for each value. */
export function Choice({
  name,
  label,
  initial,
  choices,
}: FieldProps & { choices: Record<string, string> }): JSX.Element {
  return (
    <label class="field">
      {label}
      <select name={name} ref={useInitialValue<HTMLSelectElement>(initial)}>
        {Object.entries(choices).map(([key, text]) => (
          <option value={key}>{text}</option>
        ))}
      </select>
    </label>
  );
}

export function CheckBox({ name, label }: FieldProps): JSX.Element {
  return (
    <label class="row">
      <input type="checkbox" name={name} /> {label}
    </label>
  );
}

/** The kinds of edge of a finite grid. */
export const edgeChoices = {
  dead: "Dead cells outside",
  wrap: "Wrap around (torus)",
  ring: "Dead outer ring",
};
