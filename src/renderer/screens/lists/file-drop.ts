/** Lets a file be dropped anywhere in the window, until the signal aborts. */
export function acceptDrops(
  host: HTMLElement,
  signal: AbortSignal,
  onFile: (file: File) => void,
): void {
  const handle = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    host.classList.toggle('dropping', event.type === 'dragover');
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) onFile(file);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, handle, { signal });
  }
}
