import type { JSX } from 'react';
import { Button } from './button';
import { Dialog } from './dialog';

export interface Question {
  title: string;
  text: string;
  action: string;
  onConfirm(): unknown;
}

export function ConfirmDialog({ question, onClose }: { question: Question; onClose(): void }): JSX.Element {
  function confirm(): void {
    onClose();
    question.onConfirm();
  }
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="danger" onClick={confirm}>
        {question.action}
      </Button>
    </>
  );
  return (
    <Dialog title={question.title} onClose={onClose} actions={actions}>
      <p className="dim">{question.text}</p>
    </Dialog>
  );
}
