// A labelled field for choosing one file.

export function FileField({
  label,
  accept,
  onFile,
}: {
  label: string;
  accept?: string;
  onFile(file: File): unknown;
}) {
  function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Emptied, so that the same file can be chosen again once it is mended.
    input.value = "";
    if (file) onFile(file);
  }
  return (
    <label class="field">
      <span class="caption">{label}</span>
      <input type="file" accept={accept} onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
