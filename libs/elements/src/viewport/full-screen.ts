export const isFullScreen = (element: HTMLElement) => element.matches(':fullscreen') || styles.has(element);

const styles = new WeakMap<HTMLElement, string>();

/** Where the browser has no full screen, as on an iPhone or in a frame, the element fills the window instead. */
export async function toggleFullScreen(element: HTMLElement): Promise<void> {
  if (element.matches(':fullscreen')) return document.exitFullscreen();
  if (styles.has(element)) {
    element.style.cssText = styles.get(element)!;
    element.popover = null;
    styles.delete(element);
    return;
  }
  try {
    await element.requestFullscreen();
  } catch {
    styles.set(element, element.style.cssText);
    element.style.cssText +=
      ';position:fixed;inset:0;width:100%;height:100%;max-width:none;max-height:none;margin:0;padding:0;border:0';
    element.popover = 'manual';
    element.showPopover();
  }
}
