import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { Icon } from "./Icon";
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
    <dialog ref={dialog} class="dialog" aria-label={title} onCancel={cancel}>
      <div class="dialog-head">
        <h2>{title}</h2>
        <Button kind="quiet" aria-label="Close" onClick={onClose}>
          <Icon name="close" />
        </Button>
      </div>
      <div class="stack">{children}</div>
      <Notices within={dialog} />
    </dialog>
  );
}
