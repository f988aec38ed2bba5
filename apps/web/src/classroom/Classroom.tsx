// The Classroom section: model answers to the three classic assignments.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { section } from "../state/layout";
import { openAssignmentGrid } from "../state/patterns";
import { Choice, edgeChoices, Field, Form } from "../widgets/Form";
import { Switcher } from "../widgets/Switcher";
import { ConsoleProgram } from "./ConsoleProgram";

type Assignment = "Animated grid" | "10 × 10 console" | "Lab console";

function GridQuestions(): JSX.Element {
  return (
    <Form onSubmit={openAssignmentGrid}>
      <p>
        A grid that starts at random, and shows a new generation every 20 ms. You can change its
        rule while it runs, or pause it and click a cell to see why it lives or dies.
      </p>
      <div class="fields">
        <Field name="rows" label="Rows" initial="45" />
        <Field name="columns" label="Columns" initial="60" />
        <Field name="probability" label="Probability of life" initial="0.5" />
      </div>
      <div class="fields">
        <Choice name="edges" label="Edges" choices={edgeChoices} />
        <Field name="rule" label="Rule" initial="B3/S23" />
        <Field name="seed" label="Seed" example="Random" />
      </div>
      <button class="primary">Start</button>
    </Form>
  );
}

export function Classroom(): JSX.Element {
  const [chosen, choose] = useState<Assignment>("Animated grid");
  return (
    <div class="page stack">
      <h2>Model answers to the classic assignments</h2>
      <p class="quiet">
        Compare your own program with these, or give its output to the{" "}
        <button class="link" onClick={() => (section.value = "Checker")}>
          checker
        </button>
        .
      </p>
      <Switcher
        choices={["Animated grid", "10 × 10 console", "Lab console"]}
        chosen={chosen}
        onChoose={choose}
      />
      <div class="card sheet">
        {chosen === "Animated grid" && <GridQuestions />}
        {chosen === "10 × 10 console" && <ConsoleProgram key="ten" name="ten" />}
        {chosen === "Lab console" && <ConsoleProgram key="lab" name="lab" />}
      </div>
    </div>
  );
}
