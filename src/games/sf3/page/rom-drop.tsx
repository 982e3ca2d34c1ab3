import { FileArchive } from 'lucide-react';
import { type DragEvent, type JSX, useState } from 'react';
import { invoke, pathOfFile } from '../../../renderer/bridge';
import { useAction } from '../../../renderer/hooks';
import { Button } from '../../../renderer/ui/button';
import { classes } from '../../../renderer/ui/classes';
import { ProblemNote } from '../../../renderer/ui/problem-note';

export function RomDrop({ label, onChange }: { label: string; onChange(): void }): JSX.Element {
  const [hovering, setHovering] = useState(false);
  const { run, busy, problem } = useAction((dropped?: string) => invoke('setup.importRom', { dropped }).then(onChange));

  function hover(event: DragEvent): void {
    event.preventDefault();
    setHovering(true);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    setHovering(false);
    const [file] = event.dataTransfer.files;
    const path = file && pathOfFile(file);
    if (path) void run(path);
  }

  return (
    <>
      <Button
        className={classes('setup-drop', hovering && 'setup-drop-hovering')}
        icon={FileArchive}
        busy={busy}
        onClick={() => run()}
        onDragOver={hover}
        onDragLeave={() => setHovering(false)}
        onDrop={drop}
      >
        {label}
      </Button>
      <ProblemNote problem={problem} />
    </>
  );
}
