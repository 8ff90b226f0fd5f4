// Stands in for the DOM that Lit would bring along for servers. The element is never drawn there,
// so all that an import needs is a class to extend.
export const HTMLElement = Object;
export const customElements = undefined;
