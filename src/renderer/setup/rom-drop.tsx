import { FileArchive } from 'lucide-react';
import { type DragEvent, type JSX, useState } from 'react';
import { invoke, pathOfFile } from '../bridge';
import { useAction } from '../hooks';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import { ProblemNote } from '../ui/problem-note';

export function RomDrop({ onChange }: { onChange(): void }): JSX.Element {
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
        Choose your sfiii3n.zip, or drop it here
      </Button>
      <ProblemNote problem={problem} />
    </>
  );
}
