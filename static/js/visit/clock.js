// The page's time, which in a preview starts from the date that staff chose.
const chosen = document.querySelector("main")?.dataset.now;
const ahead = chosen ? Date.parse(chosen) - Date.now() : 0;

/** Milliseconds since 1970. */
export const clock = () => Date.now() + ahead;
