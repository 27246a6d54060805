// A modal dialog, and a button that opens one.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "./Button";
import { useKeys } from "./keys";
import { dialogs, Notices } from "./Notices";
import { Portal } from "./Portal";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog(props: Props) {
  return (
    <Portal>
      <Modal {...props} />
    </Portal>
  );
}

function Modal({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    dialogs.value = [...dialogs.value, dialog];
    return () => {
      element?.close();
      dialogs.value = dialogs.value.filter((other) => other !== dialog);
    };
  }, []);
  const cancel = (event: Event) => {
    // A file input inside sends its own `cancel`.
    if (event.target === dialog.current) onClose();
  };
  return (
    <dialog ref={dialog} class="dialog" aria-label={title} onCancel={cancel} data-single-presses>
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="stack">{children}</div>
      <Notices within={dialog} />
    </dialog>
  );
}

interface DialogButtonProps {
  label: string;
  title?: string;
  kind?: "primary" | "plain" | "quiet";
  /** The dialog is open when the button first appears. */
  opened?: boolean;
  /** A key that opens it too. */
  shortcut?: string;
  children(close: () => void): ComponentChildren;
}

export function DialogButton({ label, title = label, kind, opened, shortcut, children }: DialogButtonProps) {
  const [open, setOpen] = useState(opened);
  const close = () => setOpen(false);
  useKeys(shortcut ? { [shortcut]: () => setOpen(true) } : {});
  return (
    <>
      <Button kind={kind} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
