/** HTML takes <ida-star /> for an opening tag, and puts the rest of the post inside it. This takes it out. */
export function releaseSwallowed(element: Element): void {
  const { ownerDocument } = element;
  if (ownerDocument.readyState === "loading") {
    const release = (): void => releaseSwallowed(element);
    ownerDocument.addEventListener("readystatechange", release, { once: true });
    return;
  }
  // A tag that was left open has nothing after it but the elements that scripts add to the body.
  for (let next = element.nextSibling; next; next = next.nextSibling)
    if (next.nodeType === Node.TEXT_NODE || element.parentNode !== ownerDocument.body) return;
  const content = [...element.childNodes].filter((node) => !(node as Element).slot);
  const isContent = ({ nodeType, nodeValue }: Node): unknown =>
    nodeType === Node.ELEMENT_NODE || (nodeType === Node.TEXT_NODE && nodeValue?.trim());
  if (content.some(isContent)) element.after(...content);
}
