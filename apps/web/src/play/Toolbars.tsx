// The buttons that float over the cells.
import { useComputed } from "@preact/signals";
import {
  ClipboardPaste,
  Copy,
  Crosshair,
  Eraser,
  FlipVertical2,
  Hand,
  Maximize,
  PanelsTopLeft,
  Pencil,
  Redo2,
  RotateCw,
  Scissors,
  SquareDashed,
  Undo2,
  X,
  ZoomIn,
  ZoomOut,
} from "lucide-preact";
import type { JSX } from "preact";

import { dialog, isCompact, isInFrame, tool } from "../state/layout";
import { attempt } from "../state/notices";
import { edit } from "../state/patterns";
import { life, marks, setting, status } from "../state/player";
import { copy } from "../state/sharing";
import { IconButton } from "../widgets/IconButton";
import { chooseTool } from "./keys";

const tools = [
  { name: "move", label: "Move", shortcut: "M", icon: Hand },
  { name: "draw", label: "Draw", shortcut: "D", icon: Pencil },
  { name: "erase", label: "Erase", shortcut: "E", icon: Eraser },
  { name: "select", label: "Select", shortcut: "S", icon: SquareDashed },
] as const;

/** The buttons for the selection or the floating clip, which show only while there is one. */
function SelectionTools(): JSX.Element | null {
  const hasClip = useComputed(() => Boolean(marks.value?.clip)).value;
  const hasSelection = useComputed(() => Boolean(marks.value?.selection)).value;
  if (!hasClip && !hasSelection) return null;
  return (
    <div class="card toolbar" role="group" aria-label="Selection">
      {!hasClip && (
        <IconButton
          icon={Copy}
          label="Copy"
          shortcut="Ctrl+C"
          onClick={() => attempt(copy(false))}
        />
      )}
      {!hasClip && (
        <IconButton
          icon={Scissors}
          label="Cut"
          shortcut="Ctrl+X"
          onClick={() => attempt(copy(true))}
        />
      )}
      <IconButton
        icon={RotateCw}
        label="Rotate"
        shortcut="R"
        onClick={() => attempt(edit(life.turn("clockwise")))}
      />
      <IconButton
        icon={FlipVertical2}
        label="Flip"
        shortcut="X"
        onClick={() => attempt(edit(life.turn("left to right")))}
      />
      <IconButton icon={X} label="Done" shortcut="Esc" onClick={() => attempt(life.cancel())} />
    </div>
  );
}

/** The list of the states to draw with, which shows while drawing in a rule that has several. */
function Pen(): JSX.Element | null {
  const pen = useComputed(() => status.value?.pen ?? 1).value;
  const states = setting.value?.states ?? [];
  if (tool.value !== "draw" || states.length <= 2) return null;
  return (
    <div class="card toolbar pen">
      <span class="swatch" style={{ background: states[pen]?.colour }} />
      <select
        aria-label="State to draw with"
        value={pen}
        onChange={(event) => attempt(life.setPen(Number(event.currentTarget.value)))}
      >
        {states.map(({ label }, state) => state > 0 && <option value={state}>{label}</option>)}
      </select>
    </div>
  );
}

export function EditTools(): JSX.Element {
  const canUndo = useComputed(() => status.value?.canUndo).value;
  const canRedo = useComputed(() => status.value?.canRedo).value;
  return (
    <div class="edit-tools">
      <div class="card toolbar" role="group" aria-label="Tools">
        {tools.map(({ name, ...button }) => (
          <IconButton
            {...button}
            isPressed={tool.value === name}
            onClick={() => chooseTool(name)}
          />
        ))}
        <hr />
        <IconButton
          icon={ClipboardPaste}
          label="Paste"
          shortcut="Ctrl+V"
          onClick={() => (dialog.value = "paste")}
        />
        <IconButton
          icon={Undo2}
          label="Undo"
          shortcut="Ctrl+Z"
          isDisabled={!canUndo}
          onClick={() => attempt(edit(life.undo()))}
        />
        <IconButton
          icon={Redo2}
          label="Redo"
          shortcut="Ctrl+Shift+Z"
          isDisabled={!canRedo}
          onClick={() => attempt(edit(life.redo()))}
        />
      </div>
      <SelectionTools />
      <Pen />
    </div>
  );
}

export function ViewTools(): JSX.Element {
  const isFollowing = useComputed(() => status.value?.isFollowing ?? false).value;
  return (
    <div class="card toolbar view-tools" role="group" aria-label="View">
      <IconButton
        icon={ZoomOut}
        label="Zoom out"
        shortcut="-"
        onClick={() => attempt(life.zoom(-1))}
      />
      <IconButton
        icon={ZoomIn}
        label="Zoom in"
        shortcut="+"
        onClick={() => attempt(life.zoom(1))}
      />
      <IconButton
        icon={Maximize}
        label="Fit the pattern"
        shortcut="F"
        onClick={() => attempt(life.fitPattern())}
      />
      <IconButton
        icon={Crosshair}
        label="Follow the pattern"
        shortcut="Shift+F"
        isPressed={isFollowing}
        onClick={() => attempt(life.follow(!isFollowing))}
      />
      {isInFrame && (
        <IconButton
          icon={PanelsTopLeft}
          label="Show all controls"
          isPressed={!isCompact.value}
          onClick={() => (isCompact.value = !isCompact.value)}
        />
      )}
    </div>
  );
}
