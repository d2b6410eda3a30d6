/** The URL lasts as long as the page, since a browser may first ask where to put the file. */
export function saveFile(name: string, blob: Blob): void {
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(blob), download: name }).click();
}
