// What a shared link says of the page.

/** @param {string} name */
export const openGraph = (name) => document.querySelector(`meta[property="og:${name}"]`);

/** @param {string} name */
const said = (name) => openGraph(name)?.getAttribute("content") ?? "";

/** Its url has the visitor's friend code, once a block has shown it. */
export function card() {
  const own =
    document.querySelector("[data-share-link]")?.getAttribute("data-share-link") ??
    document.querySelector(".own-link [data-copy]")?.getAttribute("data-copy");
  return { title: said("title"), text: said("description"), url: own ?? said("url"), image: said("image") };
}
