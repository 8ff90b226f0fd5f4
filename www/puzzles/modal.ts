/** A dialog stays open, but not as a modal, if its widget was moved meanwhile. */
export function showModal(dialog: HTMLDialogElement | null): void {
  dialog?.close();
  dialog?.showModal();
}
